"""A drawing: a level's number and the pointer samples of one stroke. It is also how a round is set up."""

from dataclasses import dataclass, replace
from typing import Annotated, Any

import msgspec

from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.world import Samples, World, load_world
from game.core.files import Document
from game.core.rulesets import FIRST_RULES, RulesNumber
from game.core.spelling import plain

DRAWING_FORMAT = "cutaway.drawing"
FIRST_LEVEL = 3
MOST_SAMPLES = 50_000
DARE_RULES = 2
"""The ruleset that the dares' marks were set under."""
_DARE_TOP, _DARE_BOTTOM = 92, 638

Level = Annotated[int, msgspec.Meta(ge=FIRST_LEVEL)]


@dataclass(frozen=True)
class Drawing:
    stroke: Annotated[Samples, msgspec.Meta(max_length=MOST_SAMPLES)]
    level: Level = FIRST_LEVEL
    world: World | None = None
    """Only for a round that was opened from a world file of the player's own."""
    rules: RulesNumber = FIRST_RULES
    dare: str | None = None
    """A dare's name, such as `dare-big-air`."""
    friend: bool | None = None
    """Whether the stroke is a friend's, which opens as a ghost beside an empty page."""

    def __post_init__(self) -> None:
        if self.dare is None:
            return
        name = plain(self.dare).removeprefix("bridge/")
        if name not in DARES:
            raise ValueError(f'there is no dare "{self.dare[:40]}"; cutaway levels bridge lists them')
        if self.rules != DARE_RULES or self.world:
            raise ValueError(f'a drawing with a dare needs "rules": {DARE_RULES}, and no world of its own')
        object.__setattr__(self, "dare", name)

    @classmethod
    def for_dare(cls, dare: Dare, stroke: Samples = ()) -> "Drawing":
        return cls(stroke, rules=DARE_RULES, dare=dare.name)

    @classmethod
    def of_hint(cls, world: World) -> "Drawing":
        return cls(world.hint, world=world, rules=world.rules)

    @property
    def ruleset(self) -> World:
        """A dare has the same drawing area in every window, so that its stickers mean the same."""
        world = self.world or load_world(self.rules)
        return replace(world, marker=replace(world.marker, top=_DARE_TOP, bottom=_DARE_BOTTOM)) if self.dare else world

    @property
    def the_dare(self) -> Dare | None:
        return DARES[self.dare] if self.dare else None

    def as_setup(self) -> dict[str, Any]:
        return {key: value for key, value in msgspec.to_builtins(self).items() if value is not None}


def decode_drawing(document: Document) -> Drawing:
    return document.decode(Drawing, DRAWING_FORMAT, 2)
