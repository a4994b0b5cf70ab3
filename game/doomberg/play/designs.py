"""Starting a machine, moving it to another set, and bringing an old one up to the newest rules."""

from dataclasses import dataclass, replace

from game.core.files import read_document
from game.core.paths import cached_data, data_path
from game.core.rulesets import NEWEST_RULES
from game.core.words import N_
from game.doomberg.play.library.design_files import parts_from
from game.doomberg.sim import npc
from game.doomberg.sim.design import MOST_PARTS, Contraption, Kind, Part, SetName
from game.doomberg.sim.overlap import depth
from game.doomberg.sim.parts import PARTS, outline

SET_LABELS = {
    SetName.GARDEN: N_("Garden"),
    SetName.KITCHEN: N_("Kitchen"),
    SetName.CASTLE: N_("Castle"),
    SetName.FACTORY: N_("Factory"),
    SetName.MOON: N_("Moon base"),
}
_TOUCH_PX = 0.5


@dataclass(frozen=True)
class _SetsFile:
    furniture: dict[SetName, list[object]]


def blank_design() -> Contraption:
    return Contraption(rules=NEWEST_RULES)


def is_classic(design: Contraption) -> bool:
    return design.rules < NEWEST_RULES


def under_newest_rules(design: Contraption) -> Contraption:
    """The same parts in the same places. It may well end differently."""
    return replace(design, rules=NEWEST_RULES)


def kinds_for(design: Contraption) -> list[Kind]:
    return [kind for kind, declared in PARTS.items() if declared.first_rules <= design.rules]


@cached_data
def set_furniture() -> dict[SetName, tuple[Part, ...]]:
    """What each set has on it in the sandbox."""
    document = read_document(data_path("levels/doomberg/sets.toml"))
    lists = {
        name.value: rows for name, rows in document.decode(_SetsFile, "cutaway.doomberg-sets", 1).furniture.items()
    }
    return {name: parts_from(lists, name.value, document.source, NEWEST_RULES) for name in SetName}


def on_set(design: Contraption, set_name: SetName) -> Contraption:
    """Under the newest rules. Furniture that was never moved is swapped for the new set's, where that has room."""
    kept = [part for part in design.parts if part not in set_furniture()[design.set]]
    taken = [*npc.standing_outline(design.npc), *(shape for part in kept for shape in outline(part))]
    furniture = [
        piece
        for piece in set_furniture()[set_name]
        if all(depth(shape, other) < _TOUCH_PX for shape in outline(piece) for other in taken)
    ]
    return replace(under_newest_rules(design), parts=(*furniture[: MOST_PARTS - len(kept)], *kept), set=set_name)
