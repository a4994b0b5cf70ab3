"""The shorter moments: The Moment, pressure critical, the spinny chair, and a find leaving its clog."""

import math
from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from game.bruce.sim import events
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.hud.problems import faulty
from game.bruce.view.palette import RED
from game.bruce.view.plan import Plan
from game.bruce.view.plumbing.wear import joint_of
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth, wave
from game.stage.geometry import Point, Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DAYDREAM = (230, 170)
_POCKET = (1198, 136)
"""A find ends up under the toolbelt's buckle."""
_LEAP_S, _STOWING_S = 0.45, 0.6


class Cue(NamedTuple):
    """What a moment is drawn from."""

    snapshot: Snapshot
    plumbers: Mapping[int, Rect]
    age_s: float
    left_s: float
    shown: float
    """It rises to 1 as the moment begins, and falls as it ends."""


class Moment(NamedTuple):
    draw: Callable[[Cue], None]
    start_s: float
    end_s: float


class Staging(Canvas):
    """On the page. It lies behind the valves, the badges and the plumbers."""

    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        self._plan = plan
        self.playing: dict[str, Moment] = {}
        self._time_s = 0.0

    def hear(self, event: events.Event, snapshot: Snapshot) -> None:
        match event:
            case events.TheMoment():
                self._start("the-moment", 1.9, partial(self._the_moment, event.who))
            case events.PressureCritical(section):
                self._start("pressure", 3.5, partial(self._pressure, section))
            case events.MaxChaos():
                self._start("spinny-chair", 6.5, partial(self._spinny_chair, self._room_for_a_daydream(snapshot)))
            case events.Found(at, find):
                self._start("find", 3.2, partial(self._find, at, find))

    def settle(self) -> None:
        self.playing.clear()

    def present(self, snapshot: Snapshot, plumbers: Mapping[int, Rect], dt: float) -> None:
        self._time_s = now_s = self._time_s + dt
        self.playing = {name: moment for name, moment in self.playing.items() if moment.end_s > now_s}
        self.clear()
        for draw, start_s, end_s in self.playing.values():
            shown = overshoot((now_s - start_s) / 0.3) * clamp((end_s - now_s) / 0.3)
            draw(Cue(snapshot, plumbers, now_s - start_s, end_s - now_s, shown))

    def _start(self, name: str, seconds: float, draw: Callable[[Cue], None]) -> None:
        self.playing[name] = Moment(draw, self._time_s, self._time_s + seconds)
        self.context.trace("bruce-moment", name=name)

    def _the_moment(self, who: int, cue: Cue) -> None:
        """Lines of shock fly off him, and each running leak speaks up in turn."""
        plan = self._plan
        if who in cue.plumbers:
            self.sprite(
                "bruce-moments/shock",
                *cue.plumbers[who].centre,
                angle=0.15 * cue.age_s * self.context.motion,
                scale=0.85 * plan.scale * cue.shown,
            )
        for turn, leak in enumerate(leak for leak in cue.snapshot.leaks if leak.live):
            (x, y), size = plan.page_of(leak.at), overshoot((cue.age_s - 0.35 * min(turn, 3)) / 0.25) * clamp(cue.shown)
            self.sprite("bruce-trouble/halo", x, y, scale=plan.scale * size, tint="#ff8888")
            self.sprite("bruce-moments/exclaim", x - 34 * plan.scale, y - 34 * plan.scale, angle=-0.3, scale=size)

    def _pressure(self, section: int, cue: Cue) -> None:
        """Every joint of the section judders and spits, and its gauge swells."""
        plan, board, time_s = self._plan, self._plan.board, cue.age_s * self.context.motion
        for at in (at for at, number in board.network.section_of.items() if number == section):
            (x, y), angle = joint_of(board.tiles[at])
            x, y = plan.to_page(x, y)
            if board.tiles[at].kind is TileKind.GAUGE:
                self.disc(x, y, 56 * plan.scale, faded(RED, 0.5 * cue.shown), blur=24)
                self.sprite(
                    "bruce-hud/bark-gauge", x, y, angle=0.12 * wave(time_s, 0.35), scale=1.9 * plan.scale * cue.shown
                )
            elif at in board.joints:
                size = plan.scale * cue.shown * (0.56 + 0.04 * wave(time_s, 0.35, x))
                self.sprite(
                    "bruce-trouble/shudder", x, y, angle=angle + math.pi / 2, scale=size, tint=RED, silhouette=True
                )
                risen = (time_s * 1.3 + x * 0.013 + y * 0.007) % 1
                self.sprite(
                    "bruce-moments/puff", x + 14, y - 16 - 30 * risen, scale=cue.shown * math.sin(math.pi * risen)
                )

    def _room_for_a_daydream(self, snapshot: Snapshot) -> Point:
        plan, bruce = self._plan, self._plan.page_of(snapshot.bruce.cell)
        wanted = {*plan.board.valves, *faulty(snapshot), *(plumber.cell for plumber in snapshot.plumbers)}
        things = [(plan.page_of(at), 10 if at in wanted else 1) for at in {*plan.board.tiles, *wanted}]
        left, top, right, bottom = (round(side) for side in plan.room)

        def harm(place: Point) -> float:
            covered = Rect.around(*place, *_DAYDREAM).grown(16)
            return sum(weight for at, weight in things if covered.holds(*at)) + abs(math.dist(place, bruce) - 220) / 70

        return min(
            ((x, y) for x in range(left + 120, right - 110, 40) for y in range(top + 86, bottom - 130, 40)), key=harm
        )

    def _spinny_chair(self, at: Point, cue: Cue) -> None:
        """Where he could have been: a grey office, and a man going round and round."""
        (x, y), (from_x, from_y) = at, cue.plumbers[0].centre
        for share, size in ((0.3, 0.6), (0.44, 0.9), (0.6, 1.25)):
            self.sprite(
                "bruce-moments/thought", lerp(from_x, x, share), lerp(from_y - 30, y, share), scale=size * cue.shown
            )
        self.sprite("bruce-moments/daydream", x, y, scale=cue.shown)
        turned = math.cos(cue.age_s * 3.4 * self.context.motion)
        wide = math.copysign(max(abs(turned), 0.3), turned)
        self.sprite(
            "bruce-moments/clerk", x + 16 * cue.shown, y + 58 * cue.shown, scale=cue.shown * wide, scale_y=cue.shown
        )

    def _find(self, at: Cell, find: str, cue: Cue) -> None:
        """The clog spits it out. It hangs in the air for a look, and flies to the belt."""
        plan, motion = self._plan, self.context.motion
        (from_x, from_y), room = plan.page_of(at), plan.room.grown(-90)
        side = math.copysign(1, room.centre[0] - from_x)
        held = clamp(from_x + side * 110, room.left, room.right), clamp(from_y - 125, room.top, room.bottom)
        leapt, stowed = overshoot(cue.age_s / _LEAP_S), smooth(1 - cue.left_s / _STOWING_S)
        x, y = (
            lerp(lerp(start, middle, leapt), end, stowed)
            for start, middle, end in zip((from_x, from_y), held, _POCKET, strict=True)
        )
        if (gaping := clamp((1.4 - cue.age_s) * 4)) > 0:
            self.sprite("bruce-moments/clog-spitting", from_x, from_y, scale=plan.scale * gaping, flip=side > 0)
        size = leapt * (1 - 0.7 * stowed)
        self.disc(x, y, 90 * size, faded(WHITE, 0.55 * (1 - stowed)), blur=60)
        self.sprite("bruce-moments/burst-prize", x, y, angle=0.5 * cue.age_s * motion, scale=1.25 * size * (1 - stowed))
        tumble = -side * math.tau * (1 - clamp(cue.age_s / _LEAP_S)) + 0.2 * wave(cue.age_s, 1.2)
        self.sprite(f"bruce-finds/{find}", x, y, angle=side * 0.25 + tumble * motion, scale=1.7 * size)
        for star in range(4):
            turn = star * 1.7 + 0.6 * cue.age_s * motion
            self.sprite(
                "bruce-moments/star",
                x + 78 * size * math.cos(turn),
                y + 78 * size * math.sin(turn),
                angle=turn,
                scale=size * (1 - stowed),
            )
