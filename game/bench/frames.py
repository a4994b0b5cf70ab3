"""Each game's busiest few seconds, frame by frame, beside a frame that draws one full-screen texture."""

from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median

import numpy as np

from game import catalog
from game.bench import busiest
from game.bench.busiest import Moment
from game.bench.figure import Figure
from game.bench.rig import FrameTime, Rig
from game.core.clock import ticks_in
from game.core.round import Round
from game.shell.scenes import find_scene
from game.stage.colours import CREAM
from game.stage.render.baked import Baked
from game.stage.screen import Screen

_MOMENTS: dict[str, Callable[[bool], Moment]] = {
    "bridge": lambda _: moment_of("bridge-crash"),
    "doomberg": lambda _: busiest.classic_blasts(),
    "bruce": lambda _: moment_of("bruce-chaos"),
    "bridge-worst": lambda _: busiest.scribbled_page(),
    "doomberg-worst": lambda _: busiest.fullest_stage(),
    "bruce-worst": busiest.most_problems,
    "bruce-deep": busiest.deepest_flood,
}
CASES = tuple(_MOMENTS)
_BEFORE_S, _WINDOW_S = 2.0, 4.0
"""The timed frames begin this long before a scene's moment, so they hold its first burst and its first bark."""
OPENING_FRAMES = 3
"""These bake the scenery and load the models, which the launch figures count."""
_BASELINE_FRAMES = 90
_RUN_UP_S = 3.0


def measure(game: str, quick: bool) -> Iterator[Figure]:
    rig, share = Rig(), 10 if quick else 1
    plain = _one_texture(rig, _BASELINE_FRAMES // share)
    busy = frames_round(rig, _MOMENTS[game](quick), quick)
    plain += _one_texture(rig, _BASELINE_FRAMES // share)

    baseline, whole = median(frame.whole_ms for frame in plain), [frame.whole_ms for frame in busy]
    yield Figure(f"frames/{game}/median", median(whole), "ms", None, baseline, "one texture")
    yield Figure(
        f"frames/{game}/python", median(frame.python_ms for frame in busy), "ms", None, baseline, "one texture"
    )
    yield slowest(f"frames/{game}/p99", busy)


def slowest(name: str, frames: list[FrameTime]) -> Figure:
    whole = [frame.whole_ms for frame in frames]
    return Figure(name, float(np.percentile(whole, 99)), "ms", 2, median(whole), "its median")


def _one_texture(rig: Rig, count: int) -> list[FrameTime]:
    rig.stage.screens.show(lambda: Screen(rig.stage))
    Baked(rig.stage.screen.root, lambda canvas, area: canvas.fill(area.corners, CREAM))
    rig.stage.renderer.allow_shortcuts(False)  # or the texture would be drawn once, and copied from then on
    frames = rig.frames(OPENING_FRAMES + count)[OPENING_FRAMES:]
    rig.stage.renderer.allow_shortcuts(True)
    return frames


def moment_of(scene_name: str) -> Moment:
    scene = find_scene(scene_name)
    return Moment(catalog.open_round(Path(scene.file)).whole_replay(), scene.seconds)


def frames_round(rig: Rig, moment: Moment, quick: bool) -> list[FrameTime]:
    rig.app.watch(played := Round.of(catalog.GAMES[moment.replay.game].rules(), moment.replay))
    if lead_s := max(0.0, moment.seconds - _BEFORE_S):
        rig.frames(OPENING_FRAMES)
        if lead_s > _RUN_UP_S:
            played.run(until_tick=ticks_in(lead_s - _RUN_UP_S))
        rig.stage.skip(min(lead_s, _RUN_UP_S))
    rig.frames(OPENING_FRAMES)
    return rig.frames(ticks_in(_WINDOW_S) // (10 if quick else 1))
