"""The queue of one: a job runs, a job waits, and a third replaces the one that waits."""

from functools import partial

from game.bruce.sim import events
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.level.board import Board
from game.bruce.sim.level.gas_line import GasLine
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools import TOOLS
from game.bruce.sim.plumbing.faults import Emit


def undoes(board: Board, gas: GasLine | None, reopening: Job | None, repair: Job | None) -> bool:
    """Whether the first job opens a valve that the second, a repair, may need shut."""
    match reopening, repair:
        case SetValve(valve, open=True), UseTool(Tool.WRENCH, at):
            if gas and valve == gas.cock:
                return at in gas.joints
            return any(valve in cut for cut in board.network.smallest_cuts.get(at, ()))
    return False


class Jobs:
    def __init__(self, board: Board, gas: GasLine | None, emit: Emit) -> None:
        self._undoes, self._emit = partial(undoes, board, gas), emit
        self.running: Job | None = None
        self.waiting: Job | None = None
        self.kept: tuple[Job, ...] = ()
        """Reopenings that are held back until the repair that they would undo is done."""

    @property
    def all(self) -> list[Job]:
        return [job for job in (self.running, self.waiting, *self.kept) if job]

    def take(self, job: Job) -> None:
        if job == self._last_at(job.at):
            return
        if isinstance(self.running, UseTool) and TOOLS[self.running.tool].gives_way:
            self._emit(events.JobDropped(self.running))
            self.finish()
        waits = self.running is not None
        if not waits:
            self.running = job
        elif self._undoes(job, self.waiting):
            self.kept += (job,)
        elif self.waiting and self._undoes(self.waiting, job):
            self.kept, self.waiting = (*self.kept, self.waiting), job
        else:
            self._replace_waiting(job)
        self._emit(events.JobTaken(job, waits))

    def cancel(self, at: Cell) -> None:
        job = self._last_at(at)
        if job is None:
            return
        if job is self.waiting:
            self._replace_waiting(None)
            return
        self._emit(events.JobDropped(job))
        if job is self.running:
            self.finish()
        else:
            self.kept = tuple(other for other in self.kept if other is not job)

    def finish(self) -> None:
        due = next((job for job in self.kept if not self._undoes(job, self.waiting)), None)
        if due:
            self.running, self.kept = due, tuple(job for job in self.kept if job is not due)
        else:
            self.running, self.waiting = self.waiting, None

    def _last_at(self, at: Cell) -> Job | None:
        return next((job for job in (*reversed(self.kept), self.waiting, self.running) if job and job.at == at), None)

    def _replace_waiting(self, job: Job | None) -> None:
        """A reopening that was kept for the displaced repair goes with it, or it would bring the leak back."""
        displaced, self.waiting = self.waiting, job
        if displaced:
            orphans = [kept for kept in self.kept if self._undoes(kept, displaced) and not self._undoes(kept, job)]
            self.kept = tuple(kept for kept in self.kept if kept not in orphans)
            for dropped in (displaced, *orphans):
                self._emit(events.JobDropped(dropped))
