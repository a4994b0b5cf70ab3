"""What every job's script is written with. A script yields a plumber's actions, and returns the gag that follows."""

from collections.abc import Generator

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.travel import Action, Feet
from game.bruce.sim.snapshot import Activity

Gag = list[Action]
Script = Generator[Action, None, Gag]


class Work:
    """The basement goes on between actions, and a partner may be at work in it, so a script looks again after each."""

    def __init__(self, basement: Basement, feet: Feet, who: int) -> None:
        self.basement, self.feet, self.who, self.emit = basement, feet, who, basement.emit
        self.pace = basement.board.rules.bruce
        self.hose: tuple[Cell, ...] = ()
        self.mending: Action | None = None
        """The last action that needed its pipe still."""

    def reach(self, at: Cell) -> Generator[Action, None, bool]:
        """Goes there, and returns whether he can work on it. If not, `back_off`."""
        return (yield from self.feet.travel(at)) and at not in self.basement.steam

    def start(self, activity: Activity, seconds: float, at: Cell) -> Action:
        self.emit(events.WorkStarted(activity, at))
        return Action(activity, seconds, at)

    def mend(self, seconds: float, at: Cell) -> Action:
        """It is cut short if the pipe comes back to life."""
        self.mending = self.start(Activity.REPAIR, seconds, at)
        return self.mending

    def shrug(self, why: events.Event) -> Gag:
        self.emit(why)
        return [Action(Activity.SHRUG, self.pace.shrug_s)]

    def point(self, leak: Cell, remedy: tuple[Cell, ...]) -> Gag:
        self.basement.controls.pointed[leak] = remedy
        return [Action(Activity.POINT, self.pace.point_s, at) for at in remedy]

    def back_off(self, target: Cell) -> Gag:
        basement, here = self.basement, self.feet.cell
        cloud = self.feet.cloud_before(target)
        if cloud is None:
            return self.shrug(events.Shrugged(target))
        # If other steam bars this cloud's valves, the way out starts with a cloud that he can still.
        remedies = ((at, basement.valves_for(at, here)) for at in (cloud, *sorted(basement.steam)))
        boiler = (basement.board.boiler,) if basement.board.boiler else ()
        leak, remedy = next(((at, valves) for at, valves in remedies if valves), (cloud, boiler))
        self.emit(events.SteamBlocked(cloud, remedy))
        return [Action(Activity.STEAMED, self.pace.soaked_s, cloud), *self.point(leak, remedy)]
