"""How the parts look: on stage, in the tray and in a thumbnail."""

import cmath
import math
from collections.abc import Sequence

from game.doomberg.play.editor.overlap import bounds
from game.doomberg.sim.design import PIVOT_RISE, Kind, Part, outline, twins
from game.stage.colours import CLEAR, PURPLE, WHITE
from game.stage.geometry import Point, Rect, placed
from game.stage.render.batch import Floats
from game.stage.render.canvas import Canvas

Pose = Sequence[float]
"""x, y and angle; a seesaw's are its plank's."""

MODELS = {kind: f"doomberg/{kind}" for kind in Kind}
ONE_PIECE = frozenset(Kind) - {Kind.SEESAW, Kind.FAN, Kind.PORTAL}
POST, BLADE, SWIRL = "doomberg/post", "doomberg/blade", "doomberg/swirl"
PORTAL_COLOURS = ("#ff6fd2", "#ffa030", "#8fe83c", "#b58cff", "#3fe0ff")
_DULL = "#8d8791"
_BOLTS = {
    Kind.RAMP: ((-50, 0), (50, 0)),
    Kind.PLATFORM: ((-65, 0), (65, 0)),
    Kind.SEESAW: ((0, 11),),
    Kind.FAN: ((-12, -20), (-12, 20)),
    Kind.MAGNET: ((0, -13),),
    Kind.PORTAL: ((-14, -23), (-14, 23)),
}
_BOLT_GAP_PX = 34
_HUB, _FORESHORTENING = (5.0, 0.0), 0.45
FUSE_TIP = (21.0, -27.0)
_ROUND_Z = -4.0
"""Round toys roll along the front edge of blocks, so they are drawn just before them."""
_Z = {kind: _ROUND_Z if kind in (Kind.BALL, Kind.SPRING, Kind.EXPLOSIVE) else 0.0 for kind in Kind}


def resting_pose(part: Part) -> Pose:
    return (part.x, part.y - PIVOT_RISE, 0.0) if part.type is Kind.SEESAW else (part.x, part.y, part.angle)


def draw_toy(
    canvas: Canvas,
    kind: Kind,
    pose: Pose,
    *,
    scale: float = 1,
    squash: float = 0,
    line: float = 2.5,
    opacity: float = 1,
    tint: str = CLEAR,
    spin: float = 0,
    glow: str = PORTAL_COLOURS[0],
) -> None:
    """`spin` turns a fan's blades and a portal's swirl, and `glow` is the swirl's colour."""
    x, y, angle = pose
    if kind is Kind.SEESAW:
        canvas.model(POST, x, y + PIVOT_RISE * scale, scale=scale, line=line, opacity=opacity, tint=tint)
    wide, tall = scale * (1 + squash), scale * (1 - squash)
    canvas.model(
        MODELS[kind], x, y, z=_Z[kind], angle=angle, scale=wide, scale_y=tall, line=line, opacity=opacity, tint=tint
    )
    if kind is Kind.FAN:
        (hub,) = placed([_HUB], x, y, angle, scale)
        for blade in range(3):
            turn = 2 * spin + blade * math.tau / 3
            tip = complex(_FORESHORTENING * math.cos(turn), math.sin(turn))
            way, long, broad = angle + cmath.phase(tip), scale * abs(tip), scale * (1.6 - 0.8 * abs(tip))
            canvas.model(BLADE, *hub, z=-6, angle=way, scale=long, scale_y=broad, line=0.5 * line, opacity=opacity)
    elif kind is Kind.PORTAL:
        canvas.model(SWIRL, x, y, angle=-spin / 2, scale=scale, line=0.4 * line, opacity=opacity, tint=glow)


def draw_plain_toys(canvas: Canvas, kind: Kind, poses: Floats) -> None:
    """Many at once, of a kind that is `ONE_PIECE`."""
    canvas.models(MODELS[kind], poses, z=_Z[kind])


def draw_spark(canvas: Canvas, pose: Pose, time_s: float, scale: float = 1) -> None:
    ((x, y),) = placed([FUSE_TIP], pose[0], pose[1], pose[2], scale)
    flicker = 1 + 0.15 * math.sin(time_s * 11 + x)
    canvas.sprite("doomberg/spark", x, y, angle=time_s * 3, scale=scale * flicker)


def portal_colours(parts: Sequence[Part]) -> dict[int, str]:
    """Twins share a colour, and a portal without one is dull."""
    pairs = twins(parts)
    colours = {index: _DULL for index, part in enumerate(parts) if part.type is Kind.PORTAL}
    for number, first in enumerate(sorted(index for index, twin in pairs.items() if index < twin)):
        colours[first] = colours[pairs[first]] = PORTAL_COLOURS[number % len(PORTAL_COLOURS)]
    return colours


def draw_fixings(canvas: Canvas, scenery: Sequence[Part], *, running: bool) -> None:
    """Scenery is bolted to the backdrop, with one bolt to a joint. A loose piece wears a padlock until Run."""
    bolts: list[Point] = []
    for part in scenery:
        for at in placed(_BOLTS.get(part.type, ()), part.x, part.y, part.angle if part.type.turns else 0):
            if all(math.dist(at, other) > _BOLT_GAP_PX for other in bolts):
                bolts.append(at)
                canvas.sprite("doomberg/bolt", *at, angle=sum(at), scale=1.05)
        if part.type not in _BOLTS and not running:
            corner = 0 if part.type is Kind.DOMINO else 10
            canvas.sprite("doomberg/lock", part.x + corner, part.y + corner, angle=0.15)


def draw_halo(canvas: Canvas, part: Part, colour: str = "#f4ecffb0", ink: str = PURPLE) -> None:
    area = Rect(*bounds(outline(Part(part.type, 0, 0)))).grown(9)
    round_ = len(outline(part)[0].points) == 1
    ((x, y),) = placed([area.centre], part.x + (0 if round_ else 4), part.y - (0 if round_ else 3), part.angle)
    radius = area.width / 2 if round_ else 8
    size = (area.width + (0 if round_ else 4), area.height + (0 if round_ else 4))
    canvas.card(x, y, *size, colour, radius=radius, line=2.6, ink=ink, angle=part.angle, lip=0, shadow=0, dash=7)


def draw_stars(canvas: Canvas, stars: int, x: float, y: float, scale: float, *, unearned: str = WHITE) -> None:
    for star in range(3):
        sprite, tint = ("ui/star", WHITE) if star < stars else ("ui/star-empty", unearned)
        canvas.sprite(sprite, x + (star - 1) * 104 * scale, y, scale=scale, tint=tint)
