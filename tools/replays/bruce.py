"""Remakes Bruce's shipped replays: a three-star round of each shift, and the rounds that the screenshots come from."""

import math
import random
from collections.abc import Callable, Iterable
from pathlib import Path

from msgspec.structs import replace

from game.bruce.play.bots.planner import Planner
from game.bruce.play.bots.reflex import Reflex
from game.bruce.play.bots.simple import Bot
from game.bruce.play.campaign import campaign, replay_path, shipped_board
from game.bruce.play.queries import against_steam
from game.bruce.play.rules import RULES
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.sim.level.board import Severity
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.network import ALL_OPEN
from game.bruce.sim.scoring.grading import BEST_STARS
from game.bruce.sim.snapshot import Activity, Leak, Snapshot
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.errors import CutawayError
from game.core.paths import data_path
from game.core.replay import Replay
from game.core.round import Round
from game.core.storage import write_bytes, write_document
from tools.replays import bruce_van

SCENE_LEVEL = "heights-3"
SEEDS = range(1, 101)
_REPORT_AFTER_S = 6
_CHAOS_SEED = 16
"""Its soil stack goes while the rest can still be kept in hand."""


class _Hasty:
    """Looks for a moment, takes the wrench to a live pipe, and plays properly once Bruce has pointed."""

    def __init__(self) -> None:
        self._reflex = Reflex()

    def choose(self, now: Snapshot) -> Job | None:
        if now.tick >= ticks_in(12):
            return self._reflex.choose(now)
        unsoaked = now.tick >= ticks_in(4) and not any(valve.pulsing for valve in now.valves)
        return UseTool(Tool.WRENCH, now.leaks[0].at) if unsoaked else None


class _Forgetful:
    """Plans well, but as the shift wears on forgets Granny's valve, the flood, and one problem of each kind.

    At last it sends Bruce up to the steam, out of the water.
    """

    def __init__(self, seed: int) -> None:
        self._planner, dice = Planner(), random.Random(seed)
        self._forgets_valve_s, self._forgets_flood_s = dice.uniform(200, 250), dice.uniform(340, 400)
        self._sees_steam_s = dice.uniform(385, 410)
        self._overlooks_s = {"cold": dice.uniform(110, 230), "hot": 320, "sewage": 350, "clog": dice.uniform(350, 385)}
        self._overlooked: dict[str, Cell] = {}

    def choose(self, now: Snapshot) -> Job | None:
        seconds = now.tick / TICKS_PER_SECOND
        if seconds >= self._forgets_valve_s:
            forgotten = now.board.network.cuts(now.board.risers[0][0], ALL_OPEN)[0][0]
            if forgotten not in now.shut:
                return SetValve(forgotten, open=False)
            valves = (replace(one, open=True, pulsing=False) if one.at == forgotten else one for one in now.valves)
            now = replace(now, valves=tuple(valves))
        if seconds >= self._sees_steam_s and (job := against_steam(now)):
            return job
        kinds = {leak.at: leak.fluid.value for leak in now.leaks if leak.live and _shows_well(leak)}
        kinds |= {clog.at: "clog" for clog in now.clogs}
        for at, kind in kinds.items():
            if seconds >= self._overlooks_s.get(kind, math.inf):
                self._overlooked.setdefault(kind, at)
        leaks = tuple(leak for leak in now.leaks if leak.at not in self._overlooked.values())
        clogs = tuple(clog for clog in now.clogs if clog.at not in self._overlooked.values())
        if leaks or clogs or seconds >= self._forgets_flood_s:
            now = replace(
                now,
                flood=0,
                pools=tuple(replace(pool, litres={}, brown=None, worth_mopping=False) for pool in now.pools),
            )
        return self._planner.choose(replace(now, leaks=leaks, clogs=clogs))


def _shows_well(leak: Leak) -> bool:
    """A cold burst needs room to fall, clear of Granny's valve."""
    column, row = leak.at
    return leak.fluid is not Fluid.COLD or (column >= 4 and row <= 5)


def _is_calm(now: Snapshot) -> bool:
    """One drip, and Bruce pointing at the valve that stills it."""
    pointing = now.bruce.activity is Activity.POINT and now.bruce.progress > 0.25
    return pointing and len(now.leaks) == 1 and now.flood < 10


def _is_chaos(now: Snapshot) -> bool:
    """A few problems, of every kind, over a deep flood, with Bruce sliding by in the open."""
    live, bruce = [leak for leak in now.leaks if leak.live], now.bruce
    faults = [*(leak.at for leak in now.leaks), *(clog.at for clog in now.clogs)]
    return (
        50 <= now.flood <= 85
        and now.faces in (2, 3)
        and len(faults) <= 6
        and bool(now.steam and now.grease and now.clogs and now.pools[-1].brown)
        and any(leak.severity is Severity.BURST and leak.fluid is Fluid.COLD for leak in live)
        and any(leak.fluid is Fluid.SEWAGE for leak in live)
        and bruce.activity is Activity.SLIDE
        and bruce.y < now.water_line
        and all(math.dist(at, (bruce.x - 0.5, bruce.y - 1)) > 2.5 for at in faults)
    )


def _find_moment(
    tries: Iterable[tuple[Bot, int]], wanted: Callable[[Snapshot], bool], *, from_s: float, every_s: float
) -> tuple[Replay, float]:
    """Each try is a bot and the shift's seed."""
    for bot, seed in tries:
        replay = RULES.played_by(bot, shipped_board(SCENE_LEVEL), seed)
        played = Round.of(RULES, replay)
        played.run(ticks_in(from_s))
        while not played.over:
            played.run(played.ticks + ticks_in(every_s))
            if wanted(played.current):
                return replay, played.ticks / TICKS_PER_SECOND
    raise CutawayError(f"no round of {SCENE_LEVEL} has a moment for {wanted.__name__}")


def _find_round(level: str, bot: str, wanted: Callable[[Replay], bool]) -> Replay:
    for seed in SEEDS:
        if wanted(replay := RULES.bot_replay(level, bot, seed, little=False)):
            return replay
    raise CutawayError(f"{bot} never plays the round that is wanted on {level}")


def _write(path: Path, replay: Replay) -> None:
    write_document(path, replay.as_data(), keep_previous=False)


def main() -> None:
    for name in campaign().shifts:
        _write(replay_path(name), _find_round(name, "planner", lambda replay: replay.outcome["stars"] == BEST_STARS))
    soggy = _find_round(SCENE_LEVEL, "reflex", lambda r: r.outcome["grade"] == "B-" and r.outcome["complaints"] > 0)
    hasty, forgetful = ((_Hasty(), seed) for seed in SEEDS), ((_Forgetful(dice), _CHAOS_SEED) for dice in SEEDS)
    scenes = {
        "bruce-calm": _find_moment(hasty, _is_calm, from_s=0, every_s=0.5),
        "bruce-chaos": _find_moment(forgetful, _is_chaos, from_s=395, every_s=0.1),
        "bruce-report": (soggy, (soggy.ticks or 0) / TICKS_PER_SECOND + _REPORT_AFTER_S),
    }
    text = '# Written by tools/replays/bruce.py.\nformat = "cutaway.scenes"\nversion = 1\n'
    for name, (replay, seconds) in scenes.items():
        _write(replay_path(name), replay)
        text += f'\n[[scene]]\nname = "{name}"\nfile = "replays/{name}.json"\nseconds = {seconds:g}\n'
    text += bruce_van.write_scene()
    write_bytes(data_path("levels/bruce/scenes.toml"), text.encode(), keep_previous=False)


if __name__ == "__main__":
    main()
