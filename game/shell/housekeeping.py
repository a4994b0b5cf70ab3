"""Gives back the memory of a scene that has gone, once the next one is in view."""

import ctypes
import gc
import sys

from game.stage.stage import Stage

_FRAMES_TO_COLLECT = 1
"""By then the new scene is in view, and nothing on the call stack holds the old one."""
_TRIM_EVERY_S = 30
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARE_HEAP_BYTES, _LARGE_BLOCK_BYTES = 8 << 20, 2 << 20


class Housekeeping:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._frames, self._trimmed_s = stage, 0, 0.0
        self._scene: object = None
        if not gc.get_freeze_count():
            gc.freeze()  # modules last for ever, and going through them would stall every full collection
        # Left alone, glibc learns to keep picture-sized blocks, which the thread that reads art never gives back.
        _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
        _ask_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE_HEAP_BYTES)

    def keep_up(self) -> None:
        """Call it once a frame has been drawn."""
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
            _ask_glibc("malloc_trim", 0)  # it keeps what is freed in the middle of its heap until it is asked


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
