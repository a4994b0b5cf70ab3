"""The editor: the open design, the part in hand, the selection, and undo."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from game.core.errors import CutawayError
from game.core.words import N_, gettext
from game.doomberg.play.editor.overlap import bounds, bounds_meet
from game.doomberg.play.editor.placement import GRID_PX, settle, shifted, snapped
from game.doomberg.sim.design import MOST_PARTS, Contraption, Kind, Part, linked, outline

TURN_DEGREES = 15
FIRST_RAMP_DEGREES = -17
UNDO_STEPS = 1000
NO_ROOM = N_("There is no room for that here.")


class EditError(CutawayError):
    """An edit that cannot be made. The design is as it was."""


def degrees_of(part: Part) -> int:
    return _plain(part.type, round(math.degrees(part.angle)))


def _plain(kind: Kind, degrees: int) -> int:
    """The smallest angle that looks the same: half a turn changes only a part that aims."""
    half = 180 if kind.aims else 90
    return half - (half - degrees) % (2 * half)


def _turned(kind: Kind, degrees: int, steps: int | None) -> int:
    """No steps at all is a flip, as in a mirror."""
    return _plain(kind, 180 - degrees if steps is None else degrees + steps * TURN_DEGREES)


class Editor:
    def __init__(self, design: Contraption | None = None) -> None:
        self.design = design or Contraption()
        self.tool: Kind | None = None
        self.grid = False
        self.fixed = 0
        """How many parts, from the first, cannot be selected or removed."""
        self.selection: tuple[int, ...] = ()
        self._degrees = {Kind.RAMP: FIRST_RAMP_DEGREES}
        self._past: list[Contraption] = []
        self._future: list[Contraption] = []

    @property
    def parts(self) -> tuple[Part, ...]:
        return self.design.parts

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    @property
    def tool_degrees(self) -> int:
        return self._aligned(self._degrees.get(self.tool, 0)) if self.tool else 0

    def take(self, tool: Kind | None) -> None:
        self.tool, self.selection = tool, ()

    def select(self, indices: Iterable[int]) -> None:
        self.selection = tuple(sorted(index for index in indices if index >= self.fixed))

    def select_within(self, x0: float, y0: float, x1: float, y1: float) -> None:
        area = (min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))
        self.select(index for index, part in enumerate(self.parts) if bounds_meet(area, bounds(outline(part))))

    def ghost(self, x: float, y: float) -> Part | None:
        """Where the part in hand would land, if there is room."""
        if self.tool is None:
            return None
        x, y = (snapped(x), snapped(y)) if self.grid else (float(round(x)), float(round(y)))
        landed = self._land([linked(Part(self.tool, x, y, math.radians(self.tool_degrees)), self.parts)], self.parts)
        return landed[0] if landed else None

    def forbids(self, part: Part) -> bool:
        """Whether a part may not stand there, though there is room."""
        return False

    def place(self, x: float, y: float) -> Part:
        self._check_room_for(1)
        part = self.ghost(x, y)
        if part is None:
            raise EditError(gettext(NO_ROOM) if self.tool else gettext("Pick a part from the tray first."))
        self._set_parts([*self.parts, part])
        self.selection = ()
        return part

    def moved(self, dx: float, dy: float) -> list[Part] | None:
        """Where the selection would land after a drag, if there is room."""
        chosen = self._chosen()
        if not chosen:
            return None
        lead = chosen[0]
        dx, dy = (snapped(lead.x + dx) - lead.x, snapped(lead.y + dy) - lead.y) if self.grid else (round(dx), round(dy))
        return self._land([shifted(part, dx, dy) for part in chosen], self._unchosen())

    def move(self, dx: float, dy: float) -> None:
        self._replace_chosen(self.moved(dx, dy))

    def turn(self, steps: int) -> None:
        """Turns the selection, or else the part in hand, by 15° a step, clockwise."""
        self._reangle(steps)

    def flip(self) -> None:
        self._reangle(None)

    def duplicate(self) -> None:
        chosen = self._chosen()
        if not chosen:
            raise EditError(gettext("Select a part to copy first."))
        self._check_room_for(len(chosen))
        left, top, right, bottom = bounds(shape for part in chosen for shape in outline(part))
        across, up = (math.ceil((size + 1) / GRID_PX) * GRID_PX for size in (right - left, bottom - top))
        for dx, dy in ((across, 0), (-across, 0), (0, -up), (0, up)):
            copies = self._land([shifted(part, dx, dy) for part in chosen], self.parts)
            if copies and math.hypot(copies[0].x - chosen[0].x, copies[0].y - chosen[0].y) >= GRID_PX / 2:
                parts = list(self.parts)
                for copy in copies:
                    parts.append(linked(copy, parts))
                self._set_parts(parts)
                self.select(range(len(self.parts) - len(copies), len(self.parts)))
                return
        raise EditError(gettext(NO_ROOM))

    def delete(self, indices: Sequence[int]) -> None:
        self._set_parts([part for index, part in enumerate(self.parts) if index < self.fixed or index not in indices])
        self.selection = ()

    def clear(self) -> None:
        self.load(Contraption())

    def load(self, design: Contraption) -> None:
        self._commit(design)
        self.selection = ()

    def rename(self, name: str) -> None:
        self.design = replace(self.design, name=name)

    def undo(self) -> None:
        self._travel(self._past, self._future)

    def redo(self) -> None:
        self._travel(self._future, self._past)

    def _travel(self, source: list[Contraption], sink: list[Contraption]) -> None:
        if source:
            sink.append(self.design)
            self.design, self.selection = source.pop(), ()

    def _reangle(self, steps: int | None) -> None:
        chosen = self._chosen()
        if not (any(part.type.turns for part in chosen) if chosen else self.tool and self.tool.turns):
            raise EditError(gettext("That does not turn. Take or select a part that does, such as a ramp."))
        if self.tool and not chosen:
            self._degrees[self.tool] = _turned(self.tool, self.tool_degrees, steps)
            return
        others = self._unchosen()
        for part in chosen:
            angle = math.radians(_turned(part.type, self._aligned(degrees_of(part)), steps))
            landed = self._settle([replace(part, angle=angle)], others) if part.type.turns else [part]
            if landed is None:
                raise EditError(gettext(NO_ROOM))
            others += landed
        self._replace_chosen(others[-len(chosen) :])

    def _land(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        """Where parts end up when the hand lets go of them."""
        return self._settle(group, others)

    def _settle(self, group: Sequence[Part], others: Sequence[Part]) -> list[Part] | None:
        return settle(group, others, self.design.npc)

    def _aligned(self, degrees: int) -> int:
        return round(degrees / TURN_DEGREES) * TURN_DEGREES if self.grid else degrees

    def _chosen(self) -> list[Part]:
        return [self.parts[index] for index in self.selection]

    def _unchosen(self) -> list[Part]:
        return [part for index, part in enumerate(self.parts) if index not in self.selection]

    def _replace_chosen(self, parts: list[Part] | None) -> None:
        if parts is None:
            raise EditError(gettext(NO_ROOM))
        changed = dict(zip(self.selection, parts, strict=True))
        self._set_parts([changed.get(index, part) for index, part in enumerate(self.parts)])

    def _check_room_for(self, count: int) -> None:
        if len(self.parts) + count > MOST_PARTS:
            raise EditError(gettext("The stage is full: {count} parts is the most.").format(count=MOST_PARTS))

    def _set_parts(self, parts: Sequence[Part]) -> None:
        self._commit(replace(self.design, parts=tuple(parts)))

    def _commit(self, design: Contraption) -> None:
        if design != self.design:
            self._past = [*self._past[1 - UNDO_STEPS :], self.design]
            self.design, self._future = design, []
