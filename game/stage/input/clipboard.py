"""The system's clipboard: through SDL on Linux, which needs no xclip, and through pyperclip elsewhere."""

import ctypes
import os
import sys

from game.stage.input import sdl

_THROUGH_SDL = sys.platform == "linux"


def paste() -> str:
    """The text on it, or "" where there is none or no clipboard."""
    if _THROUGH_SDL:
        if not (library := sdl.with_video()) or not (address := library.SDL_GetClipboardText()):
            return ""
        text = ctypes.string_at(address).decode(errors="replace")
        library.SDL_free(address)
        return text
    import pyperclip

    _ask_macos_for_utf8()
    try:
        return str(pyperclip.paste())
    except (pyperclip.PyperclipException, UnicodeError):
        return ""


def copy(text: str) -> bool:
    """Whether there was a clipboard to take it."""
    if _THROUGH_SDL:
        library = sdl.with_video()
        return library is not None and library.SDL_SetClipboardText(text.encode(errors="replace")) == 0
    import pyperclip

    _ask_macos_for_utf8()
    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, UnicodeError):
        return False
    return True


def _ask_macos_for_utf8() -> None:
    """pyperclip runs pbcopy and pbpaste, which take their encoding from a locale that the Finder does not set."""
    if sys.platform == "darwin":
        os.environ["LC_CTYPE"] = "en_US.UTF-8"
