"""What travels between players: a design or a solved puzzle, with its maker's score as a challenge."""

import re
from dataclasses import dataclass
from typing import Any

from game.core.errors import CutawayError, FileError
from game.core.files import Document, convert, parse_document
from game.core.words import gettext
from game.doomberg.play.headless_run import score_of
from game.doomberg.play.library import share_code
from game.doomberg.play.library.design_files import design_data, designs_in
from game.doomberg.play.puzzles.files import LONGEST_PUZZLE_S, holds_puzzle, puzzle_data, puzzle_in
from game.doomberg.play.puzzles.maker import why_unshareable
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Contraption

_FENCE = re.compile(r"\A\s*```(?:json)?")
"""How a chat window marks code."""


@dataclass(frozen=True)
class Parcel:
    content: Contraption | Puzzle
    claimed: int | None = None
    """The score that the maker's game wrote down. Show `challenge()` instead: anybody can edit a file."""

    def challenge(self) -> int | None:
        """The score to beat, from running the maker's machine here. None if it dooms nobody."""
        if isinstance(self.content, Puzzle):
            score = score_of(self.content.design(self.content.solution), self.content.limit_s)
        else:
            score = score_of(self.content, LONGEST_PUZZLE_S)
        return score.total if score else None

    def data(self) -> dict[str, Any]:
        """As a file."""
        content = self.content
        data = puzzle_data(content) if isinstance(content, Puzzle) else design_data(content)
        return data if self.claimed is None else {**data, "score": self.claimed}

    def code(self) -> str:
        return share_code.code_of(self.data())


def wrap(content: Contraption | Puzzle) -> Parcel:
    """Ready to send. A puzzle that its maker has not solved is refused."""
    if isinstance(content, Puzzle) and (reason := why_unshareable(content)):
        raise CutawayError(reason)
    return Parcel(content, Parcel(content).challenge())


def parcels_in(document: Document) -> list[Parcel]:
    """A puzzle, a design, a browser save or a dump of several."""
    claimed = _claim(document.data, "score", document.source) if document.format else None
    if holds_puzzle(document):
        return [Parcel(_solved(puzzle_in(document), document.source), claimed)]
    return [Parcel(design, claimed) for design in designs_in(document)]


def parcels_in_text(text: str, source: str = "Pasted text") -> list[Parcel]:
    """What a player pastes or opens: any of those, or a share code."""
    text = _FENCE.sub("", text.removeprefix("\ufeff"), count=1).rstrip().removesuffix("```")
    in_code = None if text.lstrip().startswith("{") else share_code.document_in_code(text)
    return parcels_in(in_code or parse_document(text, source, toml=source.lower().endswith(".toml")))


def _claim(data: dict[str, Any], key: str, source: str) -> int | None:
    return None if data.get(key) is None else convert(data[key], int, source, key)


def _solved(puzzle: Puzzle, source: str) -> Puzzle:
    if reason := why_unshareable(puzzle):
        raise FileError(source, gettext("not a solved puzzle. {reason}").format(reason=reason))
    return puzzle
