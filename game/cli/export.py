"""`cutaway export`: a round as an animated GIF, with or without a display."""

import argparse
import sys
import tempfile
from pathlib import Path

from game import catalog
from game.cli.arguments import add_drawing_flags, speak_language, window_size
from game.core.storage import Storage, write_bytes

SUMMARY = "turn a drawing, design or replay into an animated GIF"
_BAR_CELLS = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("-o", "--output", type=Path, metavar="OUT.gif", required=True)
    parser.add_argument("--size", type=window_size, metavar="WxH", default=(640, 360), help="default 640x360")
    parser.add_argument("--trace", action="store_true", help="print the progress as JSON lines instead of a bar")
    add_drawing_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    played = catalog.open_round(arguments.file)
    played.run()

    from game.shell.app import App
    from game.shell.cinema.gif import render_gif
    from game.stage.stage import Stage, StageOptions

    speak_language(arguments)
    stage = Stage(StageOptions(arguments.size, offscreen=True, trace=arguments.trace, renderer=arguments.renderer))
    progress = (lambda share: stage.trace("progress", share=share)) if arguments.trace else _draw_bar
    with tempfile.TemporaryDirectory() as empty_home:
        gif = render_gif(App(stage, Storage(Path(empty_home))), played.rules, played.replay(), progress)
    write_bytes(arguments.output, gif, keep_previous=False)
    return 0


def _draw_bar(share: float) -> None:
    if sys.stderr.isatty():
        cells = "#" * round(share * _BAR_CELLS)
        print(f"\r[{cells:<{_BAR_CELLS}}] {share:4.0%}", end="\n" if share >= 1 else "", file=sys.stderr, flush=True)
