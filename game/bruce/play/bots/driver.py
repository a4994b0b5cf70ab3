"""Lets one bot, or two, play a shift."""

from collections.abc import Callable, Iterator, Sequence

from game.bruce.play.bots.child import Child
from game.bruce.play.bots.master_options import Jetting
from game.bruce.play.bots.planner import Planner
from game.bruce.play.bots.reflex import Reflex
from game.bruce.play.bots.simple import Bot, Idle, Mopper, Shutoff
from game.bruce.play.queries import is_mopping, is_taken
from game.bruce.sim.commands import APPRENTICE, Command, Job, Join
from game.bruce.sim.events import Event
from game.bruce.sim.shift import Shift
from game.core.clock import ticks_in

BOTS: dict[str, Callable[[int | str], Bot]] = {
    "idle": lambda seed: Idle(),
    "mopper": lambda seed: Mopper(),
    "shutoff": lambda seed: Shutoff(),
    "child": Child,
    "reflex": lambda seed: Reflex(),
    "planner": lambda seed: Planner(),
    "plain-planner": lambda seed: Planner(Jetting.NEVER, prevents=False),
    "jet-planner": lambda seed: Planner(Jetting.ALWAYS),
}
_GLANCE_TICKS = ticks_in(0.5)


def bots_for(names: Sequence[str], seed: int) -> list[Bot]:
    """Bruce's, and then the apprentice's, whose dice are her own."""
    return [BOTS[name](f"{seed} apprentice" if who else seed) for who, name in enumerate(names)]


def play(shift: Shift, bots: Bot | Sequence[Bot]) -> Iterator[tuple[int, Command | None, Sequence[Event]]]:
    """Plays to the whistle, yielding each tick on which a bot sent a command or something happened.

    A bot looks only while it could act: as soon as anything happens, and otherwise twice a second.
    One acts at a time, so that each sees what the other has taken on.
    """
    crew = list(enumerate(bots if isinstance(bots, Sequence) else [bots]))
    if crew[1:]:
        yield shift.ticks, (join := Join(who=APPRENTICE)), shift.tick((join,))
    looks_tick = 0
    while not shift.finished:
        tick, job = shift.ticks, None
        if tick >= looks_tick:
            looks_tick = tick + _GLANCE_TICKS
            job = _next_job(shift, crew)
        events = shift.tick((job,) if job else ())
        if job or events:
            looks_tick = tick + 1
            yield tick, job, events


def _next_job(shift: Shift, crew: list[tuple[int, Bot]]) -> Job | None:
    for turn, (who, bot) in enumerate(crew):
        running = shift.job_of(who)
        if running is None or is_mopping(running):
            snapshot = shift.snapshot().seen_by(who)
            if (job := bot.choose(snapshot)) and not is_taken(snapshot, job):
                crew.append(crew.pop(turn))
                return job.by(who)
    return None
