"""Gives back the memory of a scene that has gone, and hands the next one's art to the driver a little at a time."""

import gc

from game.stage import linux_malloc
from game.stage.listener import StageListener
from game.stage.stage import Stage

_FRAMES_TO_COLLECT = 1
"""By then the new scene is in view, and nothing on the call stack holds the old one."""
_TRIM_EVERY_S = 30


class Housekeeping(StageListener):
    def __init__(self, stage: Stage) -> None:
        self._stage, self._frames, self._trimmed_s = stage, 0, 0.0
        self._scene: object = None
        if not gc.get_freeze_count():
            gc.freeze()  # modules last for ever, and going through them would stall every full collection
        linux_malloc.keep_few_spare_blocks()

    def after_frame(self) -> None:
        # A game goes from menu to play to report on one screen, but each of those bakes its scenery.
        scene = (id(self._stage.screen), self._stage.context.bakes)
        self._frames = self._frames + 1 if scene == self._scene else 0
        replaced, self._scene = self._scene not in (None, scene), scene
        driver_let_go = self._frames == _FRAMES_TO_COLLECT + 1
        overdue = abs(self._stage.time_s - self._trimmed_s) > _TRIM_EVERY_S
        if self._frames == _FRAMES_TO_COLLECT:
            gc.collect()  # layers point at each other, and Python cannot see how large their textures are
        elif replaced or driver_let_go or overdue:
            self._trimmed_s = self._stage.time_s
            linux_malloc.trim()
        elif self._frames:
            self._stage.context.sprites.load_one_prefetched()
