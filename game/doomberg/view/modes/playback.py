"""One run as the player sees it, from Run to the score card."""

from collections.abc import Callable, Sequence
from typing import Never

from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.round import Round
from game.core.words import gettext
from game.doomberg.play.progress import is_secret
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.sim.events import CameToRest, Doomed, Event, Scored
from game.doomberg.sim.machine import AFTERMATH_TICKS, TIME_LIMIT_S, Snapshot
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.hud.sign import MISSED, NOT_QUITE, PAUSED, STILL_GOING, Sign
from game.doomberg.view.scene import piano_gag
from game.doomberg.view.scene.playfield import Playfield

DoomRound = Round[Never, Event, Snapshot]
_SNAPSHOT_EVERY_TICKS, _MOST_SNAPSHOTS = 2, 1200


class Playback:
    def __init__(
        self, played: DoomRound, design: Contraption, field: Playfield, judge: Callable[[Scored], Result | str]
    ) -> None:
        self.round, self.design = played, design
        self._field, self._judge = field, judge
        self.paused = False
        self.scored: Scored | None = None
        self.result: Result | None = None
        self.snapshots = [played.current]
        """A few a second, for the ruler."""
        self._victims = 1 + sum(part.type is Kind.TWIN for part in design.parts)
        self._unmet = ""
        self._stopped = False
        field.trails.begin(design.parts, played.current.poses.tolist())

    @property
    def doom(self) -> Doomed | None:
        """The last of them, once everybody has been doomed."""
        dooms = self.round.current.dooms
        return dooms[-1] if len(dooms) == self._victims else None

    @property
    def spared(self) -> int:
        return self._victims - len(self.round.current.dooms)

    @property
    def out_of_time(self) -> bool:
        return not self.doom and self.round.finished

    @property
    def lost(self) -> bool:
        return bool(self._unmet) or (not self.doom and (self._stopped or self.out_of_time))

    @property
    def dragging_on(self) -> bool:
        """Something is still bouncing, long after most machines have finished."""
        return not self.doom and self.round.ticks >= ticks_in(TIME_LIMIT_S)

    @property
    def sign(self) -> Sign | None:
        if self._unmet and not self.paused:
            return NOT_QUITE._replace(condition=self._unmet)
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
            self._field.react(event, self.design, self.round.current)
            self._note(event)
        self._field.after_tick(self.design, self.round.current)
        if self.round.ticks % _SNAPSHOT_EVERY_TICKS == 0 and not self.scored and len(self.snapshots) < _MOST_SNAPSHOTS:
            self.snapshots.append(self.round.current)
        if self.doom and self.round.ticks == ticks_in(self.doom.time_s + 0.3):
            self._field.context.mixer.play("doomberg/lament", volume=0.7)

    def jump(self, past: Sequence[Event]) -> None:
        """The round stands at another moment, by which these events had happened."""
        now, scored = self.round.current, self.scored
        self._field.jump(self.design, now)
        self._stopped = any(isinstance(event, CameToRest) for event in past)
        if (ending := next((event for event in reversed(past) if isinstance(event, Scored)), None)) != scored:
            self.scored, self.result, self._unmet = None, None, ""
            if ending:
                self._note(ending)

    def _note(self, event: Event) -> None:
        if isinstance(event, Scored):
            self.scored, verdict = event, self._judge(event)
            self.result, self._unmet = (None, verdict) if isinstance(verdict, str) else (verdict, "")
            if self._unmet:
                self._field.tell_story(event, self.design, self.round.current)
        elif isinstance(event, CameToRest):
            self._stopped = True

    def report(self, pause_key: str) -> str:
        seconds = self.round.ticks / TICKS_PER_SECOND
        if self.paused and pause_key:
            return gettext("Paused at {seconds:.2f} s. {key} goes on.").format(seconds=seconds, key=pause_key)
        if self.paused:
            return gettext("Paused at {seconds:.2f} s.").format(seconds=seconds)
        if self.doom:
            return gettext("Doomed at {seconds:.1f} s").format(seconds=self.doom.time_s)
        if self._stopped:
            return gettext("Everything has stopped.")
        if self.out_of_time:
            return gettext("Time is up.")
        return gettext("Running: {seconds:.1f} s").format(seconds=seconds)
