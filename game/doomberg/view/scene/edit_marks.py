"""What the editor draws on the stage: ghosts, halos, grips, glows, and the line that is being drawn out."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.doomberg.play.editor import reshaping
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.editor.line_paths import path_of
from game.doomberg.play.editor.reshaping import Grip
from game.doomberg.sim.design import Contraption, Kind, Part, SetName
from game.doomberg.sim.overlap import bounds
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.view.looks import lines
from game.doomberg.view.room import IN_VIEW
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.playfield import Playfield
from game.stage.colours import CARD, DARK_GREEN, GREEN, PURPLE, RED, WHITE, faded
from game.stage.geometry import Point, Rect, placed
from game.stage.render.canvas import Canvas
from game.stage.text.layout import Style, text_width

_KNOB_BEYOND_PX = 34
_READOUT = Style(19, weight=0.3)


@dataclass
class Preview:
    """How the stage looks under the pointer, before an edit is made."""

    design: Contraption
    blocked: bool = False
    """The selection cannot stay as it is shown."""
    ghosts: list[Part] = field(default_factory=list)
    box: Rect | None = None
    loose_line: list[Point] = field(default_factory=list)
    glowing: list[int] = field(default_factory=list)
    readout: str = ""


def grips_for(chosen: Sequence[Part]) -> dict[Grip | None, Point]:
    """Of a part that is selected alone: those that stretch it, and under None, the knob that turns it."""
    if len(chosen) != 1 or not outline(part := chosen[0]):
        return {}
    grips: dict[Grip | None, Point] = {}
    grips.update(reshaping.grips_of(part).items())
    if PARTS[part.type].turns:
        left, top, right, bottom = Rect(*bounds(PARTS[part.type].shapes(part))).grown(_KNOB_BEYOND_PX)
        points_ahead = PARTS[part.type].aims and not reshaping.stands(part)
        ways = [(right, 0), (left, 0)] if points_ahead else [(0, top), (0, bottom)]
        knobs = placed(ways, part.x, part.y, part.angle)
        grips[None] = next((knob for knob in knobs if IN_VIEW.grown(-8).holds(*knob)), knobs[0])
    return grips


def draw(stage: Playfield, editor: Editor, shown: Preview, at: Point, *, grips: bool) -> None:
    under, over, parts = stage.marks, stage.hand, shown.design.parts
    under.clear()
    over.clear()
    for index in shown.glowing:
        area = part_drawing.area_of(parts[index]).grown(8)
        under.patch(*area.centre, area.width + 8, area.height + 8, faded("#d9ff9a", 0.9), radius=18, blur=14)
        part_drawing.draw_halo(over, parts[index], faded(GREEN, 0), DARK_GREEN)
    draw_chosen(stage, parts, editor.selection)
    for ghost in shown.ghosts:
        _draw_ghost(over, ghost, shown.design.set, refused=editor.forbids(ghost), alone=len(shown.ghosts) == 1)
    if shown.box:
        size = (abs(shown.box.width), abs(shown.box.height))
        over.card(
            *shown.box.centre, *size, faded(PURPLE, 0.15), radius=3, line=2.6, ink=PURPLE, lip=0, shadow=0, dash=7
        )
    if shown.loose_line:
        (lines.draw_rope if editor.tool is Kind.ROPE else lines.draw_wire)(over, shown.loose_line, opacity=0.75)
    if grips:
        _draw_grips(over, [parts[index] for index in editor.selection])
    if shown.readout:
        x, y = min(max(at[0], 90), 1110), at[1] - 36 if at[1] > 100 else at[1] + 44
        over.card(x, y, text_width(shown.readout, _READOUT) + 20, 27, CARD, radius=8, line=2, lip=0, shadow=3)
        over.text(shown.readout, x, y - 1, _READOUT)


def draw_chosen(stage: Playfield, parts: Sequence[Part], indices: Sequence[int]) -> None:
    for index in indices:
        if outline(parts[index]):
            part_drawing.draw_halo(stage.marks, parts[index])
        else:
            stage.hand.stroke(path_of(parts, index), 13, faded(PURPLE, 0.4), wobble=0)


def _draw_grips(canvas: Canvas, chosen: Sequence[Part]) -> None:
    for grip, (x, y) in grips_for(chosen).items():
        part = chosen[0]
        if grip:
            angle = part_drawing.resting_pose(part)[2] + math.pi / 2 * abs(grip.down)
            canvas.sprite("doomberg-gadgets/stretch", x, y, angle=angle)
        else:
            share = (_KNOB_BEYOND_PX - 9) / math.dist((x, y), (part.x, part.y))
            canvas.stroke([(x, y), (x + (part.x - x) * share, y + (part.y - y) * share)], 2.6, PURPLE, wobble=0)
            canvas.sprite("doomberg-gadgets/turn", x, y)


def _draw_ghost(canvas: Canvas, ghost: Part, set_name: SetName, *, refused: bool, alone: bool) -> None:
    toy = part_drawing.at_rest(ghost, opacity=0.45 if refused else 0.6, set_name=set_name)
    if refused:
        toy.tint = faded(RED, 0.6)
        part_drawing.draw_halo(canvas, ghost, faded(RED, 0.22), RED)
    elif alone:
        part_drawing.draw_halo(canvas, ghost)
    part_drawing.draw_whole(canvas, toy)
    if refused:
        canvas.disc(ghost.x, ghost.y - 46, 15, WHITE, line=2.4)
        canvas.sprite("ui/cross", ghost.x, ghost.y - 46, scale=0.62)
    else:
        _draw_roll_arrow(canvas, ghost)


def _draw_roll_arrow(canvas: Canvas, ghost: Part) -> None:
    """Which way things will roll."""
    degrees = reshaping.degrees_of(ghost)
    if PARTS[ghost.type].crosses and 0 < abs(degrees) < 90:
        way = math.copysign(1, degrees)
        for width, colour in ((7.0, WHITE), (3.5, PURPLE)):
            for line in ([(-20 * way, -34), (22 * way, -34)], [(13 * way, -42), (22 * way, -34), (13 * way, -26)]):
                canvas.stroke(placed(line, ghost.x, ghost.y, ghost.angle), width, colour, wobble=0)
