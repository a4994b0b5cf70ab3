"""How a solid block of any size is dressed on each set. What a painter inks in is exactly the area that it is given."""

import math
import random
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from game.doomberg.view.sets.brush import Brush
from game.stage.colours import CARD, INK, ORANGE, RED, WHITE, YELLOW, darker, faded, lighter, mix
from game.stage.geometry import Point, Rect, arc, placed

Painter = Callable[[Brush, Rect], None]
OAK = "#dda565"
_STEEL, _MINT, _STONE, _LIT = "#cdd8e4", "#a9dcc8", "#c9bcd6", "#ffdf8a"
_SMALL_PX, _TALL_RATIO = 100, 1.15


class Furnishing(NamedTuple):
    small: Painter
    wide: Painter
    tall: Painter
    timber: str
    """The colour of its tables and shelves."""

    def paint_block(self, brush: Brush, area: Rect) -> None:
        if max(area.width, area.height) <= _SMALL_PX:
            self.small(brush, area)
        elif area.height > _TALL_RATIO * area.width:
            self.tall(brush, area)
        else:
            self.wide(brush, area)


def paint_table(brush: Brush, area: Rect, timber: str) -> None:
    left, top, right, bottom = area
    for x in (left + 14, right - 26):
        brush.solid(Rect(x, top + 14, x + 12, bottom), darker(timber, 0.1), 9)
    brush.solid(Rect(left, top, right, top + 14), timber)
    brush.line([(left + 14, top + 8), (left + area.width * 0.4, top + 8)], 1.1, darker(timber, 0.3))


def paint_shelf(brush: Brush, area: Rect, timber: str) -> None:
    for x in (area.left + 18, area.right - 22):
        brush.shape(placed([(0, 0), (8, 0), (8, 19), (0, 10)], x, area.bottom), darker(timber, 0.15))
    brush.solid(area, timber, 13)


def _columns(area: Rect, width: float) -> list[Rect]:
    count = max(1, round(area.width / width))
    pitch = area.width / count
    return [area._replace(left=area.left + n * pitch, right=area.left + (n + 1) * pitch) for n in range(count)]


def _bricks(brush: Brush, area: Rect, colour: str, width: float, height: float) -> None:
    dice = random.Random(round(area.width))
    for row in range(math.ceil(area.height / height)) if brush.detailed else ():
        for column in range(-1, math.ceil(area.width / width)):
            x, y = area.left + (column + row % 2 / 2) * width + 2, area.top + row * height + 2
            right, bottom = min(x + width - 3, area.right - 2), min(y + height - 3, area.bottom - 2)
            shade = mix(colour, dice.choice(("#fff0dc", "#fff0dc", darker(colour, 0.5))), dice.uniform(0.08, 0.3))
            brush.panel(Rect(max(x, area.left + 2), y, right, bottom), shade, radius=3, line=0)


def _archway(x: float, bottom: float, width: float, height: float) -> list[Point]:
    crown = arc(x, bottom - height + width / 2, width / 2, start=math.pi, end=math.tau)
    return [(x - width / 2, bottom), *crown, (x + width / 2, bottom)]


def _rivets(brush: Brush, area: Rect, colour: str) -> None:
    for x, y in area.corners if brush.detailed else ():
        brush.dot(x, y, 1.8, darker(colour, 0.45))


def _crate(brush: Brush, area: Rect) -> None:
    brush.solid(area, "#d9b88a", 10)
    inner = area.grown(-7)
    brush.panel(inner, "#c9a272", radius=0)
    if min(inner.width, inner.height) > 8:
        brush.line([(inner.left + 2, inner.bottom - 2), (inner.right - 2, inner.top + 2)], 1.4, darker("#c9a272", 0.55))


def _brick_wall(brush: Brush, area: Rect) -> None:
    brush.solid(area, "#dd9a80")
    _bricks(brush, area, "#dd9a80", 30, 15)


def _hedge(brush: Brush, area: Rect) -> None:
    brush.solid(area, "#74c184")
    dice, inner = random.Random(round(area.width)), area.grown(-9)
    count = round(inner.width * inner.height / 520) if brush.detailed and inner.height > 0 else 0
    spots = [(dice.uniform(inner.left, inner.right), dice.uniform(inner.top, inner.bottom)) for _ in range(count)]
    for number, (x, y) in enumerate(spots):
        brush.line(arc(x, y - 2, 6, 5, 0.3, 2.8), 1.7, "#9bdba2" if number % 3 else "#4f9f68")
    for x, y in spots[::7]:
        brush.dot(x, y, 3.6, "#ffd3de")
        brush.dot(x, y, 1.4, YELLOW)


def _shed(brush: Brush, area: Rect) -> None:
    colour, (x, _) = "#8fbfc4", area.centre
    brush.solid(area, colour)
    for board in _columns(area, 19)[1:] if brush.detailed else ():
        brush.line([(board.left, area.top + 3), (board.left, area.bottom - 3)], 1.2, darker(colour, 0.3))
    brush.solid(area._replace(bottom=area.top + 12), "#d9776a")
    if area.width >= 64:
        door = Rect(x - 24, max(area.bottom - 96, area.top + 24), x + 24, area.bottom - 1)
        brush.panel(door, "#f3e5c3", radius=2, ink=INK)
        brush.dot(x, door.top + 22, 9, "#bfe6fb", line=1.4, ink=INK)
        brush.dot(x + 15, door.centre[1] + 6, 2.6, "#f5b93a", line=1.2)
        for y in range(round(door.top - 50), round(area.top + 36), -90):
            brush.panel(Rect.around(x, y, 38, 34), "#dff3fb", radius=2, line=3, ink=CARD)
            brush.panel(Rect.around(x, y + 22, 46, 9), "#d9776a", radius=2)


def _cupboard(brush: Brush, area: Rect) -> None:
    """A long one has an oven at its left end."""
    worktop = area._replace(bottom=area.top + min(12, area.height))
    if area.height > 14:
        brush.solid(area._replace(top=worktop.bottom), _MINT)
    brush.solid(worktop, OAK)
    doors = Rect(area.left + 6, worktop.bottom + 7, area.right - 6, area.bottom - 7)
    if area.width >= 300 and area.height >= 90:
        _oven(brush, Rect(area.left + 8, worktop.bottom, area.left + 130, area.bottom))
        _stew_pot(_faint(brush), area.left + 70, area.top - 5)
        _fruit_bowl(_faint(brush), area.left + 215, area.top - 5)
        doors = doors._replace(left=area.left + 136)
    for number, door in enumerate(_columns(doors, 70)) if doors.height > 12 else ():
        brush.panel(door.grown(-2), lighter(_MINT, 0.25))
        if brush.detailed:
            brush.panel(door.grown(-10), _MINT, line=1.1, ink=darker(_MINT, 0.22))
            brush.dot(door.left + 8 if number % 2 else door.right - 8, door.top + door.height * 0.35, 3, CARD, line=1.3)


def _faint(brush: Brush) -> Brush:
    """For ornaments, which are no more solid than the backdrop, and so are as pale and have no ink."""
    return replace(brush, opacity=0.6 * brush.opacity)


def _stew_pot(brush: Brush, x: float, y: float) -> None:
    brush.panel(Rect(x - 30, y - 36, x + 30, y), "#f0a598", radius=7, line=0)
    brush.shape(arc(x, y - 37, 32, 9, math.pi, math.tau), "#e8917c", 0)
    brush.dot(x, y - 48, 3.5, "#d9776a")
    for side in (-1, 1):
        brush.line([(x + side * 31, y - 28), (x + side * 38, y - 28)], 4, "#d9776a")
        brush.line([(x + side * 15 + 4 * math.sin(rise / 4), y - 52 - rise) for rise in range(0, 28, 3)], 3, WHITE)


def _fruit_bowl(brush: Brush, x: float, y: float) -> None:
    for across, up, colour in ((-17, 24, "#f0958b"), (17, 24, "#9fd6a8"), (0, 29, "#f6d27a")):
        brush.dot(x + across, y - up, 11, colour)
    brush.shape(arc(x, y - 21, 35, 21, 0, math.pi), "#b9c8ea", 0)


def _jars(brush: Brush, x: float, y: float) -> None:
    for across, height, colour in ((0, 26, "#f0958b"), (25, 35, "#f5b97a")):
        brush.panel(Rect(x + across - 10, y - height + 5, x + across + 10, y), colour, line=0)
        brush.panel(Rect.around(x + across, y - height + 2, 16, 5), darker(colour), radius=1, line=0)
        brush.panel(Rect.around(x + across, y - height * 0.4, 13, 9), CARD, radius=1, line=0)


def _oven(brush: Brush, area: Rect) -> None:
    brush.panel(area, "#f7f1e6", radius=0, line=1.8, ink=INK)
    glass = Rect(area.left + 12, area.top + 38, area.right - 12, area.bottom - 14)
    brush.panel(glass, "#b9a9b4", radius=8)
    brush.glow(*glass.centre, min(22, glass.height / 2.6), "#ffc043c0")
    brush.panel(Rect(glass.left + 5, area.top + 27, glass.right - 5, area.top + 31), "#a8a0b0", line=0)
    for knob in range(4):
        brush.dot(area.left + 22 + knob * 26, area.top + 14, 5, "#e8b6ac", line=1.3)


def _fridge(brush: Brush, area: Rect) -> None:
    colour = "#b9dcf3"
    brush.solid(area, colour, 16)
    split = area.top + area.height * 0.33
    upper = Rect(area.left + 6, area.top + 7, area.right - 6, split - 3)
    lower = Rect(upper.left, split + 3, upper.right, area.bottom - 20)
    for door in (upper, lower):
        brush.panel(door, lighter(colour, 0.4), radius=8)
    for y in (area.bottom - 13, area.bottom - 7):
        brush.line([(upper.left + 8, y), (upper.right - 8, y)], 1.4, darker(colour, 0.4))
    if area.width < 60 or not brush.detailed:
        return
    _jars(_faint(brush), area.right - 36, area.top - 5)
    for top, height in ((upper.bottom - upper.height * 0.5, upper.height * 0.36), (lower.top + 12, lower.height * 0.3)):
        brush.panel(Rect(upper.left + 9, top, upper.left + 16, top + height), _STEEL, radius=3)
    x, y = area.centre[0] + area.width * 0.1, lower.top + lower.height * 0.36
    note = Rect.around(x, y, area.width * 0.38, min(62, lower.height * 0.45))
    brush.panel(note, CARD, radius=1, line=1.2, ink="#b5a9a6")
    for row in range(16, round(note.height) - 6, 12):
        words = [(note.left + 7 + step * (note.width - 14) / 8, note.top + row + step % 2 * 2) for step in range(9)]
        brush.line(words[: 9 - row % 5], 1.2, "#9d8fa0")
    brush.dot(x, note.top + 1, 4, "#f0958b")
    brush.dot(x - 20, upper.centre[1] - 12, 5.5, "#f6d27a")
    brush.dot(x + 4, upper.centre[1] + 4, 5.5, "#9fd6a8")


def _masonry(brush: Brush, area: Rect) -> None:
    brush.solid(area, _STONE, 16)
    _bricks(brush, area, _STONE, 44, 24)
    if area.height > 60:
        brush.solid(area._replace(bottom=area.top + 22), lighter(_STONE, 0.15), 16)
        for corbel in _columns(area, 34) if brush.detailed else ():
            tooth = [(-7, 0), (7, 0), (7, 8), (3, 15), (-3, 15), (-7, 8)]
            brush.shape(placed(tooth, corbel.centre[0], area.top + 22), darker(_STONE, 0.08), 1.4)


def _gatehouse(brush: Brush, area: Rect) -> None:
    _masonry(brush, area)
    if area.height < 130 or area.width < 150:
        return
    x, height = area.centre[0], min(160, area.height - 56)
    width = min(height * 0.8, area.width - 40)
    brush.shape(_archway(x, area.bottom, width, height), lighter(_STONE, 0.3), 1.8)
    brush.shape(_archway(x, area.bottom, width - 24, height - 13), "#6d5a8c", 1.8)
    brush.glow(x, area.bottom - width * 0.26, width * 0.2, "#ffc04380")
    radius, spring = width / 2 - 13, area.bottom - height + width / 2
    for bar in (-0.7, -0.35, 0, 0.35, 0.7):
        top = spring - radius * math.sqrt(1 - bar * bar) + 2
        brush.line([(x + bar * radius, top), (x + bar * radius, area.bottom - height * 0.25)], 4, "#4c3f66")
    for y in (spring - radius * 0.2, spring + radius * 0.25, spring + radius * 0.7):
        brush.line([(x - radius + 3, y), (x + radius - 3, y)], 4, "#4c3f66")
    for torch in (x - width / 2 - 46, x + width / 2 + 46) if area.width > width + 150 else ():
        y = area.bottom - height * 0.72
        brush.glow(torch, y - 8, 26, "#ffc04370")
        brush.shape(placed([(-8, 0), (8, 0), (3, 11), (3, 34), (-3, 34), (-3, 11)], torch, y), "#a8743f")
        brush.sprite("doomberg-gadgets/flame", torch, y, 1.15)


def _tower(brush: Brush, area: Rect) -> None:
    _masonry(brush, area)
    x = area.centre[0]
    storeys = range(round(area.top + 108), round(area.bottom - 30), 104) if area.width >= 60 else ()
    for number, y in enumerate(storeys):
        if number % 2:
            brush.shape(placed([(-23, -72), (23, -72), (23, 4), (0, 22), (-23, 4)], x, y), "#7f9fdc")
            brush.sprite("doomberg-sets/crown", x, y - 20, 1.1)
        else:
            brush.glow(x, y - 22, 24, "#ffc04360")
            brush.shape(_archway(x, y, 26, 48), _LIT, 1.8)
            brush.line([(x, y - 47), (x, y)], 1.4, INK)
            brush.line([(x - 13, y - 22), (x + 13, y - 22)], 1.4, INK)


def _gauge(brush: Brush, x: float, y: float, radius: float) -> None:
    brush.dot(x, y, radius, "#f5b93a", line=1.6, ink=INK)
    brush.dot(x, y, radius * 0.76, CARD, line=1)
    brush.line([(x, y), (x + radius * 0.4, y - radius * 0.45)], 1.8, RED)


def _machine(brush: Brush, area: Rect) -> None:
    colour = "#8fb7c4"
    brush.solid(area, colour)
    body = area.grown(-5)._replace(bottom=area.bottom - 17)
    for number, bay in enumerate(_columns(body, 86)) if body.height > 24 else ():
        brush.panel(bay.grown(-2), lighter(colour, 0.2))
        _rivets(brush, bay.grown(-8), colour)
        x, y = bay.centre
        if number % 3 == 0:
            _gauge(brush, x, y, min(19, bay.height * 0.34))
        elif number % 3 == 1:
            for slat in range(-2, 3) if bay.height > 50 else (0,):
                brush.panel(Rect.around(x, y + slat * 8, bay.width * 0.55, 4), darker(colour, 0.45), line=0)
        else:
            for place, lamp in enumerate(("#f0958b", "#f6d27a", "#9fd6a8")):
                brush.dot(x + (place - 1) * 17, y, 5.5, lamp, line=1.3)
    band = Rect(area.left + 1, area.bottom - 13, area.right - 1, area.bottom - 1)
    brush.panel(band, "#f3d777", radius=0, line=0)
    for x in range(round(band.left) + 3, round(band.right) - 18, 22) if brush.detailed else ():
        brush.shape(placed([(0, 12), (7, 0), (17, 0), (10, 12)], x, band.top), "#5b566b", 0)


def _boiler(brush: Brush, area: Rect) -> None:
    colour, (x, _) = "#dfa585", area.centre
    brush.solid(area, colour)
    brush.panel(Rect(area.left + 8, area.top + 6, area.left + 14, area.bottom - 6), faded(WHITE, 0.35), line=0)
    for y in range(round(area.top + 14), round(area.bottom - 8), 74):
        hoop = Rect(area.left + 1, y - 5, area.right - 1, y + 5)
        brush.panel(hoop, darker(colour, 0.14), radius=0)
        for rivet in _columns(hoop, 16) if brush.detailed else ():
            brush.dot(*rivet.centre, 1.7, lighter(colour, 0.6))
    if area.width >= 56:
        _gauge(brush, x, area.top + 51, 17)
        hatch = Rect.around(x, area.bottom - 36, min(64, area.width - 22), 38)
        brush.panel(hatch, "#5b566b", radius=8, line=1.8, ink=INK)
        for slot in _columns(hatch.grown(-8), 11):
            brush.panel(slot.grown(-2.4), "#ffb347", line=0)


def _moon_rock(brush: Brush, area: Rect) -> None:
    colour = "#cfcbe4"
    brush.solid(area, colour, 10)
    dice, inner = random.Random(round(area.width + area.height)), area.grown(-12)
    for _ in range(round(area.width * area.height / 900)) if min(inner.width, inner.height) > 0 else ():
        x, y = dice.uniform(inner.left, inner.right), dice.uniform(inner.top, inner.bottom)
        brush.dot(x, y, dice.uniform(3, 8), "#b1aad2", line=1.2, ink="#e8e5f4")


def _module(brush: Brush, area: Rect) -> None:
    colour = "#e3eef8"
    brush.solid(area, colour)
    brush.panel(Rect(area.left + 1, area.bottom - 22, area.right - 1, area.bottom - 13), ORANGE, radius=0, line=0)
    for bay in _columns(area.grown(-6)._replace(bottom=area.bottom - 26), 64) if area.height >= 64 else ():
        brush.panel(bay.grown(-1), lighter(colour, 0.3), line=1, ink="#a9b6d0")
        _porthole(brush, *bay.centre, min(15, bay.height * 0.36))


def _porthole(brush: Brush, x: float, y: float, radius: float) -> None:
    brush.dot(x, y, radius, _STEEL, line=1.6, ink=INK)
    brush.dot(x, y, radius * 0.7, _LIT, line=1.2)
    brush.dot(x - radius * 0.25, y - radius * 0.25, radius * 0.18, WHITE)


def _gantry(brush: Brush, area: Rect) -> None:
    colour = "#e8917c"
    brush.solid(area, colour)
    inner = area.grown(-7)
    count = max(1, round(inner.height / max(inner.width, 44)))
    pitch = inner.height / count
    for storey in range(count):
        bay = inner._replace(top=inner.top + storey * pitch + 3, bottom=inner.top + (storey + 1) * pitch - 3)
        brush.panel(bay, "#77709f", radius=2, ink=INK)
        for first, second in ((0, 2), (1, 3)) if bay.width > 12 else ():
            corners = bay.grown(-3).corners
            brush.line([corners[first], corners[second]], 5, colour)


GARDEN = Furnishing(_brick_wall, _hedge, _shed, "#e6c08a")
KITCHEN = Furnishing(_cupboard, _cupboard, _fridge, OAK)
CASTLE = Furnishing(_crate, _gatehouse, _tower, "#b98a66")
FACTORY = Furnishing(_crate, _machine, _boiler, "#9aa9c0")
MOON = Furnishing(_moon_rock, _module, _gantry, "#d5dfee")
