"""Short ways to build and run a machine."""

import json
import math
from itertools import pairwise

from game.doomberg.play.library.design_files import contraption_from
from game.doomberg.play.library.shared_item import Parcel, parcels_in_text
from game.doomberg.sim.design import Contraption, Kind, Part
from game.doomberg.sim.machine import Machine


def design(*rows, name=""):
    """Each row is a kind, x, y and perhaps degrees."""
    parts = (Part(Kind(kind), float(x), float(y), math.radians(sum(turn))) for kind, x, y, *turn in rows)
    return Contraption(name, tuple(parts))


def part(text):
    """Such as "beam 300 200 15 length=250", "ball 90 80 id=a" or "rope ends=a,b over=p": a kind, x, y and degrees."""
    kind, *words = text.split()
    entry = {"type": kind, **dict(zip(("x", "y", "degrees"), (float(w) for w in words if "=" not in w), strict=False))}
    for key, value in (word.split("=") for word in words if "=" in word):
        entry[key] = value.split(",") if key in ("ends", "over") else value if key == "id" else json.loads(value)
    return entry


def machine(text, **fields):
    """A design under rules 2, with a semicolon between parts."""
    return contraption_from(
        {"rules": 2, "parts": [part(row) for row in text.split(";") if row.strip()], **fields}, "test"
    )


def share_code(contraption):
    return Parcel(contraption).code()


def read_share_code(code):
    return parcels_in_text(code)[0].content


class Run:
    def __init__(self, contraption, seconds=20):
        self.machine = Machine(contraption, seconds)
        self.events, self.snapshots = [], [self.machine.snapshot()]
        while not self.machine.finished:
            self.events += self.machine.tick()
            self.snapshots.append(self.machine.snapshot())
        self.outcome = self.machine.outcome()

    def all(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def path(self, part):
        return [snapshot.poses[part] for snapshot in self.snapshots]

    def top_speed(self, part):
        path = self.path(part)
        return max(math.dist(a[:2], b[:2]) for a, b in pairwise(path)) * 60


def run(*rows, seconds=20):
    return Run(design(*rows), seconds)
