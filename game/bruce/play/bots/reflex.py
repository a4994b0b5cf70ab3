"""Perfect hands and no plan: whole golden loops, at once, in the order that problems appeared."""

from game.bruce.play.bots.estimates import partners_leaks
from game.bruce.play.hint_hand import pulsing
from game.bruce.play.queries import (
    against_gas,
    against_steam,
    can_reach,
    is_taken,
    nearest,
    nearest_mess,
    valves_to_shut,
)
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Clog, Leak, Snapshot


class Reflex:
    def __init__(self) -> None:
        self._looping: Cell | None = None
        self._shut: set[Cell] = set()
        """Those that it shut itself. A partner's are the partner's to open."""

    def choose(self, snapshot: Snapshot) -> Job | None:
        theirs = partners_leaks(snapshot)
        leaks = [leak for leak in snapshot.leaks if leak.at not in theirs]
        if leak := next((leak for leak in leaks if leak.at == self._looping), None):
            return self._next_move(snapshot, leak)
        self._looping = None
        if valve := nearest(snapshot, self._to_reopen(snapshot, theirs)):
            self._shut.discard(valve)
            return SetValve(valve, open=True)
        # Gas goes before everything, as anybody would have it.
        if (job := against_gas(snapshot)) and can_reach(snapshot, job.at) and not is_taken(snapshot, job):
            return job
        clogs = [clog for clog in snapshot.clogs if not is_taken(snapshot, UseTool(Tool.PLUNGER, clog.at))]
        problems: list[Leak | Clog] = [*leaks, *clogs]
        if problems:
            return self._next_move(snapshot, min(problems, key=lambda problem: problem.since_tick))
        if job := next((one.job for one in pulsing(snapshot) if not is_taken(snapshot, one.job)), None):
            return job
        mess = None if snapshot.running else nearest_mess(snapshot)
        return UseTool(Tool.MOP, mess) if mess else None

    def _to_reopen(self, snapshot: Snapshot, theirs: list[Cell]) -> list[Cell]:
        if not snapshot.partner:
            return sorted(snapshot.shut)
        cuts = snapshot.board.network.smallest_cuts
        needed = {valve for at in theirs for cut in cuts[at] for valve in cut}
        done = {valve.at for valve in snapshot.valves if valve.pulsing} | (self._shut - needed)
        return [valve for valve in sorted(snapshot.shut & done) if not is_taken(snapshot, SetValve(valve, open=True))]

    def _next_move(self, snapshot: Snapshot, problem: Leak | Clog) -> Job | None:
        job: Job | None = UseTool(Tool.PLUNGER, problem.at)
        if isinstance(problem, Leak):
            self._looping = problem.at
            valve = nearest(snapshot, list(valves_to_shut(snapshot, problem.at)))
            job = SetValve(valve, open=False) if valve else None if problem.live else UseTool(Tool.WRENCH, problem.at)
            self._shut.update([valve] if valve else [])
        return job if job and can_reach(snapshot, job.at) else against_steam(snapshot)
