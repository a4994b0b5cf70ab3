"""Where the mouse went between two frames, and where on that way its buttons changed."""

import math
from typing import Any, cast

from direct.showbase.ShowBase import ShowBase

from game.stage.geometry import Point

_BEFORE_PANDA_TAKES_THEM = -60
"""Its task that hands out input, and throws these events away, is sorted at -50."""
_SHORTEST_STEP_PX = 12
"""A mouse may report a thousand times a second, and a drag needs far fewer."""


class Mouse:
    """In window pixels. Panda3D gives a button's event no place, and only the latest place when asked."""

    def __init__(self, base: ShowBase) -> None:
        self._device = cast("Any", base.win).get_input_device(0)
        self._device.enable_pointer_events()
        self._reported: list[Point] = []
        self._at: Point | None = None
        self.inside = False
        base.task_mgr.add(self._listen, "mouse", sort=_BEFORE_PANDA_TAKES_THEM)

    def legs(self, clicks: int) -> list[list[Point]]:
        """Its way since the last call, cut where so many buttons went down or up. Each leg ends where it stopped."""
        pointer = self._device.get_pointer()  # the window's is ahead of the reports, and a drag would double back
        way, self._reported = [self._at, *self._reported], []
        self._at, self.inside = (math.floor(pointer.x), math.floor(pointer.y)), pointer.in_window
        return cut_at_clicks(way, self._at, clicks)

    def _listen(self, task: Any) -> Any:
        if self._device.has_pointer_event():
            events = self._device.get_pointer_events()
            moves = filter(events.get_in_window, range(events.get_num_events()))  # leaving repeats the place too
            self._reported += [(events.get_xpos(move), events.get_ypos(move)) for move in moves]
        return task.cont


def cut_at_clicks(way: list[Point | None], end: Point, clicks: int) -> list[list[Point]]:
    """`way` begins where the last one ended. X11 and Windows repeat the place as a button changes.

    So does a key on X11, and the last repeats are the ones taken: a click may be placed late, but never early.
    Where there are too few, every click is at the end.
    """
    repeats = [index for index in range(1, len(way)) if way[index] == way[index - 1]]
    places = [place or end for place in (*way, end)]
    stops = repeats[len(repeats) - clicks :] if len(repeats) >= clicks else [len(way)] * clicks
    return [_thinned(places[start : stop + 1]) for start, stop in zip((0, *stops), (*stops, len(way)), strict=True)]


def _thinned(leg: list[Point]) -> list[Point]:
    """Without its start, unless that is all there is."""
    kept = leg[:1]
    for place in leg[1:-1]:
        if math.dist(place, kept[-1]) >= _SHORTEST_STEP_PX:
            kept.append(place)
    return [*kept[1:], leg[-1]]
