"""Doomberg Machine's screen: it runs the machine on the stage, and moves between the sandbox and the puzzles."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from game.core.files import Document
from game.core.round import Round
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.editor.marks import Marks
from game.doomberg.play.library.design_files import contraption_from
from game.doomberg.play.library.saved_designs import Draft, Shelf
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.library.shared_item import Parcel, parcels_in
from game.doomberg.play.puzzles.files import campaign, holds_puzzle, puzzle_in
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.play.rules import RULES, setup_of
from game.doomberg.sim.design import Contraption, Kind
from game.doomberg.view.dialogs.puzzle_map import PuzzleMap
from game.doomberg.view.dialogs.score_card import ScoreCard
from game.doomberg.view.dialogs.sharing import ImportDialog
from game.doomberg.view.hud.handles import Handles
from game.doomberg.view.hud.prompts import Prompts
from game.doomberg.view.hud.status import StatusLine
from game.doomberg.view.hud.toggles import SWITCHES, Switches
from game.doomberg.view.hud.toolbar import Controls
from game.doomberg.view.modes.maker import Maker
from game.doomberg.view.modes.mode import Mode
from game.doomberg.view.modes.playback import Show
from game.doomberg.view.modes.puzzle import Puzzling
from game.doomberg.view.modes.sandbox import Sandbox
from game.doomberg.view.scene.playfield import Playfield
from game.doomberg.view.scene.theatre import WORLD_X, WORLD_Y
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.screen import GameScreen, Shell
from game.stage.stage import Stage
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.tab import GamesTab

KEEP_EVERY_S = 0.5


class DoombergScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "run": ("enter", "pad-y"),
        "pause": ("space", "pad-select"),
        "slow-mo": ("s",),
        "reset": ("r",),
        "turn-left": ("q", "wheel_up", "pad-lb"),
        "turn-right": ("e", "wheel_down", "pad-rb"),
        "flip": ("f",),
        "duplicate": ("ctrl-d",),
        "remove": ("delete", "backspace"),
        "select-all": ("ctrl-a",),
        "undo": ("ctrl-z",),
        "redo": ("ctrl-y", "ctrl-shift-z"),
        "grid": ("g",),
        "saves": ("ctrl-s",),
        "puzzles": ("p",),
        "sandbox": ("b",),
        "hint": ("h",),
        "make": ("m",),
        **{kind.value: (key,) for key, kind in zip("1234567890-", Kind, strict=True)},
    }

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        storage = shell.storage
        self.shelf, self.collection, self.standings = Shelf(storage), Collection(storage), PuzzleProgress(storage)
        self._draft = self.shelf.draft.load() or Draft(Contraption())
        self._unkept_s = 0.0
        self._switches = Switches(stage.mixer, grid=self._draft.grid, sound=self._draft.sound)
        self.show: Show | None = None
        self.card: ScoreCard | None = None
        stage.mixer.preload("doomberg")
        self.field = Playfield(self.root)
        self._controls = Controls(self.root, self.on_action, lambda kind, pointer: self.mode.carry(kind, pointer))
        self._controls.puzzles_beckon = not self.standings.any_solved
        self.status = StatusLine(self.root, self.on_action)
        self._handles = Handles(self.root, self.on_action)
        GamesTab(self.root, 28, "Menu", shell.pause)
        self._sandbox = Sandbox(self, self._draft.design)
        self._marks = Marks(Contraption())
        self.mode: Mode = self._sandbox
        self.editor.grid = self._switches.grid

    @property
    def editor(self) -> Editor:
        return self.mode.editor

    def open(self, level: str | None) -> None:
        if level and level in campaign():
            self.play(campaign()[level])
        elif level:
            self._sandbox.show_example(level)

    def open_file(self, document: Document) -> None:
        if holds_puzzle(document) and "score" not in document.data:  # a level being written, and perhaps not yet won
            self.play(puzzle_in(document))
            return
        parcels = parcels_in(document)
        if len(parcels) == 1 and parcels[0].claimed is None and isinstance(parcels[0].content, Contraption):
            self._sandbox.borrow(parcels[0].content)
        else:
            self.receive(parcels)

    def watch(self, played: Round[Any, Any, Any]) -> None:
        design = contraption_from(played.setup, "replay")
        for puzzle in (*campaign().values(), *self.collection.puzzles()):
            placed = design.parts[len(puzzle.scenery) :]
            if puzzle.design(placed) == design and not puzzle.refusal(placed):
                self.enter(Puzzling(self, puzzle, placed))
                break
        else:
            self.enter(self._sandbox)
            self._sandbox.borrow(design)
        self.mode.present(0, False)
        self._start(played, earns=False)

    def restart(self) -> None:
        self.end_run()
        self.mode.read_afresh()

    def layout(self, bounds: Rect) -> None:
        self._controls.layout(bounds)

    def reload(self) -> None:
        self.field.redraw()

    def close(self) -> None:
        self._keep()

    def targets(self) -> Sequence[Point]:
        return [] if self.show else [(x + WORLD_X, y + WORLD_Y) for x, y in self.mode.targets()]

    def tick(self) -> None:
        if self.show:
            self.show.tick()

    def present(self, dt: float, blend: float) -> None:
        show, editor, field = self.show, self.editor, self.field
        in_dialog = any(isinstance(layer, Dialog) and layer.modal for layer in self.root.children)
        self.pace = 0.0 if show and (show.paused or in_dialog) else self._switches.pace
        field.board.show(show.sign if show and not self.card else None)
        field.grid.visible = editor.grid and not show
        field.victim.stand(editor.design.npc, editor.parts, field.bolted)
        if show:
            field.show_run(dt, self.pace, show.design.parts, show.round.previous, show.round.current, blend)
            if show.result and show.card_due and not self.card:
                npc = show.design.npc
                self.card = ScoreCard(self.root, show.result, (npc.x + WORLD_X, npc.y + WORLD_Y), self.on_action)
        else:
            self.mode.present(dt, not (self.stage.router.over_widget or in_dialog))
        self._handles.follow(() if show or self.mode.bench.dragging else editor.selection, editor.parts)
        billing = self.mode.billing()
        self._controls.present(billing, editor, show, self._switches)
        self.status.present(dt, editor, billing, show, Prompts.of(self))
        self._unkept_s += dt
        if self._unkept_s > KEEP_EVERY_S:
            self._keep()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.show:
            self.mode.on_pointer(pointer)
        elif pointer.phase is Phase.PRESS and self.show.lost:
            self._reset()
        elif pointer.phase is Phase.PRESS:
            self.refuse("The machine is running. Press Reset to change it.")

    def on_action(self, action: str) -> bool:
        actions: dict[str, Callable[[], object]] = {
            "run": self.mode.run,
            "pause": self._pause,
            "reset": self._reset,
            "rewatch": self.shell.rewatch,
            "sandbox": self._to_sandbox,
            "puzzles": self._open_map,
            "make": self._make,
            "import": partial(ImportDialog, self.root, self.shelf, self.receive),
            **{switch: partial(self._switch, switch) for switch in SWITCHES},
        }
        if action not in actions:
            return self.mode.on_action(action)
        actions[action]()
        return True

    def enter(self, mode: Mode) -> None:
        self.end_run()
        self._keep()
        self.mode.bench.put_down()
        self.editor.select(())
        self.mode, mode.editor.grid = mode, self._switches.grid
        self.field.change_scene(mode.editor.fixed)
        self.status.tell("")

    def play(self, puzzle: Puzzle) -> None:
        self.mode.keep()  # first, for it may be this very puzzle
        self.enter(Puzzling(self, puzzle))
        self.field.bring_on(len(self.editor.parts))

    def receive(self, parcels: Sequence[Parcel]) -> None:
        """Keeps what a friend sent, and opens it."""
        if isinstance(puzzle := parcels[0].content, Puzzle):
            self.collection.keep(puzzle)
            self.play(puzzle)
            self.status.tell("This puzzle is now kept under Puzzles, Shared.")
            return
        kept = self._sandbox.adopt(parcels)
        self.enter(self._sandbox)
        self._sandbox.load(kept[0])
        if len(kept) > 1:
            self.stage.notices.tell(f"Imported {len(kept)} machines. They are under Saves.")

    def run(self, *, earns: bool) -> None:
        self._start(Round(RULES, setup_of(self.editor.design, self.mode.limit_s)), earns=earns)

    def end_run(self) -> None:
        if self.card:
            self.card.remove()
        if self.show:
            self.field.reset()
            self.status.tell("")
        self.show = self.card = self.round = None

    def refuse(self, reason: str) -> None:
        self.status.tell(reason)
        self.stage.mixer.play("ui/deny")

    def _start(self, played: Round[Any, Any, Any], *, earns: bool) -> None:
        self.end_run()
        self.mode.bench.put_down()
        self.editor.select(())
        judge = partial(self.mode.judge, earns=earns)
        self.round, self.show = played, Show(played, self.editor.design, self.field, judge)
        self.status.tell("")
        self.stage.mixer.play("doomberg/run")

    def _pause(self) -> None:
        if self.show:
            self.show.paused = not self.show.paused
            self.status.tell("")
            self.stage.mixer.play("ui/toggle")
        else:
            self.refuse("Nothing is running yet. Press RUN first.")

    def _reset(self) -> None:
        if not self.show:
            self.status.tell("Every part is already at its start.")
            return
        self.end_run()
        self.stage.mixer.play("doomberg/rewind")
        for index, part in enumerate(self.editor.parts):
            if part.type.moves:
                self.field.wobble(index)

    def _to_sandbox(self) -> None:
        if self.mode is not self._sandbox:
            self.enter(self._sandbox)
        self.status.tell("This is the sandbox: every part, anywhere, as many as you like.")

    def _open_map(self) -> None:
        self.mode.bench.put_down()
        self._controls.puzzles_beckon = False
        PuzzleMap(self.root, self.standings, self.collection, self.play, self.on_action)

    def _make(self) -> None:
        design = self._sandbox.editor.design
        if not design.parts:
            self.enter(self._sandbox)
            self.refuse("A puzzle starts as a machine. Build one here, then press Make.")
            return
        if self._marks.design.parts != design.parts:
            self._marks = Marks(design)
        self._marks.design = design
        self.enter(Maker(self, self._marks))

    def _switch(self, action: str) -> None:
        self.status.tell(self._switches.flip(action))
        self.editor.grid = self._switches.grid

    def _keep(self) -> None:
        self._unkept_s = 0.0
        self.mode.keep()
        draft = Draft(self._sandbox.own_design(), self._switches.grid, self._switches.sound)
        if draft != self._draft:
            self.shelf.keep_draft(draft, self._draft)
            self._draft = draft


SCREEN = DoombergScreen
