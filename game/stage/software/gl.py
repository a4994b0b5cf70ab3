"""What Mesa's software driver can do to save time, and Panda3D does not offer. Call it through `when_drawn`."""

import ctypes
import os
import sys
from collections.abc import Callable
from typing import Any, ClassVar

from panda3d.core import CallbackNode, NodePath, PythonCallbackObject

_TEXTURE_2D, _BOUND_TEXTURE, _RGBA, _BGRA, _BYTE = 0x0DE1, 0x8069, 0x1908, 0x80E1, 0x1401
_READ_FRAMEBUFFER, _DRAW_FRAMEBUFFER, _COLOUR_ATTACHMENT = 0x8CA8, 0x8CA9, 0x8CE0
_BOUND = {_READ_FRAMEBUFFER: 0x8CAA, _DRAW_FRAMEBUFFER: 0x8CA6}
_COLOUR_BIT, _NEAREST, _SCISSOR_TEST = 0x4000, 0x2600, 0x0C11


def when_drawn(act: Callable[[], object]) -> "NodePath[Any]":
    """A node that does something as Panda3D reaches it, and leaves GL's state as it found it."""

    def draw(drawing: Any) -> None:
        drawing.set_lost_state(False)  # or Panda3D resets two vertex attributes, and forgets that it did
        act()

    node = CallbackNode("driver")
    node.set_draw_callback(PythonCallbackObject(draw))
    return NodePath(node)


class RawGl:
    spent: ClassVar[list["WindowCopy"]] = []
    """Copies that nobody wants. They can be freed only while drawing, so that happens when another is made."""

    def __init__(self, library: ctypes.CDLL) -> None:
        self._gl = library

    @classmethod
    def load(cls) -> "RawGl | None":
        """The library that Panda3D has loaded, on Linux. Elsewhere the short cuts that need it are left out."""
        if sys.platform == "linux":
            for name in ("libGL.so.1", "libOpenGL.so.0"):
                try:
                    library = ctypes.CDLL(name, os.RTLD_NOLOAD)
                except OSError:
                    continue
                if hasattr(library, "glBlitFramebuffer"):
                    return cls(library)
        return None

    def start_drawing(self) -> None:
        """Left alone, its threads sleep until the whole frame has been sent."""
        self._gl.glFlush()

    def window_copy(self) -> "WindowCopy":
        while self.spent:
            self.spent.pop().free()
        return WindowCopy(self._gl)


class WindowCopy:
    def __init__(self, library: ctypes.CDLL) -> None:
        self._gl = library
        self._texture, self._copy = ctypes.c_uint(), ctypes.c_uint()
        self._size_px = (0, 0)

    def keep(self, size_px: tuple[int, int]) -> None:
        """Copies what has been drawn in the window so far."""
        if size_px != self._size_px:
            self._make_room(size_px)
        self._blit(_DRAW_FRAMEBUFFER)

    def restore(self) -> None:
        """Puts the copy back, in a tenth of the time that drawing it as a texture takes."""
        self._blit(_READ_FRAMEBUFFER)

    def free(self) -> None:
        self._gl.glDeleteFramebuffers(1, ctypes.byref(self._copy))
        self._gl.glDeleteTextures(1, ctypes.byref(self._texture))

    def _make_room(self, size_px: tuple[int, int]) -> None:
        gl, self._size_px = self._gl, size_px
        texture, target = self._bound(_BOUND_TEXTURE), self._bound(_BOUND[_DRAW_FRAMEBUFFER])
        if not self._texture:
            gl.glGenTextures(1, ctypes.byref(self._texture))
            gl.glGenFramebuffers(1, ctypes.byref(self._copy))
        gl.glBindTexture(_TEXTURE_2D, self._texture)
        gl.glTexImage2D(_TEXTURE_2D, 0, _RGBA, *size_px, 0, _BGRA, _BYTE, None)  # the window's own order of channels
        gl.glBindTexture(_TEXTURE_2D, texture)
        gl.glBindFramebuffer(_DRAW_FRAMEBUFFER, self._copy)
        gl.glFramebufferTexture2D(_DRAW_FRAMEBUFFER, _COLOUR_ATTACHMENT, _TEXTURE_2D, self._texture, 0)
        gl.glBindFramebuffer(_DRAW_FRAMEBUFFER, target)

    def _blit(self, side_of_copy: int) -> None:
        gl, (width, height) = self._gl, self._size_px
        before, clipped = self._bound(_BOUND[side_of_copy]), gl.glIsEnabled(_SCISSOR_TEST) & 1
        gl.glDisable(_SCISSOR_TEST)
        gl.glBindFramebuffer(side_of_copy, self._copy)
        # Mesa stores a window upside down, so this flip is what makes it a plain copy of memory.
        gl.glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, _COLOUR_BIT, _NEAREST)
        gl.glBindFramebuffer(side_of_copy, before)
        if clipped:
            gl.glEnable(_SCISSOR_TEST)

    def _bound(self, what: int) -> int:
        name = ctypes.c_int()
        self._gl.glGetIntegerv(what, ctypes.byref(name))
        return name.value
