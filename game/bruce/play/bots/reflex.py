"""Perfect hands and no plan: whole golden loops, at once, in the order that problems appeared."""

from game.bruce.play.hint_hand import pulsing
from game.bruce.play.queries import against_steam, can_reach, nearest, nearest_mess
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Clog, Leak, Snapshot


class Reflex:
    def __init__(self) -> None:
        self._looping: Cell | None = None

    def choose(self, snapshot: Snapshot) -> Job | None:
        leak = next((leak for leak in snapshot.leaks if leak.at == self._looping), None)
        if leak:
            return self._next_move(snapshot, leak)
        self._looping = None
        if valve := nearest(snapshot, sorted(snapshot.shut)):
            return SetValve(valve, open=True)
        problems: list[Leak | Clog] = [*snapshot.leaks, *snapshot.clogs]
        if problems:
            return self._next_move(snapshot, min(problems, key=lambda problem: problem.since_tick))
        if gesture := next(pulsing(snapshot), None):
            return gesture.job
        mess = None if snapshot.running else nearest_mess(snapshot)
        return UseTool(Tool.MOP, mess) if mess else None

    def _next_move(self, snapshot: Snapshot, problem: Leak | Clog) -> Job | None:
        job: Job | None = UseTool(Tool.PLUNGER, problem.at)
        if isinstance(problem, Leak):
            self._looping = problem.at
            valve = nearest(snapshot, list(problem.valves))
            job = SetValve(valve, open=False) if valve else None if problem.live else UseTool(Tool.WRENCH, problem.at)
        return job if job and can_reach(snapshot, job.at) else against_steam(snapshot)
