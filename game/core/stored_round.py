"""A replay that is simulated once, and from then on shown from stored snapshots, so that it can go back."""

import time
from collections.abc import Sequence
from typing import Any

from game.core.clock import ticks_in
from game.core.replay import Replay
from game.core.round import Round
from game.core.rules import Command, Event, Rules, Snapshot

ENCORE_TICKS = ticks_in(3)
"""How long a round is worth watching after its finish, for the crash, the confetti or the stars."""
MOST_SNAPSHOTS = 12_000


class StoredRound(Round[Command, Event, Snapshot]):
    """A view takes it for any watched round. A long one keeps a snapshot of every few ticks, and every event."""

    def __init__(self, rules: Rules[Command, Event, Snapshot], replay: Replay, source: str = "replay") -> None:
        super().__init__(rules, replay.setup, replay.seed, source)
        self._watched = replay
        self._ahead = Round.of(rules, replay, source)
        self._stride = 1 + (replay.ticks or 0) // MOST_SNAPSHOTS
        self._snapshots = [self.current]
        self._events: list[Event] = []
        self._events_by = [0]
        """How many events had happened by each tick."""

    @property
    def over(self) -> bool:
        return self._ahead.over and self.ticks >= self._ahead.result()["ticks"]

    @property
    def finished(self) -> bool:
        return self.over and self._ahead.finished

    @property
    def reproduced(self) -> bool:
        return self._ahead.reproduced

    @property
    def ready_ticks(self) -> int:
        """How far it can be wound with no wait."""
        return (len(self._snapshots) - 1) * self._stride

    @property
    def length(self) -> int:
        """The ticks that are worth showing. Until it has loaded, this is a guess."""
        if self._ahead.over:
            return max(1, int(self._ahead.result()["ticks"]) + ENCORE_TICKS * self._ahead.finished)
        return max(self.expected_ticks or 0, self._ahead.ticks + ENCORE_TICKS)

    @property
    def loaded(self) -> bool:
        return self._ahead.over and self.ready_ticks >= self.length

    @property
    def past(self) -> Sequence[Event]:
        return self._events[: self._events_by[self.ticks]]

    def load_for(self, seconds: float) -> None:
        deadline = time.perf_counter() + seconds
        while not self.loaded and time.perf_counter() < deadline:
            self._load_a_tick()

    def wind_to(self, tick: int) -> None:
        while self.ready_ticks < tick:
            self._load_a_tick()
        self.ticks = tick
        index = -(-tick // self._stride)
        self.previous, self.current = self._snapshots[max(index - 1, 0)], self._snapshots[index]

    def between_snapshots(self, blend: float) -> float:
        """How far from `previous` to `current` a moment lies that is so far into this tick."""
        return ((self.ticks - 1) % self._stride + blend) / self._stride

    def tick(self) -> Sequence[Event]:
        self.wind_to(self.ticks + 1)
        return self._events[self._events_by[self.ticks - 1] : self._events_by[self.ticks]]

    def send(self, command: Command) -> None:
        """What is stored cannot be changed."""

    def result(self) -> dict[str, Any]:
        return self._ahead.result()

    def replay(self) -> Replay:
        return self._ahead.replay() if self._ahead.over else self.whole_replay()

    def _load_a_tick(self) -> None:
        self._events += self._ahead.advance()
        self._events_by.append(len(self._events))
        if self._ahead.ticks % self._stride == 0:
            self._snapshots.append(self._ahead.snapshot())
        if len(self._snapshots) > MOST_SNAPSHOTS * 1.1 and len(self._snapshots) % 2:  # longer than it said
            del self._snapshots[1::2]
            self._stride *= 2
