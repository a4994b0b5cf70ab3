"""Bruce's model with a face on: he blinks, talks, holds a tool and drips, wherever he appears."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bruce.sim.commands import Tool
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.stage.assets.models.rig import Puppet
from game.stage.geometry import Point, placed
from game.stage.render.canvas import Canvas

HEIGHT_PX = 216
"""Of the model, from soles to beanie. Every length here is in the model's pixels."""
LOW_WORK, HIGH_WORK = (108.0, -40.0), (116.0, -124.0)
"""Where his clips expect a job on his own row and one on the row above."""
TOOL_Z = -180.0
"""In front of his face and behind his fingers."""
BRIM, HAT_SCALE = (1.0, -17.0), 1.06
"""Where a hat sits, from the joint of that name, and how large."""
DAMP, SOGGY, FILTHY = 0.15, 0.4, 0.6
"""The sogginess at which water lies on his beanie, the beanie slumps, and his vest is stained."""

_EYES = ("eyes-open", "eyes-shut", "eyes-happy", "eyes-tight", "eyes-wide", "pupils")
_MOUTHS = ("mouth-smile", "mouth-grin", "mouth-laugh", "mouth-oh", "mouth-wry")
_DIVING_GEAR = ("snorkel", "lead-leg-flipper", "rear-leg-flipper", "rear-leg-flipper-out")
_WARDROBE = ("beanie-dry", "beanie-soggy", "puddle", "mud", *_DIVING_GEAR)
_SYLLABLES = ("laugh", "smile", "grin", "laugh", "grin", "smile", "laugh", "grin", "smile", "grin", "laugh")
_MUTTERS = ("oh", "oh", "wry", "oh", "wry")
"""For when he is not smiling."""
_SYLLABLE_S = 0.11
_BLINKS_AT_S, _BLINK_CYCLE_S, _BLINK_S = (2.1, 5.2, 5.5), 7.3, 0.12


class Expression(NamedTuple):
    eyes: str
    mouth: str


CONTENT, CHEERFUL = Expression("open", "grin"), Expression("open", "laugh")
OVERJOYED, STRAINING = Expression("happy", "laugh"), Expression("tight", "smile")
SPLUTTERING, AGHAST = Expression("tight", "oh"), Expression("wide", "oh")
PUZZLED, INTENT = Expression("open", "wry"), Expression("open", "smile")


@dataclass
class Actor:
    model: str
    puppet: Puppet
    expression: Expression = CONTENT
    tool: Tool | None = None
    sogginess: float = 0.0
    talking: bool = False
    under_water: bool = False
    hat: str | None = None
    """One of the `bruce-hats` sheet, worn over the beanie."""
    _time_s: float = 0.0

    def advance(self, dt: float) -> None:
        self._time_s += dt
        self.puppet.advance(dt)

    @property
    def features(self) -> set[str]:
        """Which of the model's eyes, mouths and clothes show just now."""
        eyes, mouth = self.expression
        if eyes == "open" and any(0 <= self._time_s % _BLINK_CYCLE_S - at < _BLINK_S for at in _BLINKS_AT_S):
            eyes = "shut"
        if self.talking:
            shapes = _MUTTERS if mouth in _MUTTERS else _SYLLABLES
            mouth = shapes[int(self._time_s / _SYLLABLE_S) % len(shapes)]
        extras = {
            "pupils": eyes == "wide",
            "puddle": self.sogginess >= DAMP and not (self.hat or self.under_water),
            "mud": self.sogginess >= FILTHY,
            **dict.fromkeys(_DIVING_GEAR, self.under_water),
        }
        beanie = "beanie-soggy" if self.sogginess >= SOGGY and not self.hat else "beanie-dry"
        return {f"eyes-{eyes}", f"mouth-{mouth}", beanie, *(name for name, shown in extras.items() if shown)}

    def draw(self, canvas: Canvas, x: float, y: float, scale: float, *, facing: int = 1, rim: bool = False) -> None:
        """With his boots at x and y."""
        rig, shown = canvas.context.models[self.model].rig, self.features
        assert rig
        variants = (*_EYES, *_MOUTHS, *_WARDROBE)
        self.puppet.hidden = tuple(name for name in variants if name in rig.joints and name not in shown)
        line, flip = 2.75 * scale**0.66, facing < 0
        canvas.model(self.model, x, y, scale=scale, flip=flip, line=line, puppet=self.puppet, rim=rim)
        if self.tool:
            along, down, angle = self.puppet.joint(rig, "grip")
            look = TOOL_LOOKS[self.tool]
            at, size = (x + facing * along * scale, y + down * scale), scale * look.model_scale
            angle = facing * (angle + look.model_turn)
            canvas.model(look.model, *at, z=TOOL_Z, angle=angle, scale=size, flip=flip, line=line, rim=rim)
        if self.hat:  # last, since a sprite between the two models would put the tool in front of his fist
            along, down, angle = self.beside(canvas, "hat", BRIM)
            at, size = (x + facing * along * scale, y + down * scale), scale * HAT_SCALE
            canvas.sprite(f"bruce-hats/{self.hat}", *at, angle=facing * angle, scale=size, flip=flip)

    def beside(self, canvas: Canvas, joint: str, offset: Point = (0, 0)) -> tuple[float, float, float]:
        """Where a point that rides on a joint now is in the model, and its angle."""
        rig = canvas.context.models[self.model].rig
        assert rig
        x, y, angle = self.puppet.joint(rig, joint)
        return (*placed([offset], x, y, angle)[0], angle)
