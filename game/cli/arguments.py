"""Argument types and flags that several subcommands share."""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from game.core import languages, words
from game.core.errors import CutawayError

SMALLEST_SIDE_PX = 160
LARGEST_SIDE_PX = 8192


class Parser(argparse.ArgumentParser):
    """Reports a bad argument in one line, as we do a bad file."""

    def error(self, message: str) -> NoReturn:
        raise CutawayError(message)


def window_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text.strip())
    if not found or not all(SMALLEST_SIDE_PX <= int(side) <= LARGEST_SIDE_PX for side in found.groups()):
        raise argparse.ArgumentTypeError(
            f'"{text}" is not a size such as 1280x720, with sides from {SMALLEST_SIDE_PX} to {LARGEST_SIDE_PX}'
        )
    return int(found[1]), int(found[2])


def seed_list(text: str) -> range:
    found = re.fullmatch(r"(\d{1,18})(?:-(\d{1,18}))?", text.strip())
    seeds = range(int(found[1]), int(found[2] or found[1]) + 1) if found else range(0)
    if not seeds:
        raise argparse.ArgumentTypeError(f'"{text}" is not a seed or a rising range such as 1-20')
    return seeds


def number_between(low: float, high: float) -> Callable[[str], float]:
    def number(text: str) -> float:
        if not low <= float(text) <= high:
            raise argparse.ArgumentTypeError(f"{text} is not between {low:g} and {high:g}")
        return float(text)

    return number


def folder_or_zip(text: str) -> Path:
    if not (Path(text).is_dir() or (text.lower().endswith(".zip") and Path(text).is_file())):
        raise argparse.ArgumentTypeError(f'"{text}" is not a folder or a zip')
    return Path(text)


def add_drawing_flags(parser: argparse.ArgumentParser) -> None:
    """For every subcommand that draws, in a window or not."""
    parser.add_argument(
        "--renderer", choices=("auto", "gpu", "software"), default="auto", help="force a way of drawing, on any driver"
    )
    parser.add_argument(
        "--language", metavar="CODE", help=f"the language of what is drawn: {', '.join(languages.SHIPPED)}"
    )


def speak_language(arguments: argparse.Namespace) -> None:
    """Call it once the arguments' files have been read, so that their faults are told in English."""
    if not arguments.language:
        return
    known = {code.lower(): code for code in (*languages.language_names(), words.PSEUDO)}
    if not (code := known.get(arguments.language.lower().replace("_", "-"))):
        raise CutawayError(f'--language: "{arguments.language}" is not one of {", ".join(known.values())}')
    languages.speak(code)


def add_window_flags(parser: argparse.ArgumentParser) -> None:
    add_drawing_flags(parser)
    parser.add_argument("--size", type=window_size, metavar="WxH", help="the window's size in pixels")
    parser.add_argument(
        "--speed", type=number_between(0.05, 100), default=1.0, metavar="N", help="run N times the ticks"
    )
    parser.add_argument("--fps", type=number_between(10, 1000), metavar="N", help="draw at most N frames a second")
    parser.add_argument("--no-mods", action="store_true", help="start with none of the player's mods")
    parser.add_argument("--live", action="store_true", help="reload shaders, models and levels when they are saved")
    parser.add_argument("--trace", action="store_true", help="print what happens as JSON lines, for test scripts")
