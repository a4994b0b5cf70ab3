"""A ring round each job in its plumber's colour, tagged with their beanie and its place in the queue."""

import math
from collections.abc import Mapping
from dataclasses import replace

from game.bruce.sim import events
from game.bruce.sim.commands import Job, UseTool
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.looks.tools import TOOL_LOOKS
from game.bruce.view.palette import CREAM
from game.bruce.view.plan import TILE, Plan, centre
from game.stage.colours import INK, WHITE, faded, lighter
from game.stage.easing import overshoot
from game.stage.geometry import Point, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Burst, Particles

RING_PX, TAG_PX = 44, 19
_LAST_PLACE = 3
_TIMED = (Activity.REPAIR, Activity.PLUNGE, Activity.TURN_VALVE, Activity.SWITCH, Activity.JET)
_LET_FALL = Burst((), speed=(200, 240), direction=(-2, -1.1), life_s=(1.2, 1.2), scale=(1.3, 1.3), gravity=700)


def work_site(job: Job, snapshot: Snapshot) -> Point:
    """In board pixels. The flood is mopped at its surface."""
    x, y = centre(job.at)
    on_a_floor = isinstance(job, UseTool) and TOOL_LOOKS[job.tool].works_on_floors
    return x, min(y, round(snapshot.water_line * 3) / 3 * TILE) if on_a_floor else y


class JobRings(Canvas):
    """The tags are drawn on this canvas, and the rings on `behind`. Both are in board pixels."""

    def __init__(self, parent: Layer, behind: Canvas, plan: Plan) -> None:
        super().__init__(parent)
        self._behind, self._plan = behind, plan
        self.falling = Particles(self)
        self._arrived: dict[Job, Point] = {}

    def tags(self, who: int) -> dict[Job, Point]:
        """On the page. A tag takes no tap until it has arrived, so that a tap that comes twice cancels nothing."""
        return {job: self._plan.to_page(*at) for job, at in self._arrived.items() if job.who == who}

    def job_tagged_at(self, x: float, y: float, who: int) -> Job | None:
        reach = TAG_PX * self._plan.mark_scale * self._plan.scale
        return next((job for job, at in self.tags(who).items() if math.dist(at, (x, y)) <= reach), None)

    def hear(self, event: events.Event) -> None:
        if isinstance(event, events.JobDropped | events.JobRefused):
            at = self._arrived.get(event.job.by(event.who)) or centre(event.job.at)
            self.falling.throw(replace(_LET_FALL, sprites=(PLUMBER_LOOKS[event.who].tag,)), *at, 1)

    def present(self, snapshot: Snapshot, tags: Mapping[Job, tuple[Point, float]], time_s: float, dt: float) -> None:
        """Each job has its tag's place, and the share of its arrival that has gone."""
        self.clear()
        self._behind.clear()
        self._arrived = {job: at for job, (at, share) in tags.items() if share >= 1}
        for job, ((x, y), share) in tags.items():
            plumber, look, grown = snapshot.plumbers[job.who], PLUMBER_LOOKS[job.who], overshoot(share)
            place = [each.by(job.who) for each in plumber.jobs].index(job) + 1
            working = place == 1 and plumber.activity in _TIMED
            spin = 26 * time_s * self.context.motion * (place == 1)
            self._ring(work_site(job, snapshot), RING_PX * (2 - grown), look.colour, plumber.progress * working, spin)
            size = grown * self._plan.mark_scale * (0.95 if place == 1 else 0.8)
            self.sprite(look.tag, x, y, scale=size)
            self.sprite(f"bruce-marks/place-{min(place, _LAST_PLACE)}", x, y + 16 * size, scale=size)
        self.falling.advance(dt)

    def _ring(self, at: Point, radius: float, colour: str, done: float, spin: float) -> None:
        """It is broken until the work begins, and then fills clockwise."""
        whole, canvas, dash = arc(*at, radius), self._behind, math.tau * RING_PX / 10
        if not done:
            for width, coat in ((9.5, INK), (6, colour)):
                canvas.stroke(whole, width, coat, wobble=0, dash=(dash - 14, 14), dash_shift=spin)
            return
        canvas.stroke(whole, 16, faded(lighter(colour), 0.45), wobble=0, blur=6)
        canvas.stroke(whole, 3.4, WHITE, wobble=0, dash=(5, 8))
        for width, coat in ((15, CREAM), (12, INK), (7.5, colour)):
            canvas.stroke(arc(*at, radius, start=-math.tau / 4, end=math.tau * (done - 0.25)), width, coat, wobble=0)
