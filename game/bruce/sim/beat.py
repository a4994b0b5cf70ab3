"""Water, pressure and patience move on a beat that is slower than the tick, which keeps most ticks nearly free."""

from game.core.clock import TICK_S

BEAT_TICKS = 12
BEAT_S = BEAT_TICKS * TICK_S
ML_PER_L = 1000


def ml_in(litres: float) -> int:
    """Fluid is counted in whole millilitres, so that none is ever lost to rounding."""
    return round(litres * ML_PER_L)


def ml_per_beat(litres_per_s: float) -> int:
    return ml_in(litres_per_s * BEAT_S)
