"""Lets a bot play a shift."""

from collections.abc import Callable, Iterator, Sequence

from game.bruce.play.bots.child import Child
from game.bruce.play.bots.planner import Planner
from game.bruce.play.bots.reflex import Reflex
from game.bruce.play.bots.simple import Bot, Idle, Mopper, Shutoff
from game.bruce.play.queries import is_mopping
from game.bruce.sim.commands import Job
from game.bruce.sim.events import Event
from game.bruce.sim.shift import Shift
from game.core.clock import ticks_in

BOTS: dict[str, Callable[[int], Bot]] = {
    "idle": lambda seed: Idle(),
    "mopper": lambda seed: Mopper(),
    "shutoff": lambda seed: Shutoff(),
    "child": Child,
    "reflex": lambda seed: Reflex(),
    "planner": lambda seed: Planner(),
}
_GLANCE_TICKS = ticks_in(0.5)


def play(shift: Shift, bot: Bot) -> Iterator[tuple[int, Job | None, Sequence[Event]]]:
    """Plays to the whistle, yielding each tick on which the bot sent a job or something happened.

    The bot looks only while it could act: as soon as anything happens, and otherwise twice a second.
    """
    looks_tick = 0
    while not shift.finished:
        tick, job = shift.ticks, None
        if tick >= looks_tick:
            looks_tick = tick + _GLANCE_TICKS
            if shift.job is None or is_mopping(shift.job):
                job = bot.choose(shift.snapshot())
        events = shift.tick((job,) if job else ())
        if job or events:
            looks_tick = tick + 1
            yield tick, job, events
