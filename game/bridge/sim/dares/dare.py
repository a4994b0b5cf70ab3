"""A dare is a measure with three marks, and conditions. It adds nothing that the bike can touch."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from game.bridge.sim.dares.attempt import Attempt
from game.bridge.sim.world import Samples

GOLD = 3
"""A ride earns from 0 to 3 stickers: bronze, then silver, then gold."""

PropKind = Literal[
    "star", "sun", "moon", "fish", "hoop", "cross", "coin", "balloon", "stop", "parking", "pillow", "storm",
    "sheep",    "ink-box", "ink-line", "ink-post", "bank", "height-post",
]  # fmt: skip


@dataclass(frozen=True)
class Prop:
    """Something pencilled on the page, to show what a measure means."""

    kind: PropKind
    x: float
    y: float
    width: float = 0
    height: float = 0
    reached: Callable[[Attempt], bool] | None = None


@dataclass(frozen=True)
class Unit:
    template: str
    """Translated, then formatted with `value`."""
    size: float
    """In pixels, seconds or whatever else a measure reads."""
    digits: int


@dataclass(frozen=True)
class Measure:
    label: str
    unit: Unit
    read: Callable[[Attempt], float | None]
    """None while there is nothing to measure."""
    more_is_better: bool
    props: tuple[Prop, ...] = ()
    riding_label: str = ""
    """Takes the place of `label` once the bike has set off. It is formatted with the ride's `seconds`."""

    def of(self, attempt: Attempt) -> float | None:
        """In its unit, and rounded as it is shown, so that a figure which looks like a mark meets it."""
        value = self.read(attempt)
        return None if value is None else round(value / self.unit.size, self.unit.digits)

    def meets(self, value: float | None, mark: float) -> bool:
        return value is not None and (value >= mark if self.more_is_better else value <= mark)


@dataclass(frozen=True)
class Condition:
    label: str
    holds: Callable[[Attempt], bool]
    props: tuple[Prop, ...] = ()
    is_limit: bool = False
    """A limit holds until it is broken. Any other condition waits to be met."""


@dataclass(frozen=True)
class Verdict:
    value: float | None
    held: tuple[bool, ...]
    """For each condition."""
    stickers: int


@dataclass(frozen=True)
class Dare:
    name: str
    title: str
    goal: str
    hint: str
    measure: Measure
    marks: tuple[float, float, float]
    conditions: tuple[Condition, ...]
    gold_stroke: Samples
    watches_tumble: bool = False
    """Whether the round goes on after a crash, until the rider has come down."""

    @property
    def props(self) -> tuple[Prop, ...]:
        return (*(prop for condition in self.conditions for prop in condition.props), *self.measure.props)

    def marks_met(self, value: float | None) -> int:
        return sum(self.measure.meets(value, mark) for mark in self.marks)

    def judge(self, attempt: Attempt) -> Verdict:
        value = self.measure.of(attempt)
        held = tuple(condition.holds(attempt) for condition in self.conditions)
        return Verdict(value, held, self.marks_met(value) if all(held) else 0)
