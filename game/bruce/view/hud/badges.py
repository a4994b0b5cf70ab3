"""A small badge on every problem, with its tool, its pips and the time that is left."""

import math
from collections.abc import Hashable, Sequence

from game.bruce.sim.commands import Job, Tool
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.hud.badge_placement import BadgePlacement, Wish
from game.bruce.view.hud.job_rings import RING_PX, TAG_PX, JobRings, work_site
from game.bruce.view.hud.problems import Problem, problems
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.palette import GOLD, GREEN, ORANGE, RED
from game.bruce.view.plan import TILE, Plan, centre
from game.stage.colours import DARK_GREEN, INK
from game.stage.easing import lerp, overshoot, wave
from game.stage.geometry import Point, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

BADGE_PX = 26
"""The radius that holds a badge and its pips, at `Plan.mark_scale`."""
_ARRIVAL_S = 0.35
_SURVEY_EVERY_S = 0.06
"""Problems change slowly. A new order is marked at once."""
_RING = "#6b2a5c"
_PIP_COLOURS = (GREEN, GOLD, ORANGE, RED)
_PIPS_UP, _NIB = 20, 30
_PROBLEM_PX = {Tool.WRENCH: 17, Tool.PLUNGER: 38}
"""From the middle of a problem to where a nib touches it."""
_TETHERED_FROM = 9


class Badges(Canvas):
    """They lie behind the plumbers. Tethers go on `behind`, a board canvas under the valves, as do the jobs' rings."""

    def __init__(self, parent: Layer, behind: Canvas, plan: Plan, tenants: Sequence[Point]) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._plan, self._spots, self._behind = plan, BadgePlacement(plan, tenants), behind
        self._rings, self._tops = Canvas(self), Canvas(self)
        self.jobs = JobRings(self, Canvas(behind), plan)
        self._problems: dict[Hashable, Problem] = {}
        self._wishes: dict[Hashable, Wish] = {}
        self._age_s: dict[Hashable, float] = {}
        self._surveyed_s = 0.0
        self._orders: object = None

    @property
    def radius(self) -> float:
        """On the page."""
        return BADGE_PX * self._plan.mark_scale * self._plan.scale

    def places(self) -> dict[Problem, Point]:
        """On the page."""
        return {problem: self._plan.to_page(*self._spots.found[key]) for key, problem in self._problems.items()}

    def taken(self) -> list[Point]:
        """Where every badge and tag is on the page."""
        return [self._plan.to_page(*spot) for spot in self._spots.found.values()]

    def problem_badged_at(self, x: float, y: float) -> Problem | None:
        away = {problem: math.dist(at, (x, y)) for problem, at in self.places().items()}
        return min((problem for problem in away if away[problem] <= self.radius), key=away.__getitem__, default=None)

    def settle(self, snapshot: Snapshot) -> None:
        """Shows every mark in its place and at its full size, at once."""
        self._survey(snapshot)
        self._spots.glide(math.inf)
        self._age_s = dict.fromkeys(self._spots.found, _ARRIVAL_S)

    def present(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        self._surveyed_s += dt
        if self._surveyed_s >= _SURVEY_EVERY_S or not dt or self._orders != _jobs_in(snapshot):
            self._survey(snapshot)
        self._spots.glide(dt)
        self._age_s = {key: self._age_s.get(key, 0) + dt for key in self._spots.found}
        for canvas in (self, self._behind, self._rings, self._tops):
            canvas.clear()
        tags = {job: (self._spots.found[job], self._age_s[job] / _ARRIVAL_S) for job in _jobs_in(snapshot)}
        self.jobs.present(snapshot, tags, time_s, dt)
        for key, problem in self._problems.items():
            size = self._wishes[key].radius / BADGE_PX * overshoot(self._age_s[key] / _ARRIVAL_S)
            self._badge(problem, self._wishes[key], self._spots.found[key], size, time_s)

    def _survey(self, snapshot: Snapshot) -> None:
        """Finds what needs a mark, and where each can go."""
        self._surveyed_s, self._orders, scale = 0.0, _jobs_in(snapshot), self._plan.mark_scale
        self._problems = {} if snapshot.report else dict(problems(snapshot))
        self._wishes = {key: _wish(problem, snapshot, scale) for key, problem in self._problems.items()}
        tags: dict[Hashable, Wish] = {
            job: Wish(work_site(job, snapshot), RING_PX + 6, TAG_PX * scale) for job in _jobs_in(snapshot)
        }
        self._spots.arrange({**self._wishes, **tags}, snapshot)

    def _badge(self, problem: Problem, wish: Wish, spot: Point, size: float, time_s: float) -> None:
        (x, y), (to_x, to_y) = spot, wish.beside
        if problem.ready:
            size *= 1 + 0.05 * wave(time_s, 0.7) * self.context.motion
        angle, away = math.atan2(to_y - y, to_x - x), math.dist(spot, wish.beside)
        if away > wish.distance + _TETHERED_FROM:
            share = 1 - 12 / away
            string = [spot, (lerp(x, to_x, share), lerp(y, to_y, share))]
            for width, coat in ((7, INK), (3.5, GREEN if problem.ready else _PIP_COLOURS[problem.pips])):
                self._behind.stroke(string, width, coat, wobble=0)
        self.sprite(f"bruce-marks/pin-{'ready' if problem.ready else problem.pips}", x, y, angle=angle, scale=size)
        self.sprite(TOOL_LOOKS[problem.tool].badge, x, y, scale=size)
        if problem.ring > 0.01 and problem.pips < 3:
            ring = arc(x, y, 17 * size, start=-math.tau / 4, end=math.tau * (problem.ring - 0.25))
            self._rings.stroke(ring, 3.4 * size, DARK_GREEN if problem.ready else _RING, wobble=0)
        if problem.pips:
            pips_y = y + _PIPS_UP * size * (1 if math.sin(angle) < -0.3 else -1)  # clear of the nib
            self._tops.sprite(f"bruce-marks/pips-{problem.pips}", x, pips_y, scale=size)


def _jobs_in(snapshot: Snapshot) -> list[Job]:
    return [] if snapshot.report else [job.by(plumber.who) for plumber in snapshot.plumbers for job in plumber.jobs]


def _wish(problem: Problem, snapshot: Snapshot, scale: float) -> Wish:
    size = scale * (1 if problem.pips else 0.75)
    if TOOL_LOOKS[problem.tool].works_on_floors:
        surface = min((problem.at[1] + 1) * TILE - 12, round(snapshot.water_line * 6) / 6 * TILE)
        return Wish((centre(problem.at)[0], surface), _NIB * size + 6, BADGE_PX * size)
    return Wish(centre(problem.at), _NIB * size + _PROBLEM_PX[problem.tool], BADGE_PX * size)
