"""The window on the desktop: its size, full screen, focus, and whether anyone can see it."""

from collections.abc import Callable
from typing import Any

from panda3d.core import Filename, GraphicsWindow, WindowProperties

from game.core.paths import data_path

Size = tuple[int, int]
DEFAULT_SIZE_PX = (1280, 720)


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
        self._cursor_shown = True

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
            self._focused = bool(focused)
        return before != (self.minimised, self._focused)

    def set_mode(self, fullscreen: bool, window_px: Size | None) -> None:
        self.fullscreen = fullscreen
        if self._window:
            zoom = self._window.get_pipe().get_display_zoom()
            wanted = WindowProperties()
            wanted.fullscreen = fullscreen
            wanted.set_size(*(self.desktop_px if fullscreen else fitting_size(window_px, self.desktop_px, zoom)))
            self._window.request_properties(wanted)

    def show_cursor(self, shown: bool) -> None:
        if self._window and shown != self._cursor_shown:
            self._cursor_shown = shown
            wanted = WindowProperties()
            wanted.cursor_hidden = not shown
            self._window.request_properties(wanted)
