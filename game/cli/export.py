"""`cutaway export`: a round as an animated GIF, with or without a display."""

import argparse
import tempfile
from pathlib import Path

from game import catalog, importer
from game.cli.arguments import add_drawing_flags, speak_language, window_size
from game.cli.progress_bar import progress_bar
from game.core.progress import report
from game.core.storage import Storage, write_bytes

SUMMARY = "turn a drawing, design or replay into an animated GIF"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.gif", required=True)
    parser.add_argument("--size", type=window_size, metavar="WxH", default=(640, 360), help="default 640x360")
    parser.add_argument("--trace", action="store_true", help="print the progress as JSON lines instead of a bar")
    add_drawing_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    played = catalog.round_of(importer.document_named(arguments.file))
    played.run()

    from game.shell.app import App
    from game.shell.cinema.gif import render_gif
    from game.stage.stage import Stage, StageOptions

    speak_language(arguments)
    stage = Stage(StageOptions(arguments.size, offscreen=True, trace=arguments.trace, renderer=arguments.renderer))
    progress = (lambda share: stage.trace("progress", share=share)) if arguments.trace else report
    with tempfile.TemporaryDirectory() as empty_home, progress_bar():
        gif = render_gif(App(stage, Storage(Path(empty_home))), played.rules, played.replay(), progress)
    write_bytes(arguments.output, gif, keep_previous=False)
    return 0
