"""One run as the player sees it, from Run to the score card."""

from typing import Never

from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.round import Round
from game.doomberg.play.progress import Honours, Progress, is_secret
from game.doomberg.sim.events import CameToRest, Doomed, Event, Scored
from game.doomberg.sim.machine import AFTERMATH_TICKS, Snapshot
from game.doomberg.sim.parts import Contraption
from game.doomberg.sim.score import Score
from game.doomberg.view import secret
from game.doomberg.view.playfield import Playfield

DoomRound = Round[Never, Event, Snapshot]


class Show:
    def __init__(self, played: DoomRound, design: Contraption, field: Playfield, progress: Progress | None) -> None:
        """A watched replay or an untouched example earns nothing, so it comes with no `progress`."""
        self.round, self.design = played, design
        self._field, self._progress = field, progress
        self.paused = False
        self.doom: Doomed | None = None
        self.score: Score | None = None
        self.honours = Honours()
        self._stopped = False
        field.trails.begin(design.parts)

    @property
    def card_due(self) -> bool:
        if not (self.doom and self.score):
            return False
        wait = ticks_in(secret.SHOW_S) if is_secret(self.doom.time_s) else AFTERMATH_TICKS
        return self.round.ticks >= self.score.doom_ticks + wait

    def tick(self) -> None:
        for event in self.round.tick():
            self._field.react(event, self.design)
            match event:
                case Doomed():
                    self.doom = event
                case Scored():
                    self.score = event.score
                    if self._progress:
                        self.honours = self._progress.add(self.design, event)
                case CameToRest():
                    self._stopped = True
        if self.doom and self.round.ticks == ticks_in(self.doom.time_s + 0.3):
            self._field.kit.stage.mixer.play("doomberg/lament", volume=0.7)

    def report(self) -> str:
        if self.paused:
            return f"Paused at {self.round.ticks / TICKS_PER_SECOND:.2f} s. Press Space or Play to go on."
        if self.doom:
            return f"{'Kaboom' if self.doom.by_blast else 'Bonk'}! Reset to tinker with your machine."
        if self._stopped:
            return "Everything has stopped, and the tea is still warm. Reset to tinker with your machine."
        return f"Running: {self.round.ticks / TICKS_PER_SECOND:.1f} s"
