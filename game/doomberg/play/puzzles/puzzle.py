"""A puzzle: fixed scenery, a tray of parts, a par, and perhaps zones and conditions."""

import math
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from game.core.rulesets import FIRST_RULES
from game.core.words import gettext, ngettext
from game.doomberg.play.editor.placement import fits
from game.doomberg.play.headless_run import dooms, ending_of
from game.doomberg.sim.connections import first_fault, route
from game.doomberg.sim.design import Contraption, Kind, Part, SetName, Spot, X, Y
from game.doomberg.sim.events import Scored
from game.doomberg.sim.machine import TIME_LIMIT_S
from game.doomberg.sim.overlap import depth
from game.doomberg.sim.parts import PARTS, outline
from game.doomberg.sim.pastime import prop_of
from game.doomberg.sim.shapes import Convex

MOST_STARS = 3
PLACE_RADIUS_PX, PLACE_OFF_CENTRE_PX = 90.0, 40.0
_TOUCH_PX = 0.4


class Help(NamedTuple):
    """The hints that have been given so far, from the weakest to the strongest."""

    thought: str = ""
    place: tuple[float, float, float] | None = None
    """The x, y and radius of a circle that the solution's first part lies in, though not at its middle."""
    parts: tuple[Part, ...] = ()


@dataclass(frozen=True)
class Zone:
    """Where a part's centre may go."""

    left: X
    top: Y
    right: X
    bottom: Y

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


@dataclass(frozen=True)
class Puzzle:
    name: str
    idea: str
    """One line for the player, which sets the scene without giving the answer."""
    scenery: tuple[Part, ...]
    npc: Spot
    tray: tuple[Kind, ...]
    """One entry for each part that the player is given."""
    zones: tuple[Zone, ...]
    """With none, parts may go anywhere."""
    par: int
    solution: tuple[Part, ...]
    """In the order that hints reveal it."""
    second_solution: tuple[Part, ...] = ()
    limit_s: float = TIME_LIMIT_S
    """A run with no doom by then is lost."""
    rules: int = FIRST_RULES
    set: SetName = SetName.GARDEN
    thought: str = ""
    """The weakest hint."""
    finish_with: Kind | None = None
    least_links: int = 0

    @cached_property
    def named_scenery(self) -> tuple[Part, ...]:
        """Every part has an id here, which a player's rope or wire can go by."""
        if self.rules == FIRST_RULES:
            return self.scenery
        return tuple(part if part.id else replace(part, id=f"#{index}") for index, part in enumerate(self.scenery))

    def design(self, placed: Sequence[Part] = ()) -> Contraption:
        """What runs: the scenery, and after it the player's parts."""
        return Contraption(self.name, (*self.named_scenery, *placed), self.npc, self.rules, self.set)

    def conditions(self) -> list[str]:
        """What it asks for besides a doom, in the player's language."""
        return [words for words, _ in self._conditions(None)]

    def unmet(self, scored: Scored) -> list[str]:
        """The conditions that a doom has missed. With none, the run is a win."""
        return [words for words, met in self._conditions(scored) if not met]

    def is_won_by(self, placed: Sequence[Part]) -> bool:
        if not self._conditions(None):
            return dooms(self.design(placed), self.limit_s)
        scored = ending_of(self.design(placed), self.limit_s)
        return scored is not None and not self.unmet(scored)

    def _conditions(self, run: Scored | None) -> list[tuple[str, bool]]:
        kinds, found = {part.type for part in self.scenery}, []
        if Kind.TWIN in kinds:
            found.append((gettext("Doom both twins."), run is not None))
        if Kind.CAT in kinds:
            several = sum(part.type is Kind.CAT for part in self.scenery) > 1
            words = gettext("Spare every cat.") if several else gettext("Spare the cat.")
            found.append((words, run is not None and not run.cat_startled))
        if self.finish_with:
            words = gettext("Finish with: {part}.").format(part=gettext(PARTS[self.finish_with].label))
            found.append((words, run is not None and run.culprit is self.finish_with))
        if self.least_links:
            words = ngettext("Run at least {count} link.", "Run at least {count} links.", self.least_links)
            found.append((words.format(count=self.least_links), run is not None and run.links >= self.least_links))
        return found

    def left_in_tray(self, placed: Sequence[Part]) -> dict[Kind, int]:
        """Every kind in the tray, even those that have run out."""
        used = Counter(part.type for part in placed)
        return {kind: count - used[kind] for kind, count in Counter(self.tray).items()}

    def in_zone(self, part: Part) -> bool:
        """A rope or wire between two parts has no place of its own. A rope's hook has."""
        placeless = len(part.ends or ()) == 2
        return placeless or not self.zones or any(zone.holds(part.x, part.y) for zone in self.zones)

    def refusal(self, placed: Sequence[Part]) -> str:
        """Why the player's parts may not stand like this, or "" if they may."""
        for index, part in enumerate(placed):
            declared = PARTS[part.type]
            if self.left_in_tray(placed[:index]).get(part.type, 0) < 1:
                words = gettext("The tray has run out of this part: {part}.")
            elif not self.in_zone(part):
                words = gettext("This part has to go in a marked zone: {part}.")
            elif not declared.connects and not fits(part, (*self.scenery, *placed[:index]), self.npc):
                words = gettext("There is no room there for this part: {part}.")
            else:
                continue
            return words.format(part=gettext(declared.label))
        if self.displaces_prop(placed):
            return gettext("The NPC needs that spot for its things.")
        fault = first_fault(self.design(placed).parts)
        return fault[1] if fault else ""

    def displaces_prop(self, placed: Sequence[Part]) -> bool:
        prop = self._prop
        return prop is not None and any(depth(prop, shape) > _TOUCH_PX for part in placed for shape in outline(part))

    @cached_property
    def _prop(self) -> Convex | None:
        return prop_of(self.design())

    def stars(self, parts_used: int) -> int:
        """For a win: three at par or under, and one fewer for each part over, down to one."""
        return max(1, MOST_STARS - max(0, parts_used - self.par))

    @property
    def most_hints(self) -> int:
        return bool(self.thought) + 1 + len(self.solution)

    def help(self, hints: int) -> Help:
        """After so many hints: a thought if it has one, then a place, and then one more part each time."""
        beyond_thought = hints - bool(self.thought)
        place = self._place() if beyond_thought > 0 else None
        return Help(self.thought if hints else "", place, self.solution[: max(0, beyond_thought - 1)])

    def _place(self) -> tuple[float, float, float]:
        first = self.solution[0]
        x, y = route(self.design(self.solution).parts, len(self.scenery))[-1] if first.ends else (first.x, first.y)
        way = random.Random(self.name).uniform(0, math.tau)
        return x + PLACE_OFF_CENTRE_PX * math.cos(way), y + PLACE_OFF_CENTRE_PX * math.sin(way), PLACE_RADIUS_PX

    def hints(self, count: int) -> tuple[Part, ...]:
        return self.solution[:count]
