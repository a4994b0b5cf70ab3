"""Puzzles that the player made or was sent, and the scores that came with friends' machines."""

import contextlib
from dataclasses import dataclass, field
from pathlib import Path

from game.core.errors import FileError
from game.core.files import Document, read_document
from game.core.replay import digest
from game.core.storage import Save, Storage
from game.core.words import gettext
from game.doomberg.play.puzzles.files import FORMAT, VERSION, as_saved, puzzle_data, puzzle_in
from game.doomberg.play.puzzles.puzzle import Puzzle

_FOLDER = "doomberg/collection"


@dataclass(frozen=True)
class _Challenges:
    scores: dict[str, int] = field(default_factory=dict)
    """By the name that the machine is saved under."""


class Collection:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._challenges = Save(storage, "doomberg/challenges.json", _Challenges, "cutaway.doomberg-challenges")

    def puzzles(self) -> list[Puzzle]:
        """In order of name. A file that cannot be read is left alone, and the player is told."""
        return sorted((puzzle for _, puzzle in self._files()), key=lambda puzzle: puzzle.name.casefold())

    def keep(self, puzzle: Puzzle) -> None:
        """A puzzle's file is named after all that is in it, so it never replaces another."""
        data = puzzle_data(as_saved(puzzle))
        name = f"{_FOLDER}/{digest(data)}.json"
        title = gettext("The puzzle “{name}”").format(name=puzzle.name)
        Save(self._storage, name, dict, FORMAT, VERSION, title=title).write(data)

    def discard(self, puzzle: Puzzle) -> None:
        for path in (path for path, kept in self._files() if kept == puzzle):
            self._storage.unsaved.pop(path, None)
            with contextlib.suppress(OSError):  # it then stays on the map, for the player to see
                path.unlink()

    def challenges(self) -> dict[str, int]:
        return (self._challenges.load() or _Challenges()).scores

    def set_challenge(self, name: str, score: int | None) -> None:
        def changed(old: _Challenges | None) -> _Challenges:
            others = {other: kept for other, kept in (old or _Challenges()).scores.items() if other != name}
            return _Challenges(others if score is None else {**others, name: score})

        if self.challenges().get(name) != score:
            self._challenges.update(changed)

    def _files(self) -> list[tuple[Path, Puzzle]]:
        found = []
        for path in (path for path in self._storage.saves_in(_FOLDER) if path.suffix == ".json"):
            unsaved = self._storage.unsaved.get(path)
            try:
                document = Document(path.name, unsaved[0].load() or {}) if unsaved else read_document(path)
                found.append((path, puzzle_in(document)))
            except FileError as error:
                notice = gettext("The puzzle {name} is left as it is: {cause}.")
                self._storage.tell(notice.format(name=path.name, cause=error.cause))
        return found
