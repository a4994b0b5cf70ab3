"""A machine or a puzzle in small, closing in on the part of the stage that it uses."""

import math
from collections.abc import Sequence

from game.doomberg.play.puzzles.puzzle import Zone
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption
from game.doomberg.view.looks.look import Toy
from game.doomberg.view.scene.part_drawing import draw_toy, own_colours, resting_pose
from game.doomberg.view.scene.theatre import BOARDS, NEAR_HILL, SKY_LOW, SKY_TOP
from game.stage.colours import DARK_GREEN, INK, RED, WHITE, faded
from game.stage.easing import clamp
from game.stage.geometry import Point, Rect, arc, placed
from game.stage.render.canvas import Canvas

_NARROWEST_PX, _LOWEST_TOP = 480, 380
_MOST_ZONES = 8


def draw_thumbnail(canvas: Canvas, design: Contraption, area: Rect, zones: Sequence[Zone] = ()) -> None:
    npc = design.npc
    seen = [Rect.around(part.x, part.y, 170, 110) for part in design.parts]
    seen += [Rect(zone.left, zone.top, zone.right, zone.bottom).grown(20) for zone in zones]
    seen.append(Rect(npc.x - 60, npc.y - 120, npc.x + 80, npc.y))
    left, right = max(0, min(box.left for box in seen)), min(arena.WIDTH, max(box.right for box in seen))
    top = clamp(min(box.top for box in seen), 0, _LOWEST_TOP)
    scale = min(area.width / max(right - left, _NARROWEST_PX), area.height / (arena.HEIGHT - top))

    def at(x: float, y: float) -> Point:
        return area.centre[0] + (x - (left + right) / 2) * scale, area.bottom - (arena.HEIGHT - y) * scale

    ground = at(0, arena.GROUND)[1]
    canvas.fill(area.corners, SKY_TOP, to=SKY_LOW)
    canvas.fill(arc(area.centre[0], ground, area.width / 2, area.height / 5, math.pi, math.tau), NEAR_HILL)
    canvas.fill(Rect(area.left, ground, area.right, area.bottom).corners, BOARDS)
    for zone in zones[:_MOST_ZONES]:
        box = Rect(
            *at(max(zone.left, left), max(zone.top, top)), *at(min(zone.right, right), min(zone.bottom, arena.GROUND))
        )
        size = (max(box.width, 1), max(box.height, 1))
        canvas.card(*box.centre, *size, faded(WHITE, 0.5), radius=1, line=1, ink=DARK_GREEN, lip=0, shadow=0, wobble=0)
    colours = own_colours(design.parts)
    for index, part in enumerate(design.parts):
        x, y, angle = resting_pose(part)
        if area.holds(*at(x, y)):
            toy = Toy(part, (*at(x, y), angle), scale, line=min(0.9, 4 * scale), colour=colours.get(index, ""))
            draw_toy(canvas, toy)
    for limb in (((-9, 0), (0, -33), (9, 0)), ((0, -33), (0, -66)), ((-20, -48), (0, -58), (22, -52))):
        canvas.stroke(placed(limb, *at(npc.x, npc.y), scale=scale), max(1.5, 8 * scale), RED, wobble=0)
    canvas.stroke(area.corners, 2.2, INK, closed=True)
    canvas.sprite("doomberg/head", *at(npc.x, npc.y - 80), scale=scale)
