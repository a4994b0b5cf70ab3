"""A badge on every problem, with its tool, pips and ring, and a ring and a cross on every job."""

import math
from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.bruce.play.queries import is_mopping
from game.bruce.sim.commands import Job, Tool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.plumber.tools.mop import wet_cells
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.hud.badge_placement import BadgePlacement, Wish
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.palette import CREAM, GOLD, GREEN, ORANGE, RED
from game.bruce.view.plan import TILE, Plan, centre, footing
from game.stage.colours import DARK_GREEN, INK
from game.stage.easing import lerp, overshoot, wave
from game.stage.geometry import Point, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_BADGE_RADIUS, _CROSS_RADIUS, _JOB_RING_PX = 40, 25, 41
_ARRIVAL_S = 0.35
"""A cross takes no tap until it has arrived, so that a tap that comes twice cancels nothing."""
_SURVEY_EVERY_S = 0.06
"""Problems change slowly. A new order is marked at once."""
_RING = "#6b2a5c"
_PIP_COLOURS = (GOLD, ORANGE, RED)
_FLOOD_WORTH_A_BADGE = 15
_SCALES_FROM = ((15, (0.5, 0.58, 0.76)), (10, (0.6, 0.72, 0.95)), (6, (0.76, 0.85, 0.97)), (0, (1.0, 1.0, 1.0)))
"""By pips. As the problems grow in number, the milder ones' badges shrink, so that the worst stand out."""
_PIPS_UP, _TAIL, _TAIL_GAP = 32, 46, 18
_TETHERED_FROM = 28
"""A badge whose tail stops this far short of its problem is tied to it."""
_TIMED = (Activity.REPAIR, Activity.PLUNGE, Activity.TURN_VALVE, Activity.SWITCH)


class Problem(NamedTuple):
    at: Cell
    tool: Tool
    pips: int
    ring: float = 0
    ready: bool = False
    """A leak whose pipe is still. Its badge turns green, for go."""


def problems(snapshot: Snapshot) -> Iterator[tuple[Hashable, Problem]]:
    for leak in snapshot.leaks:
        yield (Tool.WRENCH, leak.at), Problem(leak.at, Tool.WRENCH, leak.severity, leak.escalation, not leak.live)
    for clog in snapshot.clogs:
        yield (Tool.PLUNGER, clog.at), Problem(clog.at, Tool.PLUNGER, _pips(clog.swelling, 0.45, 0.75), clog.swelling)
    walkways, messes = snapshot.board.walkways, {}
    for deck in walkways.decks:
        if slick := sorted(at for at in snapshot.grease if walkways.deck_at[at] is deck):
            messes[deck] = Problem(slick[len(slick) // 2], Tool.MOP, _pips(len(slick), 3, 6))
    mopping = walkways.deck_at.get(snapshot.bruce.cell) if is_mopping(snapshot.running) else None
    for pool in snapshot.pools:
        ground = pool is snapshot.pools[-1]
        worth_it = pool.sewage_l or not snapshot.leaks or (ground and snapshot.flood >= _FLOOD_WORTH_A_BADGE)
        if worth_it and pool.deck is not mopping and (wet := wet_cells(pool)):
            pips = 3 if pool.sewage_l else _pips(snapshot.flood * ground, 25, 55)
            if pool.deck not in messes or messes[pool.deck].pips < pips:  # one badge a floor, on its worst mess
                messes[pool.deck] = Problem(wet[len(wet) // 2], Tool.MOP, pips)
    yield from (((Tool.MOP, deck), mess) for deck, mess in messes.items())


def faulty(snapshot: Snapshot) -> list[Cell]:
    return [leak.at for leak in snapshot.leaks] + [clog.at for clog in snapshot.clogs]


def _pips(amount: float, two_from: float, three_from: float) -> int:
    return 1 + (amount >= two_from) + (amount >= three_from)


class Badges(Canvas):
    """Jobs' rings and badges' tethers go on `behind`, a board canvas under Bruce, so as not to cross his face."""

    def __init__(self, parent: Layer, behind: Canvas, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._plan, self._spots = plan, BadgePlacement(plan)
        self._behind, self._rings, self._tops = behind, Canvas(self), Canvas(self)
        self._problems: dict[Hashable, Problem] = {}
        self._jobs: list[Job] = []
        self._age_s: dict[Hashable, float] = {}
        self._sizes: dict[Hashable, float] = {}
        self._surveyed_s = 0.0
        self._orders: object = None

    def crosses(self) -> dict[Job, Point]:
        """On the page."""
        arrived = (job for job in self._jobs if self._age_s[job] >= _ARRIVAL_S)
        return {job: self._plan.to_page(*self._spots.found[job]) for job in arrived}

    def job_crossed_at(self, x: float, y: float) -> Job | None:
        reach = _CROSS_RADIUS * self._plan.mark_scale * self._plan.scale
        return next((job for job, at in self.crosses().items() if math.dist(at, (x, y)) <= reach), None)

    def places(self) -> dict[Problem, Point]:
        """On the page."""
        return {problem: self._plan.to_page(*self._spots.found[key]) for key, problem in self._problems.items()}

    def taken(self) -> list[Point]:
        """Where every mark is on the page."""
        return [self._plan.to_page(*spot) for spot in self._spots.found.values()]

    def problem_badged_at(self, x: float, y: float) -> Problem | None:
        away = {problem: math.dist(at, (x, y)) for problem, at in self.places().items()}
        reach = _BADGE_RADIUS * self._plan.mark_scale * self._plan.scale
        return min((problem for problem in away if away[problem] <= reach), key=away.__getitem__, default=None)

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        self._surveyed_s += dt
        if self._surveyed_s >= _SURVEY_EVERY_S or not dt or self._orders != _orders(snapshot):
            self._survey(snapshot)
        self._spots.glide(dt)
        self._age_s = {key: self._age_s.get(key, 0) + dt for key in self._spots.found}
        for canvas in (self, self._behind, self._rings, self._tops):
            canvas.clear()
        for job in self._jobs:
            self._job(job, snapshot, time_s)
        for key, problem in self._problems.items():
            size = self._sizes[key] * overshoot(self._age_s[key] / _ARRIVAL_S)
            self._badge(problem, self._spots.found[key], size, time_s)

    def _survey(self, snapshot: Snapshot) -> None:
        """Finds what needs a mark, and where each can go."""
        self._surveyed_s, self._orders = 0.0, _orders(snapshot)
        over = snapshot.report is not None
        self._problems = {} if over else dict(problems(snapshot))
        self._jobs = [job for job in (snapshot.running, snapshot.waiting, *snapshot.kept) if job and not over]
        by_pips = next(scales for crowd, scales in _SCALES_FROM if len(self._problems) >= crowd)
        sizes = {key: self._plan.mark_scale * by_pips[problem.pips - 1] for key, problem in self._problems.items()}
        wishes = {key: _wish(problem, sizes[key]) for key, problem in self._problems.items()}
        reach = 40 + 18 * self._plan.mark_scale * by_pips[1]
        wishes |= {job: Wish(centre(job.at), reach, _CROSS_RADIUS * self._plan.mark_scale) for job in self._jobs}
        self._sizes = sizes
        self._spots.arrange(wishes, snapshot)

    def _badge(self, problem: Problem, spot: Point, size: float, time_s: float) -> None:
        (x, y), (to_x, to_y), motion = spot, _anchor(problem), self.context.motion
        if problem.ready:
            size *= 1.04 + 0.06 * wave(time_s, 0.7) * motion
        y += 2 * wave(time_s, 1.9, to_x) * motion
        angle = math.atan2(to_y - y, to_x - x)
        if math.dist(spot, (to_x, to_y)) > _TAIL * size + _TETHERED_FROM:
            self._tie((x, y), (to_x, to_y), 12, GREEN if problem.ready else _PIP_COLOURS[problem.pips - 1])
        self.sprite(f"bruce-trouble/badge-{'ready' if problem.ready else problem.pips}", x, y, angle=angle, scale=size)
        self.sprite(TOOL_LOOKS[problem.tool].badge, x, y, scale=size)
        if problem.ring > 0.01 and problem.pips < 3:
            ring = arc(x, y, 26 * size, start=-math.tau / 4, end=math.tau * (problem.ring - 0.25))
            self._rings.stroke(ring, 5.5 * size, DARK_GREEN if problem.ready else _RING, wobble=0)
        pips_y = y + _PIPS_UP * size * (1 if abs(angle + math.pi / 2) < 1.25 else -1)  # clear of the tail
        self._tops.sprite(f"bruce-trouble/pips-{problem.pips}", x, pips_y, scale=size)

    def _job(self, job: Job, snapshot: Snapshot, time_s: float) -> None:
        (x, y), running, bruce = centre(job.at), job == snapshot.running, snapshot.bruce
        grown = overshoot(self._age_s[job] / _ARRIVAL_S)
        if running and bruce.activity in _TIMED and bruce.target == job.at:
            done = arc(x, y, _JOB_RING_PX, start=-math.tau / 4, end=math.tau * (bruce.progress - 0.25))
            for width, colour in ((11, INK), (7, GREEN)):
                self._behind.stroke(done, width, colour, wobble=0)
        else:
            ring = "bruce-trouble/running" if running else "bruce-trouble/waiting"
            self._behind.sprite(ring, x, y, angle=time_s * running * self.context.motion, scale=2 - grown)
        self._tie(self._spots.found[job], (x, y), _JOB_RING_PX, CREAM)
        self._tops.sprite("bruce-trouble/cancel", *self._spots.found[job], scale=grown * self._plan.mark_scale)

    def _tie(self, mark: Point, to: Point, short_px: float, colour: str) -> None:
        """A string from a mark to what it is about."""
        share = 1 - short_px / max(math.dist(mark, to), short_px)
        string = [mark, (lerp(mark[0], to[0], share), lerp(mark[1], to[1], share))]
        for width, coat in ((8, INK), (4, colour)):
            self._behind.stroke(string, width, coat, wobble=0)


def _orders(snapshot: Snapshot) -> object:
    return snapshot.running, snapshot.waiting, snapshot.kept


def _wish(problem: Problem, size: float) -> Wish:
    gap = 0 if TOOL_LOOKS[problem.tool].works_on_floors else _TAIL_GAP
    return Wish(_anchor(problem), _TAIL * size + gap, _BADGE_RADIUS * size)


def _anchor(problem: Problem) -> Point:
    if not TOOL_LOOKS[problem.tool].works_on_floors:
        return centre(problem.at)
    x, y = footing(problem.at)
    return x, y - TILE / 8
