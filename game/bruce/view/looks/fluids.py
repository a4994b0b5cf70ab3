"""How each fluid looks, in a pipe and out of it."""

from dataclasses import dataclass

from game.bruce.sim.fluids.kinds import Fluid
from game.bruce.view.palette import COLD, DEEP, GREASE
from game.stage.colours import INK


@dataclass(frozen=True)
class Liquid:
    """A fluid that has got out. Several fluids may look alike by then."""

    sprites: str
    """The name of each of its sprites, with `{}` for the shape."""
    colour: str
    ink: str = INK
    runny: bool = True
    """Whether it sprays and pours. One that does not only drips."""
    thickness: float = 9
    """Of a slick of it."""
    burst_size: float = 0.92
    reeks: bool = False
    bubble: str = "bubble"
    """What rises from its leaks under water: a sprite of the `bruce-moments` sheet."""

    @property
    def shapes(self) -> tuple[str, ...]:
        return ("drop", "fleck", "puddle", *(("crown", "fountain", "splash") if self.runny else ()))

    def sprite(self, shape: str) -> str:
        return self.sprites.format(shape)


@dataclass(frozen=True)
class FluidLook:
    in_pipe: str
    """What runs in the drains is darker, so that the eye goes to the supply."""
    loose: Liquid


WATER = Liquid("bruce-trouble/{}-water", "#55c3f5", ink=DEEP)
SEWAGE = Liquid("bruce-trouble/{}-sewage", "#bb8d44", burst_size=0.72, reeks=True, bubble="muck")
FAT = Liquid("bruce-trouble/{}-grease", GREASE, runny=False, thickness=23)

FLUID_LOOKS = {
    Fluid.COLD: FluidLook(COLD, WATER),
    Fluid.HOT: FluidLook("#ff6f2c", WATER),
    Fluid.GREY: FluidLook("#2fa898", WATER),
    Fluid.GREASE: FluidLook(GREASE, FAT),
    Fluid.SEWAGE: FluidLook("#a87430", SEWAGE),
}
