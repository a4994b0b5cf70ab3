"""Everything on the page below the HUD, back to front, and how it answers the simulation's events."""

from game.bridge.sim.events import Bumped, Crashed, Event, Jolted, SetOff, Won
from game.bridge.sim.pose import Pose
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import World
from game.bridge.view.scene.bike import Bike
from game.bridge.view.scene.crash_effects import CrashEffects
from game.bridge.view.scene.ghost import Ghost
from game.bridge.view.scene.hint import Hint
from game.bridge.view.scene.ink import Ink
from game.bridge.view.scene.marker import AreaEdges
from game.bridge.view.scene.page import Page
from game.bridge.view.scene.trail import Trail
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer

_FAR_DOWN_PX = 300


class Scene(Canvas):
    def __init__(self, parent: Layer, world: World, level: int) -> None:
        super().__init__(parent)
        self._world = world
        self.page = Page(self, world, level)
        self.under_ink = Canvas(self)
        self._area_edges = AreaEdges(self)
        self._shaken = Canvas(self)
        self.ink = Ink(self._shaken)
        self.hint = Hint(self._shaken)
        self.ghost = Ghost(self._shaken)
        self.trail = Trail(self._shaken)
        under_bike = Canvas(self._shaken)
        self.bike = Bike(self._shaken)
        self.crash_effects = CrashEffects(self._shaken, under_bike)

    def reset(self, world: World, level: int) -> None:
        self._world = world
        self.page.turn_to(world, level)
        self.page.note.visible, self.page.flag.excited = True, False
        self.bike.park()
        self.ghost.vanish()
        self.crash_effects.tidy()

    def react(self, event: Event, pose: Pose) -> None:
        tyre = self._world.bike.wheel_radius
        match event:
            case SetOff():
                self.hint.visible = False
                self.trail.kick_dust(pose.rear[0] - 8, pose.rear[1] + tyre, 6)
            case Jolted(x, y, _):
                self.trail.kick_dust(x, y + tyre, 2)
            case Crashed(_, x, y):
                self.page.note.visible = False
                self.ghost.give_up()
                self.crash_effects.crash(x, y, self.ink.line)
            case Bumped(x, y, speed):
                self.bike.dazed = True
                self.crash_effects.bump(x, y, speed)
            case Won():
                self.page.note.visible = False
                self.bike.cheering = self.page.flag.excited = True
                self.trail.kick_dust(pose.rear[0], pose.rear[1] + tyre, 5)

    def advance(self, dt: float, blend: float, pose: Pose, sketch: Sketch) -> None:
        self.page.flag.advance(dt)
        self._area_edges.advance(dt, sketch, self._world)
        self.ink.show(sketch, self._world)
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
