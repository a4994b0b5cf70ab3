"""The three bots that have one idea or none."""

from typing import Protocol

from game.bruce.play.queries import nearest_mess
from game.bruce.sim.commands import Job, SetValve, Tool, UseTool
from game.bruce.sim.snapshot import Snapshot


class Bot(Protocol):
    def choose(self, snapshot: Snapshot, /) -> Job | None:
        """Asked whenever its plumber is free or only mopping."""


class Idle:
    def choose(self, _: Snapshot) -> Job | None:
        return None


class Mopper:
    def choose(self, snapshot: Snapshot) -> Job | None:
        at = None if snapshot.running else nearest_mess(snapshot)
        return UseTool(Tool.MOP, at) if at else None


class Shutoff:
    """Shuts the valve nearest the main, or nearest each main, and waits."""

    def choose(self, snapshot: Snapshot) -> Job | None:
        live = [at for at in snapshot.board.valves if at in snapshot.streams and at not in snapshot.shut]
        at = min(live, key=lambda at: (snapshot.board.tiles[at].iron, snapshot.streams[at].distance), default=None)
        return SetValve(at, open=False) if at else None
