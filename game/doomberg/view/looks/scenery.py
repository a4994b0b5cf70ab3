"""The looks of what stays put and holds things up: the beam and the furniture. And the cat and the twin."""

import math

from game.core.words import N_
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Phase
from game.doomberg.sim.parts import PARTS, size_of
from game.doomberg.view.looks.look import Card, Figure, PartLook, Portrait, Reaction, Toy
from game.doomberg.view.sets import SETS, furniture
from game.doomberg.view.sets.brush import Brush
from game.doomberg.view.sets.pastimes import draw_limbs
from game.stage.colours import RED, SHADOW, WHITE, faded
from game.stage.easing import clamp, wave
from game.stage.geometry import Points, Rect, placed
from game.stage.render.canvas import Canvas

_SHADE = faded(SHADOW, 0.22)
_STRIPE_GAP_PX, _SHELF_PX = 18, 12


def shade_outline(canvas: Canvas, toy: Toy) -> None:
    """The shadow of a toy that comes in many sizes, from its shapes."""
    x, y, angle = toy.pose
    for shape in PARTS[toy.part.type].shapes(toy.part):
        xs, ys = zip(*shape.points, strict=True)
        area = Rect(min(xs), min(ys), max(xs), max(ys)).grown(shape.radius + 3)
        (middle,) = placed([area.centre], x + 16, y + 5, angle)
        canvas.card(*middle, area.width, area.height, _SHADE, radius=4, line=0, angle=angle, lip=0, shadow=0, blur=8)


def _draw_beam(canvas: Canvas, toy: Toy) -> None:
    reach = size_of(toy.part)[0] / 2
    toy.stretch(canvas, "doomberg/beam", toy.at(-reach, 0), toy.at(reach, 0))
    stripes = int((reach - 9) / _STRIPE_GAP_PX)
    for stripe in range(-stripes, stripes + 1):
        toy.draw(canvas, "doomberg/beam-stripe", stripe * _STRIPE_GAP_PX, z=-1)


def _brush(canvas: Canvas, toy: Toy) -> Brush:
    x, y, angle = toy.pose
    return Brush(canvas, x, y, angle, toy.scale, toy.opacity, toy.tint)


def _draw_block(canvas: Canvas, toy: Toy) -> None:
    SETS[toy.set].furnishing.paint_block(_brush(canvas, toy), Rect.around(0, 0, *size_of(toy.part)))


def _draw_table(canvas: Canvas, toy: Toy) -> None:
    furniture.paint_table(_brush(canvas, toy), Rect.around(0, 0, *size_of(toy.part)), SETS[toy.set].furnishing.timber)


def _draw_shelf(canvas: Canvas, toy: Toy) -> None:
    area = Rect.around(0, 0, size_of(toy.part)[0], _SHELF_PX)
    furniture.paint_shelf(_brush(canvas, toy), area, SETS[toy.set].furnishing.timber)


def _draw_cat(canvas: Canvas, toy: Toy) -> None:
    if toy.phase is Phase.WAITING:
        toy.draw(canvas, "doomberg/cat", 0, 0.5 * wave(toy.time_s, 3), z=-4)
    else:
        leap = 46 * math.sin(math.pi * clamp(toy.age_s / 0.5))
        toy.draw(canvas, "doomberg/cat-startled", 0.7 * wave(toy.time_s, 0.08), -leap, z=-4)


def draw_snores(canvas: Canvas, toy: Toy, u: float, v: float) -> None:
    for snore in range(2) if toy.phase is Phase.WAITING else ():
        risen = (toy.time_s / 2.2 + snore / 2 + 0.2) % 1
        tint = faded(WHITE, toy.opacity * math.sin(math.pi * risen))
        at = toy.at(u + 5 * risen, v - 24 * risen)
        canvas.sprite("doomberg-gadgets/snore", *at, angle=0.2, scale=toy.scale * (0.5 + 0.6 * risen), tint=tint)


def draw_stick_figure(canvas: Canvas, x: float, y: float, scale: float) -> None:
    """The NPC or its twin, where it is too small for a pastime."""
    bones = (((-9, -3), (0, -33), (9, -3)), ((0, -33), (0, -66)), ((-20, -48), (0, -58), (22, -52)))
    limbs: list[Points] = [placed(bone, x, y, scale=scale) for bone in bones]
    if scale > 0.3:
        draw_limbs(canvas, limbs, RED, scale)
    else:
        for limb in limbs:
            canvas.stroke(limb, max(1.5, 8 * scale), RED, wobble=0)
    canvas.sprite("doomberg/head", x, y - 80 * scale, scale=scale)


_ROLLS_OFF = (((-30, -40), (50, -38), (100, 10)),)

LOOKS = {
    Kind.BEAM: PartLook(
        "doomberg/beam",
        "doomberg/plank",
        Portrait(0.7, -9, -20, size=(84, 10)),
        Card(
            N_("A plank of any length. Drag its ends."),
            (Figure(Kind.BEAM, 0, 14, -14, scale=0.9), Figure(Kind.BALL, 30, -15)),
            arrows=(((94, -10), (126, -18)), ((-94, 38), (-126, 46))),
        ),
        draw=_draw_beam,
        shadow=shade_outline,
        still=True,
    ),
    Kind.BLOCK: PartLook(
        "",
        "doomberg/crate",
        Portrait(0.36, -7, size=(104, 84)),
        Card(
            N_("Solid furniture, to suit the set. Drag its edges."),
            (Figure(Kind.BLOCK, 0, 20, scale=0.65), Figure(Kind.BALL, -6, -35)),
            arrows=(((58, 20), (100, 20)), ((-50, 20), (-92, 20))),
        ),
        draw=_draw_block,
        shadow=shade_outline,
        still=True,
    ),
    Kind.TABLE: PartLook(
        "",
        "doomberg/plank",
        Portrait(0.4, -7, size=(110, 70)),
        Card(
            N_("Things stand on it. Drag its edges."),
            (Figure(Kind.TABLE, -10, 22, scale=0.7), Figure(Kind.BALL, -54, -33)),
            arrows=_ROLLS_OFF,
        ),
        draw=_draw_table,
        shadow=shade_outline,
        still=True,
    ),
    Kind.SHELF: PartLook(
        "",
        "doomberg/plank",
        Portrait(0.55, -12, size=(84, 12)),
        Card(
            N_("Holds things on the wall. Drag its ends."),
            (Figure(Kind.SHELF, -10, -10, scale=1), Figure(Kind.BALL, -54, -33)),
            arrows=_ROLLS_OFF,
        ),
        draw=_draw_shelf,
        shadow=shade_outline,
        still=True,
    ),
    Kind.CAT: PartLook(
        "doomberg/cat",
        "doomberg/flop",
        Portrait(0.9, -12),
        Card(
            N_("Sleeps. A puzzle with a cat is lost if it is woken."),
            (Figure(Kind.CAT, -66, 20, scale=1.3), Figure(Kind.CAT, 66, 20, phase=Phase.DONE, scale=1.3)),
            arrows=(((-20, 14), (16, 14)),),
        ),
        draw=_draw_cat,
        trim=lambda canvas, toy: draw_snores(canvas, toy, -14, -18),
        spins=True,
        reactions={Phase.DONE: Reaction("doomberg/yowl", N_("MEOW!"), "#b9b4cf", loud=True)},
    ),
    Kind.TWIN: PartLook(
        "",
        "doomberg/flop",
        Portrait(0.44, 11),
        Card(
            N_("A second NPC. Both have to be doomed."),
            (Figure(Kind.TWIN, -40, 52, scale=1), Figure(Kind.TWIN, 40, 52, scale=1)),
        ),
        draw=lambda canvas, toy: draw_stick_figure(canvas, toy.pose[0], toy.pose[1], toy.scale),
    ),
}
