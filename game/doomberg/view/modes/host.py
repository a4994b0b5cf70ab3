"""What a mode may ask of the screen that shows it, and the player's stores that it is handed."""

from dataclasses import dataclass
from typing import Protocol

from game.core.storage import Storage
from game.doomberg.play.editor.marks import MarksStore
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.play.library.saved_puzzles import Collection
from game.doomberg.play.progress import Progress
from game.doomberg.play.puzzles.progress import PuzzleProgress
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.view.scene.playfield import Playfield
from game.stage.render.canvas import Canvas


class Host(Protocol):
    root: Canvas
    """Where dialogs open."""
    field: Playfield

    @property
    def running(self) -> bool: ...

    def run(self, *, earns: bool) -> None:
        """Runs the open design. Only a run that `earns` is recorded."""

    def end_run(self) -> None: ...

    def tell(self, news: str) -> None:
        """Says something in the status line, for a few seconds."""

    def refuse(self, reason: str) -> None: ...

    def play(self, puzzle: Puzzle) -> None: ...

    def ask_to_import(self) -> None: ...


@dataclass(frozen=True)
class Stores:
    designs: Shelf
    puzzles: Collection
    standings: PuzzleProgress
    progress: Progress
    marks: MarksStore

    @classmethod
    def open(cls, storage: Storage) -> "Stores":
        return cls(Shelf(storage), Collection(storage), PuzzleProgress(storage), Progress(storage), MarksStore(storage))
