"""A replay that can be wound both ways inside a game's own screen."""

from typing import Any

from game.core.clock import TICK_S, ticks_in
from game.core.replay import Replay
from game.core.round import Round
from game.core.rules import Rules
from game.stage.screen import GameScreen

ENCORE_TICKS = ticks_in(3)
"""How long it plays on after the finish, for the crash, the confetti or the stars."""
_MOST_STILLS = 1200
_RUN_UP_TICKS = ticks_in(25)
"""How much before a chosen moment goes through the view, which needs events as well as snapshots."""
_TICKS_A_PRESENT = 20


class Reel:
    """Scrubbing shows stored snapshots. Landing simulates again, because a copy of a physics space drifts."""

    def __init__(self, screen: GameScreen, rules: Rules[Any, Any, Any], replay: Replay) -> None:
        self._screen, self._rules, self._replay = screen, rules, replay
        self.length = length_of(rules, replay)
        self.position = 0
        self._stride = -(-self.length // _MOST_STILLS)
        self._stills: list[object] = []
        self._scout = Round.of(rules, replay)
        self._scrubbing = False
        self._round = self._rewind()

    def tick(self) -> None:
        if self.position < self.length and not self._scrubbing:
            self._screen.tick()
            self.position += 1

    def scrub_to(self, tick: int) -> None:
        if not self._scrubbing:
            self._round, self._scrubbing = self._rewind(), True
        self.position = min(max(tick, 0), self.length)
        wanted = self.position // self._stride
        while len(self._stills) <= wanted:
            self._scout.run(until_tick=len(self._stills) * self._stride)
            while self._scout.ticks < len(self._stills) * self._stride:
                self._scout.tick()
            self._stills.append(self._scout.current)
        self._round.previous = self._round.current = self._stills[wanted]
        self._round.ticks = self.position

    def land(self, tick: int) -> None:
        """Brings the real game to a tick, from which it can play on."""
        tick = min(max(tick, 0), self.length)
        mixer = self._screen.stage.mixer
        muted, mixer.muted = mixer.muted, True
        if self._scrubbing or tick < self.position:
            self._round, self._scrubbing = self._rewind(), False
        if tick - self.position > _RUN_UP_TICKS:
            self._round.run(until_tick=tick - _RUN_UP_TICKS)
            self.position = self._round.ticks
        while self.position < tick:
            self.tick()
            if (tick - self.position) % _TICKS_A_PRESENT == 0:
                self._screen.present(_TICKS_A_PRESENT * TICK_S, 1.0)
                mixer.update(_TICKS_A_PRESENT * TICK_S)
        mixer.muted = muted

    def _rewind(self) -> Round[Any, Any, Any]:
        played = Round.of(self._rules, self._replay)
        self._screen.watch(played)
        self.position = 0
        return played


def length_of(rules: Rules[Any, Any, Any], replay: Replay) -> int:
    """The ticks worth showing."""
    played = Round.of(rules, replay)
    played.run()
    return max(1, played.ticks + ENCORE_TICKS * played.finished)
