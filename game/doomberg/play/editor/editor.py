"""The editor: the open design, the part in hand, the selection, and undo.

An edit that follows a drag comes as a pair: a method that says what the design would be, for the picture, and `accept`.
"""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from game.core.errors import CutawayError
from game.core.words import N_, gettext
from game.doomberg.play.designs import blank_design, kinds_for
from game.doomberg.play.editor import reshaping
from game.doomberg.play.editor.placement import GRID_PX, fits, has_hook, npc_landing, settle, shifted, snapped
from game.doomberg.play.editor.reshaping import TURN_DEGREES, aligned, at_degrees, degrees_of
from game.doomberg.sim import connections
from game.doomberg.sim.design import MOST_PARTS, Contraption, Kind, Part
from game.doomberg.sim.overlap import bounds, bounds_meet
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.sim.parts.portal import linked
from game.doomberg.sim.pastime import prop_of
from game.doomberg.sim.shapes import Point

UNDO_STEPS = 1000
ROW_GAP_PX = 36
"""Between the dominoes of a row."""
NO_ROOM = N_("There is no room for that here.")
_ROW_STRAY_PX = 8


class EditError(CutawayError):
    """An edit that cannot be made. The design is as it was."""


class Editor:
    def __init__(self, design: Contraption | None = None) -> None:
        self.design = design or blank_design()
        self.tool: Kind | None = None
        self.grid = False
        self.fixed = 0
        """How many parts, from the first, cannot be selected or removed."""
        self.npc_moves = True
        self.selection: tuple[int, ...] = ()
        self._as_last_held: dict[Kind, Part] = {}
        self._past: list[Contraption] = []
        self._future: list[Contraption] = []

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.design.parts

    @property
    def chosen(self) -> list[Part]:
        return [self.parts[index] for index in self.selection]

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def in_hand(self) -> Part | None:
        """The tool as it is turned and flipped."""
        if self.tool is None:
            return None
        fresh = Part(self.tool, 0.0, 0.0, math.radians(PARTS[self.tool].first_degrees))
        held = self._as_last_held.get(self.tool, fresh)
        return at_degrees(held, aligned(degrees_of(held), grid=self.grid))

    @property
    def tool_degrees(self) -> int:
        return degrees_of(held) if (held := self.in_hand) else 0

    def take(self, tool: Kind | None) -> None:
        if tool and tool not in kinds_for(self.design):
            raise EditError(gettext("A classic machine has no such part. Copy it to the new rules first."))
        self.tool, self.selection = tool, ()

    def select(self, indices: Iterable[int]) -> None:
        self.selection = tuple(sorted(index for index in indices if index >= self.fixed))

    def select_within(self, x0: float, y0: float, x1: float, y1: float) -> None:
        """A rope comes along if its hook is in the box."""
        area = (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        solids = ((index, outline(part)) for index, part in enumerate(self.parts))
        hooks = ((index, (part.x, part.y) * 2) for index, part in enumerate(self.parts) if has_hook(part))
        boxes = [*((index, bounds(shapes)) for index, shapes in solids if shapes), *hooks]
        self.select(index for index, box in boxes if bounds_meet(area, box))

    def left_of(self, kind: Kind) -> int:
        """How many more may be placed."""
        return MOST_PARTS - len(self.parts)

    def ghost(self, x: float, y: float) -> Part | None:
        """Where the part in hand would land, if there is room."""
        held = self.in_hand
        if held is None or PARTS[held.type].connects:
            return None
        x, y = self.on_grid(x, y)
        return next(iter(self.landed(linked(replace(held, x=x, y=y), self.parts))), None)

    def landed(self, part: Part) -> list[Part]:
        """A new part where it would end up, or nothing if there is no room."""
        return self._land([part], self.parts) or []

    def on_grid(self, x: float, y: float) -> Point:
        return (snapped(x), snapped(y)) if self.grid else (float(round(x)), float(round(y)))

    def forbids(self, part: Part) -> bool:
        """Whether a part may not stand there, though there is room."""
        return False

    def place(self, x: float, y: float) -> Part:
        part = self.ghost(x, y)
        if part is None:
            raise EditError(gettext(NO_ROOM) if self.tool else gettext("Pick a part from the tray first."))
        self.add([part])
        return part

    def row(self, start: Point, end: Point) -> list[Part]:
        """The part in hand, again and again along a drag. Each is seated, and what is in the way is skipped."""
        if (held := self.in_hand) is None:
            return []
        x, y = self.on_grid(*start)
        gap = math.copysign(GRID_PX if self.grid else ROW_GAP_PX, end[0] - x)
        slope = (end[1] - start[1]) / (end[0] - x or 1)
        row: list[Part] = []
        for step in range(int((end[0] - x) / gap) + 1):
            wanted = replace(held, x=x + step * gap, y=float(round(y + slope * step * gap)))
            landed = self._settle([wanted], [*self.parts, *row])
            if landed and abs(landed[0].x - wanted.x) < _ROW_STRAY_PX and not self.forbids(landed[0]):
                row += landed
        return row[: self.left_of(held.type)]

    def add(self, parts: Sequence[Part]) -> None:
        if not parts:
            raise EditError(gettext(NO_ROOM))
        self.accept(self.with_parts([*self.parts, *parts]))
        self.selection = ()

    def moved(self, dx: float, dy: float) -> Contraption | None:
        """After a drag of the selection, if there is room."""
        chosen = self.chosen
        if not chosen:
            return None
        lead = chosen[0]
        dx, dy = (snapped(lead.x + dx) - lead.x, snapped(lead.y + dy) - lead.y) if self.grid else (round(dx), round(dy))
        return self._with_chosen(self._land([shifted(part, dx, dy) for part in chosen], self._unchosen()))

    def move(self, dx: float, dy: float) -> None:
        self.accept(self.moved(dx, dy))

    def nudge(self, dx: float, dy: float) -> None:
        """By exactly so much if it can, whatever the grid, and otherwise to the nearest room."""
        if not self.selection:
            raise EditError(gettext("Select a part to nudge first."))
        group, others = [shifted(part, dx, dy) for part in self.chosen], self._unchosen()
        exact = all(fits(part, others, self.design.npc, prop_of(self.design)) for part in group)
        landed = group if exact else self._settle(group, others)
        stuck = not landed or (landed[0].x - self.chosen[0].x) * dx + (landed[0].y - self.chosen[0].y) * dy < 0.05
        self.accept(None if stuck else self._with_chosen(landed))

    def reshaped(self, part: Part) -> Contraption | None:
        """With the one selected part turned or stretched into this, if there is room."""
        others = self._unchosen()
        exact = fits(part, others, self.design.npc, prop_of(self.design)) and not PARTS[part.type].moves
        return self._with_chosen([part] if exact else self._settle([part], others))

    def with_npc_at(self, x: float, y: float) -> Contraption | None:
        """With the NPC standing on whatever is below that place, if there is room."""
        spot = npc_landing(self.on_grid(x, y)[0], y, self.parts)
        return replace(self.design, npc=spot) if spot else None

    def turn(self, steps: int) -> None:
        """Turns the selection, or else the part in hand, by 15° a step, clockwise. A rope gets slacker instead."""
        if self.selection and all(part.type is Kind.ROPE for part in self.chosen):
            self.accept(self._with_chosen([reshaping.slacker(rope, steps) for rope in self.chosen]))
            return

        def turned(part: Part) -> Part:
            degrees = aligned(degrees_of(part), grid=self.grid) + steps * TURN_DEGREES
            return at_degrees(part, degrees) if PARTS[part.type].turns else part

        self._reangle(turned)

    def flip(self) -> None:
        self._reangle(reshaping.mirrored)

    def duplicate(self) -> None:
        """Ropes and wires between the selected parts are copied with them."""
        group = connections.copies(self.parts, self.selection)
        if not group:
            raise EditError(gettext("Select a part to copy first."))
        self._check_room_for(len(group))
        left, top, right, bottom = bounds(shape for part in group for shape in outline(part))
        across, up = (math.ceil((size + 1) / GRID_PX) * GRID_PX for size in (right - left, bottom - top))
        for dx, dy in ((across, 0), (-across, 0), (0, -up), (0, up)):
            copies = self._land([shifted(part, dx, dy) for part in group], self.parts)
            if copies and math.hypot(copies[0].x - group[0].x, copies[0].y - group[0].y) >= GRID_PX / 2:
                parts = list(self.parts)
                for copy in copies:
                    parts.append(linked(copy, parts))
                self.accept(self.with_parts(parts))
                self.select(range(len(self.parts) - len(copies), len(self.parts)))
                return
        raise EditError(gettext(NO_ROOM))

    def delete(self, indices: Sequence[int]) -> None:
        """A part's ropes and wires go with it."""
        self.accept(self.with_parts(connections.without(self.parts, [at for at in indices if at >= self.fixed])))
        self.selection = ()

    def clear(self) -> None:
        self.load(replace(blank_design(), set=self.design.set))

    def load(self, design: Contraption) -> None:
        self._commit(design)
        self._start_afresh()

    def rename(self, name: str) -> None:
        self.design = replace(self.design, name=name)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def with_parts(self, parts: Iterable[Part]) -> Contraption:
        return replace(self.design, parts=tuple(parts))

    def accept(self, design: Contraption | None) -> None:
        """Makes an edit, as one step of undo. None is one for which there was no room."""
        if design is None:
            raise EditError(gettext(NO_ROOM))
        self._check_room_for(len(design.parts) - len(self.parts))
        if fault := connections.first_fault(design.parts):
            raise EditError(fault[1])
        self._commit(design)

    def _travel(self, source: list[Contraption], sink: list[Contraption]) -> None:
        if source:
            sink.append(self.design)
            self.design = source.pop()
            self._start_afresh()

    def _start_afresh(self) -> None:
        self.selection = ()
        if self.tool not in kinds_for(self.design):
            self.tool = None

    def _reangle(self, change: Callable[[Part], Part]) -> None:
        held = self.in_hand
        subjects = self.chosen or ([held] if held else [])
        if not any(PARTS[part.type].turns for part in subjects):
            raise EditError(gettext("That does not turn. Take or select a part that does, such as a ramp."))
        if held and not self.selection:
            self._as_last_held[held.type] = change(held)
            return
        others = self._unchosen()
        for part in subjects:
            landed = self._settle([change(part)], others) if PARTS[part.type].turns else [part]
            if landed is None:
                raise EditError(gettext(NO_ROOM))
            others += landed
        self.accept(self._with_chosen(others[-len(subjects) :]))

    def _land(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        """Where parts end up when the hand lets go of them."""
        return self._settle(group, others)

    def _settle(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        return settle(group, others, self.design.npc, prop_of(self.design))

    def _unchosen(self) -> list[Part]:
        return [part for index, part in enumerate(self.parts) if index not in self.selection]

    def _with_chosen(self, parts: list[Part] | None) -> Contraption | None:
        if parts is None:
            return None
        changed = dict(zip(self.selection, parts, strict=True))
        return self.with_parts(changed.get(index, part) for index, part in enumerate(self.parts))

    def _check_room_for(self, count: int) -> None:
        if count > 0 and len(self.parts) + count > MOST_PARTS:
            raise EditError(gettext("The stage is full: {count} parts is the most.").format(count=MOST_PARTS))

    def _commit(self, design: Contraption) -> None:
        if design != self.design:
            self._past = [*self._past[1 - UNDO_STEPS :], self.design]
            self.design, self._future = design, []
