"""Each game's busiest few seconds, frame by frame, beside a frame that draws one full-screen texture."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

import numpy as np

from game.bench.figure import Figure
from game.bench.piles import WITH_BLASTS, pile
from game.bench.rig import FrameTime, Rig
from game.core.clock import ticks_in
from game.core.replay import Replay
from game.core.round import Round
from game.doomberg.play import rules as doomberg
from game.shell.scenes import find_scene
from game.stage.colours import CREAM
from game.stage.render.baked import Baked
from game.stage.screen import Screen

_SCENES = {"bridge": "bridge-crash", "bruce": "bruce-chaos"}
_BEFORE_S, _WINDOW_S = 2.0, 4.0
"""The timed frames begin this long before a scene's moment, so they hold its first burst and its first bark."""
_OPENING_FRAMES = 3
"""These bake the scenery and load the models, which the launch figures count."""
_BASELINE_FRAMES = 90
_RUN_UP_S = 3.0


def measure(game: str, quick: bool) -> Iterator[Figure]:
    rig, share = Rig(), 10 if quick else 1
    plain = _one_texture(rig, _BASELINE_FRAMES // share)
    _open_busiest(rig, game)
    rig.frames(_OPENING_FRAMES)
    busy = rig.frames(ticks_in(_WINDOW_S) // share)
    plain += _one_texture(rig, _BASELINE_FRAMES // share)

    baseline, whole = median(frame.whole_ms for frame in plain), [frame.whole_ms for frame in busy]
    yield Figure(f"frames/{game}/median", median(whole), "ms", 3, baseline, "one texture")
    yield Figure(f"frames/{game}/python", median(frame.python_ms for frame in busy), "ms", 0.6, baseline, "one texture")
    yield Figure(f"frames/{game}/p99", float(np.percentile(whole, 99)), "ms", 2, median(whole), "its median")


def _one_texture(rig: Rig, count: int) -> list[FrameTime]:
    rig.stage.screens.show(lambda: Screen(rig.stage))
    Baked(rig.stage.screen.root, lambda canvas, area: canvas.fill(area.corners, CREAM))
    rig.stage.renderer.allow_shortcuts(False)  # or the texture would be drawn once, and copied from then on
    frames = rig.frames(_OPENING_FRAMES + count)[_OPENING_FRAMES:]
    rig.stage.renderer.allow_shortcuts(True)
    return frames


def _open_busiest(rig: Rig, game: str) -> None:
    if game not in _SCENES:
        rig.app.watch(Round.of(doomberg.RULES, Replay(game, doomberg.setup_of(pile(100, WITH_BLASTS)))))
        return
    scene = find_scene(_SCENES[game])
    rig.app.open_file(Path(scene.file))
    rig.frames(_OPENING_FRAMES)
    lead_s = max(0.0, scene.seconds - _BEFORE_S)
    if rig.app.round and lead_s > _RUN_UP_S:
        rig.app.round.run(until_tick=ticks_in(lead_s - _RUN_UP_S))
    rig.stage.skip(min(lead_s, _RUN_UP_S))
