"""The way into each game, and the way back."""

import json

import numpy as np
import pytest

from game import catalog
from game.shell.crash import run_guarded
from game.shell.hub import Hub
from game.shell.scenes import reach, scenes
from game.stage.listener import StageListener
from game.stage.screen import Diorama
from game.stage.widgets.dialog import Dialog

A_SCENE_IN_PLAY = {"bridge": "bridge-win", "doomberg": "doomberg-score", "bruce": "bruce-calm"}


def test_every_diorama_moves(player):
    player.wait(1)
    before = np.asarray(player.picture()).astype(int)
    player.wait(0.4)
    change = np.abs(np.asarray(player.picture()) - before).max(axis=2)
    for game in catalog.GAMES:
        x, y = map(int, player.buttons[game].to_page(0, 0))
        inside = change[y : y + int(Diorama.OPENING.height) - 20, x : x + int(Diorama.OPENING.width)]
        assert (inside > 30).sum() > 300, game


@pytest.mark.parametrize("game", catalog.GAMES)
def test_esc_pauses_a_game_and_the_menu_leads_back_to_the_hub(player, game):
    reach(player.app, scenes()[A_SCENE_IN_PLAY[game]], seconds=0.5)
    player.key("escape")
    ticks = player.app.round.ticks
    player.wait(1)
    assert player.app.round.ticks == ticks
    player.press("resume")
    player.wait(0.5)
    assert player.app.round.ticks > ticks
    player.key("escape")
    player.press("hub")
    assert isinstance(player.screen, Hub)
    assert not player.stage.paused


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_picture_button_pauses_too(player, game):
    player.app.open_game(catalog.GAMES[game], catalog.GAMES[game].rules().levels()[0])
    player.wait(1)
    player.press("games" if "games" in player.buttons else "pause")
    assert player.stage.paused
    assert "hub" in player.buttons


def test_the_door_asks_before_it_quits(player):
    player.press("quit")
    player.press("no")
    assert player.stage.running
    player.press("quit")
    player.press("yes")
    assert not player.stage.running


def test_an_unexpected_error_keeps_a_log_and_the_replay_and_says_where(player, home, capsys):
    def start():
        reach(player.app, scenes()["bruce-calm"], seconds=2)
        player.screen.tick = lambda: 1 / 0
        player.stage.listen(QuitOnceTold())

    class QuitOnceTold(StageListener):
        def before_present(self, dt):
            if any(isinstance(widget, Dialog) for widget in player.stage.router.widgets()):
                player.stage.quit()

    assert run_guarded(player.app, start) == 0
    (log,) = (home / "logs").glob("*.txt")
    assert "ZeroDivisionError" in log.read_text()
    assert json.loads(log.with_suffix(".json").read_text())["ticks"] == 120
    assert catalog.open_round(log.with_suffix(".json")).rules.game == "bruce"
    assert str(home / "logs") in capsys.readouterr().err
    assert isinstance(player.screen, Hub)
    assert "ok" in player.buttons


def test_losing_focus_pauses(launch):
    program = launch("bridge", "--size", "640x360")
    program.wait_for("screen", name="bridge")
    program.tap(640, 300)
    other = launch("--size", "320x180")
    other.wait_for("screen", name="hub")
    program.wait_until(lambda: "resume" in program.buttons, "the pause menu")
