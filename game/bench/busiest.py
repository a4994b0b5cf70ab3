"""The heaviest moments that play can reach in each game."""

import math
from collections.abc import Callable
from typing import NamedTuple

from game.bench.piles import WITH_BLASTS, pile, roped_pile
from game.bridge.play.rules import RULES as BRIDGE
from game.bruce.play.campaign import campaign
from game.bruce.play.rules import RULES as BRUCE
from game.bruce.sim.snapshot import Snapshot
from game.core.clock import TICKS_PER_SECOND
from game.core.files import Document
from game.core.replay import Replay
from game.core.round import Round
from game.core.rulesets import FIRST_RULES, NEWEST_RULES
from game.doomberg.play import rules as doomberg
from game.doomberg.sim.design import MOST_PARTS

_NEGLECTFUL_BOTS = ("idle", "mopper")
_LOOK_EVERY_TICKS = 30
_LEFT_TO_PLAY_TICKS = 2 * TICKS_PER_SECOND


class Moment(NamedTuple):
    replay: Replay
    seconds: float


def classic_blasts() -> Moment:
    return Moment(Replay("doomberg", doomberg.setup_of(pile(100, WITH_BLASTS, FIRST_RULES))), 0)


def fullest_stage() -> Moment:
    """As many parts as a machine may have, with blasts and ropes."""
    return Moment(Replay("doomberg", doomberg.setup_of(roped_pile(MOST_PARTS, 10, WITH_BLASTS))), 0)


def scribbled_page() -> Moment:
    """A scribble over the whole drawing area, which the bike rides into."""
    stroke = [(440 + n * 0.38 + 70 * math.sin(n / 3), 330 + 190 * math.cos(n / 7)) for n in range(2000)]
    drawing = {"format": "cutaway.drawing", "version": 2, "rules": NEWEST_RULES, "level": 3, "stroke": stroke}
    return Moment(BRIDGE.replay_of(Document("scribble", drawing)), 2)


def most_problems(quick: bool) -> Moment:
    return _worst_of_bruce(problems_in, quick)


def deepest_flood(quick: bool) -> Moment:
    return _worst_of_bruce(lambda now: min(now.flood, 90) + problems_in(now), quick)


def problems_in(now: Snapshot) -> int:
    return len(now.leaks) + len(now.clogs) + len(now.omens) + len(now.steam)


def _worst_of_bruce(badness: Callable[[Snapshot], float], quick: bool) -> Moment:
    """Every level is left to two plumbers who mend nothing."""
    worst: list[tuple[float, Moment]] = []
    for level in campaign().names[: 1 if quick else None]:
        for bot in _NEGLECTFUL_BOTS:
            replay = BRUCE.bot_replay(level, bot, 1, plumbers=2)
            played = Round.of(BRUCE, replay)
            for tick in range(0, (replay.ticks or 0) - _LEFT_TO_PLAY_TICKS, _LOOK_EVERY_TICKS):
                played.run(until_tick=tick)
                worst.append((badness(played.current), Moment(replay, tick / TICKS_PER_SECOND)))
    return max(worst, key=lambda found: found[0])[1]
