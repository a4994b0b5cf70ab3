"""`cutaway lab`: the shader artist's workbench."""

import argparse
import tempfile
from pathlib import Path

from game.cli.arguments import add_drawing_flags, number_between, speak_language, window_size
from game.core.errors import CutawayError
from game.core.storage import Storage
from game.lab import starter

SUMMARY = "edit shaders, models and levels, and see each save in the running game"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scene", nargs="?", default="hub", metavar="SCENE", help="a scene, an effect, a level id or a file to play"
    )
    parser.add_argument("--at", type=number_between(0, 14_400), metavar="SECONDS", help="pause at this moment")
    parser.add_argument("--size", type=window_size, metavar="WxH", help="the window's size in pixels")
    parser.add_argument("--fps", type=number_between(10, 1000), default=60, metavar="N", help="default 60")
    parser.add_argument("--list", action="store_true", help="name the scenes and the effects")
    parser.add_argument("--fill", type=Path, metavar="DIR", help="copy our shaders into DIR, for --data, and stop")
    for kind in ("models", "sprites"):
        parser.add_argument(
            f"--{kind}", action="append_const", const=kind, dest="kinds", help=f"with --fill, copy our {kind} too"
        )
    parser.add_argument("--trace", action="store_true", help="print what happens as JSON lines, for test scripts")
    add_drawing_flags(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.fill:
        count = starter.fill(arguments.fill, ["shaders", *(arguments.kinds or ())])
        folder = arguments.fill if arguments.kinds else arguments.fill / "shaders"
        print(f'Copied {count} files into {folder}. Next: cutaway lab --data "{arguments.fill}"')
        return 0
    if arguments.kinds:
        raise CutawayError("lab: --models and --sprites go with --fill")

    from game.lab.lab import WINDOW_PX, Lab
    from game.lab.subject import effects, find_subject
    from game.lab.workspace import Workspace
    from game.shell.app import App
    from game.shell.scenes import scenes
    from game.stage.stage import Stage, StageOptions

    if arguments.list:
        print("\n".join(dict.fromkeys([*scenes(), *effects()])))
        return 0
    subject = find_subject(arguments.scene).paused_at(arguments.at)
    speak_language(arguments)
    stage = Stage(
        StageOptions(arguments.size, trace=arguments.trace, remembered_px=WINDOW_PX, renderer=arguments.renderer)
    )
    with tempfile.TemporaryDirectory() as empty_home:  # scenes look as they do in `shot`, and no save is touched
        app = App(stage, Storage(Path(empty_home)))
        app.settings.set("music_volume", 0.0)
        zip_file = next((place for place in arguments.data[-1:] if not place.is_dir()), None)
        Lab(app, subject, Workspace(zip_file)).run(arguments.fps)
    return 0
