"""One run as the player sees it, from Run to the score card."""

from collections.abc import Callable
from typing import Never

from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.round import Round
from game.core.words import gettext
from game.doomberg.play.progress import is_secret
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import CameToRest, Doomed, Event, Scored
from game.doomberg.sim.machine import AFTERMATH_TICKS, TIME_LIMIT_S, Snapshot
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.hud.sign import MISSED, PAUSED, STILL_GOING, Sign
from game.doomberg.view.scene import piano_gag
from game.doomberg.view.scene.playfield import Playfield

DoomRound = Round[Never, Event, Snapshot]


class Playback:
    def __init__(
        self, played: DoomRound, design: Contraption, field: Playfield, judge: Callable[[Scored], Result]
    ) -> None:
        self.round, self.design = played, design
        self._field, self._judge = field, judge
        self.paused = False
        self.doom: Doomed | None = None
        self.result: Result | None = None
        self._stopped = False
        field.trails.begin(design.parts)

    @property
    def out_of_time(self) -> bool:
        return self.round.finished and not len(self.round.current.limbs)

    @property
    def lost(self) -> bool:
        return not self.doom and (self._stopped or self.out_of_time)

    @property
    def dragging_on(self) -> bool:
        """Something is still bouncing, long after most machines have finished."""
        return not self.doom and self.round.ticks >= ticks_in(TIME_LIMIT_S)

    @property
    def sign(self) -> Sign | None:
        return PAUSED if self.paused else MISSED if self.lost else STILL_GOING if self.dragging_on else None

    @property
    def card_due(self) -> bool:
        if not (self.doom and self.result):
            return False
        wait = ticks_in(piano_gag.SHOW_S) if is_secret(self.doom.time_s) else AFTERMATH_TICKS
        return self.round.ticks >= self.result.score.doom_ticks + wait

    def tick(self) -> None:
        if self.out_of_time:  # a doom after the limit would not count, so the picture holds
            self.round.previous = self.round.current
            return
        for event in self.round.tick():
            self._field.react(event, self.design)
            match event:
                case Doomed():
                    self.doom = event
                case Scored():
                    self.result = self._judge(event)
                case CameToRest():
                    self._stopped = True
        if self.doom and self.round.ticks == ticks_in(self.doom.time_s + 0.3):
            self._field.context.mixer.play("doomberg/lament", volume=0.7)

    def report(self, pause_key: str) -> str:
        seconds = self.round.ticks / TICKS_PER_SECOND
        if self.paused and pause_key:
            words = gettext("Paused at {seconds:.2f} s. Press {key} or Play to go on.")
            return words.format(seconds=seconds, key=pause_key)
        if self.paused:
            return gettext("Paused at {seconds:.2f} s.").format(seconds=seconds)
        if self.doom and self.doom.by_blast:
            return gettext("Kaboom! Reset to tinker with your machine.")
        if self.doom:
            return gettext("Bonk! Reset to tinker with your machine.")
        if self._stopped:
            return gettext("Everything has stopped, and the tea is still warm. Reset to tinker with your machine.")
        if self.out_of_time:
            return gettext("Time is up, and the tea is still warm. Reset to tinker with your machine.")
        return gettext("Running: {seconds:.1f} s").format(seconds=seconds)
