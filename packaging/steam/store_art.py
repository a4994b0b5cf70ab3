"""`make store-art`: every picture that Steamworks asks for, drawn by the game itself."""

import csv
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

from game import catalog
from game.core.awards import api_name
from game.core.errors import CutawayError
from game.core.paths import data_path
from game.shell.scenes import scenes
from game.stage.stage import Stage, StageOptions
from steam.achievements import icon_picture, locked
from steam.posters import POSTERS, logo_picture, poster_picture
from steam.texts import write_texts

_STUDIO_SIZE_PX = (3840, 2160)
_SCREENSHOT_SIZE = "1920x1080"
_ICON_SIZE_PX = (184, 184)
_WALL = "#27596a"
_JPEG_QUALITY = 95


def render(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    stage = Stage(StageOptions(_STUDIO_SIZE_PX, offscreen=True))
    write_posters(stage, folder)
    write_achievements(stage, folder / "achievements")
    write_texts(folder)
    for scene in scenes():
        shot = ["shot", scene, "--size", _SCREENSHOT_SIZE, "-o", str(folder / "screenshots" / f"{scene}.png")]
        if subprocess.run([sys.executable, "-m", "game", *shot]).returncode:
            raise CutawayError(f"the scene {scene} could not be drawn")


def write_posters(stage: Stage, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, poster in POSTERS.items():
        poster_picture(stage, poster).save(folder / f"{name}.png")
    logo_picture(stage).save(folder / "library-logo.png")
    with Image.open(data_path("assets/icon.png")) as icon:
        on_wall = Image.alpha_composite(Image.new("RGBA", icon.size, _WALL), icon).convert("RGB")
    on_wall.resize(_ICON_SIZE_PX, Image.Resampling.LANCZOS).save(folder / "app-icon.jpg", quality=_JPEG_QUALITY)
    shutil.copyfile(data_path("assets/icon.ico"), folder / "shortcut-icon.ico")


def write_achievements(stage: Stage, folder: Path) -> None:
    """Two icons each, and a table of what to type into Steamworks."""
    folder.mkdir(parents=True, exist_ok=True)
    with (folder / "achievements.csv").open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(("API Name", "Display Name", "Description", "Hidden", "Achieved Icon", "Unachieved Icon"))
        for game in catalog.GAMES.values():
            for achievement in game.awards().achievements:
                name, icon = api_name(game.name, achievement.name), icon_picture(stage, game, achievement)
                icons = {f"{name}.jpg": icon, f"{name}-locked.jpg": locked(icon)}
                for file_name, picture in icons.items():
                    picture.save(folder / file_name, quality=_JPEG_QUALITY)
                table.writerow((name, achievement.title, achievement.description, achievement.hidden, *icons))
