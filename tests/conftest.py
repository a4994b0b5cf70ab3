import pytest
from hypothesis import HealthCheck, settings

from game.core import words

settings.register_profile("cutaway", deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
settings.load_profile("cutaway")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets an empty player's folder."""
    monkeypatch.setenv("CUTAWAY_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LANG", "C.UTF-8")  # or the game would speak the developer's language
    monkeypatch.delenv("LANGUAGE", raising=False)
    return tmp_path / "home"


@pytest.fixture(scope="session")
def _only_stage():
    from game.stage.stage import Stage, StageOptions

    return Stage(StageOptions(offscreen=True))


@pytest.fixture
def stage(_only_stage):
    """The process's one offscreen stage, at 1280x720, with a blank screen."""
    yield _only_stage
    words.set_language(words.ENGLISH)
    _only_stage.reset()


@pytest.fixture
def player(stage, home):
    """A player at the hub."""
    from game.core.storage import Storage
    from game.shell.app import App
    from tests.player import Player

    app = App(stage, Storage(home))
    app.to_hub()
    yield Player(app)
    app.mods.close(stage)


@pytest.fixture
def plug(stage):
    """Plugs in one of SDL's virtual pads: `plug()` a PS5 pad, or `plug("xbox")` or `plug("nintendo")`."""
    from tests.virtual_pad import VirtualPad

    pads = []

    def plug_in(family="playstation"):
        pads.append(VirtualPad(stage, family))
        return pads[-1]

    yield plug_in
    for pad in pads:
        pad.unplug()


@pytest.fixture
def artist(stage, tmp_path):
    """Someone with a `--data` folder that holds a copy of our shaders."""
    from tests.artist import Artist

    at_work = Artist(stage, tmp_path / "mine")
    yield at_work
    at_work.leave()


@pytest.fixture(scope="session")
def desktop():
    from tests.desktop import Desktop

    server = Desktop()
    yield server
    server.close()


@pytest.fixture
def launch(desktop):
    """Starts the real program with these arguments, and ends it after the test."""
    from tests.desktop import Program

    programs = []

    def start(*arguments, **options):
        programs.append(Program(desktop, *arguments, **options))
        return programs[-1]

    yield start
    for program in programs:
        program.close()
        assert "Traceback" not in program.errors()


@pytest.fixture
def untranslated(monkeypatch):
    """Switches to the pseudo-language, and collects each text drawn from now on that has missed translation."""
    from tests.pseudo_language import watch_for_plain_text

    yield from watch_for_plain_text(monkeypatch)
