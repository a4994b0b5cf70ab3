"""The shorter moments: The Moment, pressure critical, the spinny chair, a find, and a partner forgiven."""

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from game.bruce.sim import events
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.hud.problems import faulty
from game.bruce.view.moments.gauge import GAUGE_SIZE, draw_straining_gauge
from game.bruce.view.palette import CREAM, LAMPLIGHT, RED
from game.bruce.view.plan import TILE, Plan
from game.bruce.view.plumbing.wear import joint_of
from game.stage.colours import WHITE, faded
from game.stage.easing import clamp, lerp, overshoot, smooth, wave
from game.stage.geometry import Point, Rect, arc, placed, star
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_DAYDREAM, _PRIZE = (230, 170), (170, 170)
_POCKET = (1198, 136)
"""A find ends up under the toolbelt's buckle."""
_LEAP_S, _STOWING_S = 0.45, 0.6
_DIM, _STENCH, _RAYS, _FANFARE_PX = "#231a4a", "#e0fc60", 12, 440
_BODY = tuple(product((-1, 0, 1), (1, 2)))
"""The cells, across and up from his own, that a plumber may also fill."""
_HEARTS, _FORGIVES_AFTER_S, _HEART_FLIES_S = 4, 1.2, 1.3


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
    """On the page. It lies behind the valves, the badges and the plumbers, and `behind` lies behind the pipes."""

    def __init__(self, parent: Layer, behind: Canvas, plan: Plan) -> None:
        super().__init__(parent)
        self._plan, self._behind = plan, behind
        behind.clip(plan.room)
        self.playing: dict[str, Moment] = {}
        self._time_s = 0.0
        self._prize_at: Point = (0, 0)

    @property
    def taken(self) -> list[Point]:
        """Places on the page that cover a find while it is on show."""
        x, y = self._prize_at
        return [(x + across, y + down) for across, down in product((-36, 36), repeat=2) if "find" in self.playing]

    def hear(self, event: events.Event, snapshot: Snapshot, marks: Callable[[], Sequence[Point]]) -> None:
        """`marks` lists where the badges are."""
        plan = self._plan
        match event:
            case events.TheMoment():
                self._start("the-moment", 1.9, partial(self._the_moment, event.who))
            case events.BrownAlert(source):
                self._start("brown-alert", 1.7, partial(self._brown_alert, plan.page_of(source)))
            case events.PressureCritical(section):
                cells = [at for at, number in plan.board.network.section_of.items() if number == section]
                at = self._clear_spot(GAUGE_SIZE, [*map(plan.page_of, cells)], snapshot, marks())
                self._start("pressure", 3.5, partial(self._pressure, cells, at))
            case events.MaxChaos():
                at = self._clear_spot(_DAYDREAM, [plan.page_of(snapshot.bruce.cell)], snapshot, marks())
                self._start("spinny-chair", 6.5, partial(self._spinny_chair, at))
            case events.Found(clog, find):
                self._prize_at = at = self._clear_spot(_PRIZE, [plan.page_of(clog)], snapshot, marks())
                self._start("find", 3.2, partial(self._find, clog, at, find))
            case events.PartnerSoaked(_, by):
                self._start("forgiven", 3.4, partial(self._forgiven, event.who, by))

    def settle(self) -> None:
        self.playing.clear()

    def present(self, snapshot: Snapshot, plumbers: Mapping[int, Rect], dt: float) -> None:
        self._time_s = now_s = self._time_s + dt
        self.playing = {name: moment for name, moment in self.playing.items() if moment.end_s > now_s}
        self.clear()
        self._behind.clear()
        for draw, start_s, end_s in self.playing.values():
            shown = overshoot((now_s - start_s) / 0.3) * clamp((end_s - now_s) / 0.3)
            draw(Cue(snapshot, plumbers, now_s - start_s, end_s - now_s, shown))

    def _start(self, name: str, seconds: float, draw: Callable[[Cue], None]) -> None:
        self.playing[name] = Moment(draw, self._time_s, self._time_s + seconds)
        self.context.trace("bruce-moment", name=name)

    def _brown_alert(self, source: Point, cue: Cue) -> None:
        """Its fanfare. `BrownAlert` draws the rest."""
        reach, turned = max(1, _FANFARE_PX * cue.shown), 0.2 * cue.age_s * self.context.motion
        spikes = placed(star(0, 0, reach, 0.4 * reach, _RAYS), *source, turned)
        self._behind.fill(spikes, faded(_STENCH, 0.6 * clamp(cue.shown)))

    def _the_moment(self, who: int, cue: Cue) -> None:
        """The room falls away round him, lines of shock fly off him, and each running leak speaks up in turn."""
        plan, dimmed, turned = self._plan, clamp(cue.shown), 0.12 * cue.age_s * self.context.motion
        self._behind.fill(plan.room.corners, faded(_DIM, 0.6 * dimmed))
        if who in cue.plumbers:
            x, y = cue.plumbers[who].centre
            for ray in range(_RAYS):
                start = turned + ray * math.tau / _RAYS
                wedge = arc(x, y, plan.room.width, start=start, end=start + math.pi / _RAYS)
                self._behind.fill([(x, y), wedge[0], wedge[-1]], faded(LAMPLIGHT, 0.2 * dimmed))
            self._behind.disc(x, y, 150 * plan.scale, faded(LAMPLIGHT, 0.9 * dimmed), blur=90)
            self.sprite("bruce-moments/shock", x, y, angle=turned, scale=1.1 * plan.scale * cue.shown)
        for turn, leak in enumerate(leak for leak in cue.snapshot.leaks if leak.live):
            (x, y), size = plan.page_of(leak.at), overshoot((cue.age_s - 0.35 * min(turn, 3)) / 0.25) * dimmed
            self.sprite("bruce-trouble/halo", x, y, scale=plan.scale * size, tint="#ff8888")
            self.sprite("bruce-moments/exclaim", x - 34 * plan.scale, y - 34 * plan.scale, angle=-0.3, scale=size)

    def _pressure(self, cells: Sequence[Cell], gauge_at: Point, cue: Cue) -> None:
        """The section glows, its joints judder and spit, and a great gauge strains beside it."""
        plan, board, time_s = self._plan, self._plan.board, cue.age_s * self.context.motion
        for at in cells:
            (x, y), angle = joint_of(board.tiles[at])
            x, y = plan.to_page(x, y)
            self._behind.disc(x, y, 50 * plan.scale, faded(RED, 0.75 * clamp(cue.shown)), blur=34)
            if at in board.joints:
                size, across = plan.scale * cue.shown * (0.7 + 0.05 * wave(time_s, 0.35, x)), angle + math.pi / 2
                self.sprite("bruce-trouble/shudder", x, y, angle=across, scale=size, tint=CREAM, silhouette=True)
                risen = (time_s * 1.3 + x * 0.013 + y * 0.007) % 1
                puffed = cue.shown * math.sin(math.pi * risen)
                self.sprite("bruce-moments/puff", x + 14, y - 16 - 30 * risen, scale=puffed)
        nearest = min(map(plan.page_of, cells), key=lambda at: math.dist(at, gauge_at))
        risen = smooth(cue.age_s / 0.7) if self.context.motion else 1
        draw_straining_gauge(self._behind, self, gauge_at, nearest, cue.shown, risen, time_s)

    def _forgiven(self, soaked: int, by: int, cue: Cue) -> None:
        """Once the water stops, hearts go from the one who got it to the one who turned it on."""
        if {soaked, by} <= cue.plumbers.keys():
            (from_x, from_y), (to_x, to_y) = cue.plumbers[soaked].centre, cue.plumbers[by].centre
            for heart in range(_HEARTS):
                if 0 < (share := (cue.age_s - _FORGIVES_AFTER_S - 0.22 * heart) / _HEART_FLIES_S) < 1:
                    high = math.sin(math.pi * share)
                    at = lerp(from_x, to_x, smooth(share)), lerp(from_y, to_y, smooth(share)) - 50 - 70 * high
                    self.sprite("bruce-moments/heart", *at, angle=0.3 * (-1) ** heart, scale=2 * high**0.4)

    def _clear_spot(self, size: Point, near: Sequence[Point], snapshot: Snapshot, marks: Sequence[Point]) -> Point:
        """Where something of that size hides the least: for choice out of the water, and beside or above `near`."""
        plan = self._plan
        wanted = {*plan.board.valves, *faulty(snapshot), *(plumber.cell for plumber in snapshot.plumbers)}
        wanted |= {(x + aside, y - up) for x, y in (each.cell for each in snapshot.plumbers) for aside, up in _BODY}
        things = [(plan.page_of(at), 10 if at in wanted else 0.6) for at in {*plan.board.tiles, *wanted}]
        things += [(at, 6) for at in marks]
        water_y, (wide, tall) = plan.to_page(0, snapshot.water_line * TILE)[1], size
        left, top, right, bottom = (round(side) for side in plan.room.grown(-6))

        def harm(place: Point) -> float:
            covered, away = Rect.around(*place, *size).grown(16), min(math.dist(place, at) for at in near)
            hidden = sum(weight for at, weight in things if covered.holds(*at))
            return (
                hidden
                + 3 * (place[1] > min(y for _, y in near))
                + 3 * (covered.bottom > water_y)
                + abs(away - 0.9 * wide) / 20
            )

        xs = range(left + int(wide / 2), right - int(wide / 2), 32)
        return min(product(xs, range(top + int(tall / 2), bottom - int(tall / 2), 32)), key=harm)

    def _spinny_chair(self, at: Point, cue: Cue) -> None:
        """Where he could have been: a grey office, and a man going round and round."""
        (x, y), (from_x, from_y) = at, cue.plumbers[0].centre
        for share, size in ((0.3, 0.6), (0.44, 0.9), (0.6, 1.25)):
            self.sprite(
                "bruce-moments/thought", lerp(from_x, x, share), lerp(from_y - 30, y, share), scale=size * cue.shown
            )
        self.sprite("bruce-moments/daydream", x, y, scale=cue.shown)
        turned = math.cos(cue.age_s * 3.4 * self.context.motion)
        wide = math.copysign(max(abs(turned) ** 0.4, 0.5), turned)
        self.sprite(
            "bruce-moments/clerk", x + 16 * cue.shown, y + 58 * cue.shown, scale=cue.shown * wide, scale_y=cue.shown
        )

    def _find(self, clog: Cell, held: Point, find: str, cue: Cue) -> None:
        """The clog spits it out. It hangs in the air for a look, and flies to the belt."""
        plan, motion = self._plan, self.context.motion
        from_x, from_y = plan.page_of(clog)
        side = math.copysign(1, held[0] - from_x)
        leapt, stowed = overshoot(cue.age_s / _LEAP_S), smooth(1 - cue.left_s / _STOWING_S)
        x, y = (
            lerp(lerp(start, middle, leapt), end, stowed)
            for start, middle, end in zip((from_x, from_y), held, _POCKET, strict=True)
        )
        if (gaping := clamp((2 - cue.age_s) * 4)) > 0:
            self.sprite("bruce-moments/clog-spitting", from_x, from_y, scale=1.15 * plan.scale * gaping, flip=side > 0)
            for rank in (-1, 0, 1):  # the whoosh
                way = complex(x - from_x, y - from_y)
                ends = [complex(from_x, from_y) + way * complex(share, 0.16 * rank * share) for share in (0.2, 0.7)]
                self.stroke([(end.real, end.imag) for end in ends], 6 * gaping, WHITE, wobble=0)
        size = leapt * (1 - 0.7 * stowed)
        self.disc(x, y, 90 * size, faded(WHITE, 0.55 * (1 - stowed)), blur=60)
        self.sprite("bruce-moments/burst-prize", x, y, angle=0.5 * cue.age_s * motion, scale=1.4 * size * (1 - stowed))
        tumble = -side * math.tau * (1 - clamp(cue.age_s / _LEAP_S)) + 0.2 * wave(cue.age_s, 1.2)
        self.sprite(f"bruce-finds/{find}", x, y, angle=side * 0.25 + tumble * motion, scale=2 * size)
        for spark in range(4):
            turn = spark * 1.7 + 0.6 * cue.age_s * motion
            self.sprite(
                "bruce-moments/star",
                x + 78 * size * math.cos(turn),
                y + 78 * size * math.sin(turn),
                angle=turn,
                scale=size * (1 - stowed),
            )
