"""How each tool looks and sounds: on the belt, on a badge and in a plumber's hand."""

import math
from dataclasses import dataclass

from game.bruce.sim.commands import Tool


@dataclass(frozen=True)
class ToolLook:
    picture: str
    pocket: str
    badge: str
    """Three sprites: the tool, what it lies on in its pouch, and the middle of a badge that asks for it."""
    model: str
    pick_up_sound: str
    pocket_shift: float = 7
    """How far to the right it must lie to look centred in its pouch."""
    model_scale: float = 0.82
    model_turn: float = math.pi
    """The clips hold a tool with its working end up, so one that is modelled the other way is turned."""
    works_on_floors: bool = False
    """Its problems lie along a floor, and not on a pipe."""


def _named(name: str) -> tuple[str, str, str, str, str]:
    return (
        f"bruce-kit/{name}",
        f"bruce-hud/pocket-{name}",
        f"bruce-marks/needs-{name}",
        f"bruce/{name}",
        f"bruce/pick-{name}",
    )


TOOL_LOOKS = {
    Tool.WRENCH: ToolLook(*_named("wrench"), pocket_shift=-3, model_turn=0),
    Tool.PLUNGER: ToolLook(*_named("plunger")),
    Tool.MOP: ToolLook(*_named("mop"), model_scale=0.95, works_on_floors=True),
    Tool.JETTER: ToolLook(
        "bruce-marks/jetter", "bruce-marks/pocket-jetter", *_named("jetter")[2:], pocket_shift=3, model_turn=0
    ),
}
