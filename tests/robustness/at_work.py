"""Plays or builds for ever, saying after each move what the work has come to: `python -m tests.robustness.at_work`."""

import hashlib
import itertools
import json
import random
import sys
from collections.abc import Callable
from typing import NamedTuple

from game import catalog
from game.bridge.sim.dares.book import DARES
from game.core.storage import Storage
from game.doomberg.play.examples import examples
from game.doomberg.view.scene.theatre import WORLD_X, WORLD_Y
from game.shell.app import App
from game.stage.stage import Stage, StageOptions
from tests.player import Player


class Activity(NamedTuple):
    game: str
    level: str | None
    move: Callable
    work: Callable
    """Of the game's screen: what the player would miss."""
    begin: Callable = lambda player: None
    resumed_at_level: bool = True
    come_back: Callable = lambda player: None


def draw(player, luck):
    player.key("e")
    player.drag([(430, 521), (luck.randrange(500, 800), luck.randrange(400, 520)), (900, 521)])


def place_a_ball(player, luck):
    player.key("1")
    player.tap(luck.randrange(150, 1000), luck.randrange(150, 450))
    player.key("escape")


def move_the_placed_part(player, luck):
    editor = player.screen.editor
    zone = luck.choice(player.screen.mode.puzzle.zones or [None])
    x, y = (
        (luck.uniform(zone.left, zone.right), luck.uniform(zone.top, zone.bottom))
        if zone
        else (luck.uniform(200, 900), 150)
    )
    if editor.placed:
        player.key("ctrl-z")
    player.screen.on_action(player.screen.mode.puzzle.tray[0])
    player.tap(x + WORLD_X, y + WORLD_Y)


def open_the_maker(player):
    player.screen.on_action("make")


def copy_an_example_and_open_the_maker(player):
    player.app.open_game(catalog.GAMES["doomberg"], list(examples())[3])
    place_a_ball(player, random.Random(1))
    open_the_maker(player)


def mark_a_part(player, luck):
    player.tap(*luck.choice(player.screen.targets()))


def tap_the_basement(player, luck):
    player.tap(*luck.choice(player.screen.targets()))


def stroke(screen):
    return [tuple(map(round, point)) for point in screen.sketch.points]


ACTIVITIES = {
    "bridge": Activity("bridge", None, draw, stroke),
    "dare": Activity("bridge", next(iter(DARES)), draw, stroke),
    "sandbox": Activity("doomberg", None, place_a_ball, lambda screen: screen.editor.parts),
    "puzzle": Activity("doomberg", "mind-the-gap", move_the_placed_part, lambda screen: screen.editor.placed),
    "maker": Activity(
        "doomberg",
        None,
        mark_a_part,
        lambda screen: sorted(screen.mode.marks.marked),
        copy_an_example_and_open_the_maker,
        come_back=open_the_maker,
    ),
    "shift": Activity("bruce", "granny-2", tap_the_basement, lambda screen: screen.round.ticks, resumed_at_level=False),
}


def open_at(player, activity, level):
    player.app.open_game(catalog.GAMES[activity.game], level)


def summary(work):
    return work if isinstance(work, int) else hashlib.sha256(repr(work).encode()).hexdigest()[:12]


class QuickHand(Player):
    """Its moves take no game time, so a save never holds half of one, which nothing would have reported."""

    def wait(self, seconds):
        super().wait(0)


def main(name, seed):
    activity, luck = ACTIVITIES[name], random.Random(seed)
    player = QuickHand(App(Stage(StageOptions((320, 180), offscreen=True)), Storage()))
    open_at(player, activity, activity.level)
    activity.begin(player)
    for move in itertools.count():
        if move:
            activity.move(player, luck)
        print(json.dumps([player.stage.time_s, summary(activity.work(player.screen))]), flush=True)
        player.stage.skip(0.8, frame_s=0.2)
        player.app.storage.wait()
        player.wait(0)  # a save that a slow disk has held up is made now, and not inside the next move


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
