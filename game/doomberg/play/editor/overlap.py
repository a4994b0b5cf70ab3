"""SHIM"""

from game.doomberg.sim.overlap import Bounds, bounds, bounds_meet, depth

__all__ = ["Bounds", "bounds", "bounds_meet", "depth"]
