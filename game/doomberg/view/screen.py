"""Doomberg Machine's screen: it runs the machine on the stage, and moves between the sandbox and the puzzles."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import starmap
from typing import Any, ClassVar

from game.core.files import Document
from game.core.round import Round
from game.core.words import gettext, ngettext
from game.doomberg.play.designs import blank_design
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.library.design_files import contraption_from, designs_in
from game.doomberg.play.library.saved_designs import Draft
from game.doomberg.play.library.shared_item import Parcel, parcels_in
from game.doomberg.play.puzzles.files import campaign, holds_puzzle, puzzle_in
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.play.rules import RULES, setup_of
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.dialogs.puzzle_map import PuzzleMap
from game.doomberg.view.dialogs.score_card import ScoreCard
from game.doomberg.view.dialogs.story_strip import StoryStrip
from game.doomberg.view.hud.handles import Handles
from game.doomberg.view.hud.prompts import Prompts
from game.doomberg.view.hud.ruler import Ruler
from game.doomberg.view.hud.status import StatusLine
from game.doomberg.view.hud.toggles import TOGGLES, Toggles
from game.doomberg.view.hud.toolbar import Toolbar
from game.doomberg.view.keys import BINDINGS
from game.doomberg.view.modes.host import Stores
from game.doomberg.view.modes.maker import MakerMode
from game.doomberg.view.modes.mode import Mode
from game.doomberg.view.modes.playback import Playback
from game.doomberg.view.modes.puzzle import PuzzleMode
from game.doomberg.view.modes.sandbox import SandboxMode
from game.doomberg.view.scene.playfield import Playfield
from game.doomberg.view.scene.theatre import OPENING, on_page
from game.stage.geometry import Point, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.screen import GameScreen, Shell
from game.stage.stage import Stage
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.tab import GamesTab
from game.stage.widgets.working import work_then

KEEP_EVERY_S = 0.5


class DoombergScreen(GameScreen):
    keys: ClassVar[Mapping[str, tuple[str, ...]]] = {action: keys for action, (_, keys) in BINDINGS.items()}
    key_labels: ClassVar[Mapping[str, str]] = {action: label for action, (label, _) in BINDINGS.items()}

    def __init__(self, stage: Stage, shell: Shell) -> None:
        super().__init__(stage, shell)
        self.stores = Stores.open(shell.storage)
        self._draft = self.stores.designs.draft.load() or Draft(blank_design())
        self._unkept_s = 0.0
        self._toggles = Toggles(stage.mixer, grid=self._draft.grid, sound=self._draft.sound)
        self.playback: Playback | None = None
        self.card: ScoreCard | None = None
        self.strip: StoryStrip | None = None
        self._filmed = False
        stage.mixer.preload("doomberg")
        self.field = Playfield(self.root)
        self._toolbar = Toolbar(self.root, self.on_action, lambda kind, pointer: self.mode.carry(kind, pointer))
        self.tray = self._toolbar.tray
        self._toolbar.puzzles_beckon = not self.stores.standings.any_solved
        self.status = StatusLine(self.root, self.on_action)
        self.handles = Handles(self.root, self.on_action)
        self.ruler = Ruler(self.root, self.field.ghosts)
        GamesTab(self._toolbar.top, 28, gettext("Menu"), shell.pause)
        draft = self._draft.design
        self._sandbox = SandboxMode(self, self.stores, draft if draft.parts else replace(blank_design(), set=draft.set))
        self.mode: Mode = self._sandbox
        self.editor.grid = self._toggles.grid

    @property
    def editor(self) -> Editor:
        return self.mode.editor

    @property
    def running(self) -> bool:
        return self.playback is not None

    def open(self, level: str | None) -> None:
        if level and level in campaign():
            self.play(campaign()[level])
        elif level:
            self._sandbox.show_example(level)

    def open_file(self, document: Document) -> None:
        if "score" in document.data:
            self.receive(document)
        elif holds_puzzle(document):  # a level being written, and perhaps not yet won
            self.play(puzzle_in(document))
        elif len(designs := designs_in(document)) == 1:
            self._sandbox.borrow(designs[0])
        else:
            self.receive(document)

    def receive(self, document: Document) -> None:
        """Keeps what a friend sent, and opens it. A score that it claims is checked by running it here."""

        def checked() -> list[Parcel]:
            parcels = parcels_in(document)
            return [Parcel(sent.content, None if sent.claimed is None else sent.challenge()) for sent in parcels]

        work_then(self.root, gettext("Trying it out"), checked, self._adopt, self.stage.notices.tell)

    def ask_to_import(self) -> None:
        self.shell.ask_to_import()

    def watch(self, played: Round[Any, Any, Any]) -> None:
        design = contraption_from(played.setup, "replay")
        for puzzle in (*campaign().values(), *self.stores.puzzles.puzzles()):
            placed = design.parts[len(puzzle.scenery) :]
            if puzzle.design(placed) == design and not puzzle.refusal(placed):
                self.enter(PuzzleMode(self, self.stores, puzzle, placed))
                break
        else:
            self.enter(self._sandbox)
            self._sandbox.borrow(design)
        self.mode.present(0, False)
        self._start(played, earns=False)

    def jump(self, past: Sequence[Any]) -> None:
        if self.playback:
            self.playback.jump(past)
            self._remove_result()

    def film(self) -> None:
        self._filmed = True

    def restart(self) -> None:
        self.end_run()
        self.mode.read_afresh()

    def layout(self, bounds: Rect) -> None:
        self._toolbar.layout(bounds)

    def reload(self) -> None:
        self.field.redraw()

    def keep_work(self) -> None:
        self._keep()

    def targets(self) -> Sequence[Point]:
        view = self.field.viewpoint
        return [] if self.playback else [at for at in starmap(view.to_page, self.mode.targets()) if OPENING.holds(*at)]

    def tick(self) -> None:
        if self.playback:
            self.playback.tick()

    def present(self, dt: float, blend: float) -> None:
        playback, editor, field = self.playback, self.editor, self.field
        in_dialog = any(isinstance(layer, Dialog) and layer.modal for layer in self.root.children)
        self.pace = 0.0 if playback and (playback.paused or in_dialog) else self._toggles.pace
        field.board.show(playback.sign if playback and not self.strip else None)
        field.grid.visible = editor.grid and not playback
        if playback:
            field.show_run(dt, self.pace, playback.design, playback.round.previous, playback.round.current, blend)
            if playback.card_due and not self.strip:
                self._show_result(playback)
            if self.card:
                self.card.present(
                    dt, [field.viewpoint.to_page(*figure.head) for figure in field.victims.figures.values()]
                )
        else:
            self.mode.present(dt, not (self.stage.router.over_widget or in_dialog))
        self._present_hud(dt)
        self._unkept_s += dt
        if self._unkept_s > KEEP_EVERY_S and not self.shell.storage.writing:
            with self.shell.storage.in_background():
                self._keep()

    def on_pointer(self, pointer: Pointer) -> None:
        if not self.playback:
            self.mode.on_pointer(pointer)
        elif pointer.phase is Phase.PRESS and self.playback.lost:
            self._reset()
        elif pointer.phase is Phase.PRESS:
            self.refuse(gettext("The machine is running. Press Reset to change it."))

    def on_action(self, action: str) -> bool:
        actions: dict[str, Callable[[], object]] = {
            "run": self.mode.run,
            "pause": self._pause,
            "reset": self._reset,
            "breakdown": self._toggle_card,
            "zoom-in": partial(self._zoom, 1),
            "zoom-out": partial(self._zoom, -1),
            "next-tab": self.tray.turn_tab,
            "scrub-back": partial(self._scrub, -1),
            "scrub-on": partial(self._scrub, 1),
            "rewatch": self.shell.rewatch,
            "sandbox": self._to_sandbox,
            "puzzles": self._open_map,
            "make": self._make,
            "remake": self._make,
            "import": self.ask_to_import,
            **{toggle: partial(self._toggle, toggle) for toggle in TOGGLES},
        }
        if action not in actions:
            return self.mode.on_action(action)
        actions[action]()
        return True

    def enter(self, mode: Mode) -> None:
        self.end_run()
        self._keep()
        self.mode.editing.put_down()
        self.editor.select(())
        self.mode, mode.editor.grid = mode, self._toggles.grid
        self.field.change_scene(mode.editor.fixed)
        self.ruler.measure(mode.editor.design, [])
        self.status.tell("")

    def play(self, puzzle: Puzzle) -> None:
        self.mode.keep()  # first, for it may be this very puzzle
        self.enter(PuzzleMode(self, self.stores, puzzle))
        self.field.bring_on(len(self.editor.parts))

    def _adopt(self, parcels: Sequence[Parcel]) -> None:
        for dialog in [layer for layer in self.root.children if isinstance(layer, Dialog) and layer.modal]:
            dialog.close()
        if isinstance(puzzle := parcels[0].content, Puzzle):
            self.stores.puzzles.keep(puzzle)
            self.play(puzzle)
            self.status.tell(gettext("This puzzle is now kept under Puzzles, Shared."))
            return
        kept = self._sandbox.adopt(parcels)
        self.enter(self._sandbox)
        self._sandbox.load(kept[0])
        if len(kept) > 1:
            words = ngettext(
                "Imported {count} machine. It is under Saves.",
                "Imported {count} machines. They are under Saves.",
                len(kept),
            )
            self.stage.notices.tell(words.format(count=len(kept)))

    def run(self, *, earns: bool) -> None:
        self._start(Round(RULES, setup_of(self.editor.design, self.mode.limit_s)), earns=earns)

    def end_run(self) -> None:
        self._remove_result()
        if self.playback:
            self.ruler.measure(self.playback.design, self.playback.snapshots)
            self.field.reset()
            self.status.tell("")
        self.playback = self.round = None

    def tell(self, news: str) -> None:
        self.status.tell(news)

    def refuse(self, reason: str) -> None:
        self.status.tell(reason)
        self.stage.mixer.play("ui/deny")

    def _present_hud(self, dt: float) -> None:
        playback, editor, toolbar, view = self.playback, self.editor, self._toolbar, self.field.viewpoint
        hud = self.mode.hud_state()
        hidden = playback or self.mode.editing.dragging or self.tray.card_shown.visible
        self.handles.follow(None if hidden else editor, view)
        self.ruler.present(editing=not playback)
        self.tray.studied = None if playback else self.mode.editing.studied
        toolbar.present(dt, hud, editor, playback, self._toggles, view.wanted_zoom)
        covered = self.strip is not None and self.strip.has_risen
        toolbar.top.visible = not self._filmed
        toolbar.apron.visible = toolbar.over_apron.visible = not (covered or self._filmed)
        self.status.visible = not covered
        self.status.present(dt, editor, replace(hud, stock=()) if self._filmed else hud, playback, Prompts.of(self))

    def _show_result(self, playback: Playback) -> None:
        if not (playback.scored and playback.result):
            return
        field, now = self.field, playback.round.current
        sacred = field.tell_story(playback.scored, playback.design, now)
        self.strip = StoryStrip(self.root, playback.result, None if self._filmed else self.on_action)
        if not self._filmed:
            toys = field.toys_at(playback.design, now.poses.tolist(), now.spent)
            areas = (sacred, field.story.letters, [*toys, *field.effects.words.areas])
            self.card = ScoreCard(self.root, playback.result, *([*map(on_page, boxes)] for boxes in areas))

    def _remove_result(self) -> None:
        for shown in (self.card, self.strip):
            if shown:
                shown.remove()
        self.card = self.strip = None

    def _toggle_card(self) -> None:
        if self.card:
            self.card.toggle()

    def _zoom(self, steps: int) -> None:
        if not self.playback:
            self.field.viewpoint.step_zoom(steps, self.mode.editing.focus)
            self.status.tell(
                gettext("Drag the empty stage to look around.") if self.field.viewpoint.wanted_zoom > 1 else ""
            )

    def _scrub(self, steps: int) -> None:
        if not self.ruler.step(steps):
            self.refuse(gettext("Run the machine first. After Reset, the ruler shows that run again."))

    def _start(self, played: Round[Any, Any, Any], *, earns: bool) -> None:
        self.end_run()
        self.mode.editing.put_down()
        self.editor.select(())
        judge = partial(self.mode.judge, earns=earns and played.earns_records)
        self.round, self.playback = played, Playback(played, self.editor.design, self.field, judge)
        self.status.tell("")
        self.stage.mixer.play("doomberg/run")

    def _pause(self) -> None:
        if self.playback:
            self.playback.paused = not self.playback.paused
            self.status.tell("")
            self.stage.mixer.play("ui/toggle")
        else:
            self.refuse(gettext("Nothing is running yet. Press RUN first."))

    def _reset(self) -> None:
        if not self.playback:
            self.status.tell(gettext("Every part is already at its start."))
            return
        self.end_run()
        self.stage.mixer.play("doomberg/rewind")
        for index, part in enumerate(self.editor.parts):
            if PARTS[part.type].moves:
                self.field.wobble(index)

    def _to_sandbox(self) -> None:
        if self.mode is not self._sandbox:
            self.enter(self._sandbox)
        self.status.tell(gettext("This is the sandbox: every part, anywhere, as many as you like."))

    def _open_map(self) -> None:
        self.mode.editing.put_down()
        self._toolbar.puzzles_beckon = False
        PuzzleMap(self.root, self.stores.standings, self.stores.puzzles, self.play, self.on_action, self.mode.level)

    def _make(self) -> None:
        design = self._sandbox.editor.design
        if not design.parts:
            self.enter(self._sandbox)
            self.refuse(gettext("A puzzle starts as a machine. Build one here, then press Make."))
            return
        self.mode.keep()
        self.enter(MakerMode(self, self.stores, self.stores.marks.marks_for(design), self.enter))

    def _toggle(self, action: str) -> None:
        self.status.tell(self._toggles.flip(action))
        self.editor.grid = self._toggles.grid

    def _keep(self) -> None:
        self._unkept_s = 0.0
        self.mode.keep()
        draft = Draft(self._sandbox.own_design(), self._toggles.grid, self._toggles.sound)
        if draft != self._draft:
            self.stores.designs.keep_draft(draft, self._draft)
            self._draft = draft


SCREEN = DoombergScreen
