"""The command line, as a script outside the repository meets it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game import __version__, catalog
from game.cli.main import main
from game.shell.scenes import scenes
from tests.desktop import CUTAWAY, complaints

DRAWING = {"format": "cutaway.drawing", "version": 1, "level": 3, "stroke": [[430, 519], [470, 505], [890, 520]]}
DESIGN = {"version": 1, "name": "t", "objects": [{"type": "ball", "x": 1100, "y": 200, "angle": 0}]}
FIELDS = {
    "bridge": {"outcome", "cause", "time"},
    "doomberg": {"doomed", "doom_time", "collisions", "score", "stars", "escaped"},
    "bruce": {"stars", "score", "grade", "peak_flood", "complaints", "sent_home", "leaks_fixed", "clogs_cleared"},
}


def cutaway(*words, **env):
    env = {**os.environ, "DISPLAY": "", "ALSOFT_DRIVERS": "null", **env}
    return subprocess.run([*CUTAWAY, *map(str, words)], env=env, capture_output=True, text=True, timeout=600)


def lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def saved(folder, data, name="file.json"):
    (folder / name).write_text(json.dumps(data))
    return str(folder / name)


@pytest.fixture(scope="module")
def replays(tmp_path_factory):
    """A replay of each game. Bruce's stops after ten seconds, to be quick."""
    folder = tmp_path_factory.mktemp("replays")
    bruce = catalog.open_round(Path(scenes()["bruce-report"].file))
    bruce.run(until_tick=600)
    found = {"bridge": scenes()["bridge-win"].file, "doomberg": scenes()["doomberg-score"].file}
    return {**found, "bruce": saved(folder, bruce.replay().as_data())}


def test_sim_prints_one_line_a_file_in_order_with_the_documented_fields(tmp_path, capsys, replays):
    assert main(["sim", saved(tmp_path, DESIGN, "a.json"), saved(tmp_path, DRAWING), replays["bruce"]]) == 0
    results = lines(capsys)
    assert [result["game"] for result in results] == ["doomberg", "bridge", "bruce"]
    for result in results:
        assert result.keys() >= {"ticks", "state_hash", *FIELDS[result["game"]]}


def test_a_recorded_round_replays_to_the_same_state_and_says_when_it_does_not(tmp_path, capsys):
    record = tmp_path / "record.json"
    main(["sim", saved(tmp_path, DRAWING), "--record", str(record)])
    main(["sim", str(record)])
    first, again = lines(capsys)
    assert first == again
    replay = json.loads(record.read_text())
    replay["outcome"]["outcome"] = "crashed"
    assert main(["sim", saved(tmp_path, replay)]) == 0
    assert lines(capsys)[0]["reproduced"] is False


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_replay_ends_in_one_state_with_or_without_a_window_at_any_frame_rate(desktop, replays, game):
    window = ("play", replays[game], "--exit", "--size", "320x180", "--speed", 8)
    runs = [
        cutaway("sim", replays[game], PYTHONHASHSEED="1"),
        cutaway("sim", replays[game], PYTHONHASHSEED="2"),
        cutaway(*window, "--fps", 30, DISPLAY=desktop.display, PYTHONHASHSEED="1"),
        cutaway(*window, "--fps", 144, DISPLAY=desktop.display, PYTHONHASHSEED="2", ALSOFT_DRIVERS="none"),
    ]
    assert [complaints(run.stderr) for run in runs] == [[]] * 4
    assert len({json.loads(run.stdout)["state_hash"] for run in runs}) == 1


def test_levels_are_listed_as_game_and_name(capsys):
    main(["levels"])
    ids = capsys.readouterr().out.split()
    assert list(dict.fromkeys(level.split("/")[0] for level in ids)) == list(catalog.GAMES)
    assert all(catalog.find_level(level) for level in ids)


def test_the_windowless_subcommands_never_load_panda3d(replays):
    script = "import sys; from game.cli.main import main; main(['levels']); main(['check', sys.argv[1]]);"
    script += "main(['sim', *sys.argv[1:]]); sys.exit(any(name.startswith('panda3d') for name in sys.modules))"
    assert subprocess.run([sys.executable, "-c", script, *replays.values()], capture_output=True).returncode == 0


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["sim", "missing.json"], "missing.json: no such file"),
        (["play", "missing.json"], "missing.json: no such file"),
        (["sim"], "give files"),
        (["sim", "--level", "nowhere", "--bot", "idle"], 'no level "nowhere"'),
        (["sim", "--level", "bridge/3", "--bot", "idle"], "has no bots"),
        (["sim", "--level", "x", "--bot", "idle", "--seed", "9-2"], "--seed"),
        (["--size", "big"], "such as 1280x720"),
        (["--speed", "nan"], "--speed"),
        (["--data", "nowhere"], "is not a folder"),
        (["pinball"], "is not a subcommand, a file, or one of bridge"),
        (["shot", "nothing", "-o", "x.png"], "--list"),
    ],
)
def test_a_bad_argument_exits_2_with_one_line(words, cause, capsys):
    assert main(words) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_version():
    assert cutaway("--version").stdout == f"cutaway {__version__}\n"


def test_no_display_is_one_plain_sentence():
    run = cutaway()
    assert (run.returncode, run.stderr.count("\n")) == (2, 1)
    assert "no display" in run.stderr


def test_too_old_an_opengl_is_one_plain_sentence(desktop):
    run = cutaway(DISPLAY=desktop.display, MESA_GL_VERSION_OVERRIDE="2.1", MESA_GLSL_VERSION_OVERRIDE="120")
    assert (run.returncode, len(complaints(run.stderr))) == (2, 1)
    assert "needs OpenGL 3.2" in run.stderr


def test_shot_lists_its_scenes_and_renders_without_a_display(tmp_path, home):
    named = {"hub", "bridge-draw", "bridge-win", "bridge-crash", "doomberg", "doomberg-score"}
    assert set(cutaway("shot", "--list").stdout.split()) >= named | {"bruce-calm", "bruce-chaos", "bruce-report"}
    assert cutaway("shot", "bridge-win", "-o", tmp_path / "win.png", "--size", "400x300").returncode == 0
    picture = Image.open(tmp_path / "win.png")
    assert picture.size == (400, 300)
    assert len(picture.getcolors(400 * 300)) > 2000
    assert not home.exists()
