"""A machine as it is stored: which parts stand where. What each kind of part is and does is in `parts/`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import UNSET, Meta, UnsetType

from game.core.rulesets import FIRST_RULES, RulesNumber
from game.doomberg.sim import arena

MOST_PARTS = 300
MOST_PULLEYS = 3
"""On one rope."""
STRAY_PX = 200
"""How far outside the arena a file may put something. The walls push it back in."""

X = Annotated[float, Meta(ge=-STRAY_PX, le=arena.WIDTH + STRAY_PX)]
Y = Annotated[float, Meta(ge=arena.LID, le=arena.HEIGHT + STRAY_PX)]
Angle = Annotated[float, Meta(ge=-1e6, le=1e6)]
Size = Annotated[float, Meta(ge=0, le=arena.WIDTH)]
PairNumber = Annotated[int, Meta(ge=1, le=MOST_PARTS)]
PartId = Annotated[str, Meta(min_length=1, max_length=20)]


class Kind(StrEnum):
    """A part's name in files, which never changes. Trays list the kinds in this order."""

    BALL = "ball"
    BOX = "box"
    DOMINO = "domino"
    RAMP = "ramp"
    PLATFORM = "platform"
    SEESAW = "seesaw"
    SPRING = "spring"
    EXPLOSIVE = "explosive"
    FAN = "fan"
    MAGNET = "magnet"
    PORTAL = "portal"
    BEAM = "beam"
    ROPE = "rope"
    PULLEY = "pulley"
    BUCKET = "bucket"
    BALLOON = "balloon"
    SCISSORS = "scissors"
    ANVIL = "anvil"
    MALLET = "mallet"
    TRAPDOOR = "trapdoor"
    SWITCH = "switch"
    WIRE = "wire"
    WHEEL = "wheel"
    CONVEYOR = "conveyor"
    GLOVE = "glove"
    CANDLE = "candle"
    CANNON = "cannon"
    ROCKET = "rocket"
    BLOCK = "block"
    TABLE = "table"
    SHELF = "shelf"
    CAT = "cat"
    TWIN = "twin"


class SetName(StrEnum):
    """Where a machine stands. A set has a look, a pastime for the NPC, and perhaps a gravity of its own."""

    GARDEN = "garden"
    KITCHEN = "kitchen"
    CASTLE = "castle"
    FACTORY = "factory"
    MOON = "moon"


@dataclass(frozen=True)
class Part:
    """`x` and `y` are its centre, unless its type says otherwise. A field that is unset is left out of files."""

    type: Kind
    x: X
    y: Y
    angle: Angle = 0.0
    link: PairNumber | UnsetType = UNSET
    """Portals with the same link are a pair."""
    id: PartId | UnsetType = UNSET
    """What ropes and wires call it."""
    length: Size | UnsetType = UNSET
    height: Size | UnsetType = UNSET
    flipped: bool | UnsetType = UNSET
    """Left and right change places."""
    ends: Annotated[tuple[PartId, ...], Meta(min_length=1, max_length=2)] | UnsetType = UNSET
    """What a rope or wire joins. A rope with one end has a hook for the other, at its own `x` and `y`."""
    over: Annotated[tuple[PartId, ...], Meta(max_length=MOST_PULLEYS)] | UnsetType = UNSET
    """A rope's pulleys, from its first end on."""
    slack: Size | UnsetType = UNSET
    """How much longer a rope is than it needs to be."""


@dataclass(frozen=True)
class Spot:
    """Where the NPC's feet are."""

    x: X = 1100.0
    y: Y = arena.GROUND


@dataclass(frozen=True)
class Contraption:
    name: str = ""
    parts: Annotated[tuple[Part, ...], Meta(max_length=MOST_PARTS)] = ()
    npc: Spot = Spot()
    rules: RulesNumber = FIRST_RULES
    set: SetName = SetName.GARDEN
