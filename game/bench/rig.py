"""The real app, offscreen, with a stopwatch on its frames."""

import time
from typing import Any, NamedTuple

from game.bench.parts import renderer, size_px
from game.core.clock import TICK_S
from game.core.storage import Storage
from game.shell.app import App
from game.stage.stage import Stage, StageOptions
from game.stage.window.gl_finish import GlFinish
from game.stage.window.open import DRAWING_SORT


class FrameTime(NamedTuple):
    whole_ms: float
    python_ms: float


class Rig:
    def __init__(self) -> None:
        options = StageOptions(size_px(), offscreen=True, renderer=renderer(), sounds_offscreen=True)  # barks cost too
        self.stage = Stage(options)
        self.app = App(self.stage, Storage())
        self._finish = GlFinish(self.stage.window)
        self._drawing_from = 0.0
        self.stage.base.task_mgr.add(self._note_time, "stopwatch", sort=DRAWING_SORT - 1)

    def frame(self, seconds: float = TICK_S) -> FrameTime:
        started = time.perf_counter()
        self.stage.frame(seconds)
        self._finish()
        return FrameTime(1000 * (time.perf_counter() - started), 1000 * (self._drawing_from - started))

    def frames(self, count: int) -> list[FrameTime]:
        return [self.frame() for _ in range(count)]

    def _note_time(self, task: Any) -> Any:
        self._drawing_from = time.perf_counter()
        return task.cont
