"""The player's stars, hints and unfinished attempts, puzzle by puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.core.replay import digest
from game.core.storage import Save, Storage
from game.doomberg.play.puzzles.files import as_saved, campaign
from game.doomberg.play.puzzles.puzzle import MOST_STARS, Puzzle
from game.doomberg.sim.design import MOST_PARTS, Part

OPEN_UNSOLVED = 3
"""So many unsolved puzzles are open at a time: one hard one never bars the way."""


@dataclass(frozen=True)
class Standing:
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    best_score: int = 0
    hints: Annotated[int, Meta(ge=0)] = 0
    placed: Annotated[tuple[Part, ...], Meta(max_length=MOST_PARTS)] = ()
    """The parts as the player left them."""


@dataclass(frozen=True)
class _Record:
    puzzles: dict[str, Standing] = field(default_factory=dict)


class PuzzleProgress:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "doomberg/puzzles.json", _Record, "cutaway.doomberg-puzzles")

    def standing(self, puzzle: Puzzle) -> Standing:
        standing = self._standings().get(_key(puzzle), Standing())
        # A puzzle that has been revised since may have no room for the old attempt.
        return replace(standing, placed=()) if puzzle.refusal(standing.placed) else standing

    def stars(self) -> dict[str, int]:
        """Of every campaign puzzle, by level name."""
        standings = self._standings()
        return {level: standings.get(level, Standing()).stars for level in campaign()}

    @property
    def any_solved(self) -> bool:
        return any(standing.stars for standing in self._standings().values())

    def open_levels(self) -> list[str]:
        stars = self.stars()
        unsolved = [level for level in stars if not stars[level]][:OPEN_UNSOLVED]
        return [level for level in stars if stars[level] or level in unsolved]

    def keep_attempt(self, puzzle: Puzzle, placed: Sequence[Part]) -> None:
        self._change(puzzle, lambda old: replace(old, placed=tuple(placed)))

    def take_hint(self, puzzle: Puzzle) -> tuple[Part, ...]:
        """Reveals one more part of the solution, and gives all that are now revealed. Hints cost no stars."""
        standing = self._change(puzzle, lambda old: replace(old, hints=min(old.hints + 1, len(puzzle.solution))))
        return puzzle.hints(standing.hints)

    def add_win(self, puzzle: Puzzle, placed: Sequence[Part], score: int) -> Standing:
        """A worse win takes nothing away."""
        stars = puzzle.stars(len(placed))
        return self._change(
            puzzle, lambda old: Standing(max(old.stars, stars), max(old.best_score, score), old.hints, tuple(placed))
        )

    def _standings(self) -> dict[str, Standing]:
        return (self._save.load() or _Record()).puzzles

    def _change(self, puzzle: Puzzle, change: Callable[[Standing], Standing]) -> Standing:
        key = _key(puzzle)

        def changed(record: _Record | None) -> _Record:
            standings = (record or _Record()).puzzles
            return _Record({**standings, key: change(standings.get(key, Standing()))})

        return self._save.update(changed).puzzles[key]


def _key(puzzle: Puzzle) -> str:
    """A campaign puzzle goes by its level name, and any other by what it asks of the player."""
    levels = (level for level, shipped in campaign().items() if shipped == puzzle)
    saved = as_saved(puzzle)
    return next(levels, None) or digest((saved.scenery, saved.npc, saved.tray, saved.par))
