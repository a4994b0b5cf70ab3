"""One shift on the screen: it stacks the cutaway's layers, plays the round, and passes on what happens."""

from collections.abc import Callable, Iterable, Sequence

from game.bruce.play.audio.cues import teaching_bark
from game.bruce.play.hint_hand import Gesture, GhostHand
from game.bruce.play.queries import is_mopping
from game.bruce.play.rules import BruceRound
from game.bruce.sim import events
from game.bruce.sim.commands import BRUCE, Command, Tool, UseTool
from game.bruce.sim.level.grid import Cell
from game.bruce.sim.modes import Mode
from game.bruce.sim.snapshot import Activity, Snapshot
from game.bruce.view.cutaway import Cutaway
from game.bruce.view.hud.apprentice_seat import ApprenticeSeat
from game.bruce.view.hud.hints import Hints
from game.bruce.view.hud.instruments import Clock, FloodMeter
from game.bruce.view.hud.master_numbers import MasterNumbers
from game.bruce.view.hud.pointer_orders import PointerOrders
from game.bruce.view.hud.speech import Speech
from game.bruce.view.hud.toolbelt import Toolbelt
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.palette import COLD, CREAM
from game.bruce.view.plan import Plan
from game.bruce.view.pokes import Poke, Pokes
from game.bruce.view.soundtrack import BruceSoundtrack
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.render.particles import Particles
from game.stage.stage import Stage
from game.stage.widgets.button import Button, round_face

SHIFT_SHEETS = ("bruce-rooms", "bruce-hud", "bruce-trouble", "bruce-marks", "bruce-moments")
"""Every shift draws from these, and from its building's own."""
_PAUSE_AT = (1228, 48)
_HAND_WAITS_TICKS = 90
"""Long enough to look round first."""
_SEWER_GREEN = "#3fb48c"
_POKE_BARKS = {"plumber-0": "poke", "plumber-1": "poke-apprentice", "tenant": "poke-tenant"}
_RUMBLES: dict[type[events.Event], float] = {
    events.LeakSprang: 0.3,
    events.LeakWorsened: 0.5,
    events.PressureCritical: 0.6,
    events.BrownAlert: 1,
    events.BoilerBackfired: 1,
}
_OWN_RUMBLES: dict[type[events.Event], float] = {events.Soaked: 1, events.PartnerSoaked: 1, events.ClogCleared: 0.5}
"""These shake only the pad of the plumber to whom they happen."""


class ShiftView(Canvas):
    def __init__(
        self,
        parent: Layer,
        stage: Stage,
        played: BruceRound,
        soundtrack: BruceSoundtrack,
        *,
        lessons: Iterable[str],
        hat: str | None,
        pause: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        now = played.current
        self.played, self._soundtrack, self._pads = played, soundtrack, stage.pads
        self.plan = plan = Plan(now.board)
        self._ghost_hands = [GhostHand() for _ in PLUMBER_LOOKS]
        self.hand = self._ghost_hands[BRUCE]
        self.hand.learnt.update(lessons)
        for hand in self._ghost_hands:  # each player is waited for separately, but a lesson is taught once
            hand.learnt = self.hand.learnt
        self._time_s = 0.0
        self._taught: set[str] = set()

        # From back to front.
        self.cutaway = cutaway = Cutaway(self, plan, now, hat)
        self.speech = Speech(self, plan)
        self._clock = Clock(self)
        self.meter = FloodMeter(self, now.flood, _SEWER_GREEN if cutaway.site.look.green_water else COLD)
        self._numbers = MasterNumbers(self, plan) if now.mode is Mode.MASTER else None
        self.belt = Toolbelt(self, plan, now.tools)
        self.pokes = Pokes(self, [*cutaway.poke_sources, self._clock.pokes, self.meter.pokes])
        self.hints = Hints(self, self.cutaway.behind_the_crew, plan, self.belt.pouches)
        Button(self, "pause", *_PAUSE_AT, round_face(68, "ui/pause", CREAM), pause)
        self.seat = ApprenticeSeat(self, stage, lambda: played.current, played.send)
        self._orders = PointerOrders(
            plan,
            self.belt,
            cutaway.badges,
            self.pokes,
            self._send,
            self._poked,
            cutaway.splash,
            self._shrug,
            lambda: self.seat.one_hand_for_both,
        )
        if self.playing:
            self.seat.carry_on()

    @property
    def playing(self) -> bool:
        return not (self.played.watching or self.played.over)

    def tick(self) -> Sequence[events.Event]:
        happened = self.played.tick()
        self._soundtrack.hear(happened)
        for event in happened:
            self.context.trace("bruce", what=type(event).__name__, who=event.who)
            self.cutaway.hear(event, self.played.current)
            self._rumble(event)
            match event:
                case events.WrongTool(right_tool=tool):
                    self.belt.nudge(tool)
                case events.DoneProperly(streak):
                    self.speech.cheer(streak)
                case events.PlumberLeft():
                    self.belt.hands[event.who].held = None
        return happened

    def jump(self) -> None:
        """The round stands at another moment: shows that as it is, with nothing in flight."""
        self._soundtrack.hush()
        self.cutaway.settle(self.played.current)
        self.meter.flood = self.played.current.flood
        self.speech.hush()
        for layer in self.shown():
            if isinstance(layer, Particles):
                layer.empty()

    def present(self, dt: float, blend: float) -> None:
        now, cutaway = self.played.current, self.cutaway
        self._time_s = time_s = self._time_s + dt
        cutaway.present(now, self.played.previous, blend, time_s, dt)
        figures = cutaway.crew.figures
        partners = [figure.area.centre for who, figure in figures.items() if who != BRUCE]
        marks = [*cutaway.badges.taken(), *cutaway.staging.taken, *partners, *self.hints.arrows]
        self.speech.present(self._soundtrack.spoken, figures[BRUCE].feet, now, marks, dt)
        self._clock.present(now, time_s, dt)
        self.meter.present(now, time_s, dt)
        if self._numbers:
            self._numbers.present(now)
        self.belt.present(now, time_s, dt)
        self.pokes.advance(dt)
        self.seat.present(playing=self.playing)
        self._teach(now, dt)

    def layout(self, bounds: Rect) -> None:
        self.cutaway.layout(bounds)

    def on_pointer(self, pointer: Pointer) -> None:
        now = self.played.current
        if pointer.who >= len(now.plumbers):
            self.belt.hands[-1].stop_dragging()
        elif self.playing:
            self._orders.on_pointer(pointer, now.seen_by(pointer.who))
        elif pointer.phase is Phase.RELEASE:
            self.belt.hands[pointer.who].stop_dragging()
        elif pointer.phase is Phase.PRESS and (poke := self.pokes.at(pointer.x, pointer.y)):
            self.pokes.answer(poke)
        if pointer.phase is Phase.PRESS:
            self.hints.ring(pointer.x, pointer.y)

    def is_dragging(self, press: Pointer) -> bool:
        return any(hand.picked_at for hand in self.belt.hands[press.who : press.who + 1])

    def targets(self) -> Sequence[Point]:
        return self._orders.targets(self.played.current) if self.playing else ()

    def _send(self, command: Command) -> None:
        for hand in self._ghost_hands if self.seat.one_hand_for_both else [self._ghost_hands[command.who]]:
            hand.heard(command.by(BRUCE), self.played.current.seen_by(command.who))
        self.played.send(command)

    def _shrug(self, at: Cell, who: int) -> None:
        """For a tool dropped where nothing needs it. No job is given, so none is displaced."""
        self._soundtrack.hear([events.Shrugged(at, who=who)])
        self.cutaway.crew.figures[who].shrug()

    def _poked(self, poke: Poke) -> None:
        self.pokes.answer(poke)
        bark = _POKE_BARKS.get(poke.name, "poke-toy")
        if not self._soundtrack.talking:
            self._soundtrack.say(bark)

    def _rumble(self, event: events.Event) -> None:
        if self.playing and (strength := _RUMBLES.get(type(event)) or _OWN_RUMBLES.get(type(event))):
            self._pads.rumble(strength, 0.4 * strength, event.who if type(event) in _OWN_RUMBLES else None)

    def _at_its_badge(self, gesture: Gesture, now: Snapshot) -> Gesture:
        """Any wet spot would do for the mop, so the glove takes it to the one that is badged on that floor."""
        deck_at = now.board.walkways.deck_at
        for mess in self.cutaway.badges.places() if is_mopping(gesture.job) else ():
            if mess.tool is Tool.MOP and deck_at.get(mess.at) is deck_at.get(gesture.job.at):
                return Gesture(UseTool(Tool.MOP, mess.at), gesture.lesson)
        return gesture

    def _teach(self, now: Snapshot, dt: float) -> None:
        """The hints follow whoever has been blasted or is pointing, and otherwise Bruce."""
        free = self.playing and not any(hand.dragging for hand in self.belt.hands) and now.tick >= _HAND_WAITS_TICKS
        offers = (self._ghost_hands[each.who].showing(now.seen_by(each.who)) for each in now.plumbers)
        gesture = next(filter(None, offers), None) if free else None
        if gesture and gesture.lesson not in self.hand.learnt | self._taught and not self._soundtrack.talking:
            self._taught.add(gesture.lesson)
            self._soundtrack.say(teaching_bark(gesture))
        gesture = gesture and self._at_its_badge(gesture, now)
        who = next((each.who for each in now.plumbers if each.activity in (Activity.SOAKED, Activity.POINT)), BRUCE)
        self.cutaway.pointed_at = gesture.job.at if gesture else None
        self.hints.present(now.seen_by(who), gesture, self.cutaway.crew.figures[who].feet, self._time_s, dt)
