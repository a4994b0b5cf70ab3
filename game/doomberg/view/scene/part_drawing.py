"""Draws any part from its look: on stage, in the tray and in a thumbnail."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.doomberg.play.editor.line_paths import is_belt, path_of
from game.doomberg.sim.design import Contraption, Kind, Part, SetName
from game.doomberg.sim.overlap import bounds
from game.doomberg.sim.parts import PARTS, outline, size_of
from game.doomberg.view.looks import LOOKS, lines
from game.doomberg.view.looks.look import Pose, Toy
from game.stage.colours import PURPLE, WHITE
from game.stage.geometry import Point, Rect, placed
from game.stage.render.canvas import Canvas

_BOLT_GAP_PX = 34


def resting_pose(part: Part) -> Pose:
    return PARTS[part.type].start_pose(part)


def at_rest(part: Part, *, opacity: float = 1, set_name: SetName = SetName.GARDEN) -> Toy:
    return Toy(part, resting_pose(part), opacity=opacity, phase=LOOKS[part.type].at_rest, set=set_name)


def area_of(part: Part, pose: Pose | None = None) -> Rect:
    """The box round a solid part, where it starts or else at a pose."""
    if pose is not None:
        start = resting_pose(part)
        part = replace(part, x=part.x + pose[0] - start[0], y=part.y + pose[1] - start[1], angle=pose[2])
    shapes = PARTS[part.type].shapes(part)
    return Rect(
        *bounds(shape.placed(part.x, part.y, part.angle if pose else resting_pose(part)[2]) for shape in shapes)
    )


def draw_toy(canvas: Canvas, toy: Toy) -> None:
    look = LOOKS[toy.part.type]
    if look.draw:
        look.draw(canvas, toy)
    else:
        toy.draw(canvas, look.model, z=look.z)


def draw_whole(canvas: Canvas, toy: Toy) -> None:
    """With its trim, unless it is faint."""
    draw_toy(canvas, toy)
    if toy.opacity > 0.5 and (trim := LOOKS[toy.part.type].trim):
        trim(canvas, toy)


def draw_portrait(canvas: Canvas, kind: Kind, set_name: SetName, *, spent: bool) -> None:
    """A kind as its button in the tray shows it."""
    look = LOOKS[kind]
    scale, y, degrees, thickness, x, size = look.portrait
    squash = (1 - thickness) / (1 + thickness)
    part = Part(kind, 0, 0, length=size[0], height=size[1]) if size else Part(kind, 0, 0)
    toy = Toy(part, (x, y, math.radians(degrees)), scale / (1 + squash), squash, 1.9, 0.35 if spent else 1)
    toy.phase, toy.set = look.at_rest, set_name
    draw_whole(canvas, toy)


def draw_faintly(
    canvas: Canvas, design: Contraption, indices: Sequence[int], opacity: float, poses: Sequence[Pose] | None = None
) -> None:
    """Ghosts of some parts, where they start or else at a snapshot's poses."""
    parts, colours = design.parts, own_colours(design.parts)
    for index in indices:
        if parts[index].type is Kind.ROPE:
            lines.draw_rope(canvas, path_of(parts, index, poses), opacity=opacity)
    for index in indices:
        if not PARTS[parts[index].type].connects:
            toy = at_rest(parts[index], opacity=opacity, set_name=design.set)
            toy.pose, toy.colour = toy.pose if poses is None else poses[index], colours.get(index, "")
            draw_toy(canvas, toy)


def draw_line(canvas: Canvas, parts: Sequence[Part], index: int, path: Sequence[Point], scale: float = 1) -> None:
    """A rope, wire or belt at rest, along a path."""
    if parts[index].type is Kind.ROPE:
        lines.draw_rope(canvas, path, scale=scale)
    elif is_belt(parts, index):
        lines.draw_belt(canvas, path[0], path[-1], scale=scale)
    else:
        lines.draw_wire(canvas, path, scale=scale)


def own_colours(parts: Sequence[Part]) -> dict[int, str]:
    """Of the parts whose look deals them out."""
    dealers = [look.colours for look in LOOKS.values() if look.colours]
    return {index: colour for deal in dealers for index, colour in deal(parts).items()}


def draw_fixings(canvas: Canvas, scenery: Sequence[Part], *, running: bool) -> None:
    """A puzzle's own toys are bolted down, with one bolt to a joint. A loose one wears a padlock until Run."""
    bolts: list[Point] = []
    for part in (part for part in scenery if PARTS[part.type].counts and outline(part)):
        look, length = LOOKS[part.type], size_of(part)[0]
        places = look.bolts or (((10 - length / 2, 0), (length / 2 - 10, 0)) if length else ())
        for at in placed(places, part.x, part.y, resting_pose(part)[2]):
            if all(math.dist(at, other) > _BOLT_GAP_PX for other in bolts):
                bolts.append(at)
                canvas.sprite("doomberg/bolt", *at, angle=sum(at), scale=1.05 if PARTS[part.type].crosses else 0.8)
        if not (places or running):
            canvas.sprite("doomberg/lock", part.x + look.padlock[0], part.y + look.padlock[1], angle=0.15)


def draw_halo(canvas: Canvas, part: Part, colour: str = "#f4ecffb0", ink: str = PURPLE) -> None:
    """Round a solid part."""
    shapes, angle = PARTS[part.type].shapes(part), resting_pose(part)[2]
    area = Rect(*bounds(shapes)).grown(9)
    round_ = len(shapes) == len(shapes[0].points) == 1
    ((x, y),) = placed([area.centre], part.x + (0 if round_ else 4), part.y - (0 if round_ else 3), angle)
    radius = area.width / 2 if round_ else 8
    size = (area.width + (0 if round_ else 4), area.height + (0 if round_ else 4))
    canvas.card(x, y, *size, colour, radius=radius, line=2.6, ink=ink, angle=angle, lip=0, shadow=0, dash=7)


def draw_stars(canvas: Canvas, stars: int, x: float, y: float, scale: float, *, unearned: str = WHITE) -> None:
    for star in range(3):
        sprite, tint = ("ui/star", WHITE) if star < stars else ("ui/star-empty", unearned)
        canvas.sprite(sprite, x + (star - 1) * 104 * scale, y, scale=scale, tint=tint)
