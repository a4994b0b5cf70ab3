"""`cutaway check`: validates and proves levels."""

import argparse
import sys
from collections.abc import Iterator

from game import catalog, importer
from game.cli.progress_bar import progress_bar
from game.core import replay
from game.core.errors import FileError
from game.core.parallel import every_core
from game.core.rules import Proof

SUMMARY = "validate and prove levels: all shipped ones by default"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", metavar="FILE")
    parser.add_argument("--game", choices=catalog.GAMES, help="only this game's shipped levels")


def run(arguments: argparse.Namespace) -> int:
    proofs = map(_prove, arguments.files) if arguments.files else _shipped(arguments.game)
    status = 0
    with every_core():
        while proof := _next_with_bar(proofs):
            for fault in proof.faults:
                print(f"cutaway: {proof.subject}: {fault}", file=sys.stderr)
                status = 2
            if not proof.faults:
                print(f"{proof.subject}: ok", flush=True)
    return status


def _next_with_bar(proofs: Iterator[Proof]) -> Proof | None:
    with progress_bar():
        return next(proofs, None)


def _shipped(only: str | None) -> Iterator[Proof]:
    for game in catalog.GAMES.values():
        if only in (None, game.name):
            yield from game.rules().check_shipped()


def _prove(named: str) -> Proof:
    try:
        document = importer.document_named(named)
        if document.format != replay.FORMAT:
            return catalog.game_of(document).rules().check(document)
        played = catalog.round_of(document)
    except FileError as error:
        return Proof(error.source, (f"{error.place}: {error.cause}".removeprefix(": "),))
    played.run()
    return Proof(document.source, () if played.reproduced else ("outcome: the replay ends otherwise than recorded",))
