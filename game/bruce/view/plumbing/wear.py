"""What shows on a pipe before and after it fails: rust, tape, brass patches, and each kind of warning."""

import math

from game.bruce.sim.level.file import Cause
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.level.tiles import Tile, TileKind
from game.bruce.sim.snapshot import Omen, Snapshot
from game.bruce.view.plan import Plan, centre
from game.bruce.view.plumbing import pipework
from game.stage.easing import overshoot, wave
from game.stage.geometry import Point
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

RUST_SHOWS_FROM = 0.28


def joint_of(tile: Tile) -> tuple[Point, float]:
    """The middle of a tile's pipe, and the angle at which the pipe runs there."""
    if tile.kind is not TileKind.ELBOW:
        return centre(tile.at), math.pi / 2 * pipework.upright(tile)
    (x, y), (across, down) = centre(tile.at), (sum(side.value[axis] for side in tile.sides) for axis in (0, 1))
    inset = pipework.BEND_RADIUS * (1 - math.sqrt(0.5))
    return (x + across * inset, y + down * inset), -math.pi / 4 * across * down


class Wear(Canvas):
    def __init__(self, parent: Layer, plan: Plan) -> None:
        super().__init__(parent)
        plan.hold(self)
        self._joints = {at: joint_of(tile) for at, tile in plan.board.tiles.items()}
        self._warnings = Canvas(self)

    def present(self, snapshot: Snapshot, time_s: float) -> None:
        leaking = {leak.at for leak in snapshot.leaks}
        if self.cleared_for(leaking, snapshot.patches, snapshot.rust, snapshot.bodges):
            self._scars(snapshot, leaking)
        self._warnings.clear()
        for omen in snapshot.omens:
            self._warn(omen, time_s)

    def _scars(self, snapshot: Snapshot, leaking: set[Cell]) -> None:
        for at in snapshot.patches:
            if at not in leaking:
                self._on(self, at, "patch", 0.42)
        for at, wear in snapshot.rust.items():
            if wear >= RUST_SHOWS_FROM:
                self._on(self, at, "rust", 0.15 + 0.5 * wear)
        for at in snapshot.bodges:
            self._on(self, at, "tape", 0.88)

    def _on(self, canvas: Canvas, at: Cell, sprite: str, scale: float = 1, turn: float = 0) -> None:
        place, angle = self._joints[at]
        canvas.sprite(f"bruce-trouble/{sprite}", *place, angle=angle + turn, scale=scale)

    def _warn(self, omen: Omen, time_s: float) -> None:
        ((x, y), _), canvas = self._joints[omen.at], self._warnings
        tremble = wave(time_s, 0.16) * self.context.motion
        match omen.cause:
            case Cause.RUST | Cause.PRESSURE:
                self._on(canvas, omen.at, "rust", 0.75 + 0.45 * omen.progress + 0.03 * tremble)
            case Cause.BODGE:
                flap = 0.4 * wave(time_s, 0.5) * self.context.motion
                canvas.sprite("bruce-trouble/tape-end", x + 6, y + 12, angle=flap, scale=0.7 + 0.8 * omen.progress)
            case Cause.SEWAGE:
                canvas.sprite(
                    "bruce-trouble/stink",
                    x - 30,
                    y - 24 - 8 * (time_s * self.context.motion % 1),
                    scale=0.5 + 0.4 * omen.progress,
                )
            case Cause.CLOG:
                self._on(canvas, omen.at, "lump", 0.6 + 0.35 * omen.progress + 0.04 * tremble)
        self._on(canvas, omen.at, "shudder", 0.62 + 0.03 * tremble + 0.3 * (omen.cause is Cause.TRAP), math.pi / 2)
        size = overshoot(omen.progress * 14) * (1 + 0.1 * wave(time_s, 0.7) * self.context.motion)
        canvas.sprite("bruce-trouble/warning", x + 30, y - 34, scale=size)
