"""What a step back costs in the replay viewer, anywhere in a ten-minute replay that has loaded."""

import math
import random
import time
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

from game import catalog
from game.bench.figure import Figure
from game.bench.piles import pile
from game.bench.rig import Rig
from game.bruce.play.campaign import campaign
from game.bruce.play.rules import RULES as BRUCE
from game.core.clock import ticks_in
from game.core.replay import Replay
from game.doomberg.play import rules as doomberg
from game.shell.cinema.screen import Cinema
from game.stage.input.events import Key

CASES = ("doomberg", "bruce")
_LENGTH_S, _QUICK_LENGTH_S = 600, 10
_PLACES, _QUICK_PLACES = 24, 2
_FRAMES_AT_A_PLACE = 8


def measure(game: str, quick: bool) -> Iterator[Figure]:
    rig, length_s = Rig(), _QUICK_LENGTH_S if quick else _LENGTH_S
    replay = _long_replay(game, length_s)
    started = time.perf_counter()
    cinema = Cinema(rig.stage, catalog.GAMES[game], replay, rig.app.recorder.folder, lambda: None)
    rig.stage.screens.cover(lambda: cinema)
    rig.frame()
    yield Figure(f"rewind/{game}/open", 1000 * (time.perf_counter() - started), "ms")

    cinema.reel.stored.load_for(math.inf)
    luck = random.Random(1)
    ordinary, steps = [], []
    for _ in range(_QUICK_PLACES if quick else _PLACES):
        cinema.reel.jump_to(luck.randrange(cinema.reel.length))
        ordinary.append(median(frame.whole_ms for frame in rig.frames(_FRAMES_AT_A_PLACE)))
        rig.stage.input.send(Key("arrow_left"))
        steps.append(rig.frame().whole_ms)
    yield Figure(f"rewind/{game}/step-back", median(steps), "ms", 3, median(ordinary), "an ordinary frame")
    yield Figure(f"rewind/{game}/slowest-step-back", max(steps), "ms", 3, median(ordinary), "an ordinary frame")


def _long_replay(game: str, length_s: float) -> Replay:
    if game == "doomberg":
        return Replay(game, doomberg.setup_of(pile(32), length_s))
    played = BRUCE.bot_replay(campaign().endless, "planner", 1, little=True)
    return replace(played, ticks=min(played.ticks or ticks_in(length_s), ticks_in(length_s)), outcome={})
