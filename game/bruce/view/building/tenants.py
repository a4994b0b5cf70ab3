"""The four tenants at their fixtures, with their bubbles and patience. The client greets Bruce and sees him off."""

import math
from collections.abc import Iterator
from itertools import chain

from game.bruce.sim import events
from game.bruce.sim.snapshot import Mood, Snapshot
from game.bruce.view.building.homes import TENANT_BODY, Home
from game.bruce.view.building.site import Site
from game.bruce.view.looks.buildings import CLIENTS_PART, cast_of
from game.bruce.view.looks.toys import hop, wobble
from game.bruce.view.palette import COLD, CREAM, GREEN, ORANGE, RED
from game.bruce.view.pokes import Poke, Wiggle
from game.stage.colours import INK, faded
from game.stage.easing import clamp, overshoot, wave
from game.stage.geometry import Point, Rect, arc
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_BUBBLE = Rect(-44, -32, 44, 32)
_LOW_PATIENCE = 0.25
WORRYING_FLOOD = 75
"""It costs no face, but nobody should be smiling."""
_GREETING_S = 3.0
_CHROME = "#c5d0da"
_GRIEVANCE_SHEETS = {"gas": "bruce-marks", "no_gas": "bruce-marks", "wet": "bruce-marks"}
"""The others' pictures are on `bruce-hud`."""


class Tenants(Canvas):
    """An angry tenant's room is tinted on this canvas. Those inside the board are drawn over it."""

    def __init__(self, parent: Layer, site: Site) -> None:
        super().__init__(parent)
        self._site, self._homes, self._cast = site, site.homes, cast_of(site.plan.board.level)
        self._people = Canvas(self)
        self._upstairs: Canvas = self._people
        self._bubbles: Canvas = self._people
        self._timers: Canvas = self._people
        parts = [tenant.who for tenant in site.plan.board.level.tenants]
        self._client = parts.index(CLIENTS_PART) if CLIENTS_PART in parts else 0
        self._greeting, self._greeting_s = "", _GREETING_S
        self._upset_s, self._angry_s = [0.0] * len(parts), [0.0] * len(parts)
        self._hops = [Wiggle(hop) for _ in parts]
        self._wobbles = [[Wiggle(wobble) for _ in home.fixtures] for home in self._homes]
        self._risen = [0.0] * len(parts)
        self._bubble_at = [_bubble_place(site, home) for home in self._homes]
        self.faces: list[str] = []
        """Each one's sprite."""

    def go_in_front(self, upstairs: Canvas) -> None:
        """Those who live upstairs are drawn on this canvas, and every bubble over it."""
        self._upstairs, self._bubbles, self._timers = upstairs, Canvas(upstairs), Canvas(upstairs)

    @property
    def faces_and_bubbles(self) -> list[Point]:
        """Where each is on the page, or will be."""
        return [*((home.tenant_x, home.area.bottom - 66 * home.scale) for home in self._homes), *self._bubble_at]

    def _canvas_for(self, home: Home) -> Canvas:
        return self._upstairs if home.upstairs else self._people

    def pokes(self) -> Iterator[Poke]:
        for index, (home, look) in enumerate(zip(self._homes, self._cast, strict=True)):
            (body, *fixtures), risen = home.taken, self._risen[index]
            body = body._replace(top=body.top - risen, bottom=body.bottom - risen)
            yield Poke("tenant", body, look.laugh, "heart", self._hops[index].start, look.pitch)
            for area, fixture, wiggle in zip(fixtures, home.fixtures, self._wobbles[index], strict=True):
                yield Poke("fixture", area, fixture.look.sound, "bubble", wiggle.start)

    def hear(self, event: events.Event) -> None:
        match event:
            case events.ShiftStarted():
                self._greet("wrench")
            case events.ShiftEnded(report):
                self._greet("phone" if report.tally.sent_home else "excited")

    def present(self, snapshot: Snapshot, water_y: float, time_s: float, dt: float) -> None:
        for canvas in {self._people, self._upstairs, self._bubbles, self._timers}:
            canvas.clear()
        self._greeting_s += dt
        for wiggle in chain(self._hops, *self._wobbles):
            wiggle.advance(dt, self.context.motion)
        angry = [
            home.area for home, mood in zip(self._homes, snapshot.moods, strict=True) if mood.angry and home.upstairs
        ]
        if self.cleared_for(angry):
            for area in angry:
                self.patch(*area.centre, area.width - 50, area.height - 30, faded("#f4604e", 0.5), radius=30, blur=22)
        self.faces = []
        for index, (home, mood) in enumerate(zip(self._homes, snapshot.moods, strict=True)):
            self._upset_s[index] = self._upset_s[index] + dt if mood.bubble else 0
            self._angry_s[index] = self._angry_s[index] + dt if mood.angry else 0
            worried = mood.bubble or snapshot.flood >= WORRYING_FLOOD
            self.faces.append(self._cast[index].sprite("-angry" if mood.angry else "-worried" if worried else ""))
            headroom = max(0, home.area.height - TENANT_BODY.height * home.scale)
            self._risen[index] = (
                0 if home.upstairs else clamp(home.area.bottom - water_y - 30 * home.scale, 0, headroom)
            )
            if home.tenant_sits:
                self._tenant(index, mood, time_s)
            self._fixtures(index, mood, time_s)
            if not home.tenant_sits:
                self._tenant(index, mood, time_s)
            self._spouts(index, snapshot, time_s)
            if mood.bubble:
                self._complaint(index, mood, time_s)
            elif index == self._client and self._greeting_s < _GREETING_S:
                grown = overshoot(self._greeting_s / 0.3) * clamp(5 * (_GREETING_S - self._greeting_s))
                self._bubble(index, f"bruce-hud/bark-{self._greeting}", grown)

    def _greet(self, picture: str) -> None:
        self._greeting, self._greeting_s = picture, 0
        self._hops[self._client].start()

    def _tenant(self, index: int, mood: Mood, time_s: float) -> None:
        home, motion, nudge = self._homes[index], self.context.motion, self._hops[index].nudge
        fuss = 0.45 if mood.angry else 0.9 if mood.bubble else 3.1
        size = home.scale * (1 + 0.15 * math.sin(math.pi * clamp(self._angry_s[index] / 0.5)) * motion)
        breath, afloat = 0.02 * wave(time_s, 2.3, index * 2) * motion, self._risen[index]
        y = (
            home.area.bottom
            - 3
            - afloat
            + (0.4 * nudge.y + 3 * bool(afloat) * wave(time_s, 3.3, index) * motion) * size
        )
        angle = 0.04 * wave(time_s, fuss, index) * motion + nudge.angle
        self._canvas_for(home).sprite(
            self.faces[index],
            home.tenant_x,
            y,
            angle=angle,
            scale=size * (1 + nudge.wide),
            scale_y=size * (1 + breath + nudge.tall),
            flip=home.tenant_sits and home.fixtures[0].facing < 0,
        )
        if mood.wet:
            self._canvas_for(home).sprite(
                "bruce-moments/umbrella",
                home.tenant_x + 22 * size,
                y - 100 * size,
                angle=-0.22 + angle,
                scale=size * 0.9,
            )

    def _fixtures(self, index: int, mood: Mood, time_s: float) -> None:
        home = self._homes[index]
        floor, scale = home.area.bottom - 2, home.scale
        for (look, x, facing), wiggle in zip(home.fixtures, self._wobbles[index], strict=True):
            if look.spout and not mood.bubble:
                across, up = look.spout
                y = floor + (up + 2 * (time_s * 2.5 * self.context.motion % 1)) * scale
                self._canvas_for(home).sprite("bruce-rooms/running", x + facing * across * scale, y, scale=scale)
            wiggle.nudge.draw(self._canvas_for(home), look.sprite, x, floor, scale=scale, flip=facing < 0)

    def _spouts(self, index: int, snapshot: Snapshot, time_s: float) -> None:
        """A supply that ends in a room has a spout, which runs while the pipe is live."""
        plan, home = self._site.plan, self._homes[index]
        for at in plan.board.risers[index] if not home.upstairs else ():
            (x, y), tile = plan.page_of(at), plan.board.tiles[at]
            if not tile.iron and y < (rim := home.area.bottom - 30 * home.scale) - 24:
                if at in snapshot.streams:
                    stream, shift = [(x, y + 24 * plan.scale), (x, rim)], -60 * time_s * self.context.motion
                    self._people.stroke(stream, 4.5, COLD, wobble=0, dash=(9, 7), dash_shift=shift)
                for width, colour in ((15, INK), (10, _CHROME)):
                    self._people.stroke([(x, y), (x, y + 24 * plan.scale)], width * plan.scale, colour, wobble=0)

    def _bubble(self, index: int, picture: str, grown: float) -> float:
        """Returns its scale."""
        (x, y), home = self._bubble_at[index], self._homes[index]
        scale = 0.82 * min(home.scale, 1) * grown
        self._bubbles.sprite("bruce-hud/complaint", x, y, scale=scale, flip=x > home.tenant_x)
        self._bubbles.sprite(picture, x, y - 1, scale=scale * 0.92)
        return scale

    def _complaint(self, index: int, mood: Mood, time_s: float) -> None:
        urgent = mood.patience < _LOW_PATIENCE
        grown = overshoot(self._upset_s[index] / 0.3) * (1 + 0.04 * urgent * wave(time_s, 0.6) * self.context.motion)
        scale = self._bubble(index, f"{_GRIEVANCE_SHEETS.get(str(mood.bubble), 'bruce-hud')}/{mood.bubble}", grown)
        x, y = self._bubble_at[index]
        x, y = x + math.copysign(42 * scale, x - self._homes[index].tenant_x), y + 25 * scale
        self._timers.disc(x, y, 15 * scale, CREAM, line=2.4)
        left = arc(x, y, 7.5 * scale, start=math.tau * (0.75 - mood.patience), end=math.tau * 0.75)
        self._timers.stroke(left, 8 * scale, RED if urgent else ORANGE if mood.patience < 0.55 else GREEN, wobble=0)


def _bubble_place(site: Site, home: Home) -> Point:
    """On the side of a tenant's head where it hides the least."""
    plan, board = site.plan, site.plan.board
    people = [(other.tenant_x, other.area.bottom - 60 * other.scale) for other in site.homes if other is not home]

    def harm(place: Point) -> float:
        covered = Rect.around(*place, _BUBBLE.width, _BUBBLE.height).grown(12)
        pipes = sum(10 if at in board.valves else 1 for at in board.tiles if covered.holds(*plan.page_of(at)))
        outside = not plan.room.left + 30 < place[0] < plan.room.right - 30
        return (
            pipes
            + 20 * outside
            + 8 * sum(covered.grown(20).holds(*at) for at in people)
            + abs(place[0] - home.area.centre[0]) / 500
        )

    under_the_roof = site.loft is not None and home.area.top < site.loft.bottom + 1
    heights = (72, 166) if under_the_roof else (72,)  # any higher elsewhere, and it would seem to be a neighbour's
    places = (
        (home.tenant_x + side * (36 * home.scale + 42), home.area.bottom - up * home.scale)
        for up in heights
        for side in (-1, 1)
    )
    return min(places, key=harm)
