"""What the buildings are drawn with. Scenery has thin lines of its own colour, and living things have ink."""

import contextlib
import random
from collections.abc import Callable, Iterator, Sequence

from game.bruce.view.plan import LARGEST_ROOM
from game.stage.colours import INK, PLUM, WHITE, darker, faded, lighter, mix
from game.stage.geometry import Rect
from tools.art.bruce_kit import CREAM, MOUTH, RED
from tools.art.pen import Pen
from tools.art.shapes import Path, Shape, box, ellipse, union

PINK, ROSE, LILAC, MINT, SKY = "#f79ac0", "#e9799c", "#b9a0e6", "#9fdcc4", "#a5dcf2"
BUTTER, PEACH, OAK, WARM, NAVY = "#fbe29a", "#f9bc98", "#d9a56e", "#fff0b8", "#28396b"
LEAF, DARK = "#7cc88a", "#4a3456"
HEART = "M0 9C-16 -2 -8 -14 0 -5C8 -14 16 -2 0 9Z"
LEFT, TOP, RIGHT, BOTTOM = LARGEST_ROOM
SKIRTING = BOTTOM - 26
"""Where a back wall meets its floor."""

Drawing = Callable[[Pen], None]
Poked = Callable[[Pen, bool], None]
"""Draws a toy at rest, or as it is just after a poke."""
Character = Callable[[Pen, str], None]
"""Draws a tenant in a temper, standing on the origin."""


@contextlib.contextmanager
def painted(pen: Pen, shape: Shape, colour: str, depth: float = 3) -> Iterator[None]:
    """A piece of scenery. What is drawn in the block is clipped to it."""
    with pen.solid(shape, colour, depth, 0.65, shade=darker(colour, 0.14), ink=darker(colour, 0.6)):
        yield


def soft(pen: Pen, shape: Shape, colour: str, depth: float = 3) -> None:
    with painted(pen, shape, colour, depth):
        pass


def rod(pen: Pen, line: Shape, width: float, colour: str) -> None:
    pen.line(line, width + 3, darker(colour, 0.6))
    pen.line(line, width, colour)


def blob(*ovals: Sequence[float]) -> Path:
    return union(*(ellipse(*oval) for oval in ovals))


def cabinet(pen: Pen, area: Rect, colour: str, depth: float = 10, top: str = "") -> None:
    """A box whose top and right side show."""
    left, upper, right, lower = area
    far = (right + depth, upper - depth)
    soft(pen, [(right, upper), far, (right + depth, lower - depth), (right, lower)], darker(colour), 0)
    soft(pen, [(left, upper), (left + depth, upper - depth), far, (right, upper)], top or lighter(colour, 0.4), 0)
    soft(pen, box(left, upper, area.width, area.height, 2), colour, 0)


def glow(pen: Pen, x: float, y: float, radius: float, colour: str = WARM, opacity: float = 0.7) -> None:
    pen.fill(ellipse(x, y, radius * 0.55), faded(colour, opacity), blur=radius * 0.3)


def archway(x: float, top: float, width: float, bottom: float) -> str:
    half = width / 2
    return f"M{x - half} {bottom}V{top + half}A{half} {half} 0 0 1 {x + half} {top + half}V{bottom}Z"


def jar(pen: Pen, x: float, y: float, colour: str, tall: float = 24) -> None:
    with painted(pen, box(x, y - tall, 19, tall, 5), colour, 2):
        pen.fill(box(x + 3, y - tall * 0.62, 13, tall * 0.36, 2), CREAM)
    soft(pen, box(x + 1, y - tall - 4, 17, 6, 2), CREAM, 0)


def shelf(pen: Pen, y: float, half: float) -> None:
    soft(pen, f"M{8 - half} {y}h10l-10 14ZM{half - 8} {y}h-10l10 14Z", darker(OAK, 0.15), 0)
    soft(pen, box(-half, y, 2 * half, 6, 2), OAK, 0)


def eyes(pen: Pen, x: float, y: float, gap: float, size: float = 3.4) -> None:
    for at in (x - gap, x + gap):
        pen.fill(ellipse(at, y, size, 1.25 * size), INK)
        pen.fill(ellipse(at - 0.3 * size, y - 0.45 * size, 0.38 * size), WHITE)


def wide_eyes(pen: Pen, x: float, y: float, gap: float, size: float = 6) -> None:
    for at in (x - gap, x + gap):
        pen.flat(ellipse(at, y, size, 1.12 * size), WHITE, 0.5)
    eyes(pen, x + 0.5, y + 0.5, gap - 0.8, size / 2)


def shut_eyes(pen: Pen, x: float, y: float, gap: float, size: float = 4) -> None:
    for at in (x - gap, x + gap):
        pen.line(f"M{at - size} {y}q{size} {size} {2 * size} 0", 0.45 * size + 0.3)


def blush(pen: Pen, x: float, y: float, gap: float, size: float = 5) -> None:
    pen.fill(blob((x - gap, y, size, 0.7 * size), (x + gap, y, size, 0.7 * size)), faded("#f2606a", 0.45))


def grin(pen: Pen, x: float, y: float, half: float = 7) -> None:
    jaw = y + 1.2 * half
    mouth = f"M{x - half} {y}Q{x} {y + 2} {x + half} {y}Q{x + 0.8 * half} {jaw} {x} {jaw}Q{x - 0.8 * half} {jaw}"
    with pen.solid(f"{mouth} {x - half} {y}Z", MOUTH, 0, 0.55):
        pen.fill(ellipse(x, jaw, 0.6 * half, 0.5 * half), "#f7777f")


def brows(pen: Pen, x: float, y: float, gap: float, temper: str) -> None:
    """None when content. An angry head has red lines flying off it, too."""
    inner = {"worried": -3, "angry": 4}.get(temper)
    for side in (-1, 1) if inner else ():
        pen.line([(x + side * (gap + 6), y - 1), (x + side * (gap - 5), y + (inner or 0))], 3)
        if temper == "angry":
            far = x + side * (gap + 26)
            pen.line(f"M{far} {y - 8}l{side * 7} -5M{far + side * 2} {y + 3}h{side * 8}", 3.4, RED)


def mouth(pen: Pen, x: float, y: float, half: float, temper: str) -> None:
    if temper == "angry":
        pen.flat(f"M{x - half} {y + half}Q{x} {y - half} {x + half} {y + half}Z", MOUTH, 0.6)
    elif temper == "worried":
        pen.flat(ellipse(x, y + half / 2, 0.55 * half, 0.6 * half), MOUTH, 0.55)
    else:
        grin(pen, x, y, half)


def face(pen: Pen, x: float, y: float, temper: str, gap: float = 10, chin: float = 10) -> None:
    """With its eyes at y and its mouth `chin` below."""
    if temper == "worried":
        wide_eyes(pen, x, y, gap, 5.6)
    else:
        eyes(pen, x, y, gap)
    brows(pen, x, y - 9, gap, temper)
    mouth(pen, x, y + chin, 6.5, temper)


def flushed(colour: str, temper: str) -> str:
    return mix(colour, "#f2544e", 0.55) if temper == "angry" else colour


def courses(pen: Pen, area: Rect, size: tuple[int, int], tones: Sequence[str], *, share: float = 1) -> None:
    """Bricks or stones, in staggered rows. Only a `share` of them show."""
    luck, (wide, tall) = random.Random(5), size
    for row, y in enumerate(range(int(area.top), int(area.bottom), tall)):
        for x in range(int(area.left) - row % 2 * wide // 2, int(area.right), wide):
            tone = luck.choice(tones)
            if luck.random() < share:
                pen.fill(box(x, y, wide - 3.5, tall - 3.5, tall / 5), tone)


def floor(pen: Pen, colour: str, side_wall: str, check: str = "") -> None:
    """The floor, the inside of the left wall, and the shade in the room's corners."""
    deep = BOTTOM - SKIRTING
    pen.fill(box(LEFT, SKIRTING, RIGHT - LEFT, deep), colour)
    for x in range(int(LEFT) - 52, int(RIGHT), 52):
        if check:
            pen.fill(f"M{x} {BOTTOM}l13 -13h26l-13 13ZM{x + 39} {BOTTOM - 13}l13 -13h26l-13 13Z", check)
        else:
            pen.line(f"M{x} {BOTTOM}l{deep} {-deep}", 1.6, darker(colour, 0.22))
    pen.line([(LEFT, SKIRTING), (RIGHT, SKIRTING)], 2, darker(colour, 0.5))
    soft(pen, [(LEFT - 4, TOP - 4), (LEFT + deep, TOP - 4), (LEFT + deep, SKIRTING), (LEFT - 4, BOTTOM + 4)], side_wall)
    for edge in (box(LEFT - 60, TOP - 50, 1100, 76), box(RIGHT - 12, TOP, 70, 700), box(LEFT - 50, TOP, 70, 700)):
        pen.fill(edge, faded(PLUM, 0.42), blur=24)
