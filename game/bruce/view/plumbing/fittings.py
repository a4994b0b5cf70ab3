"""The parts that move: valve wheels, gauge needles, the boiler's flame, the pump and what is in the grease traps."""

import math

from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import TileKind
from game.bruce.sim.snapshot import Activity, PressureZone, Snapshot, Valve
from game.bruce.view.palette import FOAM, GREASE
from game.bruce.view.plan import TILE, Plan, centre
from game.bruce.view.plumbing import pipework
from game.stage.colours import INK
from game.stage.easing import approach, overshoot, smooth, wave
from game.stage.geometry import Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_WHEEL_TURN = math.radians(315)
"""From a plus when open to a cross when shut."""
_DIAL_START, _DIAL_SWEEP = math.radians(150), math.radians(240)
_PULSE_S = 0.9
_RESTING_GREASE = 0.25
_BULKY_PX = 164
"""The side of a square that holds a boiler, a trap or a pump."""


class Fittings(Canvas):
    """The valves go on `in_front`, a board canvas over the failures, so that no gush ever hides one.

    One that wants a tap goes on `called`, which lies over the plumbers too.
    """

    def __init__(self, parent: Layer, in_front: Canvas, called: Canvas, plan: Plan) -> None:
        _bake_bodies(parent, plan)
        super().__init__(parent)
        plan.hold(self)
        self._board = board = plan.board
        self._faces, self._halos, self._called = Canvas(self), Canvas(in_front), called
        self._wheels = {at: Canvas(in_front) for at in board.valves}
        self._signs = Canvas(in_front)
        for model in ("wheel", "wheel-stuck", "gate"):
            self.context.models[f"bruce/{model}"]  # now, so that the first shut valve does not stall a frame
        self._needles = dict.fromkeys(board.network.of_kind(TileKind.GAUGE), 0.0)
        self._grease = dict.fromkeys(board.traps, _RESTING_GREASE)

    def present(self, snapshot: Snapshot, pointed_at: Cell | None, time_s: float, dt: float) -> None:
        for canvas in (self._faces, self._halos, self._signs, self._called):
            canvas.clear()
        pulse, called = wave(time_s, _PULSE_S) * self.context.motion, calling(snapshot)
        self._traps(snapshot, dt)
        self._pump(snapshot, time_s)
        if snapshot.boiler and snapshot.boiler.on:
            x, y = centre(snapshot.boiler.at)
            lick = 0.07 * (wave(time_s, 0.43) + wave(time_s, 0.27)) * self.context.motion
            self._faces.sprite("bruce-trouble/flame", x, y - 7, angle=lick, scale=0.85, scale_y=0.82 + lick / 2)
        for valve in snapshot.valves:
            x, y = centre(valve.at)
            straining = valve.stuck and _turning(snapshot, valve)
            judder = 0.1 * wave(time_s, 0.14) * self.context.motion * straining
            if wanted := valve.at in (*called, pointed_at):
                self._wheel(self._called, valve, judder, 1.13 + 0.07 * pulse)
            if self._wheels[valve.at].cleared_for(valve.openness, valve.stuck, judder):
                self._wheel(self._wheels[valve.at], valve, judder, 1)
            if not valve.open and valve.openness == 0:
                grown = overshoot((snapshot.tick - (valve.turned_tick or 0)) / 15)
                signs = self._called if wanted else self._signs
                signs.sprite("bruce-trouble/no-flow", x + 28, y + 22, scale=grown)
            if straining:
                self._signs.sprite("bruce-trouble/shudder", x, y, angle=3 * judder, scale=0.8)
        for at in called:
            x, y = centre(at)
            size = 1.3 if at == self._board.boiler else 1
            self._halos.sprite("bruce-trouble/halo", x, y - 18 * (size > 1), scale=size * (1.05 + 0.09 * pulse))
        self._gauges(snapshot, time_s, dt)

    def _wheel(self, canvas: Canvas, valve: Valve, judder: float, scale: float) -> None:
        at, shut = centre(valve.at), smooth(1 - valve.openness)
        if shut:  # a barrier comes down across the pipe
            across = math.pi / 2 * pipework.upright(self._board.tiles[valve.at])
            canvas.model("bruce/gate", *at, angle=across, scale_y=0.5 + shut / 2)
        canvas.disc(*at, 20 * scale, "#5a4a56" if shut > 0.5 else FOAM)
        wheel = "bruce/wheel-stuck" if valve.stuck else "bruce/wheel"
        canvas.model(wheel, *at, angle=shut * _WHEEL_TURN + judder, scale=scale)

    def _gauges(self, snapshot: Snapshot, time_s: float, dt: float) -> None:
        for at, shown in self._needles.items():
            section = snapshot.sections[self._board.network.section_of[at]]
            self._needles[at] = approach(shown, section.pressure, 4, dt)
            quiver = (0.1 if section.zone is PressureZone.RED else 0.02) * wave(time_s, 0.17) * self.context.motion
            (x, y), angle = centre(at), _DIAL_START + _DIAL_SWEEP * shown + quiver
            self._faces.stroke([(x, y), (x + 17 * math.cos(angle), y + 17 * math.sin(angle))], 3.4, wobble=0)
            self._faces.stroke([(x, y)], 8, wobble=0)

    def _traps(self, snapshot: Snapshot, dt: float) -> None:
        wanted = {omen.at: omen.progress for omen in snapshot.omens if omen.cause is Cause.TRAP}
        wanted |= {clog.at: 1.0 for clog in snapshot.clogs}
        for at, level in self._grease.items():
            self._grease[at] = approach(level, _RESTING_GREASE + (1 - _RESTING_GREASE) * wanted.get(at, 0), 4, dt)
            (x, y), tall = centre(at), 24 * level
            self._faces.patch(x, y + 12.5 - tall / 2, 49, tall, GREASE, radius=min(4.5, tall / 2))

    def _pump(self, snapshot: Snapshot, time_s: float) -> None:
        if pump := snapshot.pump:
            x, y = centre(pump.at)
            self._faces.stroke([(x, y - 39)], 14, INK, wobble=0)
            self._faces.stroke([(x, y - 39)], 9.5, "#9bf06e" if pump.running else "#62586a", wobble=0)
            spin = time_s * (14 if snapshot.pools[-1].draining else 3) * pump.running * self.context.motion
            self._faces.sprite("bruce-trouble/impeller", x, y - 5, angle=spin)
            for side in () if pump.running else (-1, 1):
                crackle = 0.85 + 0.2 * wave(time_s, 0.5, side) * self.context.motion
                self._faces.sprite("bruce-trouble/bolt", x + side * 25, y - 36, angle=side * 0.6, scale=crackle)


def _bake_bodies(parent: Layer, plan: Plan) -> None:
    """The fittings that never move, which stand in front of the flow."""
    board, bodies = plan.board, list(pipework.openings(plan))
    bodies += [("cleanout", centre(at), 0) for at in board.cleanouts]
    for kind in (*pipework.BULKY, TileKind.GAUGE):
        bodies += [(kind.value, centre(at), 0) for at in board.network.of_kind(kind)]

    def paint(canvas: Canvas, _: Rect) -> None:
        on_board = plan.canvas(canvas)
        for model, place, angle in bodies:
            on_board.model(f"bruce/{model}", *place, angle=angle)

    sides = [(_BULKY_PX if model in pipework.BULKY else TILE + 8) * plan.scale for model, _, _ in bodies]
    pieces = [Rect.around(*plan.to_page(*place), side, side) for (_, place, _), side in zip(bodies, sides, strict=True)]
    Baked(parent, paint, plan.room.grown(TILE), opaque=False, grain=False, pieces=pieces)


def calling(snapshot: Snapshot) -> list[Cell]:
    """What pulses for a tap. The valve that Bruce points at waits until he has stopped spluttering."""
    spluttering = any(plumber.activity in (Activity.SOAKED, Activity.STEAMED) for plumber in snapshot.plumbers)
    ordered = {job.at for plumber in snapshot.plumbers for job in plumber.jobs}
    valves = [valve.at for valve in snapshot.valves if valve.pulsing and not (spluttering and valve.open)]
    others = [
        part.at
        for part in (snapshot.gas and snapshot.gas.cock, snapshot.boiler, snapshot.pump)
        if part and part.pulsing
    ]
    return [] if snapshot.report else [at for at in (*valves, *others) if at not in ordered]


def _turning(snapshot: Snapshot, valve: Valve) -> bool:
    return any(plumber.activity is Activity.TURN_VALVE and plumber.target == valve.at for plumber in snapshot.plumbers)
