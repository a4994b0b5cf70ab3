"""`cutaway play`: a drawing, design, level or replay in the window."""

import argparse
import json

from game import catalog, importer
from game.cli.arguments import add_window_flags
from game.cli.window import open_app, open_in_window
from game.core.clock import TICKS_PER_SECOND

SUMMARY = "open a drawing, design, level or replay in the window"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a file of ours, or a share code")
    add_window_flags(parser)
    parser.add_argument(
        "--exit",
        action="store_true",
        help="run it to its end, print its `sim` line and quit; frames count as 1/fps seconds, however long they take",
    )


def run(arguments: argparse.Namespace) -> int:
    if not arguments.exit:
        return open_in_window(arguments, arguments.file)
    played = catalog.round_of(importer.document_named(arguments.file))
    app = open_app(arguments)
    app.attentive = False
    app.watch(played)
    while app.stage.running and app.round is played and not played.over:
        app.stage.frame(1 / (arguments.fps or TICKS_PER_SECOND))
    print(json.dumps(played.result()), flush=True)
    return 0
