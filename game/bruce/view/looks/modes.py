"""How each way to play looks in the menus."""

from dataclasses import dataclass

from game.bruce.sim.commands import Tool
from game.bruce.sim.modes import Mode
from game.core.words import N_


@dataclass(frozen=True)
class ModeLook:
    name: str
    face: str
    colour: str
    star: str
    """The sprite of a star that is won in it."""
    plumber_scale: float
    hat: str | None
    tool: Tool
    companion: str
    drops: int
    """How much trouble its picture promises."""


_GOLD_STAR = "bruce-report/star"
MODE_LOOKS = {
    Mode.LITTLE: ModeLook(
        name=N_("Little Plumber"),
        face="bruce-map/little-plumber",
        colour="#c9f0b8",
        star=_GOLD_STAR,
        plumber_scale=0.5,
        hat="propeller",
        tool=Tool.PLUNGER,
        companion="bruce-kit/duck",
        drops=1,
    ),
    Mode.PLUMBER: ModeLook(
        name=N_("Plumber"),
        face="bruce-map-props/plumber",
        colour="#ffe0a8",
        star=_GOLD_STAR,
        plumber_scale=0.74,
        hat=None,
        tool=Tool.WRENCH,
        companion="bruce-map/tape",
        drops=3,
    ),
    Mode.MASTER: ModeLook(
        name=N_("Master Plumber"),
        face="bruce-map-props/master",
        colour="#dccbfa",
        star="bruce-map-props/master-star",
        plumber_scale=0.9,
        hat="hard-hat",
        tool=Tool.JETTER,
        companion="bruce-marks/canary",
        drops=6,
    ),
}
