"""The window on the desktop: its size, full screen, focus, and whether anyone can see it."""

import sys
from collections.abc import Callable
from typing import Any

from panda3d.core import Filename, GraphicsWindow, WindowProperties

from game.core.paths import data_path
from game.stage.input import sdl
from game.stage.window import x11

Size = tuple[int, int]
DEFAULT_SIZE_PX = (1280, 720)
LEAST_SIZE_PX = (320, 180)
"""Unless the window was opened smaller."""
_FULL_SCREEN_IS_BORDERLESS = sys.platform == "darwin"  # where Panda3D's own would capture every display
_FRAMES_TO_SETTLE = 3
_FRAMES_BEFORE_GROWING = 10


def fitting_size(wanted: Size | None, desktop: Size, zoom: float = 1.0) -> Size:
    """The wanted size if the desktop holds it; else the default at the desktop's scale, shrunk until it does."""
    if wanted and (not all(desktop) or (wanted[0] <= desktop[0] and wanted[1] <= desktop[1])):
        return wanted
    width, height = DEFAULT_SIZE_PX
    scale = min(zoom, desktop[0] / width, desktop[1] / height) if all(desktop) else zoom
    return round(width * scale), round(height * scale)


def desktop_size(pipe: Any) -> Size:
    return pipe.get_display_width(), pipe.get_display_height()


def icon_file(windows: bool) -> Filename:
    return Filename.from_os_specific(str(data_path("assets/icon.ico" if windows else "assets/icon.png")))


class Display:
    """Offscreen, it does nothing."""

    def __init__(self, output: Any) -> None:
        self._window = output if isinstance(output, GraphicsWindow) else None
        self.desktop_px = desktop_size(output.get_pipe()) if self._window else (0, 0)
        self.on_focus_lost: Callable[[], object] = lambda: None
        self.minimised = self.fullscreen = self._focused = False
        self.in_background = False
        """Whether another window has taken the focus."""
        self.too_small = False
        """Whether the desktop has made it smaller than its least size. Nothing is laid out or drawn then."""
        self.refresh_hz = 0
        """0 where it is not known."""
        self._cursor_shown = True
        self._size_px: Size = (output.get_x_size(), output.get_y_size())
        self._least_px = (min(self._size_px[0], LEAST_SIZE_PX[0]), min(self._size_px[1], LEAST_SIZE_PX[1]))
        self._frames_at_size = 0
        self._before_fullscreen: tuple[Size, Size] = (self._size_px, (0, 0))
        """The window's size and place."""
        self._going_to: Size | None = None
        self._x11 = x11.window_of(self._window) if self._window else None

    def read_refresh_rate(self) -> None:
        self.refresh_hz = sdl.fastest_refresh_hz() if self._window else 0

    def poll(self) -> bool:
        """Whether the window has just been minimised or restored, or has lost or gained the focus."""
        before = self.minimised, self._focused
        if self._window:
            now = self._window.get_properties()
            focused, self.minimised = now.foreground and not now.minimized, bool(now.minimized)
            if self._focused and not focused:
                self.in_background = True
                self.on_focus_lost()
            self.in_background &= not focused
            if _FULL_SCREEN_IS_BORDERLESS and self.fullscreen and focused != self._focused:
                self._request(z_order=WindowProperties.Z_top if focused else WindowProperties.Z_normal)
            self._focused = bool(focused)
            self._follow_size((self._window.get_x_size(), self._window.get_y_size()))
        return before != (self.minimised, self._focused)

    def set_mode(self, fullscreen: bool, window_px: Size | None, *, resize: bool = False) -> None:
        """Out of full screen the window is as it was before, or with `resize` it takes the size `window_px`."""
        was_fullscreen, self.fullscreen = self.fullscreen, fullscreen
        if not self._window:
            return
        if not was_fullscreen:
            self._before_fullscreen = (self._size_px, self._origin(self._window))
        size, origin = self._before_fullscreen
        if resize:
            size = fitting_size(window_px, self.desktop_px, self._window.get_pipe().get_display_zoom())
            self._before_fullscreen = (size, origin)
        self._frames_at_size = 0
        if fullscreen == was_fullscreen:
            self._request(size=self.desktop_px if fullscreen else size)
            return
        self._going_to = None if fullscreen else origin
        place = {"size": self.desktop_px, "origin": (0, 0)} if fullscreen else {"size": size, "origin": origin}
        if _FULL_SCREEN_IS_BORDERLESS:
            z_order = WindowProperties.Z_top if fullscreen else WindowProperties.Z_normal
            self._request(undecorated=fullscreen, z_order=z_order, **place)
        else:
            self._request(fullscreen=fullscreen, **({"size": self.desktop_px} if fullscreen else place))

    def _origin(self, window: Any) -> Size:
        return self._x11.origin() if self._x11 else tuple(window.get_properties().origin)

    def _request(self, **properties: Any) -> None:
        if self._window:
            self._window.request_properties(WindowProperties(**properties))

    def _follow_size(self, size_px: Size) -> None:
        """Panda3D knows no least size. X11 is told of it, and elsewhere a smaller window is grown back, once."""
        self._frames_at_size = self._frames_at_size + 1 if size_px == self._size_px else 0
        self._size_px = size_px
        grown = (max(size_px[0], self._least_px[0]), max(size_px[1], self._least_px[1]))
        self.too_small = grown != size_px
        if self._frames_at_size == _FRAMES_BEFORE_GROWING and self.too_small and not self.minimised:
            self._request(size=grown)
        if self._frames_at_size == _FRAMES_TO_SETTLE and self._x11 and not self.fullscreen:
            self._x11.set_least_size(self._least_px)  # each of Panda3D's own requests wipes it
            if self._going_to:
                self._x11.move(self._going_to)
                self._going_to = None

    def show_cursor(self, shown: bool) -> None:
        if self._window and shown != self._cursor_shown:
            self._cursor_shown = shown
            self._request(cursor_hidden=not shown)
