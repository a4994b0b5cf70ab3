"""`cutaway shot`: a named scene as a picture, with or without a display."""

import argparse
import io
import tempfile
from pathlib import Path

from game import catalog
from game.cli.arguments import add_drawing_flags, number_between, speak_language, window_size
from game.core.errors import CutawayError
from game.core.files import read_document
from game.core.storage import Storage, write_bytes
from game.shell.scenes import find_scene, reach, scenes

SUMMARY = "render a scene, or a moment of a replay, to a PNG file"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("scene", nargs="?", metavar="SCENE", help="a scene's name, or a file that `play` opens")
    parser.add_argument("-o", "--output", type=Path, metavar="FILE.png")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="default 1280x720")
    parser.add_argument("--at", type=number_between(0, 14_400), metavar="SECONDS", help="another moment of it")
    parser.add_argument("--list", action="store_true", help="name the scenes")
    add_drawing_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.list:
        print("\n".join(scenes()))
        return 0
    if not (arguments.scene and arguments.output):
        raise CutawayError("shot: give a scene and -o FILE.png, or --list")
    scene = find_scene(arguments.scene)
    if scene.file and not scene.saved_as:
        catalog.game_of(read_document(Path(scene.file)))

    from game.shell.app import App
    from game.stage.stage import Stage, StageOptions

    speak_language(arguments)
    stage = Stage(StageOptions(arguments.size, offscreen=True, renderer=arguments.renderer))
    with tempfile.TemporaryDirectory() as empty_home:  # a player's saves neither show in a shot nor change
        reach(App(stage, Storage(Path(empty_home))), scene, arguments.at)
        picture = io.BytesIO()
        stage.screenshot().save(picture, "PNG")
    write_bytes(arguments.output, picture.getvalue(), keep_previous=False)
    return (
        2 if stage.context.shaders.faults.errors() else 0
    )  # the note in the picture has named them on the terminal too
