"""Sheets of vector art, rasterised ahead of time by tools/art at two sizes."""

from dataclasses import dataclass
from pathlib import Path

from panda3d.core import Texture
from PIL import Image

from game.core.errors import FileError
from game.core.files import read_document
from game.core.paths import data_path
from game.stage.draw.ahead import Ahead
from game.stage.draw.textures import open_picture, texture_of

SHEET_FORMAT = "cutaway.sprites"
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class SheetIndex:
    sprites: dict[str, tuple[Box, Box]]
    """Each sprite's left, top, right and bottom: on the page round its origin, then in the sheet from 0 to 1."""


@dataclass(frozen=True)
class Sprite:
    texture: Texture
    box: Box
    patch: Box

    @classmethod
    def of(cls, picture: Image.Image, width: float, height: float) -> "Sprite":
        """A picture made while playing, such as a thumbnail, centred on its origin."""
        return cls(texture_of(picture), (-width / 2, -height / 2, width / 2, height / 2), (0, 0, 1, 1))


class Sprites(dict[str, Sprite]):
    """Sprites by `SHEET/NAME`. A sheet loads when one of its sprites is first asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.large = False
        """Whether the window has so many pixels that it needs the large sheets."""
        self._pictures = Ahead(lambda path: texture_of(open_picture(path)))

    def prefetch(self, *sheets: str) -> None:
        """Starts reading sheets that will soon be drawn."""
        for sheet in sheets:
            if not any(name.startswith(f"{sheet}/") for name in self):
                self._pictures.start(self._picture_of(sheet))

    def __missing__(self, name: str) -> Sprite:
        sheet, _, sprite = name.partition("/")
        path = data_path(f"assets/sprites/{sheet}.json")
        index = read_document(path).decode(SheetIndex, SHEET_FORMAT, 1)
        if sprite not in index.sprites:
            raise FileError(path, f'has no sprite "{sprite}"')
        texture = self._pictures.take(self._picture_of(sheet))
        self.update({f"{sheet}/{key}": Sprite(texture, *boxes) for key, boxes in index.sprites.items()})
        return self[name]

    def _picture_of(self, sheet: str) -> Path:
        return data_path(f"assets/sprites/{sheet}{'-large' if self.large else ''}.png")
