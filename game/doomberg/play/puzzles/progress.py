"""The player's stars, hints and unfinished attempts, puzzle by puzzle."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated

from msgspec import Meta

from game.core.replay import digest
from game.core.rulesets import FIRST_RULES
from game.core.storage import Save, Storage
from game.doomberg.play.puzzles.files import acts, as_saved, campaign
from game.doomberg.play.puzzles.puzzle import MOST_STARS, Help, Puzzle
from game.doomberg.sim.design import MOST_PARTS, Part

OPEN_UNSOLVED = 3
"""So many unsolved puzzles are open in each open act: one hard one never bars the way."""
SOLVED_TO_GO_ON = 6
"""So many of an act's puzzles open the next act."""


@dataclass(frozen=True)
class Standing:
    stars: Annotated[int, Meta(ge=0, le=MOST_STARS)] = 0
    best_score: int = 0
    """Under the first rules."""
    hints: Annotated[int, Meta(ge=0)] = 0
    placed: Annotated[tuple[Part, ...], Meta(max_length=MOST_PARTS)] = ()
    """The parts as the player left them."""
    later_scores: dict[int, int] = field(default_factory=dict)
    """The best under each later ruleset."""

    def best_under(self, rules: int) -> int:
        return self.best_score if rules == FIRST_RULES else self.later_scores.get(rules, 0)

    def with_score(self, rules: int, score: int) -> "Standing":
        best = max(score, self.best_under(rules))
        if rules == FIRST_RULES:
            return replace(self, best_score=best)
        return replace(self, later_scores={**self.later_scores, rules: best})


@dataclass(frozen=True)
class _Record:
    puzzles: dict[str, Standing] = field(default_factory=dict)


class PuzzleProgress:
    def __init__(self, storage: Storage) -> None:
        self._save = Save(storage, "doomberg/puzzles.json", _Record, "cutaway.doomberg-puzzles", version=2)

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
        """An act is open once enough of the one before it is solved, or any of its own."""
        stars, found, solved_before = self.stars(), [], SOLVED_TO_GO_ON
        for act in acts():
            unsolved = [level for level in act.levels if not stars[level]]
            solved = len(act.levels) - len(unsolved)
            if solved or solved_before >= SOLVED_TO_GO_ON:
                found += [level for level in act.levels if level not in unsolved[OPEN_UNSOLVED:]]
            solved_before = solved
        return found

    def keep_attempt(self, puzzle: Puzzle, placed: Sequence[Part]) -> None:
        self._change(puzzle, lambda old: replace(old, placed=tuple(placed)))

    def take_help(self, puzzle: Puzzle) -> Help:
        """Gives the next hint, with all those before it. Hints cost no stars."""
        standing = self._change(puzzle, lambda old: replace(old, hints=min(old.hints + 1, puzzle.most_hints)))
        return puzzle.help(standing.hints)

    def take_hint(self, puzzle: Puzzle) -> tuple[Part, ...]:
        """Reveals one more part of the solution, and gives all that are now revealed. Hints cost no stars."""
        standing = self._change(puzzle, lambda old: replace(old, hints=min(old.hints + 1, len(puzzle.solution))))
        return puzzle.hints(standing.hints)

    def add_win(self, puzzle: Puzzle, placed: Sequence[Part], score: int) -> Standing:
        """A worse win takes nothing away."""
        stars = puzzle.stars(len(placed))

        def won(old: Standing) -> Standing:
            return replace(old.with_score(puzzle.rules, score), stars=max(old.stars, stars), placed=tuple(placed))

        return self._change(puzzle, won)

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
    if level := next(levels, None):
        return level
    saved = as_saved(puzzle)
    later = () if puzzle.rules == FIRST_RULES else (saved.rules, saved.set, saved.finish_with, saved.least_links)
    return digest((saved.scenery, saved.npc, saved.tray, saved.par, *later))
