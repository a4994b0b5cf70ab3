"""What a kind of part declares about its look and sound, and what it is handed to draw itself."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.doomberg.sim.design import Contraption, Part
from game.stage.colours import CLEAR
from game.stage.geometry import Point
from game.stage.render.canvas import MODEL_LINE, Canvas

Pose = Sequence[float]
"""x, y and angle."""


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

    def at(self, u: float, v: float) -> Point:
        """Where a point of the toy is."""
        x, y, angle = self.pose
        cos, sin = math.cos(angle) * self.scale, math.sin(angle) * self.scale
        return x + u * cos - v * sin, y + u * sin + v * cos

    def draw(self, canvas: Canvas, model: str, u: float = 0, v: float = 0, *, z: float = 0, turn: float = 0) -> None:
        """One of its models, with its origin at a point of the toy."""
        canvas.model(
            model,
            *self.at(u, v),
            z=z,
            angle=self.pose[2] + turn,
            scale=self.scale * (1 + self.squash),
            scale_y=self.scale * (1 - self.squash),
            line=self.line,
            opacity=self.opacity,
            tint=self.tint,
        )


class Portrait(NamedTuple):
    """How a toy is posed on its button in the tray."""

    scale: float
    y: float = -10
    degrees: float = 0
    thickness: float = 1
    """Stretches a thin plank, which would otherwise be all outline."""


class Aura:
    """What all the parts of one kind do at a distance, made visible behind them."""

    def __init__(self, design: Contraption, indices: Sequence[int]) -> None:
        self.design, self.indices = design, indices

    def paint_still(self, canvas: Canvas) -> None:
        """Drawn when the design changes."""

    def paint_moving(self, canvas: Canvas, time_s: float) -> None:
        """Drawn each frame."""


@dataclass(frozen=True)
class PartLook:
    """One row of the table of looks."""

    label: str
    model: str
    """Its main model, which casts its shadow."""
    sound: str
    """Heard when it is placed or struck."""
    portrait: Portrait
    tabs: tuple[str, ...]
    """The tabs of the tray that hold it."""
    key: str = ""
    loudness: int = 0
    """When two parts meet, the louder is heard."""
    z: float = 0
    rest: Point = (0, 0)
    """Where its main body starts, from the place that the design gives."""
    draw: Callable[[Canvas, Toy], None] | None = None
    """For a toy of several models. Without it, all of a kind are drawn in one call."""
    trim: Callable[[Canvas, Toy], None] | None = None
    """Draws flat details in front of all the models, such as a spark."""
    spins: bool = False
    """Whether it moves by itself even before Run."""
    bouncy: bool = False
    """Whether a knock squashes it."""
    trail: str = ""
    """The colour of the dots that it leaves, if it leaves any."""
    hum: str = ""
    """A sound that loops while it works."""
    bolts: tuple[Point, ...] = ()
    """Where it is bolted down as a puzzle's scenery. With none, it wears a padlock at `padlock`."""
    padlock: Point = (10, 10)
    aura: type[Aura] | None = None
    colours: Callable[[Sequence[Part]], Mapping[int, str]] | None = None
    """Deals out a colour to each of its kind in a design."""
    advice: Callable[[Sequence[Part], int], str] | None = None
    """What to tell the player who has just placed one."""
