"""The pie clock, the flood meter with its duck, and the alarm border."""

import math
from collections.abc import Iterator

from game.bruce.play.queries import star_floods, star_seconds
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.toys import hop, rattle
from game.bruce.view.palette import CREAM, DEEP, FOAM, GOLD, GREEN, ORANGE, RED
from game.bruce.view.pokes import Poke, Wiggle
from game.core.clock import TICKS_PER_SECOND
from game.stage.colours import faded, lighter, mix
from game.stage.easing import approach, wave
from game.stage.geometry import Rect, arc
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style

CLOCK_AT, METER_AT = (58, 74), (57, 372)
TUBE = Rect.around(*METER_AT, 52, 362)
_EMPTY_PX, _DUCK_ROOM_PX = 22, 26
_PIE_STEPS = 240
_ALARM_PERIOD_S = 2.2
_ALARM_BANDS, _ALARM_BAND_PX, _ALARM_DROP_PX = 12, 4, 80
_ELAPSED = Style(22, CREAM, ROUND, outline=2.5)


def minutes_and_seconds(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"


class Clock(Canvas):
    """The coloured slice is the time that is left. In the endless shift it is a stopwatch."""

    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._ringing = Wiggle(rattle)

    def pokes(self) -> Iterator[Poke]:
        yield Poke("clock", Rect.around(*CLOCK_AT, 92, 100), "ding", "note", self._ringing.start)

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        seconds, length = snapshot.tick // TICKS_PER_SECOND, snapshot.length_ticks
        gone = round((snapshot.tick / length if length else seconds % 60 / 60) * _PIE_STEPS) / _PIE_STEPS
        calm_ticks = snapshot.board.rules.shift.calm_end_s * TICKS_PER_SECOND
        closing = length is not None and length - snapshot.tick < calm_ticks
        shake = 0.07 * wave(time_s, 0.15) * (time_s % 1 < 0.4) * self.context.motion if closing else 0
        nudge = self._ringing.advance(dt, self.context.motion)
        self.place(CLOCK_AT[0] + nudge.x, CLOCK_AT[1] + nudge.y, shake + 2 * nudge.angle)
        if not self.cleared_for(gone):
            return
        self.sprite("bruce-hud/clock", 0, 0)
        hand = math.tau * (gone - 0.25)
        start, end = (hand, math.tau * 0.75) if length else (-math.tau / 4, hand)
        if end - start > 0.02:
            colour = GOLD if not length else ORANGE if gone > 0.75 else GREEN
            self.fill([(0, 0), *arc(0, 0, 36, start=start + 0.01, end=end)], colour)
        self.sprite("bruce-hud/dial", 0, 0)
        self.stroke([(0, 0), (0, -35)], 2, wobble=0)
        self.stroke([(0, 0), (30 * math.cos(hand), 30 * math.sin(hand))], 4.5, wobble=0)
        self.disc(0, 0, 5, GOLD, line=2)
        if not length:
            self.text(minutes_and_seconds(seconds), 0, 60, _ELAPSED)


class FloodMeter(Canvas):
    """A line marks the flood at which each star is lost, and its stars turn grey once the flood has been there."""

    def __init__(self, parent: Layer, flood: float, colour: str) -> None:
        super().__init__(parent)
        Baked(self, lambda canvas, _: canvas.sprite("bruce-hud/meter", *METER_AT), TUBE.grown(17), opaque=False)
        self._water, self._marks, self._duck = Canvas(self), Canvas(self), Canvas(self)
        x, radius = METER_AT[0], TUBE.width / 2
        ends = arc(x, TUBE.top + radius, radius, start=math.pi), arc(x, TUBE.bottom - radius, radius, end=math.pi)
        self._water.fill([*ends[0], *ends[1]], lighter(colour, 0.15), to=mix(colour, DEEP, 0.3))
        self.flood = flood
        """As drawn."""
        self.stars: list[tuple[float, int, bool]] = []
        """Each mark's y, its number of stars, and whether they are still to be had."""
        self._quack = Wiggle(hop)

    def pokes(self) -> Iterator[Poke]:
        duck = Rect.around(METER_AT[0], level_of(self.flood) - 10, 64, 64)
        yield Poke("meter-duck", duck, "quack", "bubble", self._quack.start, 1.2)

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        self.flood = approach(self.flood, snapshot.flood, 5, dt)
        x, level, time_s = METER_AT[0], level_of(self.flood), time_s * self.context.motion
        self._water.clip(Rect(TUBE.left, round(level), TUBE.right, TUBE.bottom))
        self._mark_stars(snapshot)
        duck, bob = self._duck, wave(time_s, 2.4)
        duck.clear()
        duck.stroke([(x + step * 5.5, level + 1.5 * math.sin(step + time_s * 3)) for step in range(-4, 5)], 4, FOAM)
        for bubble in range(int((TUBE.bottom - level) / 50)) if self.context.decorations else ():
            y = TUBE.bottom - 14 - (time_s * 24 + bubble * 67) % (TUBE.bottom - level - 24)
            duck.sprite("bruce-moments/bubble", x + 8 * math.sin(bubble * 2 + y / 20), y, scale=0.5)
        nudge = self._quack.advance(dt, self.context.motion)
        nudge.draw(duck, "bruce-kit/duck", x - 3, level - 8 + bob, angle=0.1 * bob, scale=0.85)

    def _mark_stars(self, snapshot: Snapshot) -> None:
        marks = zip(star_floods(snapshot), (3, 2), strict=False)
        self.stars = [(level_of(flood), count, round(snapshot.peak_flood) <= flood) for flood, count in marks]
        earned = [snapshot.tick >= seconds * TICKS_PER_SECOND for seconds in star_seconds(snapshot)]
        if not self._marks.cleared_for(self.stars, earned):
            return
        for y, _, kept in self.stars:
            self._marks.stroke(
                [(TUBE.left + 4, y), (TUBE.right, y)], 3.2, DEEP if kept else CREAM, dash=(5, 7), wobble=0
            )
        self._marks.sprite("bruce-marks/meter-glass", *METER_AT)
        for y, count, kept in self.stars:
            self._marks.sprite(f"bruce-marks/stars-{count}-{'kept' if kept else 'lost'}", TUBE.right + 14, y)
        for count, got in enumerate(earned, 2):  # an endless shift's are earned by lasting
            self._marks.sprite(
                f"bruce-marks/stars-{count}-{'kept' if got else 'lost'}", TUBE.right + 14, TUBE.top + 70 * count - 110
            )
        self._marks.sprite("bruce-kit/drop", METER_AT[0], TUBE.top - 12, scale=2.1)


def level_of(flood: float) -> float:
    """The y of a reading on the meter."""
    return TUBE.bottom - _EMPTY_PX - (TUBE.height - _EMPTY_PX - _DUCK_ROOM_PX) * flood / 100


class Alarm(Canvas):
    """A red glow under the ceiling, which fades down the walls. It swells slowly, and never flashes."""

    def __init__(self, parent: Layer, room: Rect) -> None:
        super().__init__(parent)
        clear = faded(RED, 0)
        self.fill(room._replace(bottom=room.top + _ALARM_DROP_PX).corners, faded(RED, 0.32), to=clear)
        for band in range(_ALARM_BANDS):
            inset, glow = band * _ALARM_BAND_PX, faded(RED, 0.5 * (1 - band / _ALARM_BANDS) ** 2)
            for left in (room.left + inset, room.right - inset - _ALARM_BAND_PX):
                self.fill(room._replace(left=left, right=left + _ALARM_BAND_PX).corners, glow, to=clear)
        self._on = 0.0

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        self._on = approach(self._on, snapshot.alarm and not snapshot.report, 3, dt)
        self.visible = self._on > 0.02
        self.fade(self._on * (0.75 + 0.25 * wave(time_s, _ALARM_PERIOD_S) * self.context.motion))
