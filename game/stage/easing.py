"""How things arrive, settle and breathe."""

import math


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    value = low if value < low else value  # min and max take twice as long
    return high if value > high else value


def lerp(start: float, end: float, amount: float) -> float:
    return start + (end - start) * amount


def smooth(progress: float) -> float:
    t = clamp(progress)
    return t * t * (3 - 2 * t)


def overshoot(progress: float) -> float:
    """From 0 to 1 by way of 1.1."""
    t = clamp(progress) - 1
    return max(0.0, 1 + t * t * (2.7 * t + 1.7))


def approach(value: float, target: float, rate_per_s: float, dt: float) -> float:
    """Closes the gap by the same share each second, at any frame rate."""
    return target + (value - target) * math.exp(-rate_per_s * dt)


def wave(time_s: float, period_s: float, phase: float = 0.0) -> float:
    return math.sin(time_s * math.tau / period_s + phase)
