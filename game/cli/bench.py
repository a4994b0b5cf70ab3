"""`cutaway bench`: what frames, simulation, launching, memory and reloading cost here."""

import argparse
import json
import os
import platform

from game import __version__
from game.bench.parts import KINDS, choose_drawing, figures_of, run_part
from game.cli.arguments import add_drawing_flags, window_size

SUMMARY = "measure frame, simulation, launch, memory, reload and rewind cost"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object instead of a table")
    parser.add_argument("--only", action="append", choices=KINDS, help="this kind of measure; it can be repeated")
    parser.add_argument("--quick", action="store_true", help="take a few samples only: a check, not a measurement")
    parser.add_argument("--size", type=window_size, default=(1280, 720), metavar="WxH", help="the size of the frames")
    parser.add_argument("--part", help=argparse.SUPPRESS)
    add_drawing_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.part:
        run_part(arguments.part, quick=arguments.quick)
        return 0
    choose_drawing(arguments.renderer, arguments.size)
    machine = f"Cutaway {__version__}, {platform.platform()}, {os.cpu_count()} cores"
    if not arguments.json:
        print(machine, flush=True)
    figures = []
    for kind in dict.fromkeys(arguments.only or KINDS):
        for figure in figures_of(kind, quick=arguments.quick):
            figures.append(figure.as_data())
            if not arguments.json:
                print(figure.row(), flush=True)
    if arguments.json:
        heading = {"format": "cutaway.bench", "version": 1, "machine": machine, "quick": arguments.quick}
        print(json.dumps({**heading, "figures": figures}))
    return 0
