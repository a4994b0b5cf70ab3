"""Every fluid, and how it behaves. `view/looks/fluids.py` has a row for each."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from game.bruce.sim.ruleset import FluidsTuning


@dataclass(frozen=True)
class Behaviour:
    pools_as: str | None = None
    """The fluid that it counts as once it is loose, if that is another."""
    foulness: int = 0
    """Where two meet in a pipe, the fouler runs on. Of those on a floor, the fouler is mopped and seeps first."""
    meter_weight: Callable[[FluidsTuning], float] = lambda _: 1
    mop_passes: int = 1
    """To lift one mopful."""
    stops_drains: bool = False
    """A pool that it has touched cannot be drained away."""
    reeks: bool = False
    """It stains its way across the floor, and the smell upsets the tenants."""
    steams: bool = False
    """A leak of it raises a cloud that bars the tile."""


class Fluid(StrEnum):
    COLD = "cold", Behaviour()
    HOT = "hot", Behaviour(pools_as="cold", steams=True)
    GREY = "grey", Behaviour(pools_as="cold")
    """Used water in a waste pipe."""
    GREASE = "grease", Behaviour(foulness=1, meter_weight=lambda rules: rules.grease_weight, mop_passes=2)
    """From a full trap it coats tiles, as `grease.py` says, and does not pool."""
    SEWAGE = (
        "sewage",
        Behaviour(
            foulness=2, meter_weight=lambda rules: rules.sewage_weight, mop_passes=2, stops_drains=True, reeks=True
        ),
    )

    behaviour: Behaviour

    def __new__(cls, name: str, behaviour: Behaviour) -> "Fluid":
        fluid = str.__new__(cls, name)
        fluid._value_, fluid.behaviour = name, behaviour
        return fluid


LOOSE = {fluid: next(one for one in Fluid if one == (fluid.behaviour.pools_as or fluid)) for fluid in Fluid}
"""What each fluid is once it is out of its pipe."""


def foulness(fluid: Fluid) -> int:
    return fluid.behaviour.foulness
