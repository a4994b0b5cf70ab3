"""The plumbers on a shift: who is in, whose order is whose, and that no job is taken by both."""

from dataclasses import replace

from game.bruce.sim import events
from game.bruce.sim.basement import Basement
from game.bruce.sim.commands import APPRENTICE, BRUCE, Cancel, Command, Job, Join, Leave
from game.bruce.sim.plumber.plumber import Plumber


class Crew:
    def __init__(self, basement: Basement, happened: list[events.Event]) -> None:
        """`happened` is where the basement's events gather. The crew marks those that are the apprentice's."""
        self._basement, self._happened = basement, happened
        self.bruce = Plumber(basement, BRUCE, basement.board.start)
        self.apprentice: Plumber | None = None
        self.plumbers = [self.bruce]

    def obey(self, command: Command) -> None:
        first = len(self._happened)
        if isinstance(command, Join):
            self._join()
        elif isinstance(command, Leave):
            self._leave()
        elif command.who < len(self.plumbers):
            self._order(self.plumbers[command.who], command.by(BRUCE))
        if command.who == APPRENTICE or isinstance(command, Join | Leave):
            self._mark_as_hers(first)

    def tick(self) -> None:
        self.bruce.tick()
        if self.apprentice:
            self.apprentice.notice_flow()
            first = len(self._happened)
            self.apprentice.tick()
            self._mark_as_hers(first)
            self.bruce.notice_flow()

    def _order(self, plumber: Plumber, command: Job | Cancel) -> None:
        if isinstance(command, Cancel):
            plumber.jobs.cancel(command.at)
        elif any(command in other.jobs.all for other in self.plumbers if other is not plumber):
            self._happened.append(events.JobRefused(command))
        else:
            plumber.jobs.take(command)
        plumber.heed()

    def _join(self) -> None:
        if not self.apprentice:
            self.apprentice = Plumber(self._basement, APPRENTICE, self.bruce.feet.cell)
            self.plumbers = [self.bruce, self.apprentice]
            self._happened.append(events.PlumberJoined())

    def _leave(self) -> None:
        if self.apprentice:
            self._happened += [*map(events.JobDropped, self.apprentice.jobs.all), events.PlumberLeft()]
            self.apprentice, self.plumbers = None, [self.bruce]

    def _mark_as_hers(self, first: int) -> None:
        if len(self._happened) > first:
            self._happened[first:] = [replace(event, who=APPRENTICE) for event in self._happened[first:]]
