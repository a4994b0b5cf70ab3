"""Making a puzzle of the open machine: mark the parts for the tray, draw zones, solve it, and share it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.core.errors import CutawayError
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.marks import Marks, zone_between
from game.doomberg.play.editor.placement import part_at
from game.doomberg.play.puzzles.maker import solved_with
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Scored
from game.doomberg.view.dialogs.results import SHARE, Result
from game.doomberg.view.dialogs.sharing import NamingDialog, share
from game.doomberg.view.modes.hud_state import Billing
from game.doomberg.view.modes.mode import Mode
from game.doomberg.view.modes.pointer_editing import DRAG_FROM_PX
from game.doomberg.view.modes.puzzle import Puzzling
from game.doomberg.view.scene import part_drawing
from game.doomberg.view.scene.theatre import OPENING, WORLD_X, WORLD_Y
from game.stage.colours import WHITE, faded
from game.stage.geometry import Point
from game.stage.input.events import Phase, Pointer

if TYPE_CHECKING:
    from game.doomberg.view.screen import DoombergScreen

_HOW = "Tap the parts that go into the tray. Drag on the stage to draw your own zones, if you like."
_CROSS_PX = 18


def _cross_of(zone: Zone) -> Point:
    return min(zone.right, 1140), max(zone.top, 62)


class Maker(Mode):
    def __init__(self, screen: "DoombergScreen", marks: Marks) -> None:
        super().__init__(screen, Editor(marks.design))
        self.marks = marks
        self._at: Point = (0, 0)
        self._pressed_at: Point | None = None
        self._shown_for: object = None
        self._tints: dict[int, str] = {}
        self._edits = {}
        self._rebuilds = {
            "clear": (marks.clear, "doomberg/sweep"),
            **{kind.value: (partial(self._put_back, kind), "doomberg/remove") for kind in Kind},
        }

    def billing(self) -> Billing:
        marked = Counter(self.editor.parts[index].type for index in self.marks.marked)
        return Billing(
            "MAKE A PUZZLE",
            "",
            (),
            tuple((kind, marked[kind]) for kind in Kind if marked[kind]),
            f"In the tray: {marked.total()}",
            "Press SOLVE to try it. Once you have solved it, you can share it." if marked else _HOW,
            subtitle="1. Mark parts   2. Solve it   3. Share it",
            note="The player gets these parts. The rest is bolted down." if marked else "Parts that you tap land here.",
            go="SOLVE",
        )

    def run(self) -> None:
        self._attempt(lambda: self.screen.enter(Tryout(self.screen, self.marks.puzzle(), self.marks)), "ui/whoosh")

    def carry(self, kind: Kind, pointer: Pointer) -> None:
        if pointer.phase is Phase.RELEASE:
            self.on_action(kind)

    def on_pointer(self, pointer: Pointer) -> None:
        self._at = (pointer.x - WORLD_X, pointer.y - WORLD_Y)
        if pointer.phase is Phase.PRESS and OPENING.holds(pointer.x, pointer.y):
            self._pressed_at = self._at
        elif pointer.phase is Phase.RELEASE and self._pressed_at:
            zone, self._pressed_at = self._dragged_zone(), None
            self._attempt(partial(self.marks.draw, zone) if zone else self._tap, "doomberg/ratchet")

    def present(self, dt: float, pointing: bool) -> None:
        field, marks, parts = self.screen.field, self.marks, self.editor.parts
        if (now := (marks.marked, marks.drawn, self._at, self._pressed_at, pointing)) != self._shown_for:
            self._shown_for = now
            dragged = self._dragged_zone()
            field.chalk.show((*marks.zones, *([dragged] if dragged else [])))
            self.bench.put_down()
            for index in sorted(marks.marked):
                part_drawing.draw_halo(field.marks, parts[index])
            for zone in marks.drawn:
                field.hand.disc(*_cross_of(zone), _CROSS_PX - 3, WHITE, line=2.4)
                field.hand.sprite("ui/cross", *_cross_of(zone), scale=0.6)
            under = part_at(parts, *self._at) if pointing and not dragged else None
            self._tints = {} if under is None else {under: faded(WHITE, 0.35)}
        field.bolted = frozenset(range(len(parts))) - marks.marked
        field.show_design(dt, parts, self._tints)

    def _dragged_zone(self) -> Zone | None:
        start = self._pressed_at
        return zone_between(*start, *self._at) if start and math.dist(start, self._at) > 3 * DRAG_FROM_PX else None

    def _tap(self) -> None:
        crossed = [zone for zone in self.marks.drawn if math.dist(_cross_of(zone), self._at) <= _CROSS_PX]
        if crossed:
            self.marks.rub_out(crossed[-1])
        elif (index := part_at(self.editor.parts, *self._at)) is not None:
            self.marks.toggle(index)
            self.screen.field.wobble(index)
        else:
            raise EditError(_HOW)

    def _put_back(self, kind: Kind) -> None:
        marked = [index for index in self.marks.marked if self.editor.parts[index].type is kind]
        if not marked:
            raise EditError(_HOW)
        self.marks.toggle(max(marked))

    def _attempt(self, change: Callable[[], object], sound: str) -> None:
        self.screen.status.tell("")
        try:
            change()
        except CutawayError as refusal:
            self.screen.refuse(str(refusal))
        else:
            self.screen.stage.mixer.play(sound)


class Tryout(Puzzling):
    """The maker plays their own puzzle. Their win becomes its solution, its par and its challenge."""

    def __init__(self, screen: "DoombergScreen", puzzle: Puzzle, marks: Marks) -> None:
        super().__init__(screen, puzzle)
        self._marks, self.challenge = marks, None
        self._solved: Puzzle | None = None
        self._score = 0

    def billing(self) -> Billing:
        return replace(
            super().billing(),
            title="SOLVE YOUR PUZZLE",
            tab="",
            buttons=("undo", "redo", "remake", "grid", "hint", "share"),
            subtitle="Your win sets its par and its score",
            note="Solve it as a friend would. Hints show where you had each part.",
            stars=None,
        )

    def judge(self, run: Scored, *, earns: bool) -> Result:
        self._solved, self._score = solved_with(self.puzzle, self.editor.placed), run.score.total
        return Result.of_puzzle(run.score, self._solved, self._solved.par, len(self.editor.hints), 0, None, SHARE)

    def on_action(self, action: str) -> bool:
        if action == "remake":
            self.screen.enter(Maker(self.screen, self._marks))
        elif action == "share" and self._solved:
            NamingDialog(self.screen.root, self._solved, self._publish)
        elif action == "share":
            self.screen.refuse("Solve it first: only a puzzle that can be won is shared.")
        else:
            return super().on_action(action)
        return True

    def _publish(self, puzzle: Puzzle) -> None:
        screen = self.screen
        screen.collection.keep(puzzle)
        screen.standings.add_win(puzzle, puzzle.solution, self._score)
        screen.play(puzzle)
        screen.stage.notices.tell(f"“{puzzle.name}” is kept under Puzzles, Shared.")
        share(screen.root, screen.shelf, puzzle)
