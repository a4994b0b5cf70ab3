"""One shift on the screen: it stacks the cutaway's layers, plays the round, and passes on what happens."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from game.bruce.play.audio.cues import teaching_bark
from game.bruce.play.hint_hand import GhostHand
from game.bruce.play.rules import BruceRound
from game.bruce.sim import events
from game.bruce.sim.commands import Command
from game.bruce.view.building import backdrop, walkways
from game.bruce.view.building.upstairs import Upstairs
from game.bruce.view.character import BruceFigure
from game.bruce.view.hud.badges import Badges
from game.bruce.view.hud.hints import Hints
from game.bruce.view.hud.instruments import Alarm, Clock, FloodMeter
from game.bruce.view.hud.pointer_orders import PointerOrders
from game.bruce.view.hud.speech import Speech
from game.bruce.view.hud.toolbelt import Toolbelt
from game.bruce.view.palette import CREAM
from game.bruce.view.plan import TILE, TREAD, Plan
from game.bruce.view.plumbing.failures import Failures
from game.bruce.view.plumbing.fittings import Fittings
from game.bruce.view.plumbing.flood import Flood, Puddles
from game.bruce.view.plumbing.flow import Flow
from game.bruce.view.plumbing.splashes import Splashes
from game.bruce.view.plumbing.wear import Wear
from game.bruce.view.soundtrack import BruceSoundtrack
from game.bruce.view.stance import step_tiles
from game.stage.easing import approach, lerp, wave
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, round_face

_PAUSE_AT = (1228, 48)
_HAND_WAITS_TICKS = 90
"""Long enough to look round first."""


class ShiftView(Canvas):
    def __init__(
        self,
        parent: Layer,
        played: BruceRound,
        soundtrack: BruceSoundtrack,
        lessons: Iterable[str],
        pause: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        now = played.current
        self.played, self._soundtrack = played, soundtrack
        self.plan = plan = Plan(now.board)
        self.hand = GhostHand(lessons)
        self._time_s = self._step_tiles = 0.0
        self._taught: set[str] = set()

        # From back to front.
        self._backdrop = Baked(self, partial(backdrop.paint, plan))
        self._lamp = Canvas(self)
        self._lamp.sprite("bruce-rooms/lamp", 0, 0)
        self._lamp_x = backdrop.lamp_x(plan)
        far_water = Canvas(self)
        self._flow = Flow(self, plan, now.streams)
        walkways.build(self, plan)
        self._puddles = Puddles(self, plan)
        fittings = Canvas(self)
        self._wear = Wear(self, plan)
        self._upstairs = Upstairs(self, plan)
        self._failures = Failures(self, plan)
        self._fittings = Fittings(fittings, plan.canvas(self), plan)
        job_rings, blast = plan.canvas(self), plan.canvas(self)
        self._bruce = BruceFigure(self)
        self.flood = Flood(far_water, Canvas(self), plan, self._backdrop, now)
        self._splashes = Splashes(self, blast, plan)
        self._alarm = Alarm(self, plan)
        self.speech = Speech(self, plan)
        self.badges = Badges(self, job_rings, plan)
        self._clock, self._meter = Clock(self), FloodMeter(self, now.flood)
        self.belt = Toolbelt(self, plan, played.current.tools)
        self.hints = Hints(self, plan, self.belt.pouches)
        Button(self, "pause", *_PAUSE_AT, round_face(68, "ui/pause", CREAM), pause)
        self._orders = PointerOrders(plan, self.belt, self.badges, soundtrack, self.context.mixer, self._send)

    def tick(self) -> Sequence[events.Event]:
        happened = self.played.tick()
        self._soundtrack.hear(happened)
        self._bruce.hear(happened)
        for event in happened:
            self.context.trace("bruce", what=type(event).__name__)
            self._splashes.hear(event, self.played.current)
            match event:
                case events.WrongTool(right_tool=tool):
                    self.belt.nudge(tool)
                case events.DoneProperly(streak):
                    self.speech.cheer(streak)
        return happened

    def present(self, dt: float, blend: float) -> None:
        plan, now, before = self.plan, self.played.current, self.played.previous.bruce
        self._time_s = time_s = self._time_s + dt
        self._step_tiles = approach(self._step_tiles, step_tiles(now), 12, dt)
        x, y = lerp(before.x, now.bruce.x, blend) + self._step_tiles, lerp(before.y, now.bruce.y, blend)
        feet = x * TILE, y * TILE - TREAD
        on_page = plan.to_page(*feet)
        self._lamp.place(
            self._lamp_x, plan.room.top, (0.02 + 0.2 * now.chaos) * wave(time_s, 2.1) * self.context.motion
        )
        self.flood.present(now, on_page, time_s, dt)
        water_y = (now.board.height - self.flood.depth) * TILE
        self._flow.present(now.streams, dt)
        self._puddles.present(now, self.flood.depth, time_s)
        self._fittings.present(now, time_s, dt)
        self._wear.present(now, time_s)
        self._upstairs.present(now, time_s, dt)
        self._failures.present(now, water_y, time_s, dt)
        self._bruce.follow(now, *on_page, plan.tile_px, dt)
        self._splashes.present(now, feet, plan.to_board(*self._bruce.cheek), water_y, time_s, dt)
        self._alarm.present(now, time_s, dt)
        self.badges.present(now, time_s, dt)
        self.speech.present(self._soundtrack.spoken, on_page, now, self.badges.taken(), dt)
        self._clock.present(now, time_s)
        self._meter.present(now, time_s, dt)
        self.belt.present(now, time_s, dt)
        self._teach(on_page, dt)

    def layout(self, bounds: Rect) -> None:
        self._flow.layout(bounds)

    def on_pointer(self, pointer: Pointer) -> None:
        if self._playing or pointer.phase is Phase.RELEASE:
            self._orders.on_pointer(pointer, self.played.current)
        if pointer.phase is Phase.PRESS:
            self.hints.ring(pointer.x, pointer.y)

    def targets(self) -> Sequence[Point]:
        return self._orders.targets(self.played.current) if self._playing else ()

    @property
    def _playing(self) -> bool:
        return not (self.played.watching or self.played.over)

    def _send(self, command: Command) -> None:
        self.hand.heard(command, self.played.current)
        self.played.send(command)

    def _teach(self, feet: Point, dt: float) -> None:
        now = self.played.current
        free = self._playing and not self.belt.dragged_to and now.tick >= _HAND_WAITS_TICKS
        gesture = self.hand.showing(now) if free else None
        if gesture and gesture.lesson not in self.hand.learnt | self._taught and not self._soundtrack.talking:
            self._taught.add(gesture.lesson)
            self._soundtrack.say(teaching_bark(gesture.job))
        self.hints.present(now, gesture, feet, self._time_s, dt)
