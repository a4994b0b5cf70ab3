"""The connection to Steam: finding its library, starting it, and handing out its callbacks and results."""

import atexit
import ctypes
import functools
import os
import sys
from collections.abc import Callable, Generator
from ctypes import byref, c_bool
from pathlib import Path
from typing import Any

from game.core.paths import shipped_root
from game.core.quiet import OUTPUT, quietly
from game.steam import api

Task = Generator[tuple[int, str], Any, None]
"""It yields the handle of a call that is under way and the name of its result, and is sent that, or None on failure."""

_ERROR_MESSAGE_BYTES = 1024
_CALLBACK_NAMES = {number: name for name, number in api.CALLBACKS.items()}


class Client:
    def __init__(self, library: api.Api) -> None:
        self._api = library
        self.call = library.call
        self.running = True
        """Nothing may be called once it is not."""
        library.call("ManualDispatch_Init")
        self._pipe = library.call("GetHSteamPipe")
        self._handlers: dict[str, Callable[[Any], object]] = {"SteamAPICallCompleted_t": self._finish_call}
        self._waiting: dict[int, tuple[Task, str]] = {}
        self.app_id: int = library.call("GetAppID")

    def new(self, structure: str) -> Any:
        return self._api.structures[structure]()

    def on(self, callback: str, handler: Callable[[Any], object]) -> None:
        self._handlers[callback] = handler

    def start(self, task: Task) -> None:
        self._resume(task, None)

    def poll(self) -> None:
        """Once a frame."""
        self.call("ManualDispatch_RunFrame", self._pipe)
        message, closing = self.new("CallbackMsg_t"), False
        while self.call("ManualDispatch_GetNextCallback", self._pipe, byref(message)):
            try:
                name = _CALLBACK_NAMES.get(message.callback, "")
                closing |= name == "SteamShutdown_t"
                if handler := self._handlers.get(name):
                    data = self.new(name)
                    ctypes.memmove(byref(data), message.data, min(message.size, ctypes.sizeof(data)))
                    handler(data)
            finally:
                self.call("ManualDispatch_FreeLastCallback", self._pipe)
        if closing:
            self.close()

    def close(self) -> None:
        if self.running:
            self.running = False
            self.call("Shutdown")

    def _finish_call(self, completed: Any) -> None:
        if completed.call in self._waiting:
            task, name = self._waiting.pop(completed.call)
            result, failed = self.new(name), c_bool()
            wanted = (byref(result), ctypes.sizeof(result), api.CALLBACKS[name], byref(failed))
            arrived = self.call("ManualDispatch_GetAPICallResult", self._pipe, completed.call, *wanted)
            self._resume(task, result if arrived and not failed else None)

    def _resume(self, task: Task, result: Any) -> None:
        try:
            call, name = task.send(result)
            while not call:  # Steam refused to begin it
                call, name = task.send(None)
        except StopIteration:
            return
        self._waiting[call] = (task, name)


def connect(path: Path, packing: int = api.PACKING) -> Client | None:
    """None, and not a word, unless that is Steam's library and the client is running."""
    try:
        library = api.Api(path, packing)
    except (OSError, AttributeError):
        return None
    with quietly(), quietly(OUTPUT):
        if library.call("InitFlat", ctypes.create_string_buffer(_ERROR_MESSAGE_BYTES)) != api.INIT_OK:
            return None
        if not library.find_interfaces():
            library.call("Shutdown")
            return None
    return Client(library)


@functools.cache
def steam() -> Client | None:
    """The program's one connection. Ask before the window opens, since the overlay hooks in as it does."""
    client = connect(path) if (path := library_path()).is_file() else None
    if client:
        atexit.register(client.close)
    return client


def library_path() -> Path:
    """Beside the program. On a Mac that is beside the bundle, whose signature a file inside would break."""
    if named := os.environ.get("CUTAWAY_STEAM_LIBRARY"):
        return Path(named).absolute()
    in_a_bundle = sys.platform == "darwin" and getattr(sys, "frozen", False)
    folder = shipped_root().parents[2] if in_a_bundle else shipped_root()
    return folder / api.LIBRARY_FILES.get(sys.platform, api.LIBRARY_FILES["linux"])
