"""The clock and the pointer, as shaders read them in one frame."""

from typing import NamedTuple

from game.stage.context import Context
from game.stage.geometry import Point


class Moment(NamedTuple):
    """Places are on the page. As it stands, it is the moment at which scenery is baked."""

    time_s: float = 0.0
    motion: float = 0.0
    frame_s: float = 0.0
    frame: int = 0
    pointer: Point | None = None
    dragged_to: Point | None = None
    pressed_at: Point | None = None
    held_frames: int = 0


class Moments:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._last = Moment()

    def at(self, time_s: float) -> Moment:
        """The next one. Frames are counted only while time passes, so that a paused picture holds still."""
        last, pointer, down = self._last, self._context.input.pointer, self._context.input.down
        self._last = Moment(
            time_s,
            self._context.motion,
            frame_s=max(0.0, time_s - last.time_s),
            frame=last.frame + (time_s > last.time_s) if time_s >= last.time_s else 0,
            pointer=pointer,
            dragged_to=pointer if down else last.dragged_to,
            pressed_at=pointer if down and not last.held_frames else last.pressed_at,
            held_frames=last.held_frames + 1 if down else 0,
        )
        return self._last
