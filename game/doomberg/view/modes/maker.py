"""Making a puzzle of the open machine: mark the parts for the tray, draw zones, solve it, and share it."""

import math
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.errors import CutawayError
from game.core.words import N_, gettext
from game.doomberg.play.editor.editor import EditError, Editor
from game.doomberg.play.editor.line_paths import pick
from game.doomberg.play.editor.marks import PuzzleMarks, zone_between
from game.doomberg.play.puzzles.maker import solved_with
from game.doomberg.play.puzzles.puzzle import Puzzle, Zone
from game.doomberg.sim.design import Kind
from game.doomberg.sim.events import Scored
from game.doomberg.sim.parts import outline
from game.doomberg.view.dialogs.results import SHARE, Result
from game.doomberg.view.dialogs.sharing import NamingDialog, share
from game.doomberg.view.dialogs.terms import TermsDialog
from game.doomberg.view.modes.host import Host, Stores
from game.doomberg.view.modes.hud_state import HudState
from game.doomberg.view.modes.mode import Mode
from game.doomberg.view.modes.pointer_editing import DRAG_FROM_PX
from game.doomberg.view.modes.puzzle import PuzzleMode
from game.doomberg.view.scene import edit_marks
from game.doomberg.view.scene.theatre import OPENING
from game.stage.colours import WHITE, faded
from game.stage.geometry import Point
from game.stage.input.events import Phase, Pointer

_HOW = N_("Tap the parts that go into the tray. Drag on the stage to draw your own zones, if you like.")
_CROSS_PX = 18


def _cross_of(zone: Zone) -> Point:
    return min(zone.right, 1140), max(zone.top, 62)


class MakerMode(Mode):
    def __init__(self, host: Host, stores: Stores, marks: PuzzleMarks, enter: Callable[[Mode], object]) -> None:
        super().__init__(host, stores, Editor(marks.design))
        self.marks, self._enter = marks, enter
        self._at: Point = (0, 0)
        self._pressed_at: Point | None = None
        self._shown_for: object = None
        self._tints: dict[int, str] = {}
        self._edits = {}
        self._rebuilds = {
            "clear": (marks.clear, "doomberg/sweep"),
            **{kind.value: (partial(self._put_back, kind), "doomberg/remove") for kind in Kind},
        }

    def hud_state(self) -> HudState:
        marks = self.marks
        tray = Counter([*(self.editor.parts[index].type for index in marks.in_tray), *marks.terms.decoys])
        return HudState(
            gettext("MAKE A PUZZLE"),
            "",
            ("terms",),
            tuple((kind, tray[kind]) for kind in Kind if tray[kind]),
            gettext("In the tray: {count}").format(count=tray.total()),
            gettext("Press SOLVE to try it. Once you have solved it, you can share it.") if tray else gettext(_HOW),
            marks.design.set,
            gettext("1. Mark parts   2. Solve it   3. Share it"),
            tuple(marks.conditions()),
            gettext("The player gets these parts. The rest is bolted down.")
            if tray
            else gettext("Parts that you tap land here."),
            go=N_("SOLVE"),
        )

    def keep(self) -> None:
        self.stores.marks.keep(self.marks)

    def targets(self) -> list[Point]:
        return [(part.x, part.y) for part in self.editor.parts if outline(part)]

    def on_action(self, action: str) -> bool:
        if action == "terms":
            TermsDialog(self.host.root, self.marks)
        return action == "terms" or super().on_action(action)

    def run(self) -> None:
        self._attempt(lambda: self._enter(TryoutMode(self.host, self.stores, self.marks.puzzle())), "ui/whoosh")

    def carry(self, kind: Kind, pointer: Pointer) -> None:
        if pointer.phase is Phase.RELEASE and not pointer.cancelled:
            self.on_action(kind)

    def on_pointer(self, pointer: Pointer) -> None:
        self._at = self.host.field.viewpoint.to_world(pointer.x, pointer.y)
        if pointer.phase is Phase.PRESS and OPENING.holds(pointer.x, pointer.y):
            self._pressed_at = self._at
        elif pointer.cancelled:
            self._pressed_at = None
        elif pointer.phase is Phase.RELEASE and self._pressed_at:
            zone, self._pressed_at = self._dragged_zone(), None
            self._attempt(partial(self.marks.draw, zone) if zone else self._tap, "doomberg/ratchet")

    def present(self, dt: float, pointing: bool) -> None:
        field, marks, parts = self.host.field, self.marks, self.editor.parts
        if (now := (marks.marked, marks.zones, self._at, self._pressed_at, pointing)) != self._shown_for:
            self._shown_for = now
            dragged = self._dragged_zone()
            field.zones.show((*marks.zones, *([dragged] if dragged else [])))
            self.editing.put_down()
            edit_marks.draw_chosen(field, parts, marks.in_tray)
            for zone in () if marks.terms.anywhere else marks.drawn:
                field.hand.disc(*_cross_of(zone), _CROSS_PX - 3, WHITE, line=2.4)
                field.hand.sprite("ui/cross", *_cross_of(zone), scale=0.6)
            under = pick(parts, self._at) if pointing and not dragged else None
            self._tints = {} if under is None else {under: faded(WHITE, 0.35)}
        field.bolted = frozenset(range(len(parts))).difference(marks.in_tray)
        field.show_design(dt, self.editor.design, self._tints)

    def _dragged_zone(self) -> Zone | None:
        start = self._pressed_at
        return zone_between(*start, *self._at) if start and math.dist(start, self._at) > 3 * DRAG_FROM_PX else None

    def _tap(self) -> None:
        crossed = [zone for zone in self.marks.drawn if math.dist(_cross_of(zone), self._at) <= _CROSS_PX]
        if crossed:
            self.marks.rub_out(crossed[-1])
        elif (index := pick(self.editor.parts, self._at)) is not None:
            self.marks.toggle(index)
            self.host.field.wobble(index)
        else:
            raise EditError(gettext(_HOW))

    def _put_back(self, kind: Kind) -> None:
        marked = [index for index in self.marks.marked if self.editor.parts[index].type is kind]
        terms = self.marks.terms
        if kind in terms.decoys:
            self.marks.terms = replace(terms, decoys=tuple(decoy for decoy in terms.decoys if decoy is not kind))
        elif marked:
            self.marks.toggle(max(marked))
        else:
            raise EditError(gettext(_HOW))

    def _attempt(self, change: Callable[[], object], sound: str) -> None:
        self.host.tell("")
        try:
            change()
        except CutawayError as refusal:
            self.host.refuse(str(refusal))
        else:
            self.host.root.context.mixer.play(sound)


class TryoutMode(PuzzleMode):
    """The maker plays their own puzzle. Their win becomes its solution, its par and its challenge."""

    def __init__(self, host: Host, stores: Stores, puzzle: Puzzle) -> None:
        super().__init__(host, stores, puzzle)
        self.challenge = None
        self._solved: Puzzle | None = None
        self._score = 0

    def hud_state(self) -> HudState:
        return replace(
            super().hud_state(),
            title=gettext("SOLVE YOUR PUZZLE"),
            tab="",
            tally=gettext("Used {count}").format(count=len(self.editor.placed)),
            buttons=("undo", "redo", "remake", "grid", "hint", "share"),
            subtitle=gettext("Your win sets its par and its score"),
            note=gettext("Solve it as a friend would. Hints show where you had each part."),
            stars=None,
        )

    def judge(self, run: Scored, *, earns: bool) -> Result | str:
        if unmet := self.puzzle.unmet(run):
            return unmet[0]
        self._solved, self._score = solved_with(self.puzzle, self.editor.placed), run.score.total
        return Result.of_puzzle(run, self._solved, self._solved.par, self.hints_taken, 0, None, SHARE)

    def on_action(self, action: str) -> bool:
        if action == "share" and self._solved:
            NamingDialog(self.host.root, self._solved, self._publish)
        elif action == "share":
            self.host.refuse(gettext("Solve it first: only a puzzle that can be won is shared."))
        else:
            return super().on_action(action)
        return True

    def _publish(self, puzzle: Puzzle) -> None:
        host = self.host
        self.stores.puzzles.keep(puzzle)
        self.stores.standings.add_win(puzzle, puzzle.solution, self._score)
        host.play(puzzle)
        host.tell(gettext("“{name}” is kept under Puzzles, Shared.").format(name=puzzle.name))
        share(host.root, self.stores.designs, puzzle)
