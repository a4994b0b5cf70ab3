"""The things in each building that answer a tap: where each goes, how it moves and what it says."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from game.bruce.sim.places import RoomKind
from game.stage.colours import WHITE
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas


class Nudge(NamedTuple):
    """A departure from rest, in the toy's own pixels."""

    x: float = 0
    y: float = 0
    angle: float = 0
    wide: float = 0
    tall: float = 0

    def draw(
        self,
        canvas: Canvas,
        sprite: str,
        x: float,
        y: float,
        *,
        angle: float = 0,
        scale: float = 1,
        flip: bool = False,
        tint: str = WHITE,
    ) -> None:
        """The arguments are the sprite's at rest."""
        at, wide, tall = (x + self.x * scale, y + self.y * scale), scale * (1 + self.wide), scale * (1 + self.tall)
        canvas.sprite(sprite, *at, angle=angle + self.angle, scale=wide, scale_y=tall, flip=flip, tint=tint)


Move = Callable[[float], Nudge]
"""From the share of a poke that has gone."""


def _dying(share: float, swings: float) -> float:
    return math.sin(math.tau * swings * share) * math.pow(1 - share, 1.5)


def hop(share: float) -> Nudge:
    height = abs(_dying(share, 1.5))
    return Nudge(y=-44 * height, angle=0.2 * _dying(share, 1), wide=-0.1 * height, tall=0.14 * height)


def wobble(share: float) -> Nudge:
    return Nudge(wide=0.2 * _dying(share, 3.5), tall=-0.2 * _dying(share, 3.5))


def swing(share: float) -> Nudge:
    return Nudge(angle=0.5 * _dying(share, 2))


def rock(share: float) -> Nudge:
    return Nudge(x=9 * _dying(share, 2), angle=0.22 * _dying(share, 2))


def rattle(share: float) -> Nudge:
    return Nudge(x=5 * _dying(share, 4), y=-7 * abs(_dying(share, 3)), angle=0.07 * _dying(share, 4))


def spin(share: float) -> Nudge:
    return Nudge(wide=math.cos(2 * math.tau * (1 - (1 - share) ** 2)) - 1)


def trundle(share: float) -> Nudge:
    return Nudge(x=46 * _dying(share, 1), angle=-0.08 * _dying(share, 2))


class Mount(Enum):
    STANDS = auto()
    HANGS = auto()
    """From the ceiling, or under a walkway."""
    ON_WALL = auto()


@dataclass(frozen=True)
class Toy:
    """If the building's sheet has a sprite `NAME-poked`, that shows during a poke."""

    name: str
    mount: Mount
    move: Move
    sound: str
    """Inside assets/sounds/pokes."""
    throws: str = "star"
    """A sprite of the `bruce-moments` sheet."""
    floats: bool = False
    at: Point | None = None
    """Its own place on the page, if it belongs to something in the back wall's picture."""
    body: Rect | None = None
    """What of it is solid, where a glow makes its sprite larger."""


@dataclass(frozen=True)
class OutdoorToy:
    """One with a fixed place on the page, outside the building."""

    sprite: str
    at: Point
    move: Move
    sound: str
    scale: float = 1


IN_THE_EARTH = (OutdoorToy("bruce-rooms/worm", (48, 620), hop, "squelch"),)
ON_THE_PLAYROOM_FLOOR = (
    OutdoorToy("bruce-dollhouse/blocks", (36, 708), rattle, "knock"),
    OutdoorToy("bruce-dollhouse/ball", (92, 712), hop, "boing", scale=0.9),
)

_STANDS, _HANGS, _ON_WALL = Mount
_DUCK = Toy("duck", _STANDS, hop, "quack", "heart", floats=True)
_WASHER = Toy("washer", _STANDS, rattle, "whirr", "bubble", floats=True)
_WELLY = Toy("welly", _STANDS, hop, "croak", floats=True)
_MOUSE_HOLE = Toy("mouse-hole", _STANDS, wobble, "squeak", "heart")
_PLANT = Toy("plant", _STANDS, wobble, "twinkle", floats=True)
_SPIDER = Toy("spider", _HANGS, swing, "boing")
_CUCKOO = Toy("cuckoo", _ON_WALL, wobble, "cuckoo", "note")
_JARS = Toy("jars", _ON_WALL, rattle, "clink")
_SOCKS = Toy("socks", _ON_WALL, wobble, "flutter", "puff")
_LANTERN = Toy("lantern", _HANGS, swing, "creak", body=Rect(-22, -4, 22, 52))
_WINDOW = Toy("window", _ON_WALL, wobble, "hoot", "feather")
_BOOKS = Toy("books", _ON_WALL, rattle, "flutter")
_LANDSCAPE = Toy("landscape", _ON_WALL, swing, "twinkle")
_BALL = Toy("ball", _STANDS, hop, "boing", floats=True)
_BLOCKS = Toy("blocks", _STANDS, rattle, "knock", floats=True)

GRANNYS_TOYS = (
    Toy("rocking-chair", _STANDS, rock, "meow", "heart", floats=True),
    Toy("budgie", _HANGS, swing, "tweet", "feather"),
    _DUCK,
    _CUCKOO,
    Toy("bloomers", _ON_WALL, wobble, "flutter", "puff"),
    Toy("portrait", _ON_WALL, swing, "giggle", "heart"),
    _JARS,
    Toy("grandfather-clock", _STANDS, wobble, "bong", "note"),
    Toy("gramophone", _STANDS, wobble, "tune", "note", floats=True),
    Toy("teapot", _STANDS, rattle, "toot", "puff", floats=True),
    Toy("knitting", _STANDS, hop, "boing", floats=True),
    Toy("gnome", _STANDS, hop, "hello", floats=True),
    *(_WASHER, _MOUSE_HOLE, _SPIDER, _PLANT, _WELLY),
)
HEIGHTS_TOYS = (
    Toy("surfboard", _STANDS, rock, "meow", "heart", floats=True),
    _WASHER,
    _DUCK,
    Toy("spinny-chair", _STANDS, spin, "whirr"),
    Toy("bin-chicken", _STANDS, rattle, "honk", "feather", floats=True),
    Toy("radio", _ON_WALL, wobble, "strum", "note"),
    Toy("crate", _STANDS, hop, "knock", "puff", floats=True),
    Toy("bicycle", _STANDS, trundle, "ding", "note"),
    Toy("dartboard", _ON_WALL, swing, "boing"),
    Toy("letterboxes", _ON_WALL, rattle, "flutter", "heart"),
    Toy("fan", _ON_WALL, rattle, "whirr", "puff"),
    Toy("meters", _ON_WALL, wobble, "beep"),
    Toy("esky", _STANDS, hop, "pop", "bubble", floats=True),
    *(_SOCKS, _WELLY, _SPIDER),
)
RESTAURANTS_TOYS = (
    Toy("pans", _ON_WALL, wobble, "clang", "note", at=(620, 308)),
    Toy("stockpot", _STANDS, rattle, "bubble", "puff", floats=True, at=(540, 548)),
    Toy("saucepan", _STANDS, hop, "sizzle", "puff", floats=True, at=(622, 548)),
    Toy("jam-pan", _STANDS, wobble, "squelch", "bubble", floats=True, at=(704, 548)),
    Toy("lobster-tank", _STANDS, wobble, "click", "bubble"),
    Toy("dumb-waiter", _ON_WALL, wobble, "ding", "heart", at=(200, 330)),
    Toy("cake", _STANDS, trundle, "tune", "note", floats=True),
    Toy("flour", _STANDS, wobble, "squeak", "puff"),
    Toy("sausages", _HANGS, swing, "boing"),
    Toy("cheese", _ON_WALL, rattle, "clink"),
    Toy("plates", _STANDS, rock, "clink", floats=True),
    Toy("jelly", _STANDS, wobble, "giggle", "heart", floats=True),
    Toy("barrel", _STANDS, rock, "knock", "bubble", floats=True),
    *(_DUCK, _MOUSE_HOLE),
)
SEWERS_TOYS = (
    *(_LANTERN, _LANTERN, _DUCK),
    Toy("paper-boat", _STANDS, rock, "toot", "puff", floats=True),
    Toy("outfall", _ON_WALL, wobble, "giggle", "bubble"),
    Toy("toadstools", _STANDS, wobble, "twinkle", body=Rect(-36, -42, 36, 0)),
    Toy("bat", _HANGS, swing, "squeak", "heart"),
    Toy("frog", _STANDS, hop, "croak", "bubble", floats=True),
    Toy("busker", _STANDS, hop, "strum", "note", floats=True),
    Toy("lifebuoy", _ON_WALL, swing, "boing"),
    Toy("snail", _STANDS, wobble, "squelch", "bubble"),
    Toy("trolley", _STANDS, trundle, "creak"),
    Toy("treasure", _STANDS, hop, "twinkle"),
    *(_SPIDER, _WELLY),
)
ROOM_TOYS: dict[RoomKind, tuple[Toy, ...]] = {
    RoomKind.ATTIC: (Toy("trunk", _STANDS, rattle, "boo", "puff", floats=True), _SPIDER, _BLOCKS, _WINDOW),
    RoomKind.BATHROOM: (_DUCK, _WINDOW, Toy("towel", _ON_WALL, swing, "flutter", "bubble"), _PLANT),
    RoomKind.CELLAR: (_WASHER, _SOCKS, _JARS, _MOUSE_HOLE, _SPIDER, _BLOCKS, _DUCK),
    RoomKind.HALL: (_CUCKOO, _BOOKS, _PLANT, _BALL, _MOUSE_HOLE),
    RoomKind.KITCHEN: (
        Toy("fridge", _STANDS, wobble, "hello", "puff", floats=True),
        Toy("stove", _STANDS, wobble, "sizzle", "puff"),
        *(_JARS, _WINDOW),
    ),
    RoomKind.LOUNGE: (
        Toy("sofa", _STANDS, wobble, "meow", "heart", floats=True),
        _LANDSCAPE,
        Toy("piano", _STANDS, wobble, "tune", "note", floats=True),
        _BOOKS,
    ),
    RoomKind.NURSERY: (
        Toy("rocking-horse", _STANDS, rock, "creak", "heart", floats=True),
        Toy("bunting", _ON_WALL, wobble, "flutter"),
        Toy("jack", _STANDS, wobble, "boing", floats=True),
        Toy("cot", _STANDS, rock, "giggle", "heart", floats=True),
        Toy("mobile", _HANGS, spin, "tune", "note"),
        Toy("rainbow", _ON_WALL, swing, "twinkle"),
    ),
    RoomKind.BEDROOM: (Toy("bed", _STANDS, wobble, "squeak", "feather", floats=True), _WINDOW, _LANDSCAPE, _BALL),
}
"""The dollhouse's. Each room takes as many of its own as it has space for."""
