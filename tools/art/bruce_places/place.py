"""One building's drawings, and the two sheets that they make."""

from dataclasses import dataclass

from game.bruce.view.looks.tenants import TEMPERS
from game.bruce.view.plan import LARGEST_ROOM
from tools.art.bruce_places.parts import Character, Drawing, Poked
from tools.art.sheet import Sheet

_WALL_DETAIL = 0.8
"""A back wall is large, and is meant to be softer than what stands before it."""


@dataclass(frozen=True)
class Place:
    """Each sprite is named after the function that draws it."""

    name: str
    wall: Drawing | None
    """It draws in page pixels."""
    tenants: tuple[Character, ...]
    things: tuple[Drawing, ...]
    changing: tuple[Poked, ...]
    lamp: Drawing

    def save_things(self) -> None:
        sheet = Sheet(f"bruce-{self.name}")
        for tenant in self.tenants:
            for temper in TEMPERS:
                tenant(sheet.sprite(_name(tenant) + temper, largest=1.1), temper.lstrip("-"))
        for thing in self.things:
            thing(sheet.sprite(_name(thing)))
        for toy in self.changing:
            toy(sheet.sprite(_name(toy)), False)
            toy(sheet.sprite(f"{_name(toy)}-poked"), True)
        self.lamp(sheet.sprite("lamp"))
        sheet.save()

    def save_wall(self) -> None:
        if self.wall:
            sheet = Sheet(f"bruce-{self.name}-wall")
            with (pen := sheet.sprite("wall", largest=_WALL_DETAIL, wobble=0)).clip(LARGEST_ROOM.grown(2).corners):
                self.wall(pen)
            sheet.save()


def _name(drawing: object) -> str:
    return str(getattr(drawing, "__name__", "")).replace("_", "-")
