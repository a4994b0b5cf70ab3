"""From starting the program to the hub's first frame, and from the hub to each game's and to a shift's."""

import subprocess
import sys
import time
from collections.abc import Iterator

from game import catalog
from game.bench import empty_window
from game.bench.figure import Figure
from game.bench.parts import command, renderer
from game.core.errors import CutawayError

_EMPTY = "empty"
_SHIFTS = tuple(f"bruce/{place}-1" for place in ("granny", "heights", "restaurant", "sewer", "dollhouse"))
_RUNS = 3
_FRAMES_AT_THE_HUB = 30


def measure(case: str, quick: bool) -> Iterator[Figure]:
    if case:
        _probe(case)
        return
    from statistics import median  # the probe is timed from its start, and the game does not import this

    frozen = getattr(sys, "frozen", False)
    bare = command("--part", f"launch:{_EMPTY}") if frozen else [sys.executable, "-m", empty_window.__name__]
    empty, hub = [], []
    opening: dict[str, list[float]] = {game: [] for game in (*catalog.GAMES, *_SHIFTS[: 1 if quick else None])}
    for _ in range(1 if quick else _RUNS):
        for game, times in opening.items():
            empty.append(_launch(bare)[0])
            launch_ms, said = _launch(command("--part", f"launch:{game}"))
            hub.append(launch_ms)
            times.append(float(said))
    yield Figure("launch/hub", median(hub), "ms", 4, median(empty), "an empty window")
    for game in catalog.GAMES:
        yield Figure(f"launch/{game}", median(opening.pop(game)), "ms", 2, median(empty), "an empty window")
    yield Figure("launch/slowest-shift", max(map(median, opening.values())), "ms", 2, median(empty), "an empty window")


def _launch(words: list[str]) -> tuple[float, str]:
    """Milliseconds until a new process says that it has drawn, and whatever it says after that."""
    started = time.perf_counter()
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as process:
        output = process.stdout or ()
        drew = any(line.strip() == "drawn" for line in output)
        launch_ms, rest = 1000 * (time.perf_counter() - started), "".join(output)
    if not drew or process.returncode:
        raise CutawayError(f"{' '.join(words[-2:])} did not draw a frame")
    return launch_ms, rest


def _probe(game: str) -> None:
    """In a fresh process: does what `cutaway` does, then opens a game as a player would."""
    if game == _EMPTY:
        empty_window.main()
        return
    from game.core.clock import TICK_S
    from game.core.storage import Storage
    from game.shell.app import App
    from game.stage.stage import Stage, StageOptions
    from game.stage.window.gl_finish import GlFinish

    stage = Stage(StageOptions((1280, 720), offscreen=not empty_window.has_display(), renderer=renderer()))
    app, finish = App(stage, Storage()), GlFinish(stage.window)
    app.to_hub()
    stage.frame(TICK_S)
    finish()
    print("drawn", flush=True)
    for _ in range(_FRAMES_AT_THE_HUB):
        stage.frame(TICK_S)
    finish()
    started = time.perf_counter()
    name, _, level = game.partition("/")
    app.open_game(catalog.GAMES[name], level or None)
    stage.frame(TICK_S)
    finish()
    print(1000 * (time.perf_counter() - started), flush=True)
