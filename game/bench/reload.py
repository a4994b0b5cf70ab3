"""From saving a file to the finished frame that shows it, while Bruce's basement plays at 60 frames a second."""

import random
import re
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game import catalog
from game.bench.figure import Figure
from game.bench.rig import Rig
from game.core.clock import TICK_S
from game.core.errors import CutawayError
from game.core.paths import set_overlay, shipped_root
from game.core.storage import write_bytes
from game.stage.reload.live import LiveFiles

_LEVEL = "granny-2"
_FILES = {
    "shader": "shaders/shimmer.frag",
    "baked-shader": "shaders/paper.frag",
    "include": "shaders/include/noise.glsl",
    "common-include": "shaders/include/colour.glsl",
    "model": "models/bruce/valve.glb",
    "level": f"levels/bruce/shifts/{_LEVEL}.toml",
}
_SAVES = 7
_PATIENCE_S = 30
_FIRST_CONSTANT = re.compile(rb"^ +[^/\n]*?\d\.\d+", re.MULTILINE)


def measure(case: str, quick: bool) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        set_overlay(Path(folder))
        rig = Rig()
        live = LiveFiles(rig.stage)
        rig.app.open_game(catalog.GAMES["bruce"], _LEVEL)
        rig.frames(10)
        for kind, name in _FILES.items():
            times = [_save_to_picture(rig, live, Path(folder), name) for _ in range(1 if quick else _SAVES)]
            if name.endswith(".glsl"):
                yield Figure(f"reload/{kind}/first-shader", median(first for first, _ in times), "ms", 250)
            yield Figure(f"reload/{kind}", median(whole for _, whole in times), "ms", 250)


def _save_to_picture(rig: Rig, live: LiveFiles, folder: Path, name: str) -> tuple[float, float]:
    """Milliseconds to the first frame that shows any of it, and to the first that shows it all."""
    rig.frames(random.randint(4, 8))  # a save falls anywhere between two polls
    content = (shipped_root() / name).read_bytes()
    if name.startswith("shaders/"):  # a number that no driver's cache has seen
        content = _FIRST_CONSTANT.sub(lambda found: found[0] + b"0%04d" % random.randrange(10_000), content)
    reloads = live.reloads
    write_bytes(folder / name, content, keep_previous=False)
    saved = time.perf_counter()
    first_s = 0.0
    while True:
        frame_s = rig.frame().whole_ms / 1000
        waited_s = time.perf_counter() - saved
        if rig.stage.context.shaders.faults or waited_s > _PATIENCE_S:
            raise CutawayError(f"{name} was not reloaded")
        if live.reloads > reloads:
            return 1000 * (first_s or waited_s), 1000 * waited_s
        if rig.stage.context.shaders.half_reloaded:
            first_s = waited_s
            continue
        time.sleep(max(0.0, TICK_S - frame_s))
