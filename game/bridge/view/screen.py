"""Doodle Bridge's screen: it turns the hand into commands, and moves from round to round."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from game.bridge.play.drawing import FIRST_LEVEL, Drawing
from game.bridge.play.records import RecordBook, WinScore
from game.bridge.play.rules import RULES
from game.bridge.sim.commands import Command, Drag, Drive, Lift, Touch
from game.bridge.sim.crossing import Snapshot
from game.bridge.sim.events import Event, SetOff, Won
from game.bridge.sim.sketch import Sketch
from game.bridge.sim.world import Samples, World, load_world
from game.bridge.view.hud import hud
from game.bridge.view.hud.win_banner import WinBanner
from game.bridge.view.scene.bike import pose_between
from game.bridge.view.scene.marker import Marker
from game.bridge.view.scene.scene import Scene
from game.bridge.view.soundtrack import Soundtrack
from game.core.clock import ticks_in
from game.core.files import Document, convert
from game.core.round import Round
from game.core.rulesets import NEWEST_RULES
from game.core.words import gettext
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.screen import GameScreen, MenuChoice, Shell
from game.stage.stage import Stage

_LONGEST_PAUSE_TICKS = ticks_in(0.6)
"""A round's clock stops while the player thinks, so that its replay gets on with it."""


class BridgeScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "drive": ("enter", "space", "pad-y"),
        "replay": ("r", "pad-rb"),
        "erase": ("e", "pad-select"),
        "hint": ("h", "pad-lb"),
        "ghost": ("g",),
    }
    round: Round[Command, Event, Snapshot]

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        self.records = RecordBook(shell.storage)
        self.soundtrack = Soundtrack(stage.mixer)
        self.scene = Scene(self.root, load_world(NEWEST_RULES), FIRST_LEVEL)
        self.banner = WinBanner(self.root, self.scene.under_ink, self.restart, self._go_home, self._go_on)
        actions = hud.HudActions(
            shell.pause, self._go_home, self._hint, self._go_on, self._erase, self._drive, self.restart
        )
        self.hud = hud.Hud(self.root, actions)
        self.marker = Marker(self.root)
        self._hand: Point | None = None
        self._idle_ticks = 0
        self._ahead: Sketch | None = None
        self._begin(Drawing((), rules=NEWEST_RULES))

    @property
    def world(self) -> World:
        return self._drawing.ruleset

    @property
    def sketch(self) -> Sketch:
        """Ahead of the round's own by the commands that wait for its next tick."""
        return self._ahead or self.round.current.sketch

    @property
    def under_way(self) -> bool:
        return self.round.current.mode != "drawing"

    def open(self, level: str | None) -> None:
        self._begin(Drawing((), int(level or FIRST_LEVEL), rules=NEWEST_RULES))

    def open_file(self, document: Document) -> None:
        self._begin(RULES.drawing_of(document))

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._begin(convert(played.setup, Drawing, "replay"), played)

    def restart(self) -> None:
        self._start_with(self.sketch.after(Lift()).points)

    def menu(self) -> Sequence[MenuChoice]:
        label, icon = (
            (gettext("Hide ghost"), "bridge/no-ghost")
            if self.records.ghost_shown
            else (gettext("Show ghost"), "bridge/ghost")
        )
        return [MenuChoice("ghost", label, icon, self._toggle_ghost)]

    def layout(self, bounds: Rect) -> None:
        self.scene.page.layout(bounds)
        self.hud.layout(bounds)

    def on_pointer(self, pointer: Pointer) -> None:
        if self.round.watching:
            return
        area, (x, y) = self.world.marker, (round(pointer.x, 1), round(pointer.y, 1))
        in_area = area.top <= y <= area.bottom
        self._hand = (x, y) if in_area else None
        if pointer.phase is Phase.PRESS:
            if in_area and self.round.current.mode == "crashed":
                self.restart()
            if in_area and self.round.current.mode == "drawing":
                self._send(Touch(x, y))
        elif self.sketch.tip:
            if (x, y) != self.sketch.tip:
                self._send(Drag(x, y))
            if pointer.phase is Phase.RELEASE:
                if self.sketch.laying:
                    self._remark = ""
                elif x < area.left:
                    self._remark = hud.TOO_NEAR
                    self.hud.nudge()
                self._send(Lift())

    def on_action(self, action: str) -> bool:
        """Keys work even while their buttons are hidden."""
        if action == "replay" or (action == "drive" and self.round.current.mode == "crashed"):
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
        if played.watching and self.sketch.tip:
            self._hand = self.sketch.tip

    def present(self, dt: float, blend: float) -> None:
        now, sketch = self.round.current, self.sketch
        if sketch.laying or now.mode != "drawing":
            self._remark = ""
        self.scene.advance(dt, blend, pose_between(self.round.previous.pose, now.pose, blend), sketch)
        away = self.stage.input.left_window and not self.round.watching
        can_draw = now.mode == "drawing" and not (self.stage.router.over_widget or away)
        self.marker.advance(dt, sketch, self._hand if can_draw else None)
        self.banner.advance(dt)
        self.soundtrack.follow(now, sketch, self.marker.speed)
        self.hud.show_buttons(now.mode, ready=bool(sketch.points) and not sketch.tip)
        self.hud.say(gettext(self._message()))

    def _message(self) -> str:
        mode, sketch = self.round.current.mode, self.sketch
        if mode != "drawing":
            return {"driving": hud.DRIVING, "crashed": hud.CRASHED, "won": ""}[mode]
        if self._remark:
            return self._remark
        if sketch.dry:
            return hud.OUT_OF_INK
        if sketch.laying:
            return hud.HINT if self.scene.hint.visible else hud.DRAW
        return hud.DRAWN if sketch.points else hud.DRAW

    def _begin(self, drawing: Drawing, watched: Round[Command, Event, Snapshot] | None = None) -> None:
        self._drawing, self._watched = drawing, watched is not None
        if watched:
            self._hand = None
        self.round = watched or Round(RULES, drawing.as_setup())
        self._ahead = None
        self._idle_ticks, self._remark = _LONGEST_PAUSE_TICKS, ""
        self.scene.reset(self.world, drawing.level)
        self.banner.hide()
        self.hud.show_level(drawing.level)

    def _start_with(self, stroke: Samples) -> None:
        self._begin(replace(self._drawing, stroke=stroke))

    def _turn_to(self, level: int) -> None:
        self.stage.mixer.play("bridge/page")
        self.scene.hint.visible = False
        own_world = self._drawing.world
        self._begin(Drawing((), level, own_world, own_world.rules if own_world else NEWEST_RULES))

    def _send(self, command: Command) -> None:
        self.round.send(command)
        self._ahead, self._idle_ticks = self.sketch.after(command), 0

    def _react(self, event: Event) -> None:
        now, world, records = self.round.current, self.world, self.records.by_rules[self._drawing.rules]
        self.scene.react(event, now.pose)
        self.soundtrack.hear(event)
        counts = not self._watched and self._drawing.world is None
        if isinstance(event, SetOff) and counts and self.records.ghost_shown and records.best_stroke:
            self.scene.ghost.set_off(world, records.best_stroke)
        elif isinstance(event, Won):
            score = self.records.enter(now, self._drawing.rules) if counts else WinScore.of(now, records)
            self.banner.unfurl(score, world.flag_x, world.ground_y - 90, earned=counts)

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
        self._start_with(())

    def _hint(self) -> None:
        if self.round.current.mode == "crashed":
            self.restart()
        self.stage.mixer.play("bridge/hint")
        self.scene.hint.show(self.world)
        self._remark = hud.HINT

    def _go_home(self) -> None:
        self._turn_to(FIRST_LEVEL)

    def _go_on(self) -> None:
        self._turn_to(self._drawing.level + 1)
        self._remark = hud.NEW_PIT

    def _toggle_ghost(self) -> None:
        self.records.toggle_ghost()
        self.scene.ghost.vanish()
        self.stage.notices.tell(
            gettext("Your best run rides along.") if self.records.ghost_shown else gettext("The ghost is hidden.")
        )


SCREEN = BridgeScreen
