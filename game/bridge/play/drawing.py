"""A drawing: a level's number and the pointer samples of one stroke. It is also how a round is set up."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from game.bridge.sim.world import Samples, World, load_world
from game.core.files import Document
from game.core.rulesets import FIRST_RULES, RulesNumber

DRAWING_FORMAT = "cutaway.drawing"
FIRST_LEVEL = 3
MOST_SAMPLES = 50_000

Level = Annotated[int, msgspec.Meta(ge=FIRST_LEVEL)]


@dataclass(frozen=True)
class Drawing:
    stroke: Annotated[Samples, msgspec.Meta(max_length=MOST_SAMPLES)]
    level: Level = FIRST_LEVEL
    world: World | None = None
    """Only for a round that was opened from a world file of the player's own."""
    rules: RulesNumber = FIRST_RULES

    @classmethod
    def of_hint(cls, world: World) -> "Drawing":
        return cls(world.hint, world=world, rules=world.rules)

    @property
    def ruleset(self) -> World:
        return self.world or load_world(self.rules)

    def as_setup(self) -> dict[str, Any]:
        return {key: value for key, value in msgspec.to_builtins(self).items() if value is not None}


def decode_drawing(document: Document) -> Drawing:
    return document.decode(Drawing, DRAWING_FORMAT, 2)
