"""One shift: commands in, events out, and a report at the whistle."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from game.bruce.sim import events, snapshot_builder
from game.bruce.sim.basement import Basement
from game.bruce.sim.beat import BEAT_TICKS, ML_PER_L
from game.bruce.sim.commands import BRUCE, Command, Job
from game.bruce.sim.hashed_state import state_of
from game.bruce.sim.level.board import Board
from game.bruce.sim.modes import Mode
from game.bruce.sim.moments import Finds, Moments
from game.bruce.sim.plumber.crew import Crew
from game.bruce.sim.plumber.tools import belt_for
from game.bruce.sim.plumbing.director import Director
from game.bruce.sim.plumbing.schedule import shift_seconds
from game.bruce.sim.scoring.grading import Report, Tally, report_on
from game.bruce.sim.scoring.streak import Streak
from game.bruce.sim.snapshot import PressureZone, Snapshot
from game.core.clock import TICKS_PER_SECOND, ticks_in
from game.core.replay import LONGEST_REPLAY_TICKS

_MENDS = (events.LeakFixed, events.ClogCleared, events.GasFixed, events.Renewed)


class Shift:
    def __init__(self, board: Board, seed: int = 0, mode: Mode = Mode.PLUMBER, owned: Collection[str] = ()) -> None:
        """It is played under `board.rules`. `owned` are the finds that the player has already."""
        self.board, self.mode, self._rules = board, mode, board.rules
        self.ticks = 0
        seconds = shift_seconds(board, mode is Mode.LITTLE)
        self._whistle_tick = LONGEST_REPLAY_TICKS if board.level.endless else ticks_in(seconds)
        self._calm_tick = self._whistle_tick - ticks_in(self._rules.shift.calm_end_s)
        self._events: list[events.Event] = [events.ShiftStarted()]
        self.basement = Basement(board, seed, mode, self._calm_tick - BEAT_TICKS, self._events.append)
        self._crew = Crew(self.basement, self._events)
        self._director = Director(self.basement, seed, self._calm_tick)
        self._streak = Streak(self._rules.grading)
        self._moments, self._finds = Moments(self.basement), Finds(board, seed, owned)
        self._mends_by = {BRUCE: 0}
        self._peak_flood = self._flood_ticks = 0.0
        self._full_ticks = 0
        self._report: Report | None = None
        self._picture: Snapshot | None = None

    @property
    def finished(self) -> bool:
        return self._report is not None

    def job_of(self, who: int) -> Job | None:
        """What a plumber is on, as in a snapshot but without the cost of one."""
        return self._crew.plumbers[who].jobs.running

    def tick(self, commands: Sequence[Command], /) -> Sequence[events.Event]:
        if self._report:
            for plumber in self._crew.plumbers:
                plumber.knock_off()
            return ()
        self.ticks = self.basement.tick = self.ticks + 1
        for command in commands:
            self._crew.obey(command)
        self._crew.tick()
        if self.ticks % BEAT_TICKS == 0:
            self._beat()
        if self.ticks == self._calm_tick:
            self._events.append(events.TimeRunningOut())
        if not self._events and self.ticks < self._whistle_tick and not self._full_ticks:
            return ()
        self._follow_events()
        if self._is_over():
            self._report = self._graded()
            self._events.append(events.ShiftEnded(self._report))
        happened = tuple(self._events)
        self._events.clear()
        self._picture = None
        return happened

    def snapshot(self) -> Snapshot:
        self._picture = self._picture or self._take_picture()
        plumbers = tuple([plumber.shown(self._peak_flood) for plumber in self._crew.plumbers])
        return replace(snapshot_builder.valves_in_hand(self._picture, plumbers), tick=self.ticks, plumbers=plumbers)

    def outcome(self) -> dict[str, Any]:
        report = self._report or self._graded()
        tally = report.tally
        fields: dict[str, Any] = {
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
        if self.basement.master:
            fields |= {"gas_leaks_fixed": tally.gas_leaks_fixed, "prevented": tally.prevented}
        if tally.mends_by[1:]:
            fields["mends_by"] = list(tally.mends_by)
        return fields

    def state(self) -> object:
        return state_of(self.basement, self._crew, self._director, self._streak, self._tally(), self._full_ticks)

    def _beat(self) -> None:
        basement = self.basement
        self._director.beat(two_plumbers=self._crew.apprentice is not None)
        basement.beat()
        self._moments.beat()
        self._picture = None
        self._peak_flood = max(self._peak_flood, basement.flood)
        self._flood_ticks += basement.flood * BEAT_TICKS
        brimming = self.board.level.endless and basement.flood >= 100
        self._full_ticks = self._full_ticks + BEAT_TICKS if brimming else 0

    def _follow_events(self) -> None:
        happened = self._events
        for event in happened:
            if isinstance(event, _MENDS):
                self._mends_by[event.who] += 1
            elif isinstance(event, events.PlumberJoined):
                self._mends_by.setdefault(event.who, 0)
        happened += [
            *self._streak.follow(happened, self.basement.controls.streams),
            *self._moments.follow(happened, self._crew.plumbers),
            *self._finds.follow(happened),
        ]

    def _is_over(self) -> bool:
        drowned = self._full_ticks >= ticks_in(self._rules.shift.endless_full_s)
        return self.ticks >= self._whistle_tick or drowned or self._sent_home()

    def _sent_home(self) -> bool:
        return self.basement.tenants.faces >= self._rules.tenants.most_faces

    def _graded(self) -> Report:
        return report_on(self._tally(), self._rules, self.board.level.dry_boots_flood)

    def _tally(self) -> Tally:
        controls, faults, gas, level = self.basement.controls, self.basement.faults, self.basement.gas, self.board.level
        return Tally(
            peak_flood=round(self._peak_flood),
            mean_flood=self._flood_ticks / max(1, self.ticks),
            complaints=self.basement.tenants.faces,
            sent_home=self._sent_home(),
            valves_left_shut=len(controls.shut) + bool(gas and not gas.open),
            valves_open=len(self.board.valves) - len(controls.shut),
            problems=sum(self._mends_by.values()) + faults.open_problems + bool(gas and gas.leak),
            leaks_fixed=faults.leaks_fixed,
            clogs_cleared=faults.clogs_cleared,
            bodges_failed=faults.bodges_failed,
            best_streak=self._streak.best,
            streak_bonus=self._streak.bonus,
            seconds=self.ticks / TICKS_PER_SECOND,
            share_worked=1 if level.endless else self.ticks / self._whistle_tick,
            gas_leaks_fixed=gas.leaks_fixed if gas else 0,
            prevented=faults.prevented,
            mopped_l=self.basement.ledger.mopped / ML_PER_L,
            par_s=level.seconds if level.endless else None,
            mends_by=tuple(self._mends_by.values()),
            finds=self._finds.found,
        )

    def _take_picture(self) -> Snapshot:
        basement, controls = self.basement, self.basement.controls
        sections = basement.pressure.sections()
        return Snapshot(
            board=self.board,
            mode=self.mode,
            tools=belt_for(self.mode),
            tick=self.ticks,
            length_ticks=None if self.board.level.endless else self._whistle_tick,
            plumbers=(),
            streams=controls.streams,
            sections=sections,
            rust=basement.rust.wear,
            bodges=tuple(basement.faults.bodges),
            patches=tuple(basement.faults.patches),
            omens=snapshot_builder.omens_in(basement),
            leaks=snapshot_builder.leaks_in(basement, self._crew.bruce.feet.cell),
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
            alarm=self._moments.max_chaos or any(section.zone is PressureZone.RED for section in sections),
            report=self._report,
            gas=basement.gas.shown() if basement.gas else None,
            renewable=basement.renewable(),
            finds=self._finds.found,
        )
