"""Finds the subcommand, runs it, and turns a user's mistake into one line and exit status 2."""

import sys
from types import ModuleType

from game.cli import check, levels, sim
from game.cli.arguments import Parser, folder
from game.core.errors import CutawayError
from game.core.paths import set_overlay

SUBCOMMANDS: dict[str, ModuleType] = {"sim": sim, "levels": levels, "check": check}


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        command = SUBCOMMANDS[words[0]]
        parser = Parser(prog=f"cutaway {words[0]}", description=command.SUMMARY)
        command.add_arguments(parser)
        parser.add_argument("--data", type=folder, metavar="DIR", help="lay DIR's data folders over ours")
        arguments = parser.parse_args(words[1:])
        set_overlay(arguments.data)
        return int(command.run(arguments))
    except CutawayError as error:
        print("cutaway:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
