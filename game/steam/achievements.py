"""Unlocks achievements on Steam."""

from collections.abc import Iterable
from ctypes import byref, c_bool

from game.steam.client import Client


class Achievements:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._unstored = False

    def unlock(self, api_names: Iterable[str]) -> None:
        """Those that Steam knows of and has not unlocked yet. What it refuses is tried again at the next call."""
        for name in api_names:
            unlocked = c_bool()
            if self._client.call("GetAchievement", name, byref(unlocked)) and not unlocked:
                self._unstored |= self._client.call("SetAchievement", name)
        if self._unstored:
            self._unstored = not self._client.call("StoreStats")
