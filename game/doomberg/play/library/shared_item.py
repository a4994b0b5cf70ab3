"""What travels between players: a design or a solved puzzle, with its maker's score as a challenge."""

import re
from dataclasses import dataclass
from typing import Any

from game.core.errors import CutawayError, FileError
from game.core.files import Document, convert, parse_document
from game.doomberg.play.headless_run import score_of
from game.doomberg.play.library import share_code
from game.doomberg.play.library.design_files import design_data, designs_in
from game.doomberg.play.puzzles.files import LONGEST_PUZZLE_S, holds_puzzle, puzzle_data, puzzle_in
from game.doomberg.play.puzzles.maker import why_unshareable
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Contraption

_PART_LISTS = ("scenery", "solution", "second_solution")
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
        content = self.content
        if isinstance(content, Puzzle):
            packed = {key: share_code.packed_parts(getattr(content, key)) for key in _PART_LISTS}
            body: dict[str, Any] = {share_code.PUZZLE_KEY: {**puzzle_data(content), **packed}}
        else:
            body = share_code.design_body(content)
        return share_code.sealed(body if self.claimed is None else {**body, "c": self.claimed})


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
    named_as_data = source.lower().endswith((".json", ".toml")) and not share_code.is_share_code(text)
    if text.lstrip().startswith("{") or named_as_data:
        return parcels_in(parse_document(text, source, toml=source.lower().endswith(".toml")))
    body = share_code.opened(text)
    if share_code.PUZZLE_KEY not in body:
        return [Parcel(share_code.design_from(body), _claim(body, "c", share_code.SOURCE))]
    data = convert(body[share_code.PUZZLE_KEY], dict[str, Any], share_code.SOURCE)
    data.update({key: share_code.unpacked_parts(data.get(key, [])) for key in _PART_LISTS})
    return [
        Parcel(
            _solved(puzzle_in(Document(share_code.SOURCE, data)), share_code.SOURCE),
            _claim(body, "c", share_code.SOURCE),
        )
    ]


def _claim(data: dict[str, Any], key: str, source: str) -> int | None:
    return None if data.get(key) is None else convert(data[key], int, source, key)


def _solved(puzzle: Puzzle, source: str) -> Puzzle:
    if reason := why_unshareable(puzzle):
        raise FileError(source, f"not a solved puzzle. {reason}")
    return puzzle
