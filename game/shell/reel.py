"""The rewind of the replay viewer and the lab: a stored round inside its game's own screen."""

from typing import Any

from game.core.stored_round import StoredRound
from game.stage.screen import GameScreen


class Reel:
    def __init__(self, screen: GameScreen, stored: StoredRound[Any, Any, Any]) -> None:
        """The screen is already watching `stored`."""
        self._screen, self.stored = screen, stored
        self.position = 0
        """In ticks. It runs on past the round's own, where a game stops ticking at its report."""

    @property
    def length(self) -> int:
        return self.stored.length

    @property
    def reachable(self) -> int:
        """The last tick that can be jumped to with no wait."""
        return min(self.stored.ready_ticks, self.length)

    def tick(self) -> None:
        if self.position < self.length:
            self._screen.tick()
            self.position += 1

    def jump_to(self, tick: int) -> None:
        mixer = self._screen.stage.mixer
        muted, mixer.muted = mixer.muted, True
        self.position = max(tick, 0)
        self.stored.wind_to(self.position)
        self._screen.jump(self.stored.past)
        mixer.muted = muted
