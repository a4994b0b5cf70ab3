"""Everything on the page below the HUD, back to front, and how it answers the simulation's events."""

from collections.abc import Sequence

from game.bridge.sim.dares.conditions import FLAG
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.events import Bumped, Crashed, Event, Jolted, Landed, SetOff, Won
from game.bridge.sim.pose import Pose
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import World
from game.bridge.view.scene.bike import Bike
from game.bridge.view.scene.crash_effects import CrashEffects
from game.bridge.view.scene.ghost import Ghost
from game.bridge.view.scene.hint import Hint
from game.bridge.view.scene.ink import Ink
from game.bridge.view.scene.marker import AreaEdges
from game.bridge.view.scene.outfits import PLAIN_PEN
from game.bridge.view.scene.page import Page
from game.bridge.view.scene.trail import Trail
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_FAR_DOWN_PX = 300


class Scene(Canvas):
    def __init__(self, parent: Layer, world: World, level: int) -> None:
        super().__init__(parent)
        self._world = world
        self._dare: Dare | None = None
        self.pen = PLAIN_PEN
        self.page = Page(self, world, level)
        self.under_ink = Canvas(self)
        self._area_edges = AreaEdges(self)
        self.notes = Canvas(self)
        self._shaken = Canvas(self)
        self.ink = Ink(self._shaken)
        self.over_ink = Canvas(self._shaken)
        self.hint = Hint(self._shaken)
        self.ghost = Ghost(self._shaken)
        self.trail = Trail(self._shaken)
        under_bike = Canvas(self._shaken)
        self.bike = Bike(self._shaken)
        self.crash_effects = CrashEffects(self._shaken, under_bike)

    def reset(self, world: World, level: int, dare: Dare | None) -> None:
        self._world, self._dare = world, dare
        self.page.turn_to(world, level, bare=dare is not None)
        self.page.note.visible, self.page.flag.excited = dare is None, False
        self.bike.park()
        self.ghost.vanish()
        self.crash_effects.tidy()
        self.crash_effects.leftmost_x = world.marker.left if dare else 0

    def restore(self, past: Sequence[Event], sketch: Sketch) -> None:
        """After a `reset`, puts back at once what these events left on the page."""
        self.ink.show(sketch, self._world, self.pen)
        for event in past:
            self._keep_traces_of(event)
            if isinstance(event, Crashed) and self._labels_crash:
                self.crash_effects.put_up_label(event.x, event.y, self.ink.line, age_s=1)

    def react(self, event: Event, pose: Pose) -> None:
        self._keep_traces_of(event)
        tyre = self._world.bike.wheel_radius
        match event:
            case SetOff():
                self.trail.kick_dust(pose.rear[0] - 8, pose.rear[1] + tyre, 6)
            case Jolted(x, y, _):
                self.trail.kick_dust(x, y + tyre, 2)
            case Landed(x, y, speed):
                self.bike.thump(speed)
                self.crash_effects.thump(x, y, speed)
                for wheel in (pose.rear, pose.front):
                    self.trail.kick_dust(wheel[0], wheel[1] + tyre, 1 + int(speed / 90))
            case Crashed(_, x, y):
                self.ghost.give_up()
                self.crash_effects.crash(x, y, self.ink.line, labelled=self._labels_crash)
            case Bumped(x, y, speed):
                self.crash_effects.bump(x, y, speed)
            case Won():
                self.trail.kick_dust(pose.rear[0], pose.rear[1] + tyre, 5)

    @property
    def _labels_crash(self) -> bool:
        return self._dare is None or FLAG in self._dare.conditions

    def _keep_traces_of(self, event: Event) -> None:
        match event:
            case SetOff():
                self.hint.visible = False
            case Crashed():
                self.page.note.visible = False
            case Bumped():
                self.bike.dazed = True
            case Won():
                self.page.note.visible = False
                self.bike.cheering = self.page.flag.excited = True

    def advance(self, dt: float, blend: float, pose: Pose, sketch: Sketch, drawing_area: Rect) -> None:
        self.page.flag.advance(dt)
        self._area_edges.advance(dt, sketch, self._world, drawing_area)
        self.ink.show(sketch, self._world, self.pen)
        self.ink.advance(dt)
        self.page.pit_label.give_way((pose.rear, pose.front, *(pose.ragdoll or ()), *self.ink.line[::4]), dt)
        self.hint.advance(dt)
        self.ghost.advance(dt, blend)
        self.bike.advance(dt, pose)
        self.trail.advance(dt, pose, self.bike.exhaust)
        if pose.ragdoll and pose.ragdoll.head[1] > self.context.bounds.bottom + _FAR_DOWN_PX:
            self.crash_effects.call_from_below(self._world.pit_left + 44)
        self.crash_effects.advance(dt)
        self._shaken.place(*self.crash_effects.shake)
