"""`cutaway check`: validates and proves levels."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

from game import catalog
from game.core import replay
from game.core.errors import FileError
from game.core.files import read_document
from game.core.rules import Proof

SUMMARY = "validate and prove levels: all shipped ones by default"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="*", type=Path, metavar="FILE")
    parser.add_argument("--game", choices=catalog.GAMES, help="only this game's shipped levels")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    for proof in map(_prove, arguments.files) if arguments.files else _shipped(arguments.game):
        for fault in proof.faults:
            print(f"cutaway: {proof.subject}: {fault}", file=sys.stderr)
            status = 2
        if not proof.faults:
            print(f"{proof.subject}: ok", flush=True)
    return status


def _shipped(only: str | None) -> Iterator[Proof]:
    for game in catalog.GAMES.values():
        if only in (None, game.name):
            yield from game.rules().check_shipped()


def _prove(path: Path) -> Proof:
    try:
        document = read_document(path)
        if document.format != replay.FORMAT:
            return catalog.game_of(document).rules().check(document)
        played = catalog.round_of(document)
    except FileError as error:
        return Proof(error.source, (f"{error.place}: {error.cause}".removeprefix(": "),))
    played.run()
    return Proof(str(path), () if played.reproduced else ("outcome: the replay ends otherwise than recorded",))
