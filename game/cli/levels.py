"""`cutaway levels`: level ids in campaign order."""

import argparse

from game import catalog

SUMMARY = "list level ids in campaign order"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=catalog.GAMES, help="only this game's")


def run(arguments: argparse.Namespace) -> int:
    for game in catalog.GAMES.values():
        if arguments.game in (None, game.name):
            for name in game.rules().levels():
                print(f"{game.name}/{name}")
    return 0
