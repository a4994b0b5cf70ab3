"""Plays, pauses, steps and scrubs. A replay is wound by its reel, and anything else is played again from its start."""

import time

from game.core.clock import TICK_S, FixedClock, ticks_in
from game.core.stored_round import StoredRound
from game.lab.subject import Subject
from game.shell.app import App
from game.shell.reel import Reel
from game.shell.scenes import play_on
from game.stage.screen import GameScreen

_RUN_UP_TICKS = ticks_in(4)
"""How much before a moment is played through the view, so that its particles are in the air."""


class Timeline:
    def __init__(self, app: App, subject: Subject) -> None:
        self._app, self._stage = app, app.stage
        self.subject = subject
        self.ticks = self.wanted = 0
        """Where it stands, and where `catch_up` will take it."""
        self.playing = False
        self.rewind_s = 0.0
        """How long going back last took."""
        self.visits = 0
        """Goes up whenever the subject is opened afresh."""
        self._loop_from = 0
        self._clock = FixedClock()
        self._reel: Reel | None = None

    @property
    def length(self) -> int:
        return ticks_in(self.subject.length_s)

    def show(self, subject: Subject) -> None:
        self.subject = subject
        self._open()
        self.seek(ticks_in(subject.moment_s or 0))
        self.catch_up()
        self.set_playing(subject.moment_s is None)

    def reopen(self) -> None:
        """Reads the subject again, and comes back to this moment."""
        self._open()
        self.catch_up()

    def set_playing(self, playing: bool) -> None:
        """It loops back to where it was started."""
        self.playing = playing
        self._loop_from = self.wanted if self.length - self.wanted > ticks_in(1) else 0
        self._stage.mixer.pause(not playing)

    def seek(self, ticks: int) -> None:
        self.wanted = min(max(ticks, 0), self.length)
        self.set_playing(False)

    def catch_up(self) -> None:
        started = time.perf_counter()
        rewinds = self.wanted < self.ticks
        if self._reel and (rewinds or self.wanted - self.ticks > _RUN_UP_TICKS):
            self.ticks = max(self.wanted - _RUN_UP_TICKS, 0)
            self._stage.set_time(self.ticks * TICK_S)
            self._reel.jump_to(self.ticks)
        elif rewinds:
            self._open()
        if rewinds or self.wanted > self.ticks:
            self._stage.mixer.muted = True
            play_on(self._stage, (self.wanted - self.ticks) * TICK_S)
            self._stage.mixer.muted = False
            self.ticks = self.wanted
        if rewinds:
            self.rewind_s = time.perf_counter() - started

    def advance(self, seconds: float) -> float:
        """How long the game's next frame lasts: whole ticks, so that every moment can be found again."""
        if not self.playing:
            return 0.0
        if self.ticks >= self.length:
            self.wanted = self._loop_from
            return 0.0
        ticks = self._clock.advance(seconds)
        self.wanted = self.ticks = self.ticks + ticks
        return ticks * TICK_S

    def _open(self) -> None:
        self.ticks = 0
        self._stage.set_time(0.0)
        self.visits += 1
        self.subject.open(self._app)
        screen, played = self._stage.screen, self._app.round
        self._reel = (
            Reel(screen, played) if isinstance(screen, GameScreen) and isinstance(played, StoredRound) else None
        )
        self._stage.mixer.pause(not self.playing)
