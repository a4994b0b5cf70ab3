"""Watching the last run again."""

import json
import time

import numpy as np
import pytest
from PIL import Image

from game import catalog
from game.shell.cinema.screen import Cinema
from game.shell.scenes import reach, scenes
from game.stage.input.events import Phase, Pointer

RUNS = {"bridge": ("bridge-crash", None), "doomberg": ("doomberg-score", 4), "bruce": ("bruce-calm", 40)}


def watch_again(player, game):
    scene, seconds = RUNS[game]
    reach(player.app, scenes()[scene], seconds)
    player.key("escape")
    player.press("rewatch")
    assert isinstance(player.screen, Cinema)


def along_the_film(player, share):
    film = player.buttons["film"]
    return film.to_page(film.area.left + 16 + share * (film.area.width - 32), 0)


def picture_at(player, phase, share):
    player.send(Pointer(phase, *along_the_film(player, share)))
    return np.asarray(player.picture()).astype(int)[:600], player.screen.shown.round.current


def changed_pixels(first, second):
    return (np.abs(first - second).max(axis=2) > 60).sum()


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_run_scrubs_both_ways_and_the_game_is_left_as_it_was(player, game):
    watch_again(player, game)
    player.press("play")
    early_picture, early = picture_at(player, Phase.PRESS, 0.15)
    late_picture, late = picture_at(player, Phase.MOVE, 0.7)
    _, back = picture_at(player, Phase.MOVE, 0.15)
    assert back is early
    assert late is not early
    assert changed_pixels(early_picture, late_picture) > 1000
    picture_at(player, Phase.RELEASE, 0.5)
    reel = player.screen.reel
    assert reel.position == pytest.approx(reel.length / 2, abs=1)
    player.press("play")
    player.wait(0.5)
    assert reel.position == pytest.approx(reel.length / 2 + 30, abs=5)
    run = player.app.recorder.last_run
    ticks = run.ticks
    player.key("escape")
    assert player.app.round is run
    assert run.ticks - ticks <= 2


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_saved_run_reproduces(player, home, game):
    watch_again(player, game)
    player.press("save-replay")
    (saved,) = (home / "replays").glob(f"{game}-*.json")
    played = catalog.open_round(saved)
    played.run()
    assert played.result() == player.app.recorder.last_run.result()


def test_the_gif_button_shows_progress_and_makes_a_moving_picture(player, home, tmp_path):
    design = {"version": 1, "name": "t", "objects": [{"type": "ball", "x": 1100, "y": 200, "angle": 0}]}
    (tmp_path / "drop.json").write_text(json.dumps(design))
    player.app.watch(catalog.open_round(tmp_path / "drop.json"))
    player.wait(1)
    player.app.rewatch()
    player.press("gif")
    deadline = time.monotonic() + 300
    while "cancel" in player.buttons and time.monotonic() < deadline:
        time.sleep(0.1)
        player.wait(0.1)
    assert "ok" in player.buttons
    (path,) = (home / "replays").glob("*.gif")
    with Image.open(path) as gif:
        first = np.asarray(gif.convert("RGB")).astype(int)
        gif.seek(gif.n_frames - 1)
        assert (gif.size, gif.n_frames) == ((640, 360), pytest.approx(20, abs=2))
        assert changed_pixels(first, np.asarray(gif.convert("RGB"))) > 300
