"""The store's and the library's pictures: the hub's own room, title and living shoeboxes, arranged for each shape."""

from dataclasses import dataclass

import numpy as np
from PIL import Image

from game import catalog
from game.shell.desk import TITLE, paint_desk, paint_wall
from game.shell.shoebox import Shoebox
from game.stage.colours import SHADOW, faded
from game.stage.geometry import PAGE, Rect
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.screen import Screen
from game.stage.stage import Stage

_MIDDLE_X = PAGE.centre[0]
_BOX_FOOT = (189, 303)
"""The middle of a shoebox's lowest edge, from its own origin."""
_MOMENT_S = 2.0


@dataclass(frozen=True)
class Poster:
    """An upright slice from the middle of the hub's page, with things moved about in it."""

    size_px: tuple[int, int]
    top: float
    height: float
    title: tuple[float, float] | None = None
    """Its y and scale."""
    boxes: tuple[tuple[str, float, float, float], ...] = ()
    """Back to front: the game, its foot's x from the middle, its foot's y, and its scale."""

    @property
    def area(self) -> Rect:
        width = self.height * self.size_px[0] / self.size_px[1]
        return Rect.around(_MIDDLE_X, self.top + self.height / 2, width, self.height)


def _row(foot_y: float, scale: float) -> tuple[tuple[str, float, float, float], ...]:
    middle = (len(catalog.GAMES) - 1) / 2
    return tuple((game, (place - middle) * 412 * scale, foot_y, scale) for place, game in enumerate(catalog.GAMES))


POSTERS = {
    "header-capsule": Poster((920, 430), 0, 598, (100, 1.3), _row(570, 0.96)),
    "small-capsule": Poster((462, 174), 0, 226, (104, 1.04)),
    "main-capsule": Poster((1232, 706), 0, 720, (122, 1.55), _row(610, 0.99)),
    "vertical-capsule": Poster(
        (748, 896),
        0,
        720,
        (78, 1),
        (("bridge", -140, 690, 0.72), ("doomberg", 142, 690, 0.72), ("bruce", 6, 456, 0.82)),
    ),
    "library-capsule": Poster(
        (600, 900),
        0,
        720,
        (88, 0.84),
        (("bridge", -112, 676, 0.57), ("doomberg", 112, 676, 0.57), ("bruce", 4, 491, 0.88)),
    ),
    "library-hero": Poster((3840, 1240), 176, 413, None, _row(548, 0.92)),
}


def poster_picture(stage: Stage, poster: Poster) -> Image.Image:
    root = blank_page(stage)
    Baked(root, _paint_room)
    for game, x, y, scale in poster.boxes:
        stand = Canvas(root)
        stand.place(_MIDDLE_X + x, y, scale=scale)
        stand.patch(14, -150, 400, 320, faded(SHADOW, 0.45), radius=30, blur=40)
        Shoebox(stand, catalog.GAMES[game], -_BOX_FOOT[0], -_BOX_FOOT[1], lambda: None).hide_label()
    if poster.title:
        _add_title(root, *poster.title)
    stage.skip(_MOMENT_S)
    return photograph(stage, poster.area, poster.size_px)


def logo_picture(stage: Stage) -> Image.Image:
    """The title alone. The window has no alpha, so that is read from how it differs over black and over white."""
    shots = []
    for backdrop in ("#000000", "#ffffff"):
        root = blank_page(stage)
        root.fill(PAGE.corners, backdrop)
        _add_title(root, 330, 2.3)
        shots.append(np.asarray(photograph(stage, PAGE, (1280, 720)), dtype=np.int16))
    alpha = (255 - (shots[1] - shots[0]).max(axis=2)).clip(0, 255)
    return Image.frombytes("RGBa", (1280, 720), np.dstack([shots[0], alpha]).astype(np.uint8).tobytes()).convert("RGBA")


def blank_page(stage: Stage) -> Canvas:
    stage.screens.show(lambda: Screen(stage))
    return stage.screen.root


def photograph(stage: Stage, area: Rect, size_px: tuple[int, int]) -> Image.Image:
    box = (*stage.context.to_window(area.left, area.top), *stage.context.to_window(area.right, area.bottom))
    return stage.screenshot().resize(size_px, Image.Resampling.LANCZOS, box)


def _paint_room(canvas: Canvas, area: Rect) -> None:
    paint_wall(canvas, area)
    paint_desk(canvas, area)


def _add_title(root: Canvas, y: float, scale: float) -> None:
    title = Canvas(root)
    title.place(_MIDDLE_X, y, scale=scale)
    title.text("Cutaway", -4, 0, TITLE)
