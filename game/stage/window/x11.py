"""What Panda3D cannot do for its X11 window: give it a least size, and find and set its exact place."""

import ctypes
import sys
from ctypes import byref, c_int, c_long, c_ulong, c_void_p
from typing import Any

_MIN_SIZE_FLAG, _GRAVITY_FLAG = 1 << 4, 1 << 9
_STATIC_GRAVITY = 10
"""A place is then that of the picture's corner, whatever frame the desktop puts round it."""


class _SizeHints(ctypes.Structure):
    _fields_ = (
        ("flags", c_long),
        ("obsolete", c_int * 4),
        ("min_size", c_int * 2),
        ("unused", c_int * 10),
        ("win_gravity", c_int),
    )


class X11Window:
    def __init__(self, xlib: ctypes.CDLL, display: int, window: int) -> None:
        self._xlib, self._display, self._window = xlib, c_void_p(display), c_ulong(window)

    def origin(self) -> tuple[int, int]:
        """Panda3D's is at times measured from the window's frame."""
        x, y, child = c_int(), c_int(), c_ulong()
        root = c_ulong(self._xlib.XDefaultRootWindow(self._display))
        self._xlib.XTranslateCoordinates(self._display, self._window, root, 0, 0, byref(x), byref(y), byref(child))
        return x.value, y.value

    def set_least_size(self, size_px: tuple[int, int]) -> None:
        hints = _SizeHints(flags=_MIN_SIZE_FLAG | _GRAVITY_FLAG, min_size=size_px, win_gravity=_STATIC_GRAVITY)
        self._xlib.XSetWMNormalHints(self._display, self._window, byref(hints))
        self._xlib.XFlush(self._display)

    def move(self, origin: tuple[int, int]) -> None:
        self._xlib.XMoveWindow(self._display, self._window, *origin)
        self._xlib.XFlush(self._display)


def window_of(window: Any) -> X11Window | None:
    """None on Windows and macOS."""
    if sys.platform in ("win32", "darwin"):
        return None
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = c_void_p
    xlib.XDefaultRootWindow.restype = c_ulong
    display = xlib.XOpenDisplay(None)
    return X11Window(xlib, display, window.get_window_handle().get_int_handle()) if display else None
