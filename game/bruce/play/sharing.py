"""Which of two plumbers takes a job, when one pointer commands both."""

from game.bruce.play.queries import is_mopping, seconds_to
from game.bruce.sim.commands import BRUCE, Job, SetValve
from game.bruce.sim.plumber.job_queue import undoes
from game.bruce.sim.snapshot import Snapshot


def taker(snapshot: Snapshot, job: Job) -> int:
    """Whoever has another step of the same loop, so that its steps stay in order. Else the least busy, then nearest."""
    job = job.by(BRUCE)

    def unsuited(who: int) -> tuple[bool, bool, int, bool, float]:
        seen = snapshot.seen_by(who)
        jobs, away_s = seen.plumber.jobs, seconds_to(seen, job.at)
        in_the_loop = any(_same_loop(snapshot, job, other) for other in jobs)
        return not in_the_loop, away_s == float("inf"), sum(not is_mopping(each) for each in jobs), bool(jobs), away_s

    return min(range(len(snapshot.plumbers)), key=unsuited)


def _same_loop(snapshot: Snapshot, one: Job, other: Job) -> bool:
    gas = snapshot.gas.line if snapshot.gas else None
    return one.at == other.at or any(
        isinstance(valve, SetValve) and undoes(snapshot.board, gas, SetValve(valve.at, open=True), repair)
        for valve, repair in ((one, other), (other, one))
    )
