"""The shell in the pseudo-language, and what it says of a replay that has gone astray."""

import json

from game import catalog
from game.core.files import Document
from game.shell.child_lock import ChildLock
from game.shell.credits import draw_credits
from game.stage.render.canvas import Canvas
from tests.samples.first_release import HOME


def test_the_hub_the_padlock_and_the_credits_are_translated(untranslated, player):
    player.press("quit")
    ChildLock(player.stage.overlay, print, print)
    draw_credits(Canvas(player.screen.root))
    player.picture()
    assert untranslated == {"Cutaway"}


def test_the_replay_viewer_is_translated(untranslated, player):
    player.app.open_file(HOME / "replays" / "last-bridge.json")
    player.wait(1)
    player.app.rewatch()
    player.wait(1)
    assert "film" in player.buttons
    assert not untranslated


def test_a_replay_that_ends_otherwise_than_recorded_says_so(player):
    data = json.loads((HOME / "replays" / "last-bridge.json").read_bytes())
    for outcome, notice in ((data["outcome"], ""), ({"time": 99}, "no longer ends as it did")):
        player.app.watch(catalog.round_of(Document("replay", {**data, "outcome": outcome})))
        player.wait(data["ticks"] / 60 + 0.5)
        assert bool(player.stage.notices.showing) == bool(notice)
        assert notice in player.stage.notices.showing
