"""`cutaway [GAME]`: the window, at the hub or in one game."""

import argparse
from typing import TYPE_CHECKING

from game import __version__, catalog
from game.cli.arguments import add_window_flags
from game.core.storage import Storage

if TYPE_CHECKING:
    from game.shell.app import App

SUMMARY = "Three hand-drawn physics games. With no arguments it opens the hub."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", nargs="?", choices=catalog.GAMES, help="open this game at once")
    parser.add_argument("--level", metavar="ID", help="open this level; `cutaway levels` lists them")
    parser.add_argument("--version", action="version", version=f"cutaway {__version__}")
    add_window_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    game, level = catalog.GAMES.get(arguments.game), None
    if arguments.level:
        game, level = catalog.find_level(arguments.level, arguments.game)
    app = open_app(arguments)
    if game:
        app.open_game(game, level)
    else:
        app.to_hub()
    app.run()
    return 0


def open_app(arguments: argparse.Namespace) -> "App":
    """Opens the window. Panda3D is imported only here, so that the other subcommands never load it."""
    from game.shell.app import App
    from game.stage.live import LiveFiles
    from game.stage.stage import Stage, StageOptions

    stage = Stage(StageOptions(arguments.size, speed=arguments.speed, most_fps=arguments.fps, trace=arguments.trace))
    if arguments.live:
        LiveFiles(stage)
    return App(stage, Storage())
