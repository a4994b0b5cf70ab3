"""Draws the pictures in docs/shaders.md: the lab at work, and each effect's swatch."""

import tempfile
from pathlib import Path

from game.core.paths import set_overlay, shipped_root
from game.core.storage import Storage
from game.lab import starter
from game.lab.lab import WINDOW_PX, Lab
from game.lab.subject import effects, find_subject
from game.lab.swatch import Swatch
from game.shell.app import App
from game.stage.stage import Stage, StageOptions

FOLDER = shipped_root() / "docs" / "pictures"
_SAME_AS_ANOTHER = ("baked", "outline")
_TIMING_TURNS = 60


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    stage = Stage(StageOptions(WINDOW_PX, offscreen=True))
    with tempfile.TemporaryDirectory() as scratch:
        mine = Path(scratch)
        starter.fill(mine)
        set_overlay(mine)
        lab = Lab(App(stage, Storage(mine / "home")), find_subject("bruce-chaos"))
        lab.frame(0)
        _first_edit(lab, mine / "shaders" / "water.frag")
        stage.screenshot().save(FOLDER / "lab.jpg", quality=88)
        set_overlay(None)
        stage.context.shaders.reload()
        for effect in effects():
            if effect not in _SAME_AS_ANOTHER:
                stage.screens.show(lambda effect=effect: Swatch(stage, effect))  # type: ignore[misc]
                lab.easel.picture().reduce(2).save(FOLDER / f"effect-{effect}.jpg", quality=88)


def _first_edit(lab: Lab, water: Path) -> None:
    """The manual's five-minute edit, under the wipe."""
    text = water.read_text().replace("uniform ", "uniform float u_slime = 0.8;  // range 0 1\nuniform ", 1)
    water.write_text(text.replace("finish(colour,", "finish(mix(colour, vec3(0.4, 0.9, 0.1), u_slime),"))
    lab.live.poll()
    lab.panel.choose("water")
    lab.toggle_wipe()
    for _ in range(_TIMING_TURNS):
        lab.costs.keep_up(1)
    for _ in range(3):
        lab.frame(0.2)


if __name__ == "__main__":
    main()
