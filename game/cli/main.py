"""Finds the subcommand, runs it, and turns a user's mistake into one line and exit status 2."""

import argparse
import errno
import gc
import os
import sys
from types import ModuleType

from game.cli import bench, check, export, lab, launcher, levels, play, shot, sim, window
from game.cli.arguments import Parser, folder_or_zip
from game.cli.data import lay_over
from game.core.errors import CutawayError

SUBCOMMANDS: dict[str, ModuleType] = {
    "play": play,
    "sim": sim,
    "shot": shot,
    "export": export,
    "levels": levels,
    "check": check,
    "lab": lab,
    "bench": bench,
    "launcher": launcher,
}
_INTERRUPTED = 130
_OUTPUT_FAILURES = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_NEW_OBJECTS_A_COLLECTION = 10_000
"""At Python's own 700, a launch spends a twentieth of its time looking for garbage that is not there."""


def main(argv: list[str] | None = None) -> int:
    gc.set_threshold(_NEW_OBJECTS_A_COLLECTION)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are tiny, and numpy's spare threads spin
    typed = sys.argv[1:] if argv is None else argv
    name = typed[0] if typed and typed[0] in SUBCOMMANDS else ""
    command = SUBCOMMANDS.get(name, window)
    try:
        arguments = _parser(name, command).parse_args(typed[1:] if name else typed)
        lay_over(arguments.data)
        status = int(command.run(arguments))
        print(end="", flush=True)
        return status
    except CutawayError as error:
        print("cutaway:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        if not (isinstance(error, BrokenPipeError) or error.errno in _OUTPUT_FAILURES):
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again as it ends
        if isinstance(error, BrokenPipeError):  # the reader, such as `head`, has seen enough
            return 0
        print(f"cutaway: the output could not be written ({str(error.strerror).lower()})", file=sys.stderr)
        return 2


def _parser(name: str, command: ModuleType) -> Parser:
    listing = "".join(f"\n  cutaway {word:<10}{module.SUMMARY}" for word, module in SUBCOMMANDS.items())
    parser = Parser(
        prog=f"cutaway {name}".strip(),
        description=command.SUMMARY,
        epilog=None if name else f"subcommands, each with its own --help:{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    command.add_arguments(parser)
    parser.add_argument(
        "--data", type=folder_or_zip, action="append", default=[], metavar="MOD", help="lay a folder or zip over ours"
    )
    return parser
