"""Resident memory: its peak, and its growth over trips through the games and over an endless shift."""

import ctypes
import gc
import itertools
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game import catalog
from game.bench.figure import Figure
from game.bench.rig import Rig
from game.bruce.play.campaign import campaign
from game.bruce.play.rules import RULES as BRUCE
from game.core.round import Round
from game.shell.scenes import reach, scenes

CASES = ("trips", "endless", "scenes")
_TRIPS, _WARMING_TRIPS = 100, 6
_ENDLESS_S, _WARMING_S, _STRIDE_S = 1800, 120, 2
_SETTLING_FRAMES = 3
_MOST_MB = 450


def measure(case: str, quick: bool) -> Iterator[Figure]:
    """Growth is counted from after a warm-up, once every game's art has been loaded."""
    rig = Rig()
    if case == "scenes":
        for scene in list(scenes().values())[: 2 if quick else None]:
            reach(rig.app, scene)
            rig.frames(_SETTLING_FRAMES)
        yield Figure("memory/scenes/peak", _memory_mb().peak, "MB", _MOST_MB)
        return
    if case == "trips":
        step, warming, count = _trips(rig), _WARMING_TRIPS, _TRIPS
    else:
        step, warming, count = _endless(rig), _WARMING_S // _STRIDE_S, _ENDLESS_S // _STRIDE_S
    if quick:
        warming = count = len(catalog.GAMES)
    sizes = []
    for done in range(1, warming + count + 1):
        step()
        if done in (warming, warming + count):
            gc.collect()
        sizes.append(_memory_mb().now)
    yield Figure(f"memory/{case}/peak", _memory_mb().peak, "MB", _MOST_MB)
    yield Figure(f"memory/{case}/growth", 100 * (sizes[-1] / sizes[warming - 1] - 1), "%", 5)


def _trips(rig: Rig) -> Callable[[], None]:
    games = itertools.cycle(catalog.GAMES.values())

    def trip() -> None:
        rig.app.open_game(next(games))
        rig.frames(_SETTLING_FRAMES)
        rig.app.to_hub()
        rig.frames(_SETTLING_FRAMES)

    return trip


def _endless(rig: Rig) -> Callable[[], None]:
    """The planner plays, and starts again whenever he is sent home. One frame is drawn a stride."""
    seeds = itertools.count(1)

    def stride() -> None:
        if not rig.app.round or rig.app.round.over:
            rig.app.watch(Round.of(BRUCE, BRUCE.bot_replay(campaign().endless, "planner", next(seeds), little=False)))
        rig.stage.skip(_STRIDE_S, frame_s=0.1)
        rig.frame(0)

    return stride


class _Resident(NamedTuple):
    now: float
    peak: float
    """The kernel's high-water mark, which no sample can miss."""


def _memory_mb() -> _Resident:
    if sys.platform == "win32":
        counters = (ctypes.c_size_t * 9)()  # PROCESS_MEMORY_COUNTERS: its size, the peak working set, the working set
        ctypes.windll.kernel32.K32GetProcessMemoryInfo(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return _Resident(counters[2] / 1e6, counters[1] / 1e6)
    if sys.platform == "darwin":
        import resource

        now_kib = int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())]))
        return _Resident(now_kib * 1024 / 1e6, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6)
    status = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return _Resident(*(int(status[name].split()[0]) * 1024 / 1e6 for name in ("VmRSS", "VmHWM")))
