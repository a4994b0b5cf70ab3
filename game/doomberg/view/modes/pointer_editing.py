"""The pointer on the stage before Run: placing, picking, dragging, boxing and removing parts."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.core.words import gettext
from game.doomberg.play.editor.editor import EditError, Editor, degrees_of
from game.doomberg.play.editor.placement import PICK_MARGIN_PX, part_at, shifted
from game.doomberg.play.editor.puzzle_editor import OutOfZoneError
from game.doomberg.sim.design import Part
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.looks.look import Toy
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.effects import pan_of
from game.doomberg.view.scene.playfield import Playfield
from game.doomberg.view.scene.theatre import OPENING, WORLD_X, WORLD_Y
from game.stage.colours import CLEAR, PURPLE, RED, WHITE, faded
from game.stage.geometry import Point, Rect, placed
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas

DRAG_FROM_PX = 6.0
_TIGHT_PICK_PX = 2.0
"""With a part in hand, a click beside another part means "put it here"."""
_HOVERED, _BLOCKED = faded(WHITE, 0.3), faded(RED, 0.6)


@dataclass
class _Press:
    start: Point
    part: int | None
    dragged: bool = False


class PointerEditing:
    def __init__(self, field: Playfield, editor: Editor, tell: Callable[[str], object]) -> None:
        self._field, self._editor, self._tell = field, editor, tell
        self._hand = field.hand
        self._mixer = field.context.mixer
        self._at: Point = (0, 0)
        self._on_stage = False
        self._placed_at: Point | None = None
        """No ghost shows until the pointer leaves here: nudged off the new part, it would look like a second one."""
        self._press: _Press | None = None
        self._shown_for: object = None
        self._shown = editor.design
        self._tints: dict[int, str] = {}
        self._ghost: Part | None = None

    @property
    def dragging(self) -> bool:
        return self._press is not None and self._press.dragged

    def attempt(self, edit: Callable[[], object], sound: str) -> None:
        """Makes an edit from a key or a button, and says why if it cannot be made."""
        if not self.dragging:
            self._press = self._placed_at = None
            self._try(edit, sound)

    def remove(self, indices: tuple[int, ...]) -> None:
        if not indices:
            raise EditError(gettext("Point at a part, or select some, to remove them."))
        for index in indices[:12]:
            self._field.effects.dust(self._editor.parts[index].x, self._editor.parts[index].y, 5, spread=14)
        self._editor.delete(indices)

    def pointed_at(self) -> tuple[int, ...]:
        found = self._own_part_at(PICK_MARGIN_PX) if self._on_stage else None
        return () if found is None else (found,)

    def put_down(self) -> None:
        self._press, self._shown_for = None, None
        self._hand.clear()
        self._field.marks.clear()

    def carry(self, pointer: Pointer) -> None:
        """A part being dragged straight out of the tray."""
        self._track(pointer)
        self._press = None if pointer.phase is Phase.RELEASE else _Press(self._at, None, dragged=True)
        if pointer.phase is Phase.RELEASE and self._on_stage:
            self._try(self._place, "")

    def on_pointer(self, pointer: Pointer) -> None:
        self._track(pointer)
        editor, press = self._editor, self._press
        if pointer.secondary:
            if pointer.phase is Phase.PRESS and self._on_stage:
                self._remove_or_let_go()
        elif pointer.phase is Phase.PRESS and self._on_stage:
            part = self._under_pointer()
            if part is None and not editor.tool and not self._try(self._touch_scenery, ""):
                return
            self._press = _Press(self._at, part)
            if part is not None and part not in editor.selection:
                editor.select([part])
                self._mixer.play("doomberg/ratchet")
        elif press and pointer.phase is Phase.MOVE:
            press.dragged = press.dragged or math.dist(press.start, self._at) > DRAG_FROM_PX
        elif press and pointer.phase is Phase.RELEASE:
            self._press = None
            if not pointer.cancelled:
                self._release(press)

    def present(self, dt: float, pointing: bool) -> None:
        """`pointing` is false while the pointer is busy with a button or a dialog."""
        editor = self._editor
        hovering = self._on_stage and (pointing or self._press is not None) and self._placed_at is None
        now = (
            editor.design,
            editor.selection,
            editor.tool,
            editor.tool_degrees,
            editor.grid,
            self._at,
            hovering,
            self.dragging,
        )
        if now != self._shown_for:
            self._shown_for = now
            self._lay_out(hovering)
        self._field.show_design(dt, self._shown, self._tints, self._ghost)

    def _track(self, pointer: Pointer) -> None:
        self._at = (pointer.x - WORLD_X, pointer.y - WORLD_Y)
        self._on_stage = OPENING.holds(pointer.x, pointer.y)
        if self._placed_at and math.dist(self._placed_at, self._at) > DRAG_FROM_PX:
            self._placed_at = None

    def _under_pointer(self) -> int | None:
        return self._own_part_at(_TIGHT_PICK_PX if self._editor.tool else PICK_MARGIN_PX)

    def _own_part_at(self, margin: float) -> int | None:
        fixed = self._editor.fixed
        found = part_at(self._editor.parts[fixed:], *self._at, margin)
        return None if found is None else fixed + found

    def _touch_scenery(self) -> None:
        if (touched := part_at(self._editor.parts[: self._editor.fixed], *self._at)) is not None:
            self._field.wobble(touched)
            raise EditError(gettext("That is part of the puzzle, and stays where it is."))

    def _remove_or_let_go(self) -> None:
        if pointed := self.pointed_at():
            group = self._editor.selection if pointed[0] in self._editor.selection else pointed
            self._try(lambda: self.remove(group), "doomberg/remove")
        else:
            self._editor.select(())
            self._try(self._touch_scenery, "")

    def _release(self, press: _Press) -> None:
        editor = self._editor
        if press.part is not None:
            if press.dragged:
                self._try(lambda: editor.move(*self._drag(press)), LOOKS[editor.parts[press.part].type].sound)
        elif editor.tool:
            if self._on_stage:
                self._try(self._place, "")
        elif press.dragged:
            editor.select_within(*press.start, *self._at)
        elif editor.selection:
            editor.select(())
        else:
            self._try(self._place, "")

    def _place(self) -> None:
        part = self._editor.place(*self._at)
        self._placed_at = self._at
        self._field.wobble(len(self._editor.parts) - 1)
        self._field.effects.twinkle(part.x, part.y)
        self._mixer.play(LOOKS[part.type].sound, volume=0.7, pan=pan_of(part.x))
        if advice := LOOKS[part.type].advice:
            self._tell(advice(self._editor.parts, len(self._editor.parts) - 1))

    def _try(self, edit: Callable[[], object], sound: str) -> bool:
        self._tell("")
        try:
            edit()
        except EditError as refusal:
            self._tell(str(refusal))
            self._mixer.play("ui/deny", volume=0.7)
            if isinstance(refusal, OutOfZoneError):
                self._field.zones.flash()
            return False
        if sound:
            self._mixer.play(sound, volume=0.7)
        return True

    def _drag(self, press: _Press) -> Point:
        return self._at[0] - press.start[0], self._at[1] - press.start[1]

    def _lay_out(self, hovering: bool) -> None:
        editor, press = self._editor, self._press
        parts = list(editor.parts)
        self._tints, self._ghost = {}, None
        self._hand.clear()
        self._field.marks.clear()
        if press and press.dragged and press.part is not None:
            landed = editor.moved(*self._drag(press))
            for place, index in enumerate(editor.selection):
                parts[index] = landed[place] if landed else shifted(parts[index], *self._drag(press))
                self._tints[index] = CLEAR if landed and not editor.forbids(landed[place]) else _BLOCKED
        elif press and press.dragged and not editor.tool:
            area = Rect(*press.start, *self._at)
            size = (abs(area.width), abs(area.height))
            self._hand.card(
                *area.centre, *size, faded(PURPLE, 0.15), radius=3, line=2.6, ink=PURPLE, lip=0, shadow=0, dash=7
            )
        elif hovering and not press and (under := self._under_pointer()) is not None:
            self._tints[under] = _HOVERED
        elif hovering and not (press and press.part is not None) and (ghost := editor.ghost(*self._at)):
            self._ghost = None if editor.forbids(ghost) else ghost
            _draw_ghost(self._hand, ghost, refused=editor.forbids(ghost))
        for index in editor.selection:
            part_drawing.draw_halo(self._field.marks, parts[index])
        self._shown = replace(editor.design, parts=tuple(parts))


def _draw_ghost(canvas: Canvas, ghost: Part, *, refused: bool) -> None:
    pose = part_drawing.resting_pose(ghost)
    if refused:
        part_drawing.draw_halo(canvas, ghost, faded(RED, 0.22), RED)
        part_drawing.draw_toy(canvas, Toy(ghost, pose, opacity=0.45, tint=_BLOCKED))
        canvas.disc(ghost.x, ghost.y - 46, 15, WHITE, line=2.4)
        canvas.sprite("ui/cross", ghost.x, ghost.y - 46, scale=0.62)
    else:
        part_drawing.draw_halo(canvas, ghost)
        part_drawing.draw_toy(canvas, Toy(ghost, pose, opacity=0.6))
        _draw_roll_arrow(canvas, ghost)


def _draw_roll_arrow(canvas: Canvas, ghost: Part) -> None:
    """Which way things will roll."""
    if ghost.type.crosses and 0 < abs(degrees_of(ghost)) < 90:
        way = math.copysign(1, degrees_of(ghost))
        for width, colour in ((7.0, WHITE), (3.5, PURPLE)):
            for line in ([(-20 * way, -34), (22 * way, -34)], [(13 * way, -42), (22 * way, -34), (13 * way, -26)]):
                canvas.stroke(placed(line, ghost.x, ghost.y, ghost.angle), width, colour, wobble=0)
