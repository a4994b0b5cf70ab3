"""The few functions of SDL 2 that we call: for pads, the clipboard on X11, the refresh rate and the system's language.

They are declared here because importing all of PySDL2 would slow each launch. A test compares the two.
"""

import ctypes
import functools
import sys
from ctypes import POINTER, c_char_p, c_int, c_int16, c_int32, c_uint8, c_uint16, c_uint32, c_void_p
from pathlib import Path
from typing import Any

LIBRARY_FILES = {"linux": "libSDL2-2.0.so", "win32": "SDL2.dll", "darwin": "libSDL2.dylib"}
"""Its name in a native build."""
IN_WHEEL = {"linux": "libSDL2-2.0.so", "win32": "SDL2.dll", "darwin": "SDL2.framework/Versions/A/SDL2"}

INIT_VIDEO = 0x20
INIT_GAMECONTROLLER = 0x2000
CONTROLLERAXISMOTION = 0x650
CONTROLLERBUTTONDOWN = 0x651
CONTROLLERBUTTONUP = 0x652
CONTROLLERDEVICEADDED = 0x653
CONTROLLERDEVICEREMOVED = 0x654

_HINTS = {
    b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": b"1",  # the window is not SDL's, so SDL never has the focus
    b"SDL_NO_SIGNAL_HANDLERS": b"1",
    b"SDL_GAMECONTROLLER_USE_BUTTON_LABELS": b"0",  # `a` is the bottom face button on a Nintendo pad too
    b"SDL_JOYSTICK_THREAD": b"1",
    b"SDL_VIDEO_ALLOW_SCREENSAVER": b"1",
}


class Event(ctypes.Structure):
    """An SDL_Event, as a controller's events fill it."""

    _fields_ = (
        ("type", c_uint32),
        ("timestamp", c_uint32),
        ("which", c_int32),
        ("control", c_uint8),
        ("padding", c_uint8 * 3),
        ("value", c_int16),
        ("rest", ctypes.c_uint64 * 5),
    )


class DisplayMode(ctypes.Structure):
    _fields_ = (("format", c_uint32), ("w", c_int), ("h", c_int), ("refresh_rate", c_int), ("driverdata", c_void_p))


class Locale(ctypes.Structure):
    _fields_ = (("language", c_char_p), ("country", c_char_p))


FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "SDL_SetHint": (c_int, c_char_p, c_char_p),
    "SDL_SetHintWithPriority": (c_int, c_char_p, c_char_p, c_int),
    "SDL_InitSubSystem": (c_int, c_uint32),
    "SDL_free": (None, c_void_p),
    "SDL_PollEvent": (c_int, POINTER(Event)),
    "SDL_GameControllerOpen": (c_void_p, c_int),
    "SDL_GameControllerClose": (None, c_void_p),
    "SDL_GameControllerGetType": (c_int, c_void_p),
    "SDL_GameControllerRumble": (c_int, c_void_p, c_uint16, c_uint16, c_uint32),
    "SDL_JoystickGetDeviceInstanceID": (c_int32, c_int),
    "SDL_GetClipboardText": (c_void_p,),
    "SDL_SetClipboardText": (c_int, c_char_p),
    "SDL_GetNumVideoDisplays": (c_int,),
    "SDL_GetCurrentDisplayMode": (c_int, c_int, POINTER(DisplayMode)),
    "SDL_GetPreferredLocales": (POINTER(Locale),),
}
"""Each one's result, then its arguments."""


@functools.cache
def library() -> ctypes.CDLL | None:
    """None where it cannot be loaded. The game then has no pads, and is otherwise the same."""
    try:
        loaded = ctypes.CDLL(str(_library_file()))
    except OSError:
        return None
    for name, (result, *arguments) in FUNCTIONS.items():
        function = getattr(loaded, name)
        function.restype, function.argtypes = result, arguments
    for hint, value in _HINTS.items():
        loaded.SDL_SetHint(hint, value)
    return loaded


@functools.cache
def with_pads() -> ctypes.CDLL | None:
    sdl = library()
    return sdl if sdl and sdl.SDL_InitSubSystem(INIT_GAMECONTROLLER) == 0 else None


@functools.cache
def with_video() -> ctypes.CDLL | None:
    """It opens no window. Never on macOS, where SDL would take events from Panda3D's queue."""
    if sys.platform == "darwin" or not (sdl := library()):
        return None
    if sys.platform == "linux":
        over_the_environment = 2
        sdl.SDL_SetHintWithPriority(b"SDL_VIDEODRIVER", b"x11", over_the_environment)  # as Panda3D's window is
    return sdl if sdl.SDL_InitSubSystem(INIT_VIDEO) == 0 else None


def fastest_refresh_hz() -> int:
    """Among the displays, or 0 where that is not known."""
    if not (sdl := with_video()):
        return 0
    mode = DisplayMode()
    displays = range(sdl.SDL_GetNumVideoDisplays())
    return max((mode.refresh_rate for at in displays if sdl.SDL_GetCurrentDisplayMode(at, mode) == 0), default=0)


def preferred_locales() -> list[str]:
    """The system's languages, best first, such as `pt_BR` or `de`."""
    if not (sdl := library()) or not (locales := sdl.SDL_GetPreferredLocales()):
        return []
    names: list[str] = []
    while (locale := locales[len(names)]).language:
        names.append(b"_".join(filter(None, (locale.language, locale.country))).decode(errors="replace"))
    sdl.SDL_free(locales)
    return names


def _library_file() -> Path:
    if getattr(sys, "frozen", False):
        beside = Path(sys.executable).resolve().parent
        return (beside.parent / "Frameworks" if sys.platform == "darwin" else beside) / LIBRARY_FILES[sys.platform]
    from importlib.util import find_spec

    wheel = find_spec("sdl2dll")  # importing it would print a notice
    if not (wheel and wheel.origin and sys.platform in IN_WHEEL):
        raise FileNotFoundError("sdl2dll")
    return Path(wheel.origin).parent / "dll" / IN_WHEEL[sys.platform]
