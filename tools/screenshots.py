"""Remakes the manual's pictures, and those of our looks, from the real scenes."""

import tempfile
from pathlib import Path

from PIL import Image

from game.core.mods.library import FOLDER, places_in
from game.core.paths import set_mods, shipped_root
from game.core.storage import Storage
from game.shell.app import App
from game.shell.scenes import find_scene, reach
from game.stage.reload.reloading import reload_data
from game.stage.stage import Stage, StageOptions

PICTURES = shipped_root() / "docs" / "pictures"
WIDTHS_PX = {"hub": 1280, "bridge-draw": 800}
FILMS_S = {"bridge-dare": (-2.6, 2.4), "doomberg-kitchen": (-3.0, 4.4), "bruce-chaos": (-2.0, 2.0)}
"""Where each animation starts and ends, from its scene's moment."""
_FILM_PX, _FRAME_S = (480, 270), 0.08
_LOOK_SCENE, _LOOK_WIDTH_PX = "doomberg-kitchen", 480


def photograph(app: App, scene: str, width: int, path: Path) -> None:
    reach(app, find_scene(scene))
    picture = app.stage.screenshot()
    picture.thumbnail((width, width), Image.Resampling.LANCZOS)
    picture.save(path, quality=88, subsampling=0)


def film(app: App, name: str, start_s: float, end_s: float) -> None:
    scene, frames = find_scene(name), []
    reach(app, scene, scene.seconds + start_s)
    for _ in range(round((end_s - start_s) / _FRAME_S)):
        frames.append(app.stage.screenshot().resize(_FILM_PX, Image.Resampling.LANCZOS))
        app.stage.skip(_FRAME_S)
    palette = frames[len(frames) // 2].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=200)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    first.save(PICTURES / f"{name}.gif", save_all=True, append_images=rest, duration=1000 * _FRAME_S, loop=0)


def main() -> None:
    stage = Stage(StageOptions(offscreen=True))
    with tempfile.TemporaryDirectory() as empty_home:
        app = App(stage, Storage(Path(empty_home)))
        for name, width in WIDTHS_PX.items():
            photograph(app, name, width, PICTURES / f"{name}.jpg")
        for name, (start_s, end_s) in FILMS_S.items():
            film(app, name, start_s, end_s)
        for look in places_in(shipped_root() / FOLDER):
            set_mods([look])
            reload_data(stage, ["shaders/values.json"], afresh=True)
            photograph(app, _LOOK_SCENE, _LOOK_WIDTH_PX, look / "picture.jpg")


if __name__ == "__main__":
    main()
