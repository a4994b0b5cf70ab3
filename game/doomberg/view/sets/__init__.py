"""The table of sets: one `SetLook` for each, with its backdrop, scenery, furniture, pastime and tune."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from game.doomberg.sim.design import SetName
from game.doomberg.view.sets import backdrops, furniture, pastimes
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas


class Hanging(NamedTuple):
    """A piece of scenery on a string, in page pixels."""

    sprite: str
    x: float
    y: float
    scale: float = 1
    has_face: bool = False
    """If so, `SPRITE-shocked` is shown after the doom."""
    rim: str = ""
    """A sprite that turns behind it."""


@dataclass(frozen=True)
class SetLook:
    paint: Callable[[Canvas, Rect], None]
    sky: tuple[str, str]
    """The backdrop's colours from top to bottom, for a thumbnail."""
    hill: str
    floor: str
    wing: str
    """The colour of the side wall."""
    string: str
    hangings: tuple[Hanging, ...]
    furnishing: furniture.Furnishing
    pastime: pastimes.Pastime
    tune: str
    grid: str = "#ffffff6b"


def _stars(*places: tuple[float, float, float]) -> tuple[Hanging, ...]:
    return tuple(Hanging("doomberg-sets/star", *place) for place in places)


SETS = {
    SetName.GARDEN: SetLook(
        backdrops.garden,
        sky=("#7cc6ee", "#cdedf6"),
        hill="#b7e3c6",
        floor="#f0c888",
        wing="#79b3d6",
        string="#5f9cc4b0",
        hangings=(
            Hanging("doomberg/cloud", 330, 104, 0.8),
            Hanging("doomberg/cloud", 620, 184, 0.7),
            Hanging("doomberg/cloud", 925, 140, 0.9),
            Hanging("doomberg/sun", 1090, 160, has_face=True, rim="doomberg/sun-rays"),
        ),
        furnishing=furniture.GARDEN,
        pastime=pastimes.TEA,
        tune="doomberg-garden",
    ),
    SetName.KITCHEN: SetLook(
        backdrops.kitchen,
        sky=("#fdf3d6", "#f9e4b8"),
        hill="#d7ecec",
        floor="#f0c888",
        wing="#e6cfa6",
        string="#cbb08ab0",
        hangings=(Hanging("doomberg-sets/clock", 612, 118, has_face=True), Hanging("doomberg-sets/onions", 850, 128)),
        furnishing=furniture.KITCHEN,
        pastime=pastimes.ICING,
        tune="doomberg-kitchen",
        grid="#b08a5a48",
    ),
    SetName.CASTLE: SetLook(
        backdrops.castle,
        sky=("#8571bb", "#ffd0a4"),
        hill="#cfa3c0",
        floor="#e2b584",
        wing="#7c6aa8",
        string="#cfc0ee90",
        hangings=(
            *_stars((436, 104, 1), (612, 128, 0.8), (684, 96, 1.1), (880, 100, 0.9), (1182, 128, 1), (648, 190, 0.7)),
            Hanging("doomberg-sets/dusk-cloud", 700, 244, 0.7),
            Hanging("doomberg-sets/moon", 780, 138, has_face=True),
        ),
        furnishing=furniture.CASTLE,
        pastime=pastimes.PREENING,
        tune="doomberg-castle",
    ),
    SetName.FACTORY: SetLook(
        backdrops.factory,
        sky=("#bcd3d8", "#dfebe8"),
        hill="#b9d2ce",
        floor="#b9bac6",
        wing="#9db7bf",
        string="#7f9aa5b0",
        hangings=(
            Hanging("doomberg-sets/lamp", 465, 170),
            Hanging("doomberg-sets/lamp", 815, 130),
            Hanging("doomberg-sets/cog", 1140, 150, has_face=True, rim="doomberg-sets/cog-teeth"),
        ),
        furnishing=furniture.FACTORY,
        pastime=pastimes.LUNCH,
        tune="doomberg-factory",
        grid="#5f7f8c48",
    ),
    SetName.MOON: SetLook(
        backdrops.moon,
        sky=("#3b3c7c", "#8a82c4"),
        hill="#aaa4d2",
        floor="#dddaea",
        wing="#45457f",
        string="#b9b4ee70",
        hangings=(
            *_stars((230, 150, 0.9), (560, 110, 1.1), (790, 200, 0.7)),
            Hanging("doomberg-sets/planet", 400, 140),
            Hanging("doomberg-sets/earth", 1030, 150, has_face=True),
        ),
        furnishing=furniture.MOON,
        pastime=pastimes.PUTTING,
        tune="doomberg-moon",
    ),
}
