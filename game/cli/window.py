"""`cutaway [GAME]`: the window, at the hub or in one game."""

import argparse
from collections.abc import Callable
from typing import TYPE_CHECKING

from game import __version__, catalog
from game.cli.arguments import add_window_flags, speak_language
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
    return run_app(arguments, lambda app: app.open_game(game, level) if game else app.to_hub())


def run_app(arguments: argparse.Namespace, start: "Callable[[App], object]") -> int:
    from game.shell.crash import run_guarded

    app = open_app(arguments)
    return run_guarded(app, lambda: start(app))


def open_app(arguments: argparse.Namespace) -> "App":
    """Opens the window. Panda3D is imported only here, so that the other subcommands never load it."""
    from game.shell.app import App
    from game.shell.settings import Settings
    from game.stage.reload.live import LiveFiles
    from game.stage.stage import Stage, StageOptions

    speak_language(arguments)
    storage = Storage()
    settings = Settings(storage)
    options = StageOptions(
        arguments.size,
        speed=arguments.speed,
        most_fps=arguments.fps,
        trace=arguments.trace,
        remembered_px=settings.video.window_size,
        renderer=arguments.renderer,
    )
    stage = Stage(options)
    app = App(stage, storage, settings, attentive=not arguments.live)
    if arguments.live:
        live = LiveFiles(stage)
        if file := getattr(arguments, "file", None):
            live.follow(file, lambda: app.open_file(file))
    return app
