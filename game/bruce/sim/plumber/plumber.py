"""Bruce or his apprentice, who plays out the running job's script, tick by tick."""

from game.bruce.sim.basement import Basement
from game.bruce.sim.commands import Job, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.job_queue import Jobs
from game.bruce.sim.plumber.job_scripts import script_for
from game.bruce.sim.plumber.travel import Action, Feet
from game.bruce.sim.plumber.work import Gag, Script, Work
from game.bruce.sim.snapshot import Activity, PlumberState
from game.core.clock import ticks_in

_IDLE = Action(Activity.IDLE, 0)
_CELEBRATE = Action(Activity.CELEBRATE, 0)
_SOGGINESS_OF_A_BLAST = 0.2


class Plumber:
    def __init__(self, basement: Basement, who: int, cell: Cell) -> None:
        self._basement, self.who = basement, who
        self.jobs = Jobs(basement.board, basement.gas.line if basement.gas else None, basement.emit)
        self.feet = Feet(basement, cell)
        self._work = Work(basement, self.feet, who)
        self.action = _IDLE
        self.ticks_left = self._ticks = 0
        self.facing = 1
        self._came_from = self.feet.cell
        self._job: Job | None = None
        self._script: Script | None = None
        self._gag: Gag = []
        self._tool: Tool | None = None
        self._blasts = 0

    def heed(self) -> None:
        """After a command: drops a job that is no longer the running one, and stops pointing to get on with it."""
        dropped = self._script is not None and self._job is not self.jobs.running
        if dropped:
            self._script = None
        if (dropped and not self.action.to) or (self.action.activity is Activity.POINT and self.jobs.running):
            self.ticks_left = 0

    def notice_flow(self) -> None:
        """A repair that a partner has brought back to life ends there."""
        if self._work.mending and self.action is self._work.mending:
            assert self.action.target
            if self._basement.is_live(self.action.target):
                self.ticks_left = 0

    def tick(self) -> None:
        if self.ticks_left > 1:
            self.ticks_left -= 1
        elif self.action is not _IDLE or self.jobs.running:
            self._begin(self._next_action())

    def knock_off(self) -> None:
        """At the whistle he finishes the step that he is on, and celebrates."""
        if self.action.to and self.ticks_left > 1:
            self.ticks_left -= 1
        elif self.action is not _CELEBRATE:
            self._tool = None
            self._begin(_CELEBRATE)

    @property
    def progress(self) -> float:
        return 1 - self.ticks_left / self._ticks if self._ticks else 0

    def shown(self, peak_flood: float) -> PlumberState:
        (from_x, from_y), (to_x, to_y), progress = self._came_from, self.feet.cell, self.progress
        y, jobs = from_y + (to_y - from_y) * progress + 1, self.jobs
        return PlumberState(
            from_x + (to_x - from_x) * progress + 0.5,
            y,
            self.feet.cell,
            self.facing,
            self.action.activity,
            progress,
            self._tool,
            self.action.target,
            min(1, self._blasts * _SOGGINESS_OF_A_BLAST + peak_flood / 100),
            self.who,
            jobs.running,
            jobs.waiting,
            jobs.kept,
            self._basement.pools.is_over_head(y),
            self._work.hose if self.action.activity is Activity.JET else (),
        )

    def _next_action(self) -> Action:
        while True:
            if self._script:
                try:
                    return next(self._script)
                except StopIteration as done:
                    self._script, self._gag = None, done.value
                    self.jobs.finish()
                    self._basement.settle()
            job = self.jobs.running
            if self._gag and not (job and self._gag[0].activity is Activity.POINT):
                return self._gag.pop(0)
            self._gag = []
            self._tool = job.tool if isinstance(job, UseTool) else None
            if job is None:
                return _IDLE
            self._job, self._script = job, script_for(self._work, job)

    def _begin(self, action: Action) -> None:
        self.action, self._came_from = action, self.feet.cell
        self.ticks_left = self._ticks = ticks_in(action.seconds)
        self._blasts += action.activity is Activity.SOAKED
        towards = action.to or action.target
        if towards and towards[0] != self.feet.cell[0] and action.activity is not Activity.WOBBLE:
            self.facing = 1 if towards[0] > self.feet.cell[0] else -1
        self.feet.cell = action.to or self.feet.cell
