"""Remakes the README's pictures from the real scenes."""

import tempfile
from pathlib import Path

from PIL import Image

from game.core.paths import shipped_root
from game.core.storage import Storage
from game.shell.app import App
from game.shell.scenes import find_scene, reach
from game.stage.stage import Stage, StageOptions

WIDTHS_PX = {"hub": 1280, "bridge-draw": 800, "doomberg": 800, "bruce-chaos": 800}


def main() -> None:
    stage = Stage(StageOptions(offscreen=True))
    with tempfile.TemporaryDirectory() as empty_home:
        app = App(stage, Storage(Path(empty_home)))
        for name, width in WIDTHS_PX.items():
            reach(app, find_scene(name))
            picture = stage.screenshot()
            picture.thumbnail((width, width), Image.Resampling.LANCZOS)
            picture.save(shipped_root() / "docs" / "pictures" / f"{name}.jpg", quality=88, subsampling=0)


if __name__ == "__main__":
    main()
