"""A puzzle as a diagram: its zones, the untouched run in grey, and the solution's run in colour."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim import arena, npc
from game.doomberg.sim.design import Convex, Kind, Part, disc, outline
from game.doomberg.sim.events import Doomed, Exploded
from game.doomberg.sim.fields import field_of
from game.doomberg.sim.machine import Machine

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
    for part in (*puzzle.scenery, *puzzle.solution):
        colour = _COLOURS.get(part.type, "saddlebrown")
        for shape in outline(part):
            _draw(pen, shape, colour, "lime" if part in puzzle.solution else None, 4)
        if field := field_of(part):
            _draw(pen, field, None, colour)
        if part.type.aims:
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
            if isinstance(event, Doomed):
                return f"doom at {event.time_s:.1f} s"
            if isinstance(event, Exploded):
                _draw(pen, disc(40, event.x, event.y), None, colour or "red", 2)
        now = machine.snapshot()
        for index, part in enumerate(design.parts):
            if part.type.moves and index not in now.spent and now.tick % DOT_EVERY_TICKS == 0:
                _draw(pen, disc(2, *now.poses[index][:2]), colour or _COLOURS[part.type], None)
    return "no doom"


def _draw(pen: ImageDraw.ImageDraw, shape: Convex, fill: str | None, edge: str | None, width: int = 1) -> None:
    if len(shape.points) == 1:
        pen.circle(shape.points[0], shape.radius, fill, edge, width)
    else:
        pen.polygon(shape.points, fill, edge, width)
