import pytest
from PIL import Image

from game.cli.main import main
from game.core.errors import CutawayError
from game.core.paths import data_path
from game.core.storage import Storage
from game.lab.lab import Lab
from game.lab.subject import effects, find_subject
from game.lab.swatch import Swatch
from game.shell.app import App
from game.stage.shaders.library import Shaders
from tests.artist import differ
from tests.player import Player


class Tinkerer(Player):
    def __init__(self, app, name):
        super().__init__(app)
        self.lab = Lab(app, find_subject(name))
        self.wait(0)
        self.lab.timeline.set_playing(False)

    def wait(self, seconds):
        self.lab.frame(min(seconds, 0.1))

    def send(self, event):
        self.stage.input.send(event)
        self.stage.skip(0)

    def press(self, name):
        super().press(name)
        self.wait(0)

    def key(self, name):
        super().key(name)
        self.wait(0)

    def slide(self, name, across, down=0.5):
        widget = self.buttons[name]
        area = widget.area
        end = widget.to_page(area.left + area.width * across, area.top + area.height * down)
        self.drag([widget.to_page(*area.centre), end])
        self.wait(0)

    def game(self):
        return self.lab.easel.picture()


@pytest.fixture
def open_lab(artist, stage, home):
    opened = []

    def start(name):
        opened.append(Tinkerer(App(stage, Storage(home)), name))
        artist.live = opened[-1].lab.live
        return opened[-1]

    yield start
    for tinkerer in opened:
        tinkerer.lab.close()


def test_a_scene_opens_paused_at_its_moment_then_steps_scrubs_both_ways_and_plays(open_lab):
    hand = open_lab("doomberg")
    moment, state = hand.app.round.ticks, repr(hand.app.round.current)
    assert moment == round(60 * find_subject("doomberg").moment_s)
    hand.press("step")
    assert hand.app.round.ticks == moment + 1
    hand.key("arrow_left")
    assert repr(hand.app.round.current) == state
    hand.slide("ruler", 0.1)
    early = hand.app.round.ticks
    assert 0 < early == hand.lab.timeline.ticks < moment
    hand.slide("ruler", 0.2)
    later = hand.app.round.ticks
    assert later > early
    hand.key("space")
    hand.wait(0.1)
    assert hand.app.round.ticks == later + 6


def test_a_slider_changes_the_picture_and_once_saved_the_games_use_it(open_lab, artist, stage):
    hand = open_lab("paper")
    before = hand.game()
    hand.slide("u_grain", 1)
    assert differ(hand.game(), before)

    def grain_in_a_new_game():
        return Shaders(stage.window.get_gsg(), stage.log).program("fill", "paper").inputs["u_grain"]

    assert grain_in_a_new_game() != (0.3,)
    hand.press("save")
    assert grain_in_a_new_game() == (0.3,)
    hand.press("reset")
    assert not differ(hand.game(), before)
    artist.edit("shaders/paper.frag", "u_grain = 0.", "u_grain = 0.1")
    assert grain_in_a_new_game() != (0.3,)  # an edit to the file wins over what was saved


def test_a_new_colour_uniform_gets_a_picker_with_no_python_written(open_lab, artist):
    hand = open_lab("fill")
    artist.edit("shaders/fill.frag", "in vec4", "uniform vec3 u_mine = vec3(1.0);  // colour\nin vec4")
    artist.edit("shaders/fill.frag", "v_colour.rgb", "u_mine")
    hand.press("u_mine")
    hand.slide("picker", 0.9, 0)
    assert hand.game().getpixel((300, 200)) == (255, 0, 0)


def test_the_wipe_shows_before_on_its_left_and_after_on_its_right(open_lab, artist):
    hand = open_lab("paper")
    left, right = (20, 20, 200, 200), (800, 20, 1000, 200)
    before = hand.picture()
    artist.edit("shaders/paper.frag", "0.5 * light", "0.2 * light")
    after = hand.picture()
    hand.key("w")
    wiped = hand.picture()
    assert not differ(wiped.crop(left), before.crop(left))
    assert not differ(wiped.crop(right), after.crop(right))
    assert differ(after.crop(right), before.crop(right))
    hand.slide("wipe-edge", 0.3)
    hand.key("b")
    hand.stage.notices.dismiss()
    assert not differ(hand.picture().crop(left), after.crop(left))


def test_a_key_saves_the_game_without_the_panels_and_never_over_another_photo(open_lab, artist):
    hand = open_lab("pencil")
    hand.key("p")
    hand.key("p")
    photos = sorted((artist.folder / "screenshots").iterdir())
    assert [photo.name for photo in photos] == ["pencil-001.png", "pencil-002.png"]
    assert Image.open(photos[0]).size == (1024, 648)
    assert not differ(Image.open(photos[0]), hand.game())


def test_each_effect_in_view_is_listed_with_its_cost_or_as_baked(open_lab):
    hand = open_lab("water")
    hand.lab.costs.measure("water")
    hand.wait(0)
    assert float(hand.buttons["effect-water"].face.label) > 0
    assert hand.buttons["effect-paper"].face.label == "baked"


def test_the_chooser_leads_to_another_swatch(open_lab):
    hand = open_lab("paper")
    hand.press("subject")
    hand.wait(0.1)
    hand.press("show-shimmer")
    assert hand.lab.panel.inspector.effect == "shimmer"


def test_every_effect_has_a_swatch_that_draws_without_a_fault(stage):
    for effect in effects():
        stage.screens.show(lambda effect=effect: Swatch(stage, effect))
        stage.frame(0)
    assert not stage.context.shaders.faults


def test_a_saved_level_opens_in_place_of_the_replay(open_lab, artist):
    hand = open_lab("bruce-calm")
    artist.edit("levels/bruce/shifts/granny-1.toml", 'title = "', 'title = "My ')
    hand.wait(0)
    assert hand.app.round.setup["level"]["title"].startswith("My ")


def test_a_model_that_is_broken_from_the_start_is_reported_and_waited_for(open_lab, artist, stage):
    name, whole = "models/aaa/new.glb", data_path("models/bruce/mop.glb").read_bytes()
    artist.save(name, whole[:99])
    hand = open_lab("toon")
    assert artist.faults == [(name, "")]
    artist.save(name, whole)
    hand.wait(0)
    assert artist.faults == []
    assert "toon" in hand.lab.costs.effects


def test_a_name_that_is_nothing_is_refused():
    with pytest.raises(CutawayError, match='no scene, effect, level or file "wibble"'):
        find_subject("wibble")


def test_filling_a_folder_never_overwrites_the_artists_work(tmp_path):
    shaders = tmp_path / "new" / "shaders"
    assert main(["lab", "--fill", str(shaders.parent)]) == 0
    (shaders / "water.frag").write_text("mine")
    (shaders / "include" / "noise.glsl").unlink()
    assert main(["lab", "--fill", str(shaders.parent)]) == 0
    assert (shaders / "water.frag").read_text() == "mine"
    assert (shaders / "include" / "noise.glsl").exists()
