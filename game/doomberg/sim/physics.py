"""SHIM"""

from game.doomberg.sim.ruleset import FanPhysics as FanPhysics
from game.doomberg.sim.ruleset import Ruleset, load_ruleset


def load_physics() -> Ruleset:
    return load_ruleset(1)
