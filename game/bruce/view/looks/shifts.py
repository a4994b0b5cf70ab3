"""The picture that stands for each shift on the map: the thing that it brings."""

from typing import NamedTuple

from game.bruce.sim.level.file import Level


class ShiftPicture(NamedTuple):
    sprite: str
    scale: float = 1
    """On a button 80 px across."""
    angle: float = 0


_WRENCH, _ENDLESS = ShiftPicture("bruce-kit/wrench", 0.46, 0.6), ShiftPicture("bruce-map/endless", 0.9)
SHIFT_PICTURES = {
    "granny-1": _WRENCH,
    "granny-2": ShiftPicture("bruce-kit/mop", 0.42, 0.6),
    "granny-3": ShiftPicture("bruce-kit/plunger", 0.42, 0.6),
    "granny-4": ShiftPicture("bruce-shift-pictures/big-tap"),
    "heights-1": ShiftPicture("bruce-map/ladder"),
    "heights-2": ShiftPicture("bruce-map/boiler"),
    "heights-3": ShiftPicture("bruce-map/tape"),
    "heights-4": ShiftPicture("bruce-shift-pictures/steamy-ladder"),
    "heights-5": ShiftPicture("bruce-shift-pictures/two-wings"),
    "restaurant-1": ShiftPicture("bruce-map/grease", 0.95),
    "restaurant-2": ShiftPicture("bruce-map/pump"),
    "restaurant-3": ShiftPicture("bruce-shift-pictures/butter"),
    "restaurant-4": ShiftPicture("bruce-shift-pictures/long-drain"),
    "restaurant-5": ShiftPicture("bruce-shift-pictures/dumb-waiter"),
    "sewer-1": ShiftPicture("bruce-map/sewage", 0.95),
    "sewer-2": ShiftPicture("bruce-map/loop", 0.95),
    "sewer-3": ShiftPicture("bruce-shift-pictures/sump"),
    "sewer-4": ShiftPicture("bruce-shift-pictures/both-ends"),
    "sewer-5": ShiftPicture("bruce-shift-pictures/islands"),
    "dollhouse-1": ShiftPicture("bruce-map/floors", 0.95),
    "dollhouse-2": ShiftPicture("bruce-kit/duck", 1.1),
    "dollhouse-3": ShiftPicture("bruce-shift-pictures/bath"),
    "dollhouse-4": ShiftPicture("bruce-shift-pictures/bed"),
    "dollhouse-5": ShiftPicture("bruce-shift-pictures/tower"),
}


def picture_of(name: str, level: Level) -> ShiftPicture:
    return SHIFT_PICTURES.get(name, _ENDLESS if level.endless else _WRENCH)
