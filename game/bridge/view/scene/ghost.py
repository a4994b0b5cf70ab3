"""The best run so far, or a friend's, riding along in faint pencil."""

from game.bridge.sim.ink import bridge_of
from game.bridge.sim.ride import Ride
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import Samples, World
from game.bridge.view.scene.bike import Bike, pose_between
from game.stage.colours import INK
from game.stage.easing import approach
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style

_OPACITY = 0.42
_TAG = Style(28, INK, weight=0.7, jumble=2)


class Ghost(Canvas):
    def __init__(self, parent: Layer) -> None:
        super().__init__(parent)
        self._bike = Bike(self, ghost=True)
        self._ride: Ride | None = None
        self._tag = Canvas(self)
        self._opacity, self._wanted = 0.0, False
        self.visible = False

    def set_off(self, world: World, stroke: Samples, tag: str) -> None:
        self._tag.clear()
        self._tag.text(tag, 0, 0, _TAG)
        bridge = bridge_of(Sketch.traced(world.marker, stroke).points, world)
        self._ride, self._opacity, self._wanted = Ride(world, bridge), 0.0, True
        self._before = self._now = self._ride.pose()
        self.clear()
        self.stroke(bridge, 3.4, INK, dash=(7, 9), grain=0.3)

    def give_up(self) -> None:
        """The race is off: he fades away."""
        self._wanted = False

    def vanish(self) -> None:
        self._ride, self.visible = None, False

    def tick(self) -> None:
        if self._ride:
            self._ride.tick()
            self._before, self._now = self._now, self._ride.pose()

    def advance(self, dt: float, blend: float) -> None:
        if self._ride:
            racing, pose = self._wanted and not self._ride.finished, pose_between(self._before, self._now, blend)
            self._opacity = approach(self._opacity, _OPACITY * racing, 7, dt)
            self.visible = True
            self.fade(self._opacity)
            self._bike.advance(dt, pose)
            self._tag.place(pose.front[0] - 24, pose.front[1] - 106, -0.06)
            if not racing and self._opacity < 0.01:
                self.vanish()
