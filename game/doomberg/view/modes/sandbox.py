"""The sandbox: every part, as many as wanted, with saves, ideas, badges and friends' challenges."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.examples import Example, examples
from game.doomberg.play.library.shared_item import Parcel
from game.doomberg.play.progress import Honours, Progress
from game.doomberg.sim.design import MOST_PARTS, Contraption, Kind
from game.doomberg.sim.events import Scored
from game.doomberg.view.dialogs.gallery import IdeasDialog
from game.doomberg.view.dialogs.results import Result
from game.doomberg.view.dialogs.saves import SavesDialog
from game.doomberg.view.dialogs.trophies import TrophyDialog
from game.doomberg.view.modes.hud_state import Billing
from game.doomberg.view.modes.mode import Mode

if TYPE_CHECKING:
    from game.doomberg.view.screen import DoombergScreen

_BUTTONS = ("undo", "redo", "badges", "make", "ideas", "grid", "saves")
_STOCK = tuple((kind, None) for kind in Kind)
_TO_START = "Pick a part from the tray, and build something that will doom the NPC. Or try the Puzzles!"
_TO_GO_ON = "Drag a part to move it, or drag a box round several. Press RUN when it is ready!"


class Sandbox(Mode):
    def __init__(self, screen: "DoombergScreen", design: Contraption) -> None:
        super().__init__(screen, Editor(design))
        self._progress = Progress(screen.shell.storage)
        self._challenges = screen.collection.challenges()
        self._own = design
        self._borrowed: Contraption | None = None
        self._example: tuple[str, Example] | None = None
        """The level name of the example that was opened last, and how its file read then."""

    @property
    def challenge(self) -> int | None:
        """The score that came with the open machine. It stays while the player tinkers to beat it."""
        return self._challenges.get(self.editor.design.name)

    def own_design(self) -> Contraption:
        """For the draft. A design that was opened for the player takes its place only once they change it."""
        if self.editor.design != self._borrowed:
            self._own, self._borrowed = self.editor.design, None
        return self._own

    def billing(self) -> Billing:
        parts, challenge = self.editor.parts, self.challenge
        return Billing(
            self.editor.design.name if challenge else "DOOMBERG MACHINE",
            "sandbox",
            _BUTTONS,
            _STOCK,
            f"Parts {len(parts)} / {MOST_PARTS}",
            _TO_GO_ON if parts else _TO_START,
            subtitle=f"Challenge: beat its maker's {challenge:,}" if challenge else "",
        )

    def run(self) -> None:
        if self.editor.parts:
            self.screen.run(earns=all(example.design.parts != self.editor.parts for example in examples().values()))
        else:
            self.screen.refuse("Nothing to run: the NPC is safe and sound. Place a part first.")

    def judge(self, run: Scored, *, earns: bool) -> Result:
        honours = self._progress.add(self.editor.design, run) if earns else Honours()
        return Result.of_machine(run.score, honours, self.challenge)

    def on_action(self, action: str) -> bool:
        screen = self.screen
        if action == "saves":
            SavesDialog(
                screen.root,
                screen.shelf,
                self.editor,
                self.load,
                screen.receive,
                self._progress.rename,
                self._forget_challenge,
            )
        elif action == "ideas":
            IdeasDialog(screen.root, self.load)
        elif action == "badges":
            TrophyDialog(screen.root, self._progress.record(), self.load)
        else:
            return super().on_action(action)
        self.bench.put_down()
        return True

    def load(self, design: Contraption) -> None:
        self.screen.end_run()
        self._open(design)
        self.screen.field.bring_on(len(design.parts))
        self.screen.status.tell(f"Loaded “{design.name}”. Undo brings back what was here." if design.name else "")

    def borrow(self, design: Contraption) -> None:
        self.own_design()
        self._open(design)
        self._borrowed = design

    def show_example(self, level: str) -> None:
        self.borrow(examples()[level].design)
        self._example = (level, examples()[level])
        self.screen.status.tell(examples()[level].lesson)

    def read_afresh(self) -> None:
        if self._example:
            level, opened = self._example
            if examples().get(level, opened) != opened:
                self.show_example(level)
                self.screen.field.bring_on(len(self.editor.parts))

    def adopt(self, parcels: Sequence[Parcel]) -> list[Contraption]:
        """Saves friends' machines. One that claims a score is run here, and what it really scores is the challenge."""
        kept = []
        for parcel in parcels:
            if isinstance(parcel.content, Contraption):
                kept.append(design := self.screen.shelf.adopt(parcel.content))
                if parcel.claimed is not None:
                    self._set_challenge(design.name, parcel.challenge())
        return kept

    def _open(self, design: Contraption) -> None:
        self.editor.load(design)
        self._example = next(((level, shown) for level, shown in examples().items() if shown.design == design), None)

    def _forget_challenge(self, name: str) -> None:
        self._set_challenge(name, None)

    def _set_challenge(self, name: str, score: int | None) -> None:
        self.screen.collection.set_challenge(name, score)
        self._challenges = self.screen.collection.challenges()
