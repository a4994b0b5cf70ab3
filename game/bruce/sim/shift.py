"""One shift: commands in, events out, and a report at the whistle."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.bruce.sim import events, snapshot_builder
from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import BEAT_TICKS
from game.bruce.sim.commands import Cancel, Command, Job
from game.bruce.sim.level.board import Board
from game.bruce.sim.plumber.job_queue import Jobs
from game.bruce.sim.plumber.plumber import Plumber
from game.bruce.sim.plumbing.director import schedule, shift_seconds
from game.bruce.sim.ruleset import tuning
from game.bruce.sim.scoring.grading import Report, Tally, report_on
from game.bruce.sim.scoring.streak import Streak
from game.bruce.sim.snapshot import Activity, PressureZone, Snapshot
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.replay import LONGEST_REPLAY_TICKS

_MANY_PROBLEMS = 3
_CHAOS_REARMS_BELOW = 0.7
"""The share of the spinny-chair mark that the flood must fall to before Bruce gives the speech again."""


class Shift:
    def __init__(self, board: Board, seed: int = 0, *, little: bool = False) -> None:
        self.board, self.little = board, little
        self.ticks = 0
        endless = board.level.endless
        self._whistle_tick = LONGEST_REPLAY_TICKS if endless else ticks_in(shift_seconds(board, little))
        self._last_failure_tick = self._whistle_tick - ticks_in(tuning().shift.calm_end_s)
        self._events: list[events.Event] = [events.ShiftStarted()]
        self.basement = Basement(board, seed, little, self._last_failure_tick - BEAT_TICKS, self._events.append)
        self._jobs = Jobs(board.network, self._events.append)
        self._plumber = Plumber(self.basement, self._jobs)
        self._streak = Streak()
        self._deals = schedule(board, seed, little)
        self._deal = next(self._deals, None)
        self._peak_flood = self._flood_ticks = 0.0
        self._full_ticks = 0
        self._many_problems = self._max_chaos = False
        self._report: Report | None = None
        self._picture: Snapshot | None = None

    @property
    def finished(self) -> bool:
        return self._report is not None

    @property
    def job(self) -> Job | None:
        """What Bruce is on, as in a snapshot but without the cost of one."""
        return self._jobs.running

    def tick(self, commands: Sequence[Command], /) -> Sequence[events.Event]:
        if self._report:
            self._plumber.knock_off()
            return ()
        self.ticks = self.basement.tick = self.ticks + 1
        for command in commands:
            self._obey(command)
        self._plumber.tick()
        if self.ticks % BEAT_TICKS == 0:
            self._beat()
        if self.ticks == self._last_failure_tick:
            self._events.append(events.TimeRunningOut())
        if not self._events and self.ticks < self._whistle_tick and not self._full_ticks:
            return ()
        self._events += self._streak.follow(self._events, self.basement.controls.streams)
        if self._is_over():
            self._report = report_on(self._tally())
            self._events.append(events.ShiftEnded(self._report))
        happened = tuple(self._events)
        self._events.clear()
        self._picture = None
        return happened

    def snapshot(self) -> Snapshot:
        self._picture = self._picture or self._take_picture()
        bruce, valves = self._plumber.shown(self._peak_flood), self._picture.valves
        if bruce.activity is Activity.TURN_VALVE:
            valves = tuple(
                replace(valve, openness=abs(valve.openness - bruce.progress)) if valve.at == bruce.target else valve
                for valve in valves
            )
        return replace(self._picture, tick=self.ticks, bruce=bruce, valves=valves)

    def outcome(self) -> dict[str, Any]:
        report = self._report or report_on(self._tally())
        tally = report.tally
        return {
            "stars": report.stars,
            "score": report.score,
            "grade": report.grade,
            "peak_flood": tally.peak_flood,
            "complaints": tally.complaints,
            "sent_home": tally.sent_home,
            "leaks_fixed": tally.leaks_fixed,
            "clogs_cleared": tally.clogs_cleared,
            "dry_boots": report.dry_boots,
        }

    def state(self) -> object:
        basement, jobs, plumber, streak = self.basement, self._jobs, self._plumber, self._streak
        controls, faults, tenants, grease = basement.controls, basement.faults, basement.tenants, basement.grease
        return (
            (self.ticks, self._deal, self._full_ticks, self._tally()),
            (jobs.running, jobs.waiting, jobs.kept, plumber.feet.cell, plumber.action, plumber.ticks_left),
            (sorted(controls.shut), controls.stuck, controls.heat, controls.pumping, controls.needless_since),
            (faults.leaks, faults.clogs, faults.threats, faults.bodges, faults.patches, basement.rust.wear),
            (basement.pressure.levels, basement.pressure.strain_s),
            (basement.ledger, basement.pools.floors, grease.ml, grease.neglect),
            (tenants.angry, tenants.tempers, tenants.next_face_tick, streak.length, streak.mended, streak.fumbled),
        )

    def _obey(self, command: Command) -> None:
        if isinstance(command, Cancel):
            self._jobs.cancel(command.at)
        else:
            self._jobs.take(command)
        self._plumber.heed()

    def _beat(self) -> None:
        basement, chaos_mark = self.basement, tuning().shift.max_chaos_flood
        while self._deal and self._deal.tick <= self.ticks:
            basement.deal(self._deal)
            self._deal = next(self._deals, None)
        basement.beat()
        self._picture = None
        self._peak_flood = max(self._peak_flood, basement.flood)
        self._flood_ticks += basement.flood * BEAT_TICKS
        brimming = self.board.level.endless and basement.flood >= 100
        self._full_ticks = self._full_ticks + BEAT_TICKS if brimming else 0

        many_problems = basement.faults.open_problems >= _MANY_PROBLEMS
        if many_problems and not self._many_problems:
            self._events.append(events.ThreeAtOnce())
        max_chaos = basement.flood >= chaos_mark * (_CHAOS_REARMS_BELOW if self._max_chaos else 1)
        if max_chaos and not self._max_chaos:
            self._events.append(events.MaxChaos())
        self._many_problems, self._max_chaos = many_problems, max_chaos

    def _is_over(self) -> bool:
        drowned = self._full_ticks >= ticks_in(tuning().shift.endless_full_s)
        return self.ticks >= self._whistle_tick or drowned or self._sent_home()

    def _sent_home(self) -> bool:
        return self.basement.tenants.faces >= tuning().tenants.most_faces

    def _tally(self) -> Tally:
        controls, faults = self.basement.controls, self.basement.faults
        return Tally(
            peak_flood=round(self._peak_flood),
            mean_flood=self._flood_ticks / max(1, self.ticks),
            complaints=self.basement.tenants.faces,
            sent_home=self._sent_home(),
            valves_left_shut=len(controls.shut),
            valves_open=len(self.board.valves) - len(controls.shut),
            problems=faults.leaks_fixed + faults.clogs_cleared + faults.open_problems,
            leaks_fixed=faults.leaks_fixed,
            clogs_cleared=faults.clogs_cleared,
            bodges_failed=faults.bodges_failed,
            best_streak=self._streak.best,
            streak_bonus=self._streak.bonus,
            seconds=self.ticks / TICKS_PER_SECOND,
            share_worked=1 if self.board.level.endless else self.ticks / self._whistle_tick,
        )

    def _take_picture(self) -> Snapshot:
        basement, controls, jobs = self.basement, self.basement.controls, self._jobs
        sections = basement.pressure.sections()
        return Snapshot(
            board=self.board,
            little=self.little,
            tick=self.ticks,
            length_ticks=None if self.board.level.endless else self._whistle_tick,
            bruce=self._plumber.shown(self._peak_flood),
            running=jobs.running,
            waiting=jobs.waiting,
            kept=jobs.kept,
            streams=controls.streams,
            sections=sections,
            rust=basement.rust.wear,
            bodges=tuple(basement.faults.bodges),
            patches=tuple(basement.faults.patches),
            omens=snapshot_builder.omens_in(basement),
            leaks=snapshot_builder.leaks_in(basement, self._plumber.feet.cell),
            clogs=snapshot_builder.clogs_in(basement),
            steam=basement.steam,
            valves=controls.valves(self.ticks),
            boiler=controls.boiler(self.ticks),
            pump=controls.pump(),
            pools=basement.pools.shown(),
            grease=basement.grease.shown(),
            falls=(*basement.pools.falls, *basement.grease.falls),
            flood=basement.flood,
            peak_flood=self._peak_flood,
            moods=basement.tenants.moods(),
            streak=self._streak.length,
            chaos=snapshot_builder.chaos_in(basement),
            alarm=self._max_chaos or any(section.zone is PressureZone.RED for section in sections),
            report=self._report,
        )
