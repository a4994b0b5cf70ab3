"""Doomberg Machine as `sim`, `check`, `levels` and replays see it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Annotated, Any, Never

import msgspec

from game.core import progress
from game.core.errors import FileError
from game.core.files import Document, convert
from game.core.replay import Replay
from game.core.rules import Proof, Rules
from game.core.words import gettext
from game.doomberg.play.examples import example_in, examples, faults_of
from game.doomberg.play.library import share_code
from game.doomberg.play.library.design_files import contraption_from, designs_in, holds_designs
from game.doomberg.play.library.shared_item import parcels_in
from game.doomberg.play.puzzles.files import campaign, holds_puzzle, puzzle_in
from game.doomberg.play.puzzles.proof import puzzle_faults
from game.doomberg.sim.design import Contraption
from game.doomberg.sim.events import Event
from game.doomberg.sim.machine import TIME_LIMIT_S, Machine, Snapshot

LONGEST_LIMIT_S = 600.0


@dataclass(frozen=True)
class _Timing:
    limit_s: Annotated[float, msgspec.Meta(gt=0, le=LONGEST_LIMIT_S)] = TIME_LIMIT_S


def setup_of(design: Contraption, limit_s: float = TIME_LIMIT_S) -> dict[str, Any]:
    """A run is lost when `limit_s` passes without a doom."""
    return {**msgspec.to_builtins(design), "limit_s": limit_s}


class DoombergRules(Rules[Never, Event, Snapshot]):
    game = "doomberg"
    commands: Mapping[str, type[Never]] = MappingProxyType({})

    def start(self, setup: Mapping[str, Any], seed: int, source: str) -> Machine:
        return Machine(contraption_from(dict(setup), source), convert(setup, _Timing, source, "setup").limit_s)

    def recognises(self, document: Document) -> bool:
        return holds_designs(document) or holds_puzzle(document)

    def replay_of(self, document: Document) -> Replay:
        if holds_puzzle(document):
            puzzle = puzzle_in(document)
            return Replay(self.game, setup_of(puzzle.design(puzzle.solution), puzzle.limit_s))
        found = designs_in(document)
        if len(found) > 1:
            cause = gettext("holds {count} designs; import it under Saves, and export one")
            raise FileError(document.source, cause.format(count=len(found)))
        return Replay(self.game, setup_of(found[0]))

    def document_in_code(self, text: str) -> Document | None:
        return share_code.document_in_code(text)

    def validate(self, document: Document) -> None:
        if holds_puzzle(document) and "score" not in document.data:
            puzzle_in(document)
        else:
            parcels_in(document)

    def fields_at(self, snapshot: Snapshot) -> dict[str, Any]:
        return {"poses": snapshot.poses.round(4).tolist()}

    def levels(self) -> list[str]:
        return [*campaign(), *examples()]

    def check(self, document: Document) -> Proof:
        if holds_puzzle(document):
            return Proof(document.source, puzzle_faults(puzzle_in(document)))
        return Proof(document.source, faults_of(example_in(document)))

    def check_shipped(self) -> Iterator[Proof]:
        for name, puzzle in progress.in_steps(list(campaign().items())):
            yield Proof(f"{self.game}/{name}", puzzle_faults(puzzle))
        for name, example in examples().items():
            yield Proof(f"{self.game}/{name}", faults_of(example))


RULES = DoombergRules()
