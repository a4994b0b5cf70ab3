"""`cutaway [GAME]`: the window, at the hub or in one game."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__, catalog, importer
from game.cli.arguments import add_window_flags, speak_language
from game.core.desktop import path_in
from game.core.errors import CutawayError
from game.core.mods.library import ModLibrary
from game.core.storage import Storage

if TYPE_CHECKING:
    from game.shell.app import App

SUMMARY = "Three hand-drawn physics games. With no arguments it opens the hub."


def add_arguments(parser: argparse.ArgumentParser) -> None:
    games = ", ".join(catalog.GAMES)
    parser.add_argument("game", nargs="?", metavar="GAME|FILE", help=f"open {games} at once, or a file of ours")
    parser.add_argument("--level", metavar="ID", help="open this level; `cutaway levels` lists them")
    parser.add_argument("--version", action="version", version=f"cutaway {__version__}")
    add_window_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    game, level = catalog.GAMES.get(arguments.game), None
    if arguments.game and not game:
        if arguments.level or (arguments.game.isalnum() and not Path(arguments.game).exists()):
            raise CutawayError(f'"{arguments.game}" is not a subcommand, a file, or one of {", ".join(catalog.GAMES)}')
        return open_in_window(arguments, arguments.game)
    if arguments.level:
        game, level = catalog.find_level(arguments.level, arguments.game)
    return run_app(arguments, lambda app: app.open_game(game, level) if game else app.to_hub())


def open_in_window(arguments: argparse.Namespace, named: str) -> int:
    if path := importer.mod_named(named):
        ModLibrary(Storage()).add(path)
        return run_app(arguments, _show_mods)
    document = catalog.validated(importer.document_named(named))  # a bad file is refused before a window opens
    return run_app(arguments, lambda app: app.open_document(document), path_in(named))


def _show_mods(app: "App") -> None:
    app.to_hub()
    app.show_mods()


def run_app(arguments: argparse.Namespace, start: "Callable[[App], object]", followed: Path | None = None) -> int:
    from game.shell.crash import run_guarded

    app = open_app(arguments, followed)
    return run_guarded(app, lambda: start(app))


def open_app(arguments: argparse.Namespace, followed: Path | None = None) -> "App":
    """Opens the window. Panda3D is imported only here, so that the other subcommands never load it."""
    from game.shell.app import App
    from game.shell.language import speak_players_language
    from game.shell.mods.active import ActiveMods
    from game.shell.settings import Settings
    from game.shell.steam.workshop import workshop_sources
    from game.stage.reload.live import LiveFiles
    from game.stage.stage import Stage, StageOptions
    from game.steam.client import steam

    storage = Storage()
    client = steam()  # before the window, which its overlay hooks
    mods = ActiveMods(storage, workshop_sources(client), wanted=not arguments.no_mods)
    mods.start()
    speak_language(arguments)
    settings = Settings(storage)
    if not arguments.language:
        speak_players_language(settings.preferences.language, storage)
    options = StageOptions(
        arguments.size,
        speed=arguments.speed,
        most_fps=arguments.fps,
        trace=arguments.trace,
        remembered_px=settings.video.window_size,
        renderer=arguments.renderer,
    )
    stage = Stage(options)
    app = App(stage, storage, settings, mods, attentive=not arguments.live, steam=client)
    mods.begin_trial()
    if arguments.live:
        live = LiveFiles(stage)
        if followed:
            live.follow(followed, lambda: app.open_file(followed))
    return app
