"""When each frame begins, and how long it counts as."""

import sys
import time
from collections.abc import Callable

_UNKNOWN_REFRESH_HZ = 240 if sys.platform == "darwin" else 60
"""macOS does not tell us its rate, but always waits for the display."""
_HEADROOM_HZ = 1
"""A ceiling just over the display's rate never holds back a frame that the display is waiting for."""
_JITTER = 0.25


def even_rate(cap: float | None, refresh_hz: int) -> float:
    """The display's rate, or the whole fraction of it that is nearest to a cap: 72 for 60 on a display of 144."""
    if not refresh_hz:
        return cap or _UNKNOWN_REFRESH_HZ + _HEADROOM_HZ
    refreshes = max(1, round(refresh_hz / cap)) if cap else 1
    return refresh_hz + _HEADROOM_HZ if refreshes == 1 else refresh_hz / refreshes


class FramePacer:
    def __init__(
        self, clock: Callable[[], float] = time.perf_counter, sleep: Callable[[float], object] = time.sleep
    ) -> None:
        self._clock, self._sleep = clock, sleep
        self._due_s = self._counted_to_s = clock()

    def wait(self, frames_per_s: float, refresh_hz: int = 0) -> float:
        """Sleeps until the next frame is due, and gives its seconds.

        The deadline moves on by whole periods, so an oversleep is made up at the next frame. A frame that lasted
        about a whole number of refreshes counts as exactly that, since that is how long it was on show.
        """
        period_s = 1 / frames_per_s
        self._due_s = max(self._due_s + period_s, self._clock() - period_s / 2)
        if (early_s := self._due_s - self._clock()) > 0:
            self._sleep(early_s)
        seconds = self._clock() - self._counted_to_s
        if (refreshes := round(seconds * refresh_hz)) and abs(seconds * refresh_hz - refreshes) < _JITTER:
            seconds = refreshes / refresh_hz
        self._counted_to_s += seconds
        return seconds
