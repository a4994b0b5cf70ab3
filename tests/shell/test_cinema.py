"""Watching the last run again."""

import json
import math
import time
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from game import catalog
from game.core import stored_round
from game.core.round import Round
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
    player.screen.reel.stored.load_for(math.inf)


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
    run = player.app.recorder.last_run
    run.run()
    assert played.result() == run.result()


def test_a_ten_minute_replay_opens_before_it_is_simulated_and_scrubs_over_what_is_ready(player):
    player.app.open_file(Path(__file__).parents[1] / "robustness/cases/replay-32-parts-left-running-10min.json")
    player.wait(0.2)
    player.app.rewatch()
    reel = player.screen.reel
    assert not reel.stored.loaded
    player.tap(*along_the_film(player, 1))
    assert 0 < reel.position <= reel.reachable < reel.length


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_stored_round_shows_what_the_real_one_does_even_when_thinned(game, monkeypatch):
    monkeypatch.setattr(stored_round, "MOST_SNAPSHOTS", 20)
    real = catalog.open_round(Path(scenes()[RUNS[game][0]].file))
    stored = stored_round.StoredRound(real.rules, replace(real.whole_replay(), ticks=None))
    stored.wind_to(300)
    stored.wind_to(0)
    assert [list(stored.tick()) for _ in range(128)] == [list(real.tick()) for _ in range(128)]
    assert repr(stored.current) == repr(real.current)


def test_the_viewer_says_when_a_replay_has_gone_astray(player):
    real = catalog.open_round(Path(scenes()["bridge-crash"].file))
    real.run()
    player.app.watch(Round.of(real.rules, replace(real.replay(), outcome={"outcome": "won by miles"})))
    player.wait(real.ticks / 60 - 0.5)
    player.app.rewatch()
    player.screen.reel.stored.load_for(math.inf)
    told = []
    player.stage.notices.tell = lambda notice, **how: told.append(notice)
    player.wait(0.2)
    del player.stage.notices.tell
    assert told == ["This replay no longer ends as it did when it was recorded."]


def test_the_gif_button_shows_progress_and_makes_a_moving_picture(player, home, tmp_path):
    design = {"version": 1, "name": "t", "objects": [{"type": "ball", "x": 1100, "y": 200, "angle": 0}]}
    (tmp_path / "drop.json").write_text(json.dumps(design))
    dropped = catalog.open_round(tmp_path / "drop.json")
    player.app.watch(Round.of(dropped.rules, replace(dropped.whole_replay(), ticks=30)))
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
        assert (gif.size, gif.n_frames) == ((1280, 720), pytest.approx(10, abs=2))
        assert changed_pixels(first, np.asarray(gif.convert("RGB"))) > 300
