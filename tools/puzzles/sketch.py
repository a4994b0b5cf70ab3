"""A puzzle as a diagram: its zones, the untouched run in grey, and the solution's run in colour."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim import arena, npc
from game.doomberg.sim.connections import route
from game.doomberg.sim.design import Kind, Part
from game.doomberg.sim.events import Exploded
from game.doomberg.sim.machine import Machine
from game.doomberg.sim.parts import PARTS, field_of, outline
from game.doomberg.sim.pastime import prop_of
from game.doomberg.sim.ruleset import load_ruleset
from game.doomberg.sim.shapes import Convex, disc

RULER_PX = 100
DOT_EVERY_TICKS = 2
_COLOURS = {
    Kind.BALL: "royalblue",
    Kind.BOX: "peru",
    Kind.DOMINO: "black",
    Kind.SEESAW: "darkorange",
    Kind.SPRING: "deeppink",
    Kind.EXPLOSIVE: "red",
    Kind.FAN: "teal",
    Kind.MAGNET: "firebrick",
    Kind.PORTAL: "violet",
    Kind.ROPE: "darkgoldenrod",
    Kind.WIRE: "deepskyblue",
}


def sketch(puzzle: Puzzle) -> Image.Image:
    picture = Image.new("RGB", (arena.WIDTH, arena.HEIGHT), "white")
    pen = ImageDraw.Draw(picture)
    for zone in puzzle.zones:
        pen.rectangle((zone.left, zone.top, zone.right, zone.bottom), "#e2f7d8")
    for at in range(0, arena.WIDTH, RULER_PX):
        pen.line((at, 0, at, arena.HEIGHT), "#dddddd")
        pen.line((0, at, arena.WIDTH, at), "#dddddd")
        pen.text((at + 2, arena.GROUND), str(at), "grey", font_size=16)
    pen.line((0, arena.GROUND, arena.WIDTH, arena.GROUND), "black")
    for shape in npc.standing_outline(puzzle.npc):
        _draw(pen, shape, "green", None)
    design = puzzle.design(puzzle.solution)
    if prop := prop_of(design):
        _draw(pen, prop, "lightgreen", None)
    for index, part in enumerate(design.parts):
        declared, is_solution = PARTS[part.type], part in puzzle.solution
        colour = _COLOURS.get(part.type, "tan" if declared.crosses else "slategrey")
        for shape in outline(part):
            _draw(pen, shape, colour, "lime" if is_solution else None, 4)
        if declared.connects:
            pen.line(route(design.parts, index), "lime" if is_solution else colour, 2)
        elif not declared.crosses and part.type not in _COLOURS:
            pen.text((part.x - 20, part.y - 8), part.type, "black", font_size=16)
        if field := field_of(part, load_ruleset(puzzle.rules)):
            _draw(pen, field, None, colour)
        if declared.aims:
            pen.line(
                (part.x, part.y, part.x + 45 * math.cos(part.angle), part.y + 45 * math.sin(part.angle)), "black", 3
            )
    _trace(pen, puzzle, (), "darkgrey")
    pen.text((10, 4), f"{puzzle.name}: {_trace(pen, puzzle, puzzle.solution, None)}", "black", font_size=24)
    return picture


def _trace(pen: ImageDraw.ImageDraw, puzzle: Puzzle, placed: Sequence[Part], colour: str | None) -> str:
    """Dots a run, and says how it ended."""
    design = puzzle.design(placed)
    machine = Machine(design, puzzle.limit_s)
    while not machine.finished:
        for event in machine.tick():
            if isinstance(event, Exploded):
                _draw(pen, disc(40, event.x, event.y), None, colour or "red", 2)
        now = machine.snapshot()
        for index, part in enumerate(design.parts if now.tick % DOT_EVERY_TICKS == 0 else ()):
            for x, y, _ in (now.poses[index], *now.extras.get(index, ())):
                _draw(pen, disc(1.5, x, y), colour or _COLOURS.get(part.type, "purple"), None)
        if machine.doomed:
            return f"doom at {now.dooms[-1].time_s:.1f} s"
    return "no doom"


def _draw(pen: ImageDraw.ImageDraw, shape: Convex, fill: str | None, edge: str | None, width: int = 1) -> None:
    if len(shape.points) == 1:
        pen.circle(shape.points[0], shape.radius, fill, edge, width)
    else:
        pen.polygon(shape.points, fill, edge, width)
