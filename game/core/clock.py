"""Turns uneven frame times into whole, equal ticks."""

TICKS_PER_SECOND = 60
TICK_S = 1 / TICKS_PER_SECOND
LONGEST_FRAME_S = 0.25


def ticks_in(seconds: float) -> int:
    return round(seconds * TICKS_PER_SECOND)


class FixedClock:
    """An accumulator. Pace changes how many ticks run, never how long one is."""

    def __init__(self) -> None:
        self._owed_ticks = 0.0

    def advance(self, frame_s: float, pace: float = 1.0) -> int:
        """How many ticks this frame runs. Time lost in a stall is dropped, not caught up."""
        self._owed_ticks += min(frame_s, LONGEST_FRAME_S) * pace * TICKS_PER_SECOND
        ticks = int(self._owed_ticks + 1e-9)
        self._owed_ticks = max(0.0, self._owed_ticks - ticks)
        return ticks

    @property
    def blend(self) -> float:
        """How far the picture stands between the last two ticks, from 0 to 1."""
        return self._owed_ticks
