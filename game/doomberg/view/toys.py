"""How the parts look: on stage, in the tray and in a thumbnail."""

import cmath
import math
from collections.abc import Sequence

from game.doomberg.sim import arena
from game.doomberg.sim.parts import PIVOT_RISE, Contraption, Kind, Part
from game.doomberg.view.theatre import BOARDS, NEAR_HILL, SKY_LOW, SKY_TOP
from game.stage.canvas import Canvas
from game.stage.colours import CLEAR, INK, RED
from game.stage.geometry import Rect, arc, placed

Pose = Sequence[float]
"""x, y and angle; a seesaw's are its plank's."""

MODELS = {kind: f"doomberg/{kind}" for kind in Kind}
POST, BLADE, SWIRL = "doomberg/post", "doomberg/blade", "doomberg/swirl"
PORTAL_COLOURS = ("#4fe3ff", "#ff7ad9", "#a6f25c", "#ffa94d", "#c9a6ff")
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


def draw_shadows(canvas: Canvas, toys: Sequence[tuple[Kind, Pose]]) -> None:
    # Kind by kind, because each kind's shadow is a texture of its own.
    for kind, (x, y, angle) in sorted(toys, key=lambda toy: toy[0]):
        canvas.shadow(MODELS[kind], x, y, angle=angle)


def draw_spark(canvas: Canvas, pose: Pose, time_s: float, scale: float = 1) -> None:
    ((x, y),) = placed([FUSE_TIP], pose[0], pose[1], pose[2], scale)
    flicker = 1 + 0.15 * math.sin(time_s * 11 + x)
    canvas.sprite("doomberg/spark", x, y, angle=time_s * 3, scale=scale * flicker)


def draw_thumbnail(canvas: Canvas, design: Contraption, area: Rect) -> None:
    """The machine in small, closing in on the part of the stage that it uses."""
    left = min(design.npc.x - 380, *(part.x - 90 for part in design.parts), arena.WIDTH)
    top = min(design.npc.y - 200, *(part.y - 50 for part in design.parts), arena.HEIGHT)
    scale = min(area.width / (arena.WIDTH - max(left, 0)), area.height / (arena.HEIGHT - max(top, 0)))

    def at(x: float, y: float) -> tuple[float, float]:
        return area.right - (arena.WIDTH - x) * scale, area.bottom - (arena.HEIGHT - y) * scale

    ground = at(0, arena.GROUND)[1]
    canvas.fill(area.corners, SKY_TOP, to=SKY_LOW)
    canvas.fill(arc(area.centre[0], ground, area.width / 2, area.height / 5, math.pi, math.tau), NEAR_HILL)
    canvas.fill(Rect(area.left, ground, area.right, area.bottom).corners, BOARDS)
    for part in design.parts:
        x, y, angle = resting_pose(part)
        if area.holds(*at(x, y)):
            draw_toy(canvas, part.type, (*at(x, y), angle), scale=scale, line=0.9)
    feet = at(design.npc.x, design.npc.y)
    for limb in (((-9, 0), (0, -33), (9, 0)), ((0, -33), (0, -66)), ((-20, -48), (0, -58), (22, -52))):
        canvas.stroke(placed(limb, *feet, scale=scale), max(1.5, 8 * scale), RED, wobble=0)
    canvas.stroke(area.corners, 2.2, INK, closed=True)
    canvas.sprite("doomberg/head", *at(design.npc.x, design.npc.y - 80), scale=scale)
