"""Doodle Bridge's screen: it turns the hand into commands, and moves from round to round."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from game.bridge.play.drawing import FIRST_LEVEL, Drawing
from game.bridge.play.ride_code import shareable
from game.bridge.play.rules import RULES
from game.bridge.play.saves import Saves
from game.bridge.sim.commands import Command, Drag, Drive, Lift, Touch
from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.dares.book import DARES
from game.bridge.sim.dares.dare import Dare
from game.bridge.sim.events import Crashed, Event, Judged, Landed, SetOff, Won
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import Samples, World, load_world
from game.bridge.view.book.book import Book, BookActions
from game.bridge.view.dares.dare_view import DareView
from game.bridge.view.dares.sticker_banner import BannerActions
from game.bridge.view.hints import Hints
from game.bridge.view.hud import hud, messages
from game.bridge.view.hud.fit import HudFit
from game.bridge.view.hud.win_banner import WinBanner
from game.bridge.view.record_keeper import RecordKeeper
from game.bridge.view.scene.bike import pose_between
from game.bridge.view.scene.marker import Marker
from game.bridge.view.scene.outfits import PEN_LOOKS, PLAIN_PEN, PLAIN_SCARF, SCARF_LOOKS
from game.bridge.view.scene.scene import Scene
from game.bridge.view.soundtrack import Soundtrack
from game.core.clock import ticks_in
from game.core.files import Document, convert
from game.core.round import Round
from game.core.rulesets import NEWEST_RULES
from game.core.words import N_, gettext
from game.stage.geometry import PAGE, Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.canvas import Canvas
from game.stage.screen import GameScreen, MenuChoice, Shell
from game.stage.stage import Stage
from game.stage.widgets.sharing import ShareDialog

_LONGEST_PAUSE_TICKS = ticks_in(0.6)
"""A round's clock stops while the player thinks, so that its replay gets on with it."""
_PHOTO_AFTER_TICKS = 9
_HARDEST_RUMBLE_SPEED = 700


class BridgeScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "drive": ("enter", "space", "pad-y"),
        "replay": ("r", "pad-rb"),
        "erase": ("e", "pad-select"),
        "hint": ("h", "pad-lb"),
        "ghost": ("g",),
        "book": ("b",),
    }
    key_labels: ClassVar[Mapping[str, str]] = {
        "drive": N_("Drive"),
        "replay": N_("Replay"),
        "erase": N_("Erase"),
        "hint": N_("Hint"),
        "ghost": N_("Ghost"),
        "book": N_("Dare book"),
    }
    round: Round[Command, Event, Snapshot]

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        self.saves = Saves(shell.storage)
        self.soundtrack = Soundtrack(stage.mixer)
        self._page = page = Canvas(self.root)
        self.scene = scene = Scene(page, load_world(NEWEST_RULES), FIRST_LEVEL)
        self.banner = WinBanner(page, scene.under_ink, self.restart, self._go_home, self._go_on)
        on_banner = BannerActions(self.restart, self._open_book, self._share, self._go_on)
        self.dare_view = DareView(scene, page, on_banner)
        on_hud = hud.HudActions(
            shell.pause, self._open_book, self._go_home, self._hint, self._go_on, self._erase, self._drive, self.restart
        )
        self.hud = hud.Hud(page, on_hud)
        self.marker = Marker(page)
        self.book: Book | None = None
        self._fit = HudFit()
        self._hand: Point | None = None
        self._hints = Hints(scene)
        self._records = RecordKeeper(self.saves, scene, self.banner, self.dare_view)
        self._idle_ticks = 0
        self._ahead: Sketch | None = None
        self._has_drawn = False
        """Whether the stroke is the player's own work. One from a file never takes the place of a draft."""
        self._begin(Drawing((), rules=NEWEST_RULES))

    @property
    def dare(self) -> Dare | None:
        return self._drawing.the_dare

    @property
    def sketch(self) -> Sketch:
        """Ahead of the round's own by the commands that wait for its next tick."""
        return self._ahead or self.round.current.sketch

    @property
    def under_way(self) -> bool:
        return self.round.current.mode != "drawing"

    @property
    def drawing_area(self) -> Rect:
        marker, window = self.world.marker, self._fit.drawing_area
        return Rect(marker.left, max(marker.top, window.top), window.right, min(marker.bottom, window.bottom))

    def open(self, level: str | None) -> None:
        if level in DARES:
            self._turn_to_dare(DARES[level])
        else:
            draft = self.saves.drafts.of(None)
            self._turn_to(Drawing(draft.stroke, int(level or draft.level), rules=NEWEST_RULES))

    def open_file(self, document: Document) -> None:
        drawing = RULES.drawing_of(document)
        if self.book:
            self.book.close()
        if not drawing.friend:
            self._turn_to(drawing)
            return
        self.keep_work()
        self.saves.drafts.keep_friend(drawing.dare, drawing)
        self.open(drawing.dare)
        self._remark = gettext(messages.FRIEND)

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._begin(convert(played.setup, Drawing, "replay"), played)

    def jump(self, past: Sequence[Any]) -> None:
        self._clear_page()
        self.scene.restore(past, self.sketch)
        for event in past:
            self._conclude(event, at_once=True)

    def restart(self) -> None:
        self._start_with(self._stroke)

    def keep_work(self) -> None:
        if self._has_drawn:
            self.saves.drafts.keep_stroke(self._drawing.dare, self._stroke)

    def menu(self) -> Sequence[MenuChoice]:
        if self.saves.shows_ghost(self._drawing):
            choices = [MenuChoice("ghost", gettext("Hide ghost"), "bridge/no-ghost", self._toggle_ghost)]
        else:
            choices = [MenuChoice("ghost", gettext("Show ghost"), "bridge/ghost", self._toggle_ghost)]
        if self.sketch.points and not self._drawing.world:
            choices.append(MenuChoice("share", gettext("Share ride"), "bridge-marks/letter", self._share))
        if self.saves.best_stroke(self._drawing) not in ((), self._stroke):
            choices.append(MenuChoice("best", gettext("Best drawing"), "bridge-marks/book", self._take_best))
        return choices

    def layout(self, bounds: Rect) -> None:
        self._fit = HudFit.of(bounds, self.root.context.scale)
        self.scene.page.layout(bounds)
        for part in (self.hud, self.banner, self.dare_view):
            part.layout(self._fit)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.round.watching:
            return
        area = self.drawing_area
        in_area = area.top <= pointer.y <= area.bottom
        x, y = round(pointer.x), round(min(max(pointer.y, area.top), area.bottom))  # whole pixels keep codes short
        self._hand = (x, y) if in_area else None
        if pointer.phase is Phase.PRESS:
            if in_area and self._can_start_over:
                self.restart()
            if in_area and self.round.current.mode == "drawing":
                self._send(Touch(x, y))
        elif self.sketch.tip:
            if (x, y) != self.sketch.tip:
                self._send(Drag(x, y))
                self._has_drawn |= self.sketch.laying
            if pointer.phase is Phase.RELEASE:
                if self.sketch.laying:
                    self._remark = ""
                elif x < area.left:
                    self._remark = gettext(messages.TOO_NEAR)
                    self.hud.nudge()
                self._send(Lift())

    def on_action(self, action: str) -> bool:
        """Keys work even while their buttons are hidden."""
        if action == "replay" or (action == "drive" and self.round.over and self._can_start_over):
            self.stage.mixer.play("ui/press")
            self.restart()
        elif action == "erase":
            self._erase()
        elif action == "ghost":
            self._toggle_ghost()
        else:
            return False
        return True

    def targets(self) -> Sequence[Point]:
        world = self.world
        return [world.hint[0], world.hint[-1]] if self.round.current.mode == "drawing" else []

    def tick(self) -> None:
        played = self.round
        if self.book:
            return
        if played.current.mode == "drawing" and not played.watching:
            if played.over:  # a replay that stops before the drive hands its bridge to the player
                self.restart()
                return
            if self._idle_ticks >= _LONGEST_PAUSE_TICKS:
                return
            self._idle_ticks += 1
        self._ahead = None
        for event in played.tick():
            self._react(event)
        self.scene.ghost.tick()
        if played.ticks == self._photo_tick:
            self._take_photo()

    def present(self, dt: float, blend: float) -> None:
        if self.book:
            return
        now, sketch = self.round.current, self.sketch
        if sketch.laying or now.mode != "drawing":
            self._remark = ""
        if self.round.watching and sketch.tip:
            self._hand = sketch.tip
        self.scene.advance(
            dt, blend, pose_between(self.round.previous.pose, now.pose, blend), sketch, self.drawing_area
        )
        away = self.stage.input.left_window and not self.round.watching
        can_draw = now.mode == "drawing" and not (self.stage.router.over_widget or away)
        self.marker.advance(dt, sketch, self._hand if can_draw else None, self.scene.pen)
        self.banner.advance(dt)
        self.dare_view.advance(dt, now, sketch)
        self.soundtrack.follow(now, sketch, self.marker.speed)
        celebrating = self.banner.visible or self.dare_view.banner.visible
        ready = bool(sketch.points) and not sketch.tip
        self.hud.show_buttons(now.mode, ready=ready, celebrating=celebrating, over=self.round.over)
        clear_side = -1 if now.pose.front[0] > PAGE.centre[0] and not self.dare else 1  # of the CRASH! and the meter
        self.hud.show_cause(None if celebrating else now.cause, clear_side)
        self.hud.say("" if celebrating else self._remark or self._message())

    @property
    def _stroke(self) -> Samples:
        return self.sketch.after(Lift()).points

    @property
    def _counts(self) -> bool:
        return self.round.earns_records and self._drawing.world is None

    @property
    def _can_start_over(self) -> bool:
        """Whether a new drag may clear the ride away. A numbered level's win waits for one of its buttons."""
        return self.round.current.mode == "crashed" or self.dare_view.verdict is not None

    def _message(self) -> str:
        now = self.round.current
        if self.dare:
            return messages.for_dare(self.dare, now, self.sketch, self.dare_view.verdict)
        return messages.for_level(now.mode, self.sketch, hinting=self.scene.hint.visible)

    def _begin(self, drawing: Drawing, watched: Round[Command, Event, Snapshot] | None = None) -> None:
        self._drawing = drawing
        self.world: World = drawing.ruleset
        self.round = watched or Round(RULES, drawing.as_setup())
        self._idle_ticks = _LONGEST_PAUSE_TICKS
        self.soundtrack.in_dare = self.dare is not None
        level_title = gettext("LEVEL {level}").format(level=drawing.level)
        self.hud.show_title(gettext(self.dare.title) if self.dare else level_title)
        self._dress()
        self._clear_page()

    def _clear_page(self) -> None:
        if self.round.from_replay:
            self._hand = None
        self._ahead = None
        self._remark = ""
        self._photo_tick: int | None = None
        sheet = self._drawing.level + (list(DARES).index(self.dare.name) if self.dare else 0)
        self.scene.reset(self.world, sheet, self.dare)
        self.dare_view.reset(self.dare)
        self.banner.hide()

    def _dress(self) -> None:
        """The numbered levels keep to green ink and a red scarf."""
        chosen = self.saves.dares.records
        self.scene.pen = PEN_LOOKS.get(chosen.pen, PLAIN_PEN) if self.dare else PLAIN_PEN
        self.scene.bike.scarf = SCARF_LOOKS.get(chosen.scarf, PLAIN_SCARF) if self.dare else PLAIN_SCARF

    def _start_with(self, stroke: Samples) -> None:
        self._begin(replace(self._drawing, stroke=stroke))

    def _turn_to(self, drawing: Drawing) -> None:
        self.keep_work()
        self._has_drawn = False
        self._hints.forget()
        self._begin(drawing)

    def _turn_to_level(self, level: int) -> None:
        self._has_drawn = False
        self.saves.drafts.turn_to(level)
        own_world = self._drawing.world
        self._turn_to(Drawing((), level, own_world, own_world.rules if own_world else NEWEST_RULES))

    def _turn_to_dare(self, dare: Dare) -> None:
        self.keep_work()
        self._turn_to(self.saves.page_of(dare))

    def _send(self, command: Command) -> None:
        self.round.send(command)
        self._ahead, self._idle_ticks = self.sketch.after(command), 0

    def _react(self, event: Event) -> None:
        self.scene.react(event, self.round.current.pose)
        self.soundtrack.hear(event)
        if isinstance(event, SetOff) and self._counts:
            self._records.call_ghost(self._drawing)
        elif isinstance(event, Landed) and not self.round.from_replay:
            self.stage.pads.rumble(min(event.speed / _HARDEST_RUMBLE_SPEED, 1), 0.12)
        elif isinstance(event, Crashed) and not self.round.from_replay:
            self.stage.pads.rumble(1, 0.3)
            self._photo_tick = self.round.ticks + _PHOTO_AFTER_TICKS
        self._conclude(event, at_once=False)

    def _conclude(self, event: Event, *, at_once: bool) -> None:
        now, earned = self.round.current, self._counts and not at_once
        if isinstance(event, Won) and not self.dare:
            self._records.win(self._drawing, now, earned=earned, at_once=at_once)
            if self._has_drawn:
                self._has_drawn = False
                self.saves.drafts.keep_stroke(None, ())
        elif isinstance(event, Judged) and self.dare:
            self._records.judge(self._drawing, self.dare, now, earned=earned, at_once=at_once)

    def _take_photo(self) -> None:
        with self.shell.storage.in_background():
            is_new = self._records.photograph(self.round.current)
        if is_new:
            self.stage.mixer.play("bridge/shutter")
            self.hud.announce_photo()

    def _drive(self) -> None:
        if self.round.watching:
            self.restart()
        if self.sketch.points:
            self._send(Drive())
        else:
            self._remark = ""
            self.hud.nudge()
            self.stage.mixer.play("ui/deny")

    def _erase(self) -> None:
        self.stage.mixer.play("bridge/erase")
        self.scene.trail.scatter_crumbs(self.scene.ink.line)
        self._has_drawn |= self._stroke == self.saves.drafts.of(self._drawing.dare).stroke
        self._start_with(())

    def _take_best(self) -> None:
        self.keep_work()
        self._has_drawn = False
        self._start_with(self.saves.best_stroke(self._drawing))

    def _hint(self) -> None:
        if self._can_start_over:
            self.restart()
        self.stage.mixer.play("bridge/hint")
        self._remark = self._hints.give(self.world, self.dare)

    def _go_home(self) -> None:
        self.stage.mixer.play("bridge/page")
        if self.dare:
            self.open(None)
        else:
            self._turn_to_level(FIRST_LEVEL)

    def _go_on(self) -> None:
        self.stage.mixer.play("bridge/page")
        if self.dare:
            dares = list(DARES.values())
            self._turn_to_dare(dares[(dares.index(self.dare) + 1) % len(dares)])
        else:
            self._turn_to_level(self._drawing.level + 1)
            self._remark = gettext(messages.NEW_PIT)

    def _open_book(self) -> None:
        self.stage.router.let_go()
        self.keep_work()
        self.soundtrack.hush()
        self._page.visible = False
        actions = BookActions(self._turn_to_dare, self.shell.ask_to_import, self._return_from_book)
        self.book = Book(self.root, self.saves.dares, self.saves.album, actions, self.dare)

    def _return_from_book(self) -> None:
        self.book, self._page.visible = None, True
        self._dress()

    def _share(self) -> None:
        ride = shareable(replace(self._drawing, stroke=self._stroke), self.shell.storage.folder)
        note = gettext("Your ride will go along with your friend’s, as a ghost.")
        ShareDialog(self.stage.overlay, gettext("Share this ride"), ride, note)

    def _toggle_ghost(self) -> None:
        self.saves.toggle_ghost(self._drawing)
        self.scene.ghost.vanish()
        self.stage.notices.tell(
            gettext("Your best run rides along.") if self.saves.levels.ghost_shown else gettext("The ghost is hidden.")
        )


SCREEN = BridgeScreen
