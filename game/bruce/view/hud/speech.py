"""A picture for each bark beside Bruce's head, its subtitle, and the cheer for a clean golden loop."""

import math
from collections.abc import Sequence
from dataclasses import replace

from game.bruce.play.audio.bark_queue import Spoken
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.hud.problems import faulty
from game.bruce.view.palette import CREAM, GOLD
from game.bruce.view.plan import Plan
from game.core.words import gettext
from game.stage.colours import INK, faded
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import PAGE, Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import ROUND, Style, text_width

_SUBTITLE = Style(21, CREAM, ROUND)
_CHEER = Style(26, GOLD, ROUND, outline=3.5, drop=2)
_CHEER_S, _PLACING_EVERY_S = 2.2, 0.1
_MOST_STARS, _STAR_PX = 5, 38
_LEAST_CLEAR_PX = 60
_PLACES = [(side, height) for height in (1.9, 0.9, 2.8, 3.2) for side in (-1.0, 1.0)]
"""To his left or right, and so many tiles above his boots."""


class Speech(Canvas):
    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        self._plan, board = plan, plan.board
        fittings = (*board.valves, board.boiler, board.pump, *board.network.of_kind(TileKind.GAUGE))
        self._fittings = [at for at in fittings if at]
        self._pipes = [plan.page_of(at) for at in board.tiles]
        self._spoken: Spoken | None = None
        self._age_s = self._placed_at_s = 0.0
        self._place: Point = _PLACES[0]
        self.bubble_at: Point | None = None
        self._streak, self._cheer_s = 0, _CHEER_S

    def cheer(self, streak: int) -> None:
        self._streak, self._cheer_s = streak, 0

    def hush(self) -> None:
        self._cheer_s = _CHEER_S

    def present(
        self, spoken: Spoken | None, feet: Point, snapshot: Snapshot, marks: Sequence[Point], dt: float
    ) -> None:
        self.clear()
        self._age_s = self._age_s + dt if spoken is self._spoken else 0
        self._spoken = spoken
        self._cheer_s += dt
        self.bubble_at = None
        if spoken:
            if snapshot.bruce.activity is not Activity.SOAKED:  # the blast is its own picture
                self._bubble(spoken, feet, snapshot, marks)
            if self.context.subtitles and self.context.show_text:
                self._subtitle(gettext(spoken.text))
        if self._cheer_s < _CHEER_S:
            self._stars()

    def _bubble(self, spoken: Spoken, feet: Point, snapshot: Snapshot, marks: Sequence[Point]) -> None:
        """It goes where it hides the least and, for choice, behind him and off the pipes, like no fitting."""
        plan, facing = self._plan, snapshot.bruce.facing
        stretched_out = snapshot.bruce.swimming or snapshot.bruce.activity is Activity.SLIDE
        size = clamp(plan.scale, 0.8, 1) * 0.8
        reach, clear = 0.8 * plan.tile_px + 48 * size, max(0.45 * plan.tile_px + 40 * size, _LEAST_CLEAR_PX)

        def spot(place: Point) -> Point:
            side, height = place
            return feet[0] + side * reach * (0.6 if height >= 2.5 else 1), feet[1] - height * plan.tile_px

        def harm(place: Point, wanted: Sequence[Point]) -> float:
            at = spot(place)
            hidden = sum(max(0, 1 - math.dist(at, other) / clear) for other in wanted)
            outside = not plan.room.grown(-24).holds(*at)
            over_him = stretched_out and place[1] < _PLACES[-1][1]
            liking = 0.5 * (place == self._place) - 2.4 * (place[0] == facing) - 0.3 * abs(place[1] - _PLACES[0][1])
            on_a_pipe = any(math.dist(at, pipe) < 0.65 * plan.tile_px for pipe in self._pipes)
            return 10 * (outside + hidden) + 2 * on_a_pipe + 3 * over_him - liking

        crowded = any(math.dist(spot(self._place), mark) < clear for mark in marks)
        if crowded or not 0 < self._age_s - self._placed_at_s < _PLACING_EVERY_S:
            wanted = [*map(plan.page_of, (*self._fittings, *faulty(snapshot))), *marks]
            self._place, self._placed_at_s = min(_PLACES, key=lambda place: harm(place, wanted)), self._age_s
        self.bubble_at = x, y = spot(self._place)
        size *= overshoot(self._age_s / 0.22)
        self.sprite("bruce-hud/speech", x, y, scale=size, flip=self._place[0] > 0)
        nod = 0.09 * wave(self._age_s, 0.6) * self.context.motion
        self.sprite(f"bruce-hud/bark-{spoken.picture}", x, y, angle=nod, scale=size)

    def _subtitle(self, text: str) -> None:
        room = self._plan.room
        style, widest = replace(_SUBTITLE, size=_SUBTITLE.size * self.context.ui_scale), room.width - 40
        x, y = room.centre[0], PAGE.bottom - 0.8 * style.size
        self.patch(x, y, min(text_width(text, style), widest) + 28, 1.45 * style.size, faded(INK, 0.88), radius=12)
        self.text(text, x, y, style, fit=widest)

    def _stars(self) -> None:
        """They sit on the ceiling, where they hide no problem."""
        count, leaving = min(self._streak, _MOST_STARS), clamp((_CHEER_S - self._cheer_s) * 5)
        words = gettext("DONE PROPERLY ×{count}").format(count=self._streak)
        width = text_width(words, _CHEER) * self.context.show_text
        x, y = self._plan.room.centre[0] - (width + _STAR_PX * count) / 2, self._plan.room.top - 8
        for star in range(count):
            size = overshoot((self._cheer_s - 0.1 * star) / 0.3) * leaving
            self.sprite("ui/star", x + _STAR_PX * (star + 0.5), y, angle=0.15 * (-1) ** star, scale=0.38 * size)
        if leaving == 1:
            self.text(words, x + _STAR_PX * count + 6, y, _CHEER, align=0)
