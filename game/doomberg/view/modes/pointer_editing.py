"""The pointer on the stage before Run: which gesture a press begins, and how edits are answered."""

import math
from collections.abc import Callable
from functools import partial

from game.core.words import gettext
from game.doomberg.play.editor import linking
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.line_paths import pick
from game.doomberg.play.editor.placement import has_hook, part_at
from game.doomberg.play.editor.puzzle_editor import OutOfZoneError
from game.doomberg.sim.design import Kind
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.modes import gestures
from game.doomberg.view.modes.gestures import Gesture
from game.doomberg.view.scene import edit_marks
from game.doomberg.view.scene.edit_marks import Preview
from game.doomberg.view.scene.effects import pan_of
from game.doomberg.view.scene.playfield import Playfield
from game.doomberg.view.scene.theatre import OPENING
from game.stage.colours import RED, WHITE, faded
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer

DRAG_FROM_PX = 6.0
_TIGHT_PICK_PX = 2.0
"""With a part in hand, a click beside another part means "put it here"."""
_GRIP_PX = 15.0
_HOVERED, _BLOCKED = faded(WHITE, 0.3), faded(RED, 0.6)


class PointerEditing:
    def __init__(self, field: Playfield, editor: Editor, tell: Callable[[str], object]) -> None:
        self._field, self._editor, self._tell = field, editor, tell
        self._mixer = field.context.mixer
        self._on_page: Point = OPENING.centre
        self._pressed_on_page: Point = OPENING.centre
        self._on_stage = self._held = self._pointing = False
        self._placed_at: Point | None = None
        """No ghost shows until the pointer leaves here: nudged off the new part, it would look like a second one."""
        self._gesture: Gesture | None = None
        self._shown_for: object = None
        self._shown = Preview(editor.design)
        self._tints: dict[int, str] = {}

    @property
    def dragging(self) -> bool:
        return self._gesture is not None and self._gesture.dragged

    @property
    def focus(self) -> Point:
        """The place on the page that a zoom closes in on: the pointer, the selection, or the last press."""
        if self._on_stage and self._pointing:
            return self._on_page
        solids = [part for part in self._editor.chosen if outline(part)]
        return self._field.viewpoint.to_page(solids[0].x, solids[0].y) if solids else self._pressed_on_page

    @property
    def studied(self) -> tuple[Kind, float] | None:
        """The gadget of a puzzle's scenery that an empty hand rests on, and the pointer's x on the page."""
        editor = self._editor
        idle = self._on_stage and self._pointing and not (editor.tool or self._gesture)
        found = part_at(editor.parts[: editor.fixed], *self._at) if idle else None
        declared = None if found is None else PARTS[editor.parts[found].type]
        return (declared.kind, self._on_page[0]) if declared and declared.counts and not declared.crosses else None

    def attempt(self, edit: Callable[[], object], sound: str) -> None:
        """Makes an edit from a key or a button, and says why if it cannot be made."""
        self._placed_at = None
        if not self._held:
            self._gesture = None
        self._try(edit, sound)

    def remove(self, indices: tuple[int, ...]) -> None:
        if not indices:
            raise EditError(gettext("Point at a part, or select some, to remove them."))
        for part in (self._editor.parts[index] for index in indices[:12]):
            self._field.effects.dust(*((part.x, part.y) if outline(part) else self._at), 5, spread=14)
        self._editor.delete(indices)

    def pointed_at(self) -> tuple[int, ...]:
        found = pick(self._editor.parts, self._at, self._editor.fixed) if self._on_stage else None
        return () if found is None else (found,)

    def put_down(self) -> None:
        self._gesture, self._shown_for, self._held = None, None, False
        self._field.hand.clear()
        self._field.marks.clear()

    def let_go(self) -> bool:
        """Drops one thing: a half-drawn rope, else the selection and the part in hand. Whether there was any."""
        editor = self._editor
        if self._gesture:
            self.put_down()
        elif editor.tool or editor.selection:
            editor.take(None)
        else:
            return False
        self._tell("")
        self._mixer.play("ui/back", volume=0.7)
        return True

    def targets(self) -> list[Point]:
        """Places in the world that a controller's hand settles on."""
        editor = self._editor
        own = [(part.x, part.y) for part in editor.parts[editor.fixed :] if outline(part) or has_hook(part)]
        glowing = [
            (editor.parts[index].x, editor.parts[index].y) for index in self._shown.glowing if index < len(editor.parts)
        ]
        npc = [(editor.design.npc.x, editor.design.npc.y - 50)] * editor.npc_moves
        return [*own, *glowing, *npc, *edit_marks.grips_for(editor.chosen).values()]

    def carry(self, pointer: Pointer) -> None:
        """A part being dragged straight out of the tray. A rope or wire is tied where it is let go."""
        self._track(pointer)
        if self._editor.tool and PARTS[self._editor.tool].connects:
            if pointer.phase is Phase.RELEASE and self._on_stage and not pointer.cancelled:
                self._try(self._press, "")
                self._held = False
            return
        self._gesture, self._held = gestures.Carry(self._editor, self._at), True
        self._gesture.dragged = True
        if pointer.phase is Phase.RELEASE:
            self._release(cancelled=pointer.cancelled)

    def on_pointer(self, pointer: Pointer) -> None:
        self._track(pointer)
        gesture = self._gesture
        if pointer.secondary and pointer.phase is not Phase.MOVE:
            if pointer.phase is Phase.PRESS and self._on_stage:
                self._remove_or_let_go()
        elif pointer.phase is Phase.PRESS and self._on_stage:
            self._held = True
            if gesture:
                gesture.follow(self._at)
                gesture.dragged = True
            else:
                self._try(self._press, "")
        elif gesture and pointer.phase is Phase.MOVE:
            gesture.dragged = gesture.dragged or math.dist(self._pressed_on_page, self._on_page) > DRAG_FROM_PX
            if gesture.dragged:
                gesture.follow(self._at)
        elif pointer.phase is Phase.RELEASE and self._held:
            self._release(cancelled=pointer.cancelled)

    def present(self, dt: float, pointing: bool) -> None:
        """`pointing` is false while the pointer is busy with a button or a dialog."""
        editor, gesture = self._editor, self._gesture
        self._pointing = pointing
        if gesture and gesture.dragged and gesture.follows_edge and self._on_stage:
            self._field.viewpoint.pan_at_edge(*self._on_page, dt)
        hovering = self._on_stage and pointing and self._placed_at is None
        now = (editor.design, editor.selection, editor.in_hand, self._at, hovering, gesture, self.dragging)
        if now != self._shown_for:
            self._shown_for = now
            self._lay_out(hovering)
        shown = self._shown
        ghost = shown.ghosts[0] if shown.ghosts and not editor.forbids(shown.ghosts[0]) else None
        self._field.show_design(dt, shown.design, self._tints, ghost)

    @property
    def _at(self) -> Point:
        return self._field.viewpoint.to_world(*self._on_page)

    def _track(self, pointer: Pointer) -> None:
        self._on_page = (pointer.x, pointer.y)
        self._on_stage = OPENING.holds(pointer.x, pointer.y)
        if self._placed_at and math.dist(self._placed_at, self._on_page) > DRAG_FROM_PX:
            self._placed_at = None

    def _press(self) -> None:
        self._pressed_on_page = self._on_page
        self._gesture = self._gesture_here()

    def _gesture_here(self) -> Gesture:
        editor, at, view = self._editor, self._at, self._field.viewpoint
        if editor.tool and PARTS[editor.tool].connects:
            self._mixer.play("doomberg/ratchet")
            return gestures.Link(editor, at, editor.tool)
        for grip, place in edit_marks.grips_for(editor.chosen).items():
            if math.dist(place, at) <= _GRIP_PX:
                return gestures.Stretch(editor, at, grip) if grip else gestures.Turn(editor, at)
        if (part := self._under_pointer()) is not None:
            if part not in editor.selection:
                editor.select([part])
                self._mixer.play("doomberg/ratchet")
            return gestures.Move(editor, at, part)
        if editor.tool:
            return gestures.Place(editor, at)
        if editor.npc_moves and self._is_on_npc():
            editor.select(())
            return gestures.MoveNpc(editor, at)
        if view.zoom > 1:
            return gestures.Pan(editor, at, view)
        self._touch_scenery()
        return gestures.Box(editor, at)

    def _release(self, *, cancelled: bool) -> None:
        gesture, count = self._gesture, len(self._editor.parts)
        self._held = False
        if gesture and not cancelled and gesture.goes_on(self._at):
            self._tell(gettext("Now tap its other end. Esc or a right-click drops it."))
            return
        self._gesture = None
        if not gesture or cancelled or (isinstance(gesture, gestures.Place | gestures.Link) and not self._on_stage):
            return
        sounds: list[str] = []
        if self._try(lambda: sounds.append(gesture.finish(self._at)), "") and sounds[0]:
            self._mixer.play(sounds[0], volume=0.7, pan=pan_of(self._at[0]))
        if len(self._editor.parts) > count:
            self._welcome(range(count, len(self._editor.parts)))

    def _welcome(self, added: range) -> None:
        parts = self._editor.parts
        self._placed_at = self._on_page
        for index in added:
            self._field.wobble(index)
        last = parts[added[-1]]
        self._field.effects.twinkle(*((last.x, last.y) if outline(last) else self._at))
        if advice := LOOKS[last.type].advice:
            self._tell(advice(parts, added[-1]))

    def _is_on_npc(self) -> bool:
        npc = self._editor.design.npc
        return Rect(npc.x - 28, npc.y - 102, npc.x + 28, npc.y).holds(*self._at)

    def _under_pointer(self) -> int | None:
        """With a part in hand, furniture and lines are not in the way."""
        editor = self._editor
        if not editor.tool:
            return pick(editor.parts, self._at, editor.fixed)
        found = part_at(editor.parts[editor.fixed :], *self._at, _TIGHT_PICK_PX)
        if found is None:
            return None
        kind = editor.parts[editor.fixed + found].type
        return editor.fixed + found if PARTS[kind].counts or kind is editor.tool else None

    def _touch_scenery(self) -> None:
        editor = self._editor
        touched = part_at(editor.parts[: editor.fixed], *self._at)
        if touched is not None and PARTS[editor.parts[touched].type].counts:
            self._field.wobble(touched)
            raise EditError(gettext("That is part of the puzzle, and stays where it is."))

    def _remove_or_let_go(self) -> None:
        if self._gesture:
            self.put_down()
        elif pointed := self.pointed_at():
            group = self._editor.selection if pointed[0] in self._editor.selection else pointed
            self._try(partial(self.remove, group), "doomberg/remove")
        else:
            self._editor.select(())
            self._try(self._touch_scenery, "")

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

    def _lay_out(self, hovering: bool) -> None:
        editor, self._tints = self._editor, {}
        if self._gesture and (self._on_stage or not isinstance(self._gesture, gestures.Place)):
            self._shown = self._gesture.preview(self._at)
        else:
            self._shown = self._idle_preview(hovering)
        if self._shown.blocked:
            self._tints = dict.fromkeys(editor.selection, _BLOCKED)
        edit_marks.draw(
            self._field,
            editor,
            self._shown,
            self._at,
            grips=not isinstance(self._gesture, gestures.Move) or not self.dragging,
        )

    def _idle_preview(self, hovering: bool) -> Preview:
        editor = self._editor
        if editor.tool and PARTS[editor.tool].connects:
            return Preview(editor.design, glowing=linking.starts(editor.parts, editor.tool))
        on_a_grip = any(math.dist(at, self._at) <= _GRIP_PX for at in edit_marks.grips_for(editor.chosen).values())
        if not hovering or on_a_grip:
            return Preview(editor.design)
        if (under := self._under_pointer()) is not None:
            self._tints[under] = _HOVERED
            return Preview(editor.design)
        return gestures.Place(editor, self._at).preview(self._at)
