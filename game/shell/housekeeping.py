"""Gives back the memory of a screen that has gone, once the next one is in view."""

import ctypes
import gc
import sys

from game.stage.stage import Stage

_FRAMES_AFTER_A_CHANGE = 2
"""By the second, the new screen has been drawn, and nothing on the call stack holds the old one."""
_FRAMES_BETWEEN_DROPS = 120
"""A game loads more art as it goes from menu to play to report, all on one screen."""
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_SPARE_HEAP_BYTES, _LARGE_BLOCK_BYTES = 8 << 20, 2 << 20


class Housekeeping:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._screen, self._frames = stage, stage.screen, _FRAMES_AFTER_A_CHANGE
        if not gc.get_freeze_count():
            gc.freeze()  # modules last for ever, and going through them would stall every full collection
        # Left alone, glibc learns to keep picture-sized blocks, which the thread that reads art never gives back.
        _ask_glibc("mallopt", _M_MMAP_THRESHOLD, _LARGE_BLOCK_BYTES)
        _ask_glibc("mallopt", _M_TRIM_THRESHOLD, _SPARE_HEAP_BYTES)

    def keep_up(self) -> None:
        if self._stage.screen is not self._screen:
            self._screen, self._frames = self._stage.screen, 0
        self._frames += 1
        if self._frames == _FRAMES_AFTER_A_CHANGE:
            gc.collect()  # layers point at each other, and Python cannot see how large their textures are
            self._drop_sent_pictures()
            _ask_glibc("malloc_trim", 0)  # it keeps what is freed in the middle of its heap until it is asked
        elif self._frames % _FRAMES_BETWEEN_DROPS == 0:
            self._drop_sent_pictures()

    def _drop_sent_pictures(self) -> None:
        """The driver has its own copy of each."""
        graphics = self._stage.window.get_gsg()
        for texture in graphics.get_prepared_textures():
            if not texture.was_image_modified(graphics.get_prepared_objects()):
                texture.clear_ram_image()


def _ask_glibc(name: str, *arguments: int) -> None:
    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
