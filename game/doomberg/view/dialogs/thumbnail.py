"""A machine or a puzzle in small, closing in on the part of the stage that it uses."""

import math
from collections.abc import Sequence

from game.doomberg.play.editor.line_paths import path_of
from game.doomberg.play.puzzles.puzzle import Zone
from game.doomberg.sim import arena
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.parts import outline
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.scenery import draw_stick_figure
from game.doomberg.view.scene.part_drawing import area_of, at_rest, draw_line, draw_toy, own_colours
from game.doomberg.view.sets import SETS
from game.stage.colours import DARK_GREEN, INK, WHITE, faded
from game.stage.easing import clamp
from game.stage.geometry import Point, Rect, arc
from game.stage.render.canvas import Canvas

_NARROWEST_PX, _LOWEST_TOP = 480, 380
_MOST_ZONES = 8


def draw_thumbnail(canvas: Canvas, design: Contraption, area: Rect, zones: Sequence[Zone] = ()) -> None:
    npc, parts, look = design.npc, design.parts, SETS[design.set]
    paths = {index: path_of(parts, index) for index, part in enumerate(parts) if not outline(part)}
    seen = [area_of(part).grown(36) for part in parts if outline(part)]
    seen += [Rect.around(*end, 50, 50) for path in paths.values() for end in (path[0], path[-1])]
    seen += [Rect(zone.left, zone.top, zone.right, zone.bottom).grown(20) for zone in zones]
    seen.append(Rect(npc.x - 60, npc.y - 120, npc.x + 80, npc.y))
    left, right = max(0, min(box.left for box in seen)), min(arena.WIDTH, max(box.right for box in seen))
    top = clamp(min(box.top for box in seen), 0, _LOWEST_TOP)
    scale = min(area.width / max(right - left, _NARROWEST_PX), area.height / (arena.HEIGHT - top))

    def at(x: float, y: float) -> Point:
        return area.centre[0] + (x - (left + right) / 2) * scale, area.bottom - (arena.HEIGHT - y) * scale

    ground = at(0, arena.GROUND)[1]
    canvas.fill(area.corners, look.sky[0], to=look.sky[1])
    canvas.fill(arc(area.centre[0], ground, area.width / 2, area.height / 5, math.pi, math.tau), look.hill)
    canvas.fill(Rect(area.left, ground, area.right, area.bottom).corners, look.floor)
    for zone in zones[:_MOST_ZONES]:
        box = Rect(
            *at(max(zone.left, left), max(zone.top, top)), *at(min(zone.right, right), min(zone.bottom, arena.GROUND))
        )
        size = (max(box.width, 1), max(box.height, 1))
        canvas.card(*box.centre, *size, faded(WHITE, 0.5), radius=1, line=1, ink=DARK_GREEN, lip=0, shadow=0, wobble=0)
    colours = own_colours(parts)

    def draw_solids(*, still: bool) -> None:
        for index, part in enumerate(parts):
            toy = at_rest(part, set_name=design.set)
            x, y, angle = toy.pose
            if index not in paths and LOOKS[part.type].still is still and area.holds(*at(x, y)):
                toy.pose, toy.scale, toy.line = (*at(x, y), angle), scale, min(0.9, 4 * scale)
                toy.colour = colours.get(index, "")
                draw_toy(canvas, toy)

    draw_solids(still=True)
    for index, path in paths.items():
        if all(area.holds(*at(*point)) for point in path):
            draw_line(canvas, parts, index, [at(*point) for point in path], max(scale, 0.25))
    draw_solids(still=False)
    canvas.stroke(area.corners, 2.2, INK, closed=True)
    draw_stick_figure(canvas, *at(npc.x, npc.y), scale)
    if look.pastime.hat:
        canvas.sprite(look.pastime.hat, *at(npc.x, npc.y - 91), scale=scale)
