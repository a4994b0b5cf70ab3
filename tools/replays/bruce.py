"""Remakes Bruce's shipped replays: a three-star round of each shift, and the rounds that the screenshots come from."""

from collections.abc import Callable
from pathlib import Path

from game.bruce.play.bots.reflex import Reflex
from game.bruce.play.bots.simple import Bot
from game.bruce.play.campaign import campaign, replay_path, shipped_board
from game.bruce.play.rules import BEST_STARS, RULES
from game.bruce.sim.board import Severity
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.network import ALL_OPEN, Fluid
from game.bruce.sim.snapshot import Activity, Snapshot
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.errors import CutawayError
from game.core.paths import data_path
from game.core.replay import Replay
from game.core.round import Round
from game.core.storage import write_bytes, write_document

SCENE_LEVEL = "heights-3"
SEEDS = range(1, 101)
_REPORT_AFTER_S = 6
_GLANCE_TICKS = ticks_in(0.5)


class _Hasty:
    """Looks for a moment, takes the wrench to a live pipe, and plays properly once Bruce has pointed."""

    def __init__(self) -> None:
        self._reflex = Reflex()

    def choose(self, now: Snapshot) -> Job | None:
        if now.tick >= ticks_in(12):
            return self._reflex.choose(now)
        unsoaked = now.tick >= ticks_in(4) and not any(valve.pulsing for valve in now.valves)
        return UseTool(Tool.WRENCH, now.leaks[0].at) if unsoaked else None


class _Overwhelmed:
    """Plays properly for most of the shift, then leaves Granny's valve shut and only mops."""

    def __init__(self) -> None:
        self._reflex = Reflex()

    def choose(self, now: Snapshot) -> Job | None:
        if now.tick < ticks_in(345):
            return self._reflex.choose(now)
        grannys_valve = now.board.network.cuts(now.board.risers[0][0], ALL_OPEN)[0][0]
        if grannys_valve not in now.shut:
            return SetValve(grannys_valve, open=False)
        middle = UseTool(Tool.MOP, (now.board.width * 2 // 3, now.board.height - 1))
        return middle if now.flood > 5 and not now.running else None


def _is_calm(now: Snapshot) -> bool:
    """One drip, and Bruce pointing at the valve that stills it."""
    pointing = now.bruce.activity is Activity.POINT and now.bruce.progress > 0.25
    return pointing and len(now.leaks) == 1 and now.flood < 10


def _is_chaos(now: Snapshot) -> bool:
    live = [leak for leak in now.leaks if leak.live]
    return (
        55 <= now.flood <= 90
        and 1 <= now.faces <= 3
        and len(now.leaks) <= 8
        and bool(now.steam and now.grease and now.clogs)
        and any(leak.severity is Severity.BURST and leak.fluid is Fluid.COLD for leak in live)
        and any(leak.fluid is Fluid.SEWAGE for leak in live)
    )


def _find_moment(bot: Callable[[int], Bot], wanted: Callable[[Snapshot], bool]) -> tuple[Replay, float]:
    for seed in SEEDS:
        replay = RULES.played_by(bot(seed), shipped_board(SCENE_LEVEL), seed)
        played = Round.of(RULES, replay)
        while not played.over:
            played.run(played.ticks + _GLANCE_TICKS)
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
    scenes = {
        "bruce-calm": _find_moment(lambda seed: _Hasty(), _is_calm),
        "bruce-chaos": _find_moment(lambda seed: _Overwhelmed(), _is_chaos),
        "bruce-report": (soggy, (soggy.ticks or 0) / TICKS_PER_SECOND + _REPORT_AFTER_S),
    }
    text = '# Written by tools/replays/bruce.py.\nformat = "cutaway.scenes"\nversion = 1\n'
    for name, (replay, seconds) in scenes.items():
        _write(replay_path(name), replay)
        text += f'\n[[scene]]\nname = "{name}"\nfile = "replays/{name}.json"\nseconds = {seconds:g}\n'
    write_bytes(data_path("levels/bruce/scenes.toml"), text.encode(), keep_previous=False)


if __name__ == "__main__":
    main()
