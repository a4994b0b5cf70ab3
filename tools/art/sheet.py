"""Packs drawings into a sprite sheet, at one size for 720p and 1080p and another for 4K."""

import math
from collections.abc import Sequence

from PIL import Image

from game.core.paths import shipped_root
from game.core.storage import document_data, write_document
from game.stage.assets.sprites import SHEET_FORMAT, Box, SheetIndex
from tools.art.pen import Pen

LARGE_DENSITY = 3
_MARGIN_PX = 4
_GRID_PX = 8  # so that sprites stay apart in the smaller mipmaps


def shelve(sizes: Sequence[tuple[int, int]]) -> tuple[list[tuple[int, int]], tuple[int, int]]:
    """A place for each size, tallest first along shelves, and the size of the whole."""
    side = math.sqrt(1.15 * sum(width * height for width, height in sizes))
    page_width = max(_on_grid(side), *(width for width, _ in sizes))
    places = [(0, 0)] * len(sizes)
    x = y = shelf = 0
    for index in sorted(range(len(sizes)), key=lambda index: -sizes[index][1]):
        width, height = sizes[index]
        if x + width > page_width:
            x, y, shelf = 0, y + shelf, 0
        places[index] = (x, y)
        x, shelf = x + width, max(shelf, height)
    return places, (_not_a_power_of_two(page_width), _not_a_power_of_two(y + shelf))


def _not_a_power_of_two(side: int) -> int:
    """llvmpipe compiles a shader again for each such side that it meets, which stalls a frame."""
    return side if side & (side - 1) else side + _GRID_PX


def _on_grid(pixels: float) -> int:
    return math.ceil(pixels / _GRID_PX) * _GRID_PX


class Sheet:
    def __init__(self, name: str) -> None:
        self._name = name
        self._pens: dict[str, tuple[Pen, float, float]] = {}
        self._frames: dict[str, Box] = {}

    def sprite(
        self, name: str, *, line: float = 2.5, largest: float = 1, wobble: float = 0.4, frame: Box | None = None
    ) -> Pen:
        """A pen for a new sprite. `largest` is the greatest scale that the game draws it at.

        A sprite that is redrawn keeps its old box as its `frame`, or artists' repaintings of the sheet would not fit.
        """
        if frame:
            self._frames[name] = frame
        pen = Pen(line)
        self._pens[name] = (pen, LARGE_DENSITY * largest, wobble)
        return pen

    def save(self) -> None:
        pictures, boxes = [], []
        for name, (pen, density, wobble) in self._pens.items():
            margin = _MARGIN_PX / density + 1
            area = pen.bounds.makeOutset(margin, margin)
            size = (_on_grid(area.width() * density), _on_grid(area.height() * density))
            left, top = round(area.left(), 2), round(area.top(), 2)
            if name in self._frames:
                left, top, right, bottom = self._frames[name]
                size = (round((right - left) * density), round((bottom - top) * density))
            pictures.append(pen.rasterise(left, top, size, density, wobble))
            boxes.append((left, top, round(left + size[0] / density, 2), round(top + size[1] / density, 2)))
        places, (width, height) = shelve([picture.size for picture in pictures])
        page = Image.new("RGBa", (width, height))
        index = SheetIndex({})
        for name, picture, box, (x, y) in zip(self._pens, pictures, boxes, places, strict=True):
            page.paste(picture, (x, y))
            patch = (x / width, y / height, (x + picture.width) / width, (y + picture.height) / height)
            index.sprites[name] = (
                box,
                (round(patch[0], 6), round(patch[1], 6), round(patch[2], 6), round(patch[3], 6)),
            )
        folder = shipped_root() / "assets" / "sprites"
        write_document(folder / f"{self._name}.json", document_data(index, SHEET_FORMAT, 1), keep_previous=False)
        page.convert("RGBA").save(folder / f"{self._name}-large.png")
        page.reduce(2).convert("RGBA").save(folder / f"{self._name}.png")
        print(f"assets/sprites/{self._name}: {len(pictures)} sprites, {width}x{height} at the large size")
