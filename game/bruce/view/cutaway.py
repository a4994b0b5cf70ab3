"""The building in section, and all that is in it: its layers from back to front, drawn from a snapshot."""

from functools import partial

from game.bruce.sim import events
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.building import backdrop, walkways
from game.bruce.view.building.lighting import Lighting
from game.bruce.view.building.outdoor_toys import OutdoorToys
from game.bruce.view.building.site import site_of
from game.bruce.view.building.tenants import Tenants
from game.bruce.view.building.toys import Toys
from game.bruce.view.building.waterfall import Waterfall
from game.bruce.view.crew.crew import Crew
from game.bruce.view.crew.stance import ON_THE_MOVE
from game.bruce.view.hud.badges import Badges
from game.bruce.view.hud.instruments import Alarm
from game.bruce.view.moments.brown_alert import BrownAlert
from game.bruce.view.moments.staging import Staging
from game.bruce.view.plan import TILE, Plan
from game.bruce.view.plumbing import pipework
from game.bruce.view.plumbing.failures import Failures
from game.bruce.view.plumbing.fittings import Fittings
from game.bruce.view.plumbing.flood import SHEET_BY, Flood
from game.bruce.view.plumbing.flow import Flow
from game.bruce.view.plumbing.gas import GasLine
from game.bruce.view.plumbing.puddles import Puddles
from game.bruce.view.plumbing.splashes import Splashes
from game.bruce.view.plumbing.wear import Wear
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_WAKE = 0.45
"""How hard a plumber on the move sloshes the flood."""
_WALKWAYS_DIM = 0.45
"""How far they sink into the dark of a full room."""
_SHORE_PX, _A_GUSH = 24, 0.9


class Cutaway(Layer):
    """Water and scenery come first, so they hide nothing. Valves lie over every failure, and plumbers over those."""

    def __init__(self, parent: Layer, plan: Plan, now: Snapshot, hat: str | None) -> None:
        super().__init__(parent)
        self._plan = plan
        self.pointed_at: Cell | None = None
        """What the teaching hand is tapping."""
        self.site = site = site_of(plan, self.context.sprites)
        room = Baked(self, partial(backdrop.paint, site))
        self._outdoors = OutdoorToys(self, site)
        self._waterfall = Waterfall(self, site.look.waterfall)
        self.lighting = Lighting(self, site, room, now)
        far_water = Canvas(self)
        self._walkways = Layer(self)
        walkways.build(self._walkways, site)
        self.toys = Toys(self, site)
        self.tenants = Tenants(self, site)
        near_water = Canvas(self)
        behind_the_pipes = Canvas(self)
        self._alarm = Alarm(self, site.under_the_eaves)
        self.brown_alert = BrownAlert(self, plan)
        self.gas = GasLine(self, plan)
        pipework.build(self, plan)
        self._flow = Flow(self, plan, now.streams)
        self.toys.sway_on(Canvas(self))
        self.lighting.hang_on(Canvas(self))
        self._puddles = Puddles(self, plan)
        fittings = Canvas(self)
        self._wear = Wear(self, plan)
        self.flood = Flood(far_water, near_water, Canvas(self), site, room)
        self.tenants.go_in_front(Canvas(self))
        self._failures = Failures(self, plan)
        self.staging = Staging(self, behind_the_pipes, plan)
        rings, self._cock = plan.canvas(self), plan.canvas(self)
        valves, blast = plan.canvas(self), plan.canvas(self)
        self.badges = Badges(self, rings, plan, self.tenants.faces_and_bubbles)
        self.behind_the_crew = Canvas(self)
        self.crew = Crew(self, plan, hat)
        self._fittings = Fittings(fittings, valves, plan.canvas(self), plan)
        self._canary = plan.canvas(self)
        self._splashes = Splashes(self, blast, plan)
        pokeable = (self.crew, self.gas, self.brown_alert, self.tenants, self.lighting, self.toys, self._outdoors)
        self.poke_sources = [part.pokes for part in pokeable]
        self.flood.settle(now)
        self._failures.settle(now)

    def hear(self, event: events.Event, now: Snapshot) -> None:
        self.crew.hear([event])
        self.tenants.hear(event)
        self.badges.jobs.hear(event)
        self.staging.hear(event, now, self.badges.taken)
        self._splashes.hear(event, now)
        if isinstance(event, events.BrownAlert):
            self.brown_alert.start(event.at)

    def settle(self, now: Snapshot) -> None:
        """Shows a snapshot as it stands, with nothing easing towards it and no moment under way."""
        for part in (self.flood, self.lighting, self._failures, self.badges):
            part.settle(now)
        for moving in (self.crew, self.gas, self.staging, self.brown_alert):
            moving.settle()
        self._flow.settle(now.streams)

    def splash(self, x: float, y: float) -> bool:
        """Answers a tap on the flood, if that is where it is."""
        if self.flood.depth < SHEET_BY or not self._plan.room._replace(top=self.flood.line_y - _SHORE_PX).holds(x, y):
            return False
        self.flood.slosh(x, 1)
        self._splashes.splash(self._plan.to_board(x, self.flood.line_y), self._plan.to_board(x, y))
        return True

    def layout(self, bounds: Rect) -> None:
        self._flow.layout(bounds)

    def present(self, now: Snapshot, earlier: Snapshot, blend: float, time_s: float, dt: float) -> None:
        flood = self.flood
        flood.rise(now, dt)
        on_page, on_board = flood.line_y, (now.board.height - flood.depth) * TILE
        self.crew.present(now, earlier, blend, on_page, dt)
        bodies = {who: figure.area for who, figure in self.crew.figures.items()}
        self._outdoors.present(dt)
        self._alarm.present(now, time_s, dt)
        self._waterfall.present(on_page, time_s)
        self.lighting.present(now, on_page, time_s, dt)
        self._walkways.fade(1 - _WALKWAYS_DIM * self.lighting.gloom * bool(self.site.look.wall))
        self.toys.present(on_page, self._gushes_x(), self.lighting.gloom, time_s, dt)
        self.tenants.present(now, on_page, time_s, dt)
        if now.gas:
            self.gas.present(now.gas, self._cock, self._canary, time_s, dt)
        self._flow.present(now.streams, dt)
        self._puddles.present(now, flood.depth, time_s)
        self._fittings.present(now, self.pointed_at, time_s, dt)
        self._wear.present(now, time_s)
        self.brown_alert.present(now, on_board, time_s, dt)
        self._failures.present(now, on_board, time_s, dt)
        self.staging.present(now, bodies, dt)
        self.badges.present(now, time_s, dt)
        self._splashes.present(now, self.crew.figures, on_board, time_s, dt)
        self._slosh(now, bodies)
        flood.present([body.centre for body in bodies.values()], self.lighting.gloom, time_s)

    def _gushes_x(self) -> tuple[float, ...]:
        """Where a burst pours into the flood, on the page."""
        return tuple(self._plan.to_page(x, 0)[0] for x, force in self._failures.landings if force > _A_GUSH)

    def _slosh(self, now: Snapshot, bodies: dict[int, Rect]) -> None:
        alert = [(self.brown_alert.lands_x, 1.0)] if self.brown_alert.lands_x else []
        for x, force in (*self._failures.landings, *alert):
            self.flood.slosh(self._plan.to_page(x, 0)[0], force)
        for plumber in now.plumbers:
            body = bodies[plumber.who]
            if plumber.activity in ON_THE_MOVE and body.top < self.flood.line_y < body.bottom:
                self.flood.slosh(body.centre[0], _WAKE)
