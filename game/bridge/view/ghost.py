"""The best run so far, riding along in faint pencil."""

from game.bridge.sim.ink import bridge_of
from game.bridge.sim.ride import Ride
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import Samples, World
from game.bridge.view.bike import Bike, between
from game.stage.canvas import Canvas
from game.stage.colours import PENCIL
from game.stage.easing import approach
from game.stage.layer import Layer

_OPACITY = 0.36


class Ghost(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._bike = Bike(self, ghost=True)
        self._ride: Ride | None = None
        self._opacity = 0.0
        self.visible = False

    def set_off(self, world: World, stroke: Samples) -> None:
        bridge = bridge_of(Sketch.traced(world.marker, stroke).points, world)
        self._ride, self._opacity = Ride(world, bridge), 0.0
        self._before = self._now = self._ride.pose()
        self.clear()
        self.stroke(bridge, 2.4, PENCIL, dash=(7, 8), grain=0.6)

    def vanish(self) -> None:
        self._ride, self.visible = None, False

    def tick(self) -> None:
        if self._ride:
            self._ride.tick()
            self._before, self._now = self._now, self._ride.pose()

    def advance(self, dt: float, blend: float) -> None:
        if self._ride:
            self._opacity = approach(self._opacity, 0 if self._ride.finished else _OPACITY, 7, dt)
            self.visible = True
            self.fade(self._opacity)
            self._bike.advance(dt, between(self._before, self._now, blend))
            if self._ride.finished and self._opacity < 0.01:
                self.vanish()
