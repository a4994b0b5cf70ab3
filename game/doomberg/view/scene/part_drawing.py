"""Draws any part from its look: on stage, in the tray and in a thumbnail."""

import math
from collections.abc import Sequence

from game.doomberg.play.editor.overlap import bounds
from game.doomberg.sim.design import Kind, Part, outline
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Pose, Toy
from game.stage.colours import PURPLE, WHITE
from game.stage.geometry import Point, Rect, placed
from game.stage.render.canvas import Canvas

_BOLT_GAP_PX = 34


def resting_pose(part: Part) -> Pose:
    dx, dy = LOOKS[part.type].rest
    return part.x + dx, part.y + dy, 0.0 if dx or dy else part.angle


def draw_toy(canvas: Canvas, toy: Toy) -> None:
    look = LOOKS[toy.part.type]
    if look.draw:
        look.draw(canvas, toy)
    else:
        toy.draw(canvas, look.model, z=look.z)


def draw_trim(canvas: Canvas, toy: Toy) -> None:
    if trim := LOOKS[toy.part.type].trim:
        trim(canvas, toy)


def draw_portrait(canvas: Canvas, kind: Kind, *, spent: bool) -> None:
    """A kind as its button in the tray shows it."""
    scale, y, degrees, thickness = LOOKS[kind].portrait
    squash = (1 - thickness) / (1 + thickness)
    toy = Toy(Part(kind, 0, 0), (-2, y, math.radians(degrees)), scale / (1 + squash), squash, 1.9, 0.35 if spent else 1)
    draw_toy(canvas, toy)
    if not spent:
        draw_trim(canvas, toy)


def own_colours(parts: Sequence[Part]) -> dict[int, str]:
    """Of the parts whose look deals them out."""
    dealers = [look.colours for look in LOOKS.values() if look.colours]
    return {index: colour for deal in dealers for index, colour in deal(parts).items()}


def draw_fixings(canvas: Canvas, scenery: Sequence[Part], *, running: bool) -> None:
    """Scenery is bolted to the backdrop, with one bolt to a joint. A loose piece wears a padlock until Run."""
    bolts: list[Point] = []
    for part in scenery:
        look = LOOKS[part.type]
        for at in placed(look.bolts, part.x, part.y, part.angle if part.type.turns else 0):
            if all(math.dist(at, other) > _BOLT_GAP_PX for other in bolts):
                bolts.append(at)
                canvas.sprite("doomberg/bolt", *at, angle=sum(at), scale=1.05)
        if not (look.bolts or running):
            canvas.sprite("doomberg/lock", part.x + look.padlock[0], part.y + look.padlock[1], angle=0.15)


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
