"""What a kind of part declares about its look and sound, and what it is handed to draw itself."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from game.doomberg.sim.design import Contraption, Kind, Part, SetName
from game.doomberg.sim.events import Phase
from game.stage.colours import CLEAR, ORANGE
from game.stage.geometry import Point, Points
from game.stage.render.canvas import MODEL_LINE, Canvas
from game.stage.render.particles import Burst

Pose = Sequence[float]
"""x, y and angle."""
LONG_AGO_S = 60.0
_STRETCHED_PX = 100
"""The length, along y, of a model that is made to be stretched."""


@dataclass(slots=True)
class Toy:
    """One part as it is to be drawn just now."""

    part: Part
    pose: Pose
    scale: float = 1
    squash: float = 0
    line: float = MODEL_LINE
    opacity: float = 1
    tint: str = CLEAR
    time_s: float = 0
    """The clock of whatever spins or flickers on it."""
    colour: str = ""
    """Its own colour, if its look deals them out."""
    phase: Phase = Phase.WAITING
    age_s: float = LONG_AGO_S
    """How long it has been in that phase."""
    extras: Sequence[Pose] = ()
    """The poses of its further bodies. Without them it is drawn as its phase usually looks."""
    spin: float = 0
    """How far a rope has turned it."""
    set: SetName = SetName.GARDEN

    @property
    def right_way_up(self) -> int:
        """The `side` that keeps a toy's top uppermost when it points left."""
        return -1 if math.cos(self.pose[2]) < -0.01 else 1

    def at(self, u: float, v: float) -> Point:
        """Where a point of the toy is."""
        x, y, angle = self.pose
        u = -u if self.part.flipped else u
        cos, sin = math.cos(angle) * self.scale, math.sin(angle) * self.scale
        return x + u * cos - v * sin, y + u * sin + v * cos

    def draw(
        self, canvas: Canvas, model: str, u: float = 0, v: float = 0, *, z: float = 0, turn: float = 0, side: int = 1
    ) -> None:
        """One of its models, with its origin at a point of the toy. A `side` of -1 mirrors it top to bottom."""
        across = -1 if self.part.flipped else 1
        self.draw_at(canvas, model, (*self.at(u, v), self.pose[2] + turn * across), z=z, sides=(across, side))

    def draw_at(self, canvas: Canvas, model: str, pose: Pose, *, z: float = 0, sides: Point = (1, 1)) -> None:
        """One of its models, at a pose of its own. A side of -1 mirrors it."""
        canvas.model(
            model,
            pose[0],
            pose[1],
            z=z,
            angle=pose[2],
            scale=self.scale * (1 + self.squash) * sides[0],
            scale_y=self.scale * (1 - self.squash) * sides[1],
            line=self.line,
            opacity=self.opacity,
            tint=self.tint,
        )

    def stretch(self, canvas: Canvas, model: str, start: Point, end: Point, *, z: float = 0) -> None:
        """A model that is made to be stretched, from one point of the stage to another."""
        canvas.model(
            model,
            (start[0] + end[0]) / 2,
            (start[1] + end[1]) / 2,
            z=z,
            angle=math.atan2(end[1] - start[1], end[0] - start[0]) - math.pi / 2,
            scale=self.scale,
            scale_y=max(math.dist(start, end), 1) / _STRETCHED_PX,
            line=self.line,
            opacity=self.opacity,
            tint=self.tint,
        )


class Figure(NamedTuple):
    """A toy in a card's picture, which is 280 by 130 round its origin."""

    kind: Kind
    x: float
    y: float
    degrees: float = 0
    phase: Phase = Phase.WAITING
    scale: float = 0.8
    ghost: bool = False
    """Faint, to show where it was before."""


class Card(NamedTuple):
    """One picture and one line that show what a kind does."""

    caption: str
    figures: tuple[Figure, ...]
    arrows: tuple[Points, ...] = ()
    ropes: tuple[Points, ...] = ()
    wires: tuple[Points, ...] = ()
    belts: tuple[Points, ...] = ()


class Reaction(NamedTuple):
    """What is seen and heard when a part enters a phase."""

    sound: str
    word: str = ""
    colour: str = ORANGE
    loud: bool = False
    """Its word is shouted, and the stage shakes."""
    bits: Burst | None = None
    smoke: bool = False
    at: Point = (0, 0)
    """The point of the toy that the bits and smoke come from."""


class Portrait(NamedTuple):
    """How a toy is posed on its button in the tray."""

    scale: float
    y: float = -10
    degrees: float = 0
    thickness: float = 1
    """Stretches a thin plank, which would otherwise be all outline."""
    x: float = -2
    size: Point | None = None
    """The length and height of one that stretches."""


class Aura:
    """What all the parts of one kind do at a distance, made visible behind them."""

    in_a_run: ClassVar[bool] = True
    """It is drawn where its part began, so a part that moves has one only while editing."""

    def __init__(self, design: Contraption, indices: Sequence[int]) -> None:
        self.design, self.indices = design, indices

    def paint_still(self, canvas: Canvas) -> None:
        """Drawn when the design changes, or one of its parts comes on."""

    def paint_moving(self, canvas: Canvas, time_s: float) -> None:
        """Drawn each frame."""


@dataclass(frozen=True)
class PartLook:
    """One row of the table of looks."""

    model: str
    """Its main model. Furniture has none, since it comes in any size."""
    sound: str
    """Heard when it is placed or struck."""
    portrait: Portrait
    card: Card
    key: str = ""
    starter: bool = False
    """Whether it is among the first toys on offer, whichever other tab it is under."""
    loudness: int = 0
    """When two parts meet, the louder is heard."""
    z: float = 0
    draw: Callable[[Canvas, Toy], None] | None = None
    """For a toy of several models. Without it, all of a kind are drawn in one call."""
    trim: Callable[[Canvas, Toy], None] | None = None
    """Draws flat details in front of all the models, such as a spark."""
    shadow: Callable[[Canvas, Toy], None] | None = None
    """For a toy whose main model does not cast its shadow."""
    still: bool = False
    """Whether it never changes in a run, and so is drawn once, behind all the others."""
    at_rest: Phase = Phase.WAITING
    """How it is shown before Run."""
    reactions: Mapping[Phase, Reaction] = field(default_factory=dict)
    spins: bool = False
    """Whether it moves by itself even before Run."""
    bouncy: bool = False
    """Whether a knock squashes it."""
    trail: str = ""
    """The colour of the dots that it leaves, if it leaves any."""
    shot: str = ""
    """The model of its further body, if that flies off and leaves a trail."""
    exhaust: float = 0
    """How far behind it smoke comes out while it is on, if any does."""
    hum: str = ""
    """A sound that loops while it is on."""
    bolts: tuple[Point, ...] = ()
    """Where it is bolted down as a puzzle's scenery. With none, it wears a padlock at `padlock`."""
    padlock: Point = (10, 10)
    aura: type[Aura] | None = None
    colours: Callable[[Sequence[Part]], Mapping[int, str]] | None = None
    """Deals out a colour to each of its kind in a design."""
    advice: Callable[[Sequence[Part], int], str] | None = None
    """What to tell the player who has just placed one."""
