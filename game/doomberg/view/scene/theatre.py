"""The toy theatre: a painted backdrop, boards, curtains and a valance. Lengths are page pixels."""

import math

from game.doomberg.sim import arena
from game.stage.colours import INK, SHADOW, YELLOW, darker, faded, lighter, mix
from game.stage.geometry import PAGE, Point, Points, Rect, arc, placed, spline
from game.stage.render.canvas import Canvas

WORLD_X, WORLD_Y = 40.0, 20.0
"""Where the world's origin is on the page."""
FLOOR_Y = arena.GROUND + WORLD_Y
APRON_Y = FLOOR_Y + 4
TRAY_Y = APRON_Y + 30
OPENING = Rect(40, 58, 1240, APRON_Y)
"""What the curtains leave open."""
STAGE = PAGE.grown(20_000)._replace(bottom=APRON_Y + 4)
"""Nothing on stage is drawn below this, so the apron can lie just over the backdrop, where it is cheapest to show."""
BACKDROP, APRON = -2, -1
"""Their places in the order of layers."""

TAGS = Rect(400, 0, 880, 88)
"""Where a puzzle's conditions hang."""
CURTAIN = "#c8363c"
SPOTLIGHT = "doomberg-spotlight"


def on_page(area: Rect) -> Rect:
    """An area of the world, with the whole stage in view."""
    return Rect(area.left + WORLD_X, area.top + WORLD_Y, area.right + WORLD_X, area.bottom + WORLD_Y)


def paint_surround(canvas: Canvas, area: Rect, wing: str, floor: str) -> None:
    """Over a set's backdrop: its side wall, its boards, and the shadows of the curtains."""
    canvas.shape([(30, -10), (72, -10), (72, 582), (30, 606)], wing, 1.5, darker(wing))
    boards = Rect(area.left - 10, FLOOR_Y - 19, area.right + 10, APRON_Y + 2)
    canvas.shape(boards.corners, floor, 2)
    seam = faded(darker(floor, 0.5), 0.6)
    for x in range(round(boards.left), round(boards.right), 58):
        canvas.stroke([(x, boards.bottom), (x + boards.height * 1.38, boards.top + 1)], 1.3, seam)
    canvas.patch(640, 44, 1400, 44, faded(SHADOW, 0.3), blur=14)
    for side in (1, -1):
        edge = [(640 + side * (x + 4 - 640), y + 3) for x, y in _drape(40, APRON_Y, 50)]
        canvas.stroke(edge, 10, faded(SHADOW, 0.28), blur=12, wobble=0)


def paint_flat(canvas: Canvas, ridge: Points, bottom: float, colour: str) -> None:
    """A hill cut from card, with its pale edge catching the light."""
    outline = [*ridge, (ridge[-1][0], bottom), (ridge[0][0], bottom)]
    canvas.stroke(placed(ridge, 5, -2), 5, faded(SHADOW, 0.14), blur=7, wobble=0)
    canvas.fill(placed(outline, 2.5, -2.5), mix(colour, "#fff6dc", 0.45))
    canvas.fill(outline, colour)


def paint_curtain(canvas: Canvas, x: float, side: int, width: float, height: float, top: float) -> None:
    """Hangs from `x`, and reaches to the right if `side` is 1 or to the left if it is -1."""

    def hung(points: Points) -> list[Point]:
        return [(x + side * u, v) for u, v in points]

    edge = _drape(width, height, top)
    canvas.fill(hung([(-5, 0), *edge, (-5, height)]), CURTAIN)
    for share in (0.2, 0.55, 0.86):
        canvas.stroke(hung([(u * share, v) for u, v in edge]), width * 0.17, darker(CURTAIN, 0.3), wobble=0.8)
        canvas.stroke(hung([(u * (share - 0.16), v) for u, v in edge]), 2, lighter(CURTAIN, 0.2))
    canvas.stroke(hung(edge), 3)
    tie_x, tie_y = x + side * width * 0.27, height * 0.595
    canvas.card(tie_x, tie_y, width * 0.7 + 12, 12, YELLOW, radius=5, line=2.2, angle=-0.17 * side, lip=3, shadow=0)


def paint_valance(canvas: Canvas, area: Rect, swag_px: float, *, beads: bool = True) -> None:
    """Its swags hang below the area."""
    first, last = math.floor(area.left / swag_px), math.ceil(area.right / swag_px)
    swags = [number * swag_px for number in range(last, first - 1, -1)]
    hem = [point for x in swags for point in arc(x, area.bottom, swag_px / 2, swag_px * 0.27, 0, math.pi)[:-1]]
    outline = [(hem[-1][0], area.top), (hem[0][0], area.top), *hem]
    canvas.fill(outline, darker(CURTAIN))
    canvas.fill(placed(outline, -2, -4), CURTAIN)
    canvas.stroke(hem, 3)
    for x in swags if beads else ():
        canvas.stroke(arc(x, area.bottom - 2, 26, 12, 0.35, 2.8), 2.2, YELLOW, dash=(0.1, 6), wobble=0)


def paint_proscenium(canvas: Canvas, area: Rect) -> None:
    """Everything in front of the stage, out to the edges of a window of any shape."""
    for x, side, beyond in ((PAGE.left, 1, area.left), (PAGE.right, -1, area.right)):
        canvas.fill(Rect(min(x, beyond) - 1, area.top, max(x, beyond) + 1, APRON_Y).corners, CURTAIN)
        for fold in range(12, round(abs(beyond - x)), 26):
            canvas.stroke([(x - side * fold, 0), (x - side * fold, APRON_Y)], 8, darker(CURTAIN, 0.3), wobble=1.2)
        paint_curtain(canvas, x, side, 40, APRON_Y, 50)
    paint_valance(canvas, Rect(area.left - 10, area.top - 10, area.right + 10, 44), 64)
    for x in range(round(area.left), round(area.right), 32) if area.top < 0 else ():
        canvas.stroke([(x, area.top), (x, -14)], 9, darker(CURTAIN, 0.3), wobble=1.2)
    if area.top < 0:
        canvas.card(PAGE.centre[0], -9, area.width + 40, 12, YELLOW, line=2.2, lip=3, shadow=0)
    left, right = area.left - 10, area.right + 10
    canvas.shape(Rect(left, APRON_Y, right, area.bottom + 10).corners, "#b98650", 3.5)
    canvas.shape(Rect(left, APRON_Y, right, TRAY_Y).corners, "#4a2f3c", 3, INK)
    flutes = [(x, 716 + 2.5 * math.sin(x / 2.2)) for x in range(round(left), round(right), 2)]
    canvas.stroke(flutes, 1.2, "#7d5430", wobble=0)


def _drape(width: float, height: float, top: float) -> list[Point]:
    """A curtain's free edge, from the rail, in to its tie, and down to the boards."""
    tie = (width * 0.6, height * 0.6)
    above = spline([(width * 1.5, top), (width * 1.3, height * 0.25), (width * 0.92, height * 0.48), tie])
    return [(width * 1.5, 0), *above, *spline([tie, (width * 0.9, height * 0.75), (width, height)])[1:]]
