"""What a press on the stage turns into. Each gesture says how the stage would look, and makes its edit at the end."""

import math
from dataclasses import replace

from game.core.words import gettext
from game.doomberg.play.editor import reshaping
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.linking import Linking
from game.doomberg.play.editor.placement import shifted
from game.doomberg.play.editor.reshaping import Grip
from game.doomberg.sim.design import Contraption, Kind, Part, Spot
from game.doomberg.sim.parts import PARTS, size_of
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.scene.edit_marks import Preview
from game.doomberg.view.scene.viewpoint import Viewpoint
from game.stage.geometry import Point, Rect

_ROW_FROM_PX = 30.0
"""A shorter drag with a part in hand is a slip, and places one where it ends."""


class Gesture:
    """As it stands, it does nothing."""

    follows_edge = True
    """Whether a zoomed stage pans when it reaches the edge."""

    def __init__(self, editor: Editor, start: Point) -> None:
        self.editor, self.start = editor, start
        self.dragged = False

    def follow(self, at: Point) -> None:
        """The pointer has moved."""

    def preview(self, at: Point) -> Preview:
        return Preview(self.editor.design)

    def goes_on(self, at: Point) -> bool:
        """Whether it stays with the pointer after a release here, until the next one."""
        return False

    def finish(self, at: Point) -> str:
        """Makes the edit, or raises `EditError`. It gives the sound to play."""
        return ""


class _Proposing(Gesture):
    """A drag that changes the design into what it proposes."""

    sound = "doomberg/ratchet"

    def proposal(self, at: Point) -> Contraption | None:
        raise NotImplementedError

    def unsettled(self, at: Point) -> Contraption:
        """What is shown where there is no room."""
        raise NotImplementedError

    def preview(self, at: Point) -> Preview:
        if not self.dragged:
            return Preview(self.editor.design)
        design = self.proposal(at)
        allowed = design and not any(self.editor.forbids(design.parts[index]) for index in self.editor.selection)
        return Preview(design or self.unsettled(at), blocked=not allowed)

    def finish(self, at: Point) -> str:
        if self.dragged:
            self.editor.accept(self.proposal(at))
        return self.sound if self.dragged else ""


class Move(_Proposing):
    def __init__(self, editor: Editor, start: Point, part: int) -> None:
        super().__init__(editor, start)
        self.sound = LOOKS[editor.parts[part].type].sound

    def proposal(self, at: Point) -> Contraption | None:
        return self.editor.moved(at[0] - self.start[0], at[1] - self.start[1])

    def unsettled(self, at: Point) -> Contraption:
        editor, offset = self.editor, (at[0] - self.start[0], at[1] - self.start[1])
        parts = enumerate(editor.parts)
        return editor.with_parts(shifted(part, *offset) if index in editor.selection else part for index, part in parts)


class MoveNpc(_Proposing):
    sound = "doomberg/flop"

    def _feet(self, at: Point) -> Point:
        npc = self.editor.design.npc
        return npc.x + at[0] - self.start[0], npc.y + at[1] - self.start[1]

    def proposal(self, at: Point) -> Contraption | None:
        return self.editor.with_npc_at(*self._feet(at))

    def unsettled(self, at: Point) -> Contraption:
        return replace(self.editor.design, npc=Spot(*self._feet(at)))


class _Reshaping(_Proposing):
    def shape(self, at: Point) -> Part:
        raise NotImplementedError

    def proposal(self, at: Point) -> Contraption | None:
        return self.editor.reshaped(self.shape(at))

    def unsettled(self, at: Point) -> Contraption:
        editor = self.editor
        return editor.with_parts(
            self.shape(at) if n in editor.selection else part for n, part in enumerate(editor.parts)
        )

    def preview(self, at: Point) -> Preview:
        return replace(super().preview(at), readout=_measure(self.shape(at)) if self.dragged else "")


class Turn(_Reshaping):
    def shape(self, at: Point) -> Part:
        (part,) = self.editor.chosen
        before, now = (math.atan2(y - part.y, x - part.x) for x, y in (self.start, at))
        return reshaping.freely_turned(part, math.degrees(part.angle + now - before), grid=self.editor.grid)


class Stretch(_Reshaping):
    def __init__(self, editor: Editor, start: Point, grip: Grip) -> None:
        super().__init__(editor, start)
        self._grip = grip

    def shape(self, at: Point) -> Part:
        editor = self.editor
        (part,) = editor.chosen
        x, y = reshaping.grips_of(part)[self._grip]
        to = editor.on_grid(x + at[0] - self.start[0], y + at[1] - self.start[1])
        return reshaping.stretched(part, self._grip, to, grid=editor.grid)


class Place(Gesture):
    """A tap places the part in hand. A drag lays dominoes in a row, and draws out a part that stretches."""

    def _parts(self, at: Point) -> list[Part]:
        editor, held = self.editor, self.editor.in_hand
        if held and math.dist(self.start, at) > _ROW_FROM_PX:
            if held.type is Kind.DOMINO:
                return editor.row(self.start, at)
            if PARTS[held.type].lengths:
                ends = editor.on_grid(*self.start), editor.on_grid(*at)
                return editor.landed(reshaping.drawn_out(held, *ends, grid=editor.grid))
        return [ghost] if (ghost := editor.ghost(*at)) else []

    def preview(self, at: Point) -> Preview:
        ghosts = self._parts(at)
        stretched = self.dragged and len(ghosts) == 1 and PARTS[ghosts[0].type].lengths
        return Preview(self.editor.design, ghosts=ghosts, readout=_measure(ghosts[0]) if stretched else "")

    def finish(self, at: Point) -> str:
        if not self.editor.tool:
            raise EditError(gettext("Pick a part from the tray first."))
        sound = LOOKS[self.editor.tool].sound
        self.editor.add(self._parts(at))
        return sound


class Carry(Place):
    """A part that is dragged straight out of the tray, and so has no start."""

    def follow(self, at: Point) -> None:
        self.start = at


class Link(Gesture):
    """A rope or wire, dragged from end to end or tapped out a stop at a time."""

    def __init__(self, editor: Editor, start: Point, kind: Kind) -> None:
        super().__init__(editor, start)
        self._linking = Linking.begun(editor.parts, kind, start)

    def follow(self, at: Point) -> None:
        self._linking = self._linking.passing(at)

    def preview(self, at: Point) -> Preview:
        linking, parts = self._linking, self._finished(at)
        glowing = [*linking.ends(), *linking.pulleys()]
        if parts:
            return Preview(self.editor.with_parts(parts), glowing=glowing)
        return Preview(self.editor.design, loose_line=linking.outline(at), glowing=glowing)

    def goes_on(self, at: Point) -> bool:
        return not self.dragged or self._linking.pulley_at(at) is not None

    def finish(self, at: Point) -> str:
        if not (parts := self._finished(at)):
            raise EditError(self._linking.refusal(at))
        self.editor.accept(self.editor.with_parts(parts))
        return LOOKS[self._linking.kind].sound

    def _finished(self, at: Point) -> tuple[Part, ...] | None:
        return self._linking.finished(at, self.editor.on_grid(*at)) if self.dragged else None


class Box(Gesture):
    def preview(self, at: Point) -> Preview:
        return Preview(self.editor.design, box=Rect(*self.start, *at) if self.dragged else None)

    def finish(self, at: Point) -> str:
        if self.dragged:
            self.editor.select_within(*self.start, *at)
        elif self.editor.selection:
            self.editor.select(())
        else:
            raise EditError(gettext("Pick a part from the tray first."))
        return ""


class Pan(Gesture):
    """What was pressed stays under the pointer."""

    follows_edge = False

    def __init__(self, editor: Editor, start: Point, viewpoint: Viewpoint) -> None:
        super().__init__(editor, start)
        self._viewpoint = viewpoint

    def follow(self, at: Point) -> None:
        zoom = self._viewpoint.zoom
        self._viewpoint.pan((at[0] - self.start[0]) * zoom, (at[1] - self.start[1]) * zoom)

    def finish(self, at: Point) -> str:
        if not self.dragged:
            self.editor.select(())
        return ""


def _measure(part: Part) -> str:
    length, height = size_of(part)
    sizes = [" × ".join(f"{size:.0f}" for size in (length, height) if size)]
    return "  ".join(filter(None, [*sizes, f"{reshaping.degrees_of(part)}°" * PARTS[part.type].turns]))
