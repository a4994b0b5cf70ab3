"""Sheets of vector art, rasterised ahead of time by tools/art at two sizes."""

from dataclasses import dataclass
from pathlib import Path

from panda3d.core import Texture
from PIL import Image

from game.core.errors import FileError
from game.core.files import read_document
from game.core.paths import data_path
from game.stage.assets.prefetch import Prefetcher
from game.stage.assets.textures import open_picture, texture_of, with_alpha
from game.stage.easing import clamp, lerp
from game.stage.geometry import Rect

SHEET_FORMAT = "cutaway.sprites"
_FILTER_PX = 1
"""How far filtering spreads a sprite's edge."""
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
    frame: Box | None = None
    """Its box as the sheet gives it, where the clear margin has been cut from `box` and `patch`."""

    @property
    def area(self) -> Rect:
        """The room that it takes up."""
        return Rect(*(self.frame or self.box))

    @classmethod
    def of(cls, picture: Image.Image, width: float, height: float) -> "Sprite":
        """A picture made while playing, such as a thumbnail, centred on its origin."""
        return cls(texture_of(picture), (-width / 2, -height / 2, width / 2, height / 2), (0, 0, 1, 1))


def _read_sheet(path: Path) -> tuple[Texture, Image.Image]:
    picture = open_picture(path)
    return texture_of(picture), with_alpha(picture).getchannel("A")


def _trimmed(box: Box, patch: Box, alpha: Image.Image) -> tuple[Box, Box]:
    """Without its clear margin, which costs a software driver as much as the rest."""
    left, top, right, bottom = (round(side * size) for side, size in zip(patch, alpha.size * 2, strict=True))
    in_sheet = 0 <= left < right <= alpha.width and 0 <= top < bottom <= alpha.height
    inked = alpha.crop((left, top, right, bottom)).getbbox() if in_sheet else None
    if not inked:
        return box, patch
    margins, sizes = (-_FILTER_PX, -_FILTER_PX, _FILTER_PX, _FILTER_PX), (right - left, bottom - top) * 2
    shares = [clamp((side + margin) / size) for side, margin, size in zip(inked, margins, sizes, strict=True)]
    return _part_of(box, shares), _part_of(patch, shares)


def _part_of(box: Box, shares: list[float]) -> Box:
    left, top, right, bottom = (lerp(box[side % 2], box[side % 2 + 2], share) for side, share in enumerate(shares))
    return left, top, right, bottom


class Sprites(dict[str, Sprite]):
    """Sprites by `SHEET/NAME`. A sheet loads when one of its sprites is first asked for."""

    def __init__(self) -> None:
        super().__init__()
        self.large = False
        """Whether the window has so many pixels that it needs the large sheets."""
        self._pictures = Prefetcher(_read_sheet)

    def prefetch(self, *sheets: str) -> None:
        """Starts reading sheets that will soon be drawn."""
        for sheet in sheets:
            if not any(name.startswith(f"{sheet}/") for name in self):
                self._pictures.start(self._picture_of(sheet))

    def forget(self, *sheets: str) -> None:
        """Frees sheets that will not be drawn for a good while."""
        for name in [name for name in self if name.partition("/")[0] in sheets]:
            del self[name]
        for sheet in sheets:
            self._pictures.drop(self._picture_of(sheet))

    def __missing__(self, name: str) -> Sprite:
        sheet, _, sprite = name.partition("/")
        path = data_path(f"assets/sprites/{sheet}.json")
        index = read_document(path).decode(SheetIndex, SHEET_FORMAT, 1)
        if sprite not in index.sprites:
            raise FileError(path, f'has no sprite "{sprite}"')
        texture, alpha = self._pictures.take(self._picture_of(sheet))
        for key, (box, patch) in index.sprites.items():
            self[f"{sheet}/{key}"] = Sprite(texture, *_trimmed(box, patch, alpha), box)
        return self[name]

    def _picture_of(self, sheet: str) -> Path:
        return data_path(f"assets/sprites/{sheet}{'-large' if self.large else ''}.png")
