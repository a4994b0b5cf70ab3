"""Sends the player's best scores to Steam, and fetches their friends'."""

from collections.abc import Callable, Generator
from ctypes import byref
from dataclasses import dataclass
from typing import Any

from game.core.awards import Score
from game.steam import api
from game.steam.client import Client, Task

_LARGEST_SCORE = 2**31 - 1
_LONGEST_NAME = 32


@dataclass(frozen=True)
class Entry:
    name: str
    """A player's own text."""
    score: int
    mine: bool


Standings = list[Entry] | None
"""The player and their friends, best first. None where Steam could not be reached."""


class Leaderboards:
    """It works through one board at a time, as Steam allows only one upload at once."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._me = client.call("GetSteamID")
        self._handles: dict[str, int] = {}
        self._sent: dict[str, int | None] = {}
        self._queue: list[tuple[str, Score, Callable[[Standings], object]]] = []

    def send(self, board: str, score: Score, then: Callable[[Standings], object] = lambda standings: None) -> None:
        """Does nothing for a score that Steam is known to have."""
        queued = any((name, other) == (board, score) for name, other, _ in self._queue)
        if score.best is not None and self._sent.get(board) != score.best and not queued:
            self._enqueue(len(self._queue), board, score, then)

    def fetch(self, board: str, score: Score, then: Callable[[Standings], object]) -> None:
        """Ahead of any other, since the player is waiting. It sends their score too, if that is better."""
        self._enqueue(1, board, score, then)

    def _enqueue(self, place: int, board: str, score: Score, then: Callable[[Standings], object]) -> None:
        self._queue.insert(place, (board, score, then))
        if len(self._queue) == 1:
            self._client.start(self._work())

    def _work(self) -> Task:
        while self._queue:
            board, score, then = self._queue[0]
            then((yield from self._exchange(board, score)))
            self._queue.pop(0)

    def _exchange(self, board: str, score: Score) -> Generator[tuple[int, str], Any, Standings]:
        """It looks before it sends, since Steam takes only ten uploads in ten minutes."""
        call = self._client.call
        if board not in self._handles:
            order = api.SORT_ASCENDING if score.lowest_wins else api.SORT_DESCENDING
            display = api.DISPLAY_MILLISECONDS if score.in_milliseconds else api.DISPLAY_NUMERIC
            found = yield call("FindOrCreateLeaderboard", board, order, display), "LeaderboardFindResult_t"
            if not (found and found.found):
                return None
            self._handles[board] = found.board
        handle = self._handles[board]
        fetching = call("DownloadLeaderboardEntries", handle, api.REQUEST_FRIENDS, 0, 0)
        if not (fetched := (yield fetching, "LeaderboardScoresDownloaded_t")):
            return None
        entries = [entry for index in range(fetched.count) if (entry := self._entry(fetched.entries, index))]
        if score.best is not None and all(score.beats(entry.score) for entry in entries if entry.mine):
            best = min(score.best, _LARGEST_SCORE)
            entries = [*(entry for entry in entries if not entry.mine), Entry(self._name_of(self._me), best, True)]
            sending = call("UploadLeaderboardScore", handle, api.UPLOAD_KEEP_BEST, best, None, 0)
            sent = yield sending, "LeaderboardScoreUploaded_t"
            if sent and sent.success:
                self._sent[board] = score.best
        else:
            self._sent[board] = score.best
        return sorted(entries, key=lambda entry: entry.score if score.lowest_wins else -entry.score)

    def _entry(self, entries: int, index: int) -> Entry | None:
        entry = self._client.new("LeaderboardEntry_t")
        if not self._client.call("GetDownloadedLeaderboardEntry", entries, index, byref(entry), None, 0):
            return None
        return Entry(self._name_of(entry.user), entry.score, entry.user == self._me)

    def _name_of(self, user: int) -> str:
        name = (self._client.call("GetFriendPersonaName", user) or b"").decode(errors="replace")
        return "".join(filter(str.isprintable, name))[:_LONGEST_NAME]
