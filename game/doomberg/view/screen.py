"""Doomberg Machine's screen: it joins the workbench, the run and the buttons, and does what each action asks."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, ClassVar

from game.core.files import Document
from game.core.round import Round
from game.doomberg.play.designs import contraption_from, designs_in
from game.doomberg.play.editor import Editor
from game.doomberg.play.examples import examples
from game.doomberg.play.progress import Progress
from game.doomberg.play.rules import LONGEST_LIMIT_S, RULES, setup_of
from game.doomberg.play.shelf import Draft, Shelf
from game.doomberg.sim.parts import Contraption, Kind
from game.doomberg.view.controls import TRAY, Controls
from game.doomberg.view.gallery import IdeasDialog
from game.doomberg.view.handles import Handles
from game.doomberg.view.playfield import Playfield
from game.doomberg.view.saves import SavesDialog
from game.doomberg.view.score_card import ScoreCard
from game.doomberg.view.show import Show
from game.doomberg.view.status import StatusLine
from game.doomberg.view.theatre import WORLD_X, WORLD_Y
from game.doomberg.view.trophies import TrophyDialog
from game.doomberg.view.workbench import Workbench
from game.stage.geometry import Point, Rect
from game.stage.input import Phase, Pointer
from game.stage.screen import GameScreen, Shell
from game.stage.stage import Stage
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.tab import GamesTab

SLOW_PACE = 0.25
DRAFT_EVERY_S = 0.5


class DoombergScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {
        "turn-left": ("q", "wheel_up"),
        "turn-right": ("e", "wheel_down"),
        "flip": ("f",),
        "duplicate": ("ctrl-d",),
        "remove": ("delete", "backspace"),
        "select-all": ("ctrl-a",),
        "undo": ("ctrl-z",),
        "redo": ("ctrl-y", "ctrl-shift-z"),
        "grid": ("g",),
        "pause": ("space",),
        "slow-mo": ("s",),
        "reset": ("r",),
        "saves": ("ctrl-s",),
        **{kind.value: (key,) for key, kind in zip("1234567890-", TRAY, strict=True)},
    }

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        self._shelf, self._progress = Shelf(shell.storage), Progress(shell.storage)
        self._draft = self._shelf.draft.load() or Draft(Contraption())
        self._draft_age_s = 0.0
        self._borrowed: Contraption | None = None
        """A design that was opened for the player, which takes the draft's place only once they change it."""
        self.editor = Editor(self._draft.design)
        self.editor.grid, self._sound = self._draft.grid, self._draft.sound
        self.show: Show | None = None
        self.card: ScoreCard | None = None
        self._slow = False
        self._dialog: Dialog | None = None
        stage.mixer.muted = not self._sound
        stage.mixer.preload("doomberg")
        self._field = Playfield(self.root)
        self._controls = Controls(self.root, self.on_action, self._carry)
        self.status = StatusLine(self.root, self.on_action)
        self._bench = Workbench(self._field, self.editor, self.status.tell)
        self._handles = Handles(self.root, self.on_action)
        GamesTab(self.root, 28, shell.pause)
        editor, bench = self.editor, self._bench
        self._edits: dict[str, tuple[Callable[[], object], str]] = {
            "turn-left": (partial(editor.turn, -1), "doomberg/ratchet"),
            "turn-right": (partial(editor.turn, 1), "doomberg/ratchet"),
            "flip": (editor.flip, "doomberg/ratchet"),
            "duplicate": (editor.duplicate, "doomberg/plank"),
            "remove": (lambda: bench.remove(editor.selection or bench.pointed_at()), "doomberg/remove"),
            "select-all": (lambda: editor.select(range(len(editor.parts))), "doomberg/ratchet"),
        }
        """These do nothing during a run."""
        self._rebuilds: dict[str, tuple[Callable[[], object], str]] = {
            "undo": (editor.undo, "ui/back"),
            "redo": (editor.redo, "ui/toggle"),
            "clear": (self._clear, "doomberg/sweep"),
            **{kind.value: (partial(self._take, kind), "doomberg/ratchet") for kind in Kind},
        }
        """These end a run first."""

    def open(self, level: str | None) -> None:
        if level:
            self._borrow(examples()[level].design)
            self.status.tell(examples()[level].lesson)

    def open_file(self, document: Document) -> None:
        found = designs_in(document)
        if len(found) > 1:
            found = [self._shelf.adopt(design) for design in found]
            self.stage.notices.tell(f"Imported {len(found)} machines. They are under Saves.")
        self._borrow(found[0])

    def watch(self, played: Round[Any, Any, Any]) -> None:
        self._borrow(contraption_from(played.setup, "replay"))
        self._start(played, None)

    def restart(self) -> None:
        self._end_run()

    def layout(self, bounds: Rect) -> None:
        self._controls.layout(bounds)

    def reload(self) -> None:
        self._field.redraw()

    def close(self) -> None:
        self._keep_draft()

    def targets(self) -> Sequence[Point]:
        return [] if self.show else [(part.x + WORLD_X, part.y + WORLD_Y) for part in self.editor.parts]

    def tick(self) -> None:
        if self.show:
            self.show.tick()

    def present(self, dt: float, blend: float) -> None:
        show, editor, field = self.show, self.editor, self._field
        in_dialog = bool(self._dialog and self._dialog.parent)
        self.pace = 0.0 if show and (show.paused or in_dialog) else SLOW_PACE if self._slow else 1.0
        field.victim.spot, field.grid.visible = editor.design.npc, editor.grid and not show
        if show:
            field.show_run(dt, self.pace, show.design.parts, show.round.previous, show.round.current, blend)
            if show.score and show.card_due and not self.card:
                npc = show.design.npc
                spotlight = (npc.x + WORLD_X - 90, npc.y + WORLD_Y - 110)
                self.card = ScoreCard(self.root, show.score, show.honours, spotlight, self.on_action)
        else:
            self._bench.present(dt, not (self.stage.router.over_widget or in_dialog))
        self._handles.follow(() if show or self._bench.dragging else editor.selection, editor.parts)
        self._controls.present(
            editor, running=bool(show), paused=bool(show and show.paused), slow=self._slow, sound=self._sound
        )
        self.status.present(dt, editor, show.report() if show else "", bool(show and show.doom))
        self._draft_age_s += dt
        if self._draft_age_s > DRAFT_EVERY_S:
            self._keep_draft()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.show:
            self._bench.on_pointer(pointer)
        elif pointer.phase is Phase.PRESS:
            self._refuse("The machine is running. Press Reset to change it.")

    def on_action(self, action: str) -> bool:
        if action in self._rebuilds:
            self._end_run()
            self._bench.attempt(*self._rebuilds[action])
        elif action in self._edits:
            if not self.show:
                self._bench.attempt(*self._edits[action])
        elif action in ("run", "confirm"):
            self._run()
        elif action == "pause":
            self._pause()
        elif action == "reset":
            self._reset()
        elif action in ("grid", "sound", "slow-mo"):
            self._switch(action)
        elif action in ("saves", "ideas", "badges"):
            self._open_dialog(action)
        else:
            return False
        return True

    def _refuse(self, reason: str) -> None:
        self.status.tell(reason)
        self.stage.mixer.play("ui/deny")

    def _take(self, kind: Kind) -> None:
        self.editor.take(None if kind is self.editor.tool else kind)

    def _carry(self, kind: Kind, pointer: Pointer) -> None:
        self._end_run()
        self.editor.take(kind)
        self._bench.carry(pointer)

    def _clear(self) -> None:
        for part in self.editor.parts[:20]:
            self._field.effects.dust(part.x, part.y)
        self.status.tell("Cleared. Undo brings it all back." if self.editor.parts else "The stage is already bare.")
        self.editor.clear()
        self._field.trails.clear()

    def _load(self, design: Contraption) -> None:
        self._end_run()
        self.editor.load(design)
        self._field.trails.clear()
        for index in range(len(design.parts)):
            self._field.wobble(index)
        self.status.tell(f"Loaded “{design.name}”. Undo brings back what was here." if design.name else "")

    def _borrow(self, design: Contraption) -> None:
        self.editor.load(design)
        self._borrowed = design

    def _run(self) -> None:
        if self.editor.parts:
            own_work = all(example.design.parts != self.editor.parts for example in examples().values())
            played = Round(RULES, setup_of(self.editor.design, LONGEST_LIMIT_S))
            self._start(played, self._progress if own_work else None)
        else:
            self._refuse("Nothing to run: the NPC is safe and sound. Place a part first.")

    def _start(self, played: Round[Any, Any, Any], progress: Progress | None) -> None:
        self._end_run()
        self._bench.put_down()
        self.editor.select(())
        self.round, self.show = played, Show(played, self.editor.design, self._field, progress)
        self.status.tell("")
        self.stage.mixer.play("doomberg/run")

    def _pause(self) -> None:
        if self.show:
            self.show.paused = not self.show.paused
            self.status.tell("")
            self.stage.mixer.play("ui/toggle")
        else:
            self._refuse("Nothing is running yet. Press RUN first.")

    def _reset(self) -> None:
        if not self.show:
            self.status.tell("Every part is already at its start.")
            return
        self._end_run()
        self.stage.mixer.play("doomberg/rewind")
        for index, part in enumerate(self.editor.parts):
            if part.type.moves:
                self._field.wobble(index)

    def _end_run(self) -> None:
        if self.card:
            self.card.remove()
        if self.show:
            self._field.reset()
            self.status.tell("")
        self.show = self.card = self.round = None

    def _switch(self, action: str) -> None:
        if action == "grid":
            name, on = "Grid", not self.editor.grid
            self.editor.grid = on
        elif action == "sound":
            name, on = "Sound", not self._sound
            self._sound, self.stage.mixer.muted = on, not on
        else:
            name, on = "Slow-mo", not self._slow
            self._slow = on
        self.status.tell(f"{name}: {'ON' if on else 'OFF'}")
        self.stage.mixer.play("ui/toggle")

    def _open_dialog(self, action: str) -> None:
        self._bench.put_down()
        if action == "saves":
            self._dialog = SavesDialog(self.root, self._shelf, self.editor, self._load)
        elif action == "ideas":
            self._dialog = IdeasDialog(self.root, self._load)
        else:
            self._dialog = TrophyDialog(self.root, self._progress.record(), self._load)

    def _keep_draft(self) -> None:
        self._draft_age_s = 0.0
        design = self._draft.design if self.editor.design == self._borrowed else self.editor.design
        draft = Draft(design, self.editor.grid, self._sound)
        if draft != self._draft:
            self._draft, self._borrowed = draft, self._borrowed if design is not self.editor.design else None
            self._shelf.draft.write(draft)


SCREEN = DoombergScreen
