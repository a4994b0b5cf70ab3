"""Sheets of vector art, rasterised ahead of time by tools/art at two sizes."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import Texture
from PIL import Image

from game.core.errors import FileError, FileNote
from game.core.files import read_document
from game.core.paths import data_path, data_roots, shipped_root
from game.stage.assets.prefetch import Prefetcher
from game.stage.assets.texture_transfer import TextureTransfer
from game.stage.assets.textures import open_picture, premultiplied, texture_of
from game.stage.easing import clamp, lerp
from game.stage.geometry import Rect
from game.stage.reload.broken_files import BrokenFiles

SHEET_FORMAT = "cutaway.sprites"
_FOLDER = "assets/sprites"
_SHAPE_TOLERANCE = 0.01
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
    if picture.mode == "L":
        return texture_of(picture), Image.new("L", picture.size, 255)
    picture = premultiplied(picture)
    return texture_of(picture), picture.getchannel("a")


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

    def __init__(self, faults: BrokenFiles, transfer: TextureTransfer | None = None) -> None:
        super().__init__()
        self._faults = faults
        self._transfer = transfer or TextureTransfer()
        self.large = False
        """Whether the window has so many pixels that it needs the large sheets."""
        self._pictures = Prefetcher(_read_sheet)
        self._prefetched: dict[str, Path] = {}

    @property
    def sheets(self) -> dict[str, Texture]:
        """Those that are loaded."""
        return {name.partition("/")[0]: sprite.texture for name, sprite in self.items()}

    def prefetch(self, *sheets: str) -> None:
        """Starts reading sheets that will soon be drawn."""
        for sheet in sheets:
            if sheet not in self.sheets:
                self._pictures.start(self._prefetched.setdefault(sheet, self._picture_of(sheet)))

    def load_one_prefetched(self) -> None:
        """Cuts up a sheet that has been read, if there is one, and sends it to the driver ahead of need."""
        sheet = next((sheet for sheet, path in self._prefetched.items() if self._pictures.is_read(path)), None)
        if sheet and self._prefetched[sheet] == self._picture_of(sheet):
            with contextlib.suppress(FileError):  # it is reported when one of its sprites is asked for
                self.update(self._read(sheet))
                if texture := self.sheets.get(sheet):
                    self._transfer.send_soon(texture)
        if sheet:
            self._stop_prefetching(sheet)

    def forget(self, *sheets: str) -> None:
        """Frees sheets that will not be drawn for a good while."""
        for name in [name for name in self if name.partition("/")[0] in sheets]:
            del self[name]
        for sheet in sheets:
            self._stop_prefetching(sheet)

    def keep_only(self, wanted: Callable[[str], bool]) -> None:
        """Forgets the other sheets. Call it between taking one scene down and putting up the next."""
        if not self._faults:  # or an artist would lose the last good version of a broken file
            loaded = self.sheets
            self._transfer.release(texture for sheet, texture in loaded.items() if not wanted(sheet))
            self.forget(*(sheet for sheet in (*loaded, *self._prefetched) if not wanted(sheet)))

    def reload(self, sheet: str) -> None:
        """If it is in use. If its files have been broken, the last good sheet stays."""
        self._faults.pop(("sheet", sheet), None)
        if sheet in self.sheets:
            try:
                self.update(self._read(sheet))
            except FileError as error:
                self._faults["sheet", sheet] = error

    def __missing__(self, name: str) -> Sprite:
        """Ours stands in for an artist's sheet that is broken, or that lacks this sprite."""
        sheet, _, sprite = name.partition("/")
        lack = f'has no sprite "{sprite}"'
        try:
            self.update(self._read(sheet))
            if name not in self:
                raise FileError(data_path(f"{_FOLDER}/{sheet}.json"), lack)
        except FileError as error:
            ours = shipped_root() / _FOLDER / f"{sheet}.json"
            if Path(error.source).parent == ours.parent or not ours.exists():
                raise
            self._faults["sheet", sheet] = error
            self.update(self._cut(sheet, ours, self._picture_of(sheet, [shipped_root()])) | self)
        if name not in self:
            raise FileError(shipped_root() / _FOLDER / f"{sheet}.json", lack)
        self._transfer.send_now([self[name].texture])
        return self[name]

    def _stop_prefetching(self, sheet: str) -> None:
        if path := self._prefetched.pop(sheet, None):
            self._pictures.drop(path)

    def _read(self, sheet: str) -> dict[str, Sprite]:
        index, picture = data_path(f"{_FOLDER}/{sheet}.json"), self._picture_of(sheet)
        sprites = self._cut(sheet, index, picture)
        laid_out_for = index.with_suffix(".png")
        if picture.parent != index.parent and laid_out_for.exists() and sprites:
            texture, (width, height) = next(iter(sprites.values())).texture, open_picture(laid_out_for).size
            if abs(texture.x_size / texture.y_size * height / width - 1) > _SHAPE_TOLERANCE:
                cause = (
                    f"is not the shape of our {width} × {height} sheet, so its sprites are cut from the wrong places"
                )
                self._faults["sheet", sheet] = FileNote(picture, cause)
        return sprites

    def _cut(self, sheet: str, index: Path, picture: Path) -> dict[str, Sprite]:
        places = read_document(index).decode(SheetIndex, SHEET_FORMAT, 1).sprites
        texture, alpha = self._pictures.take(picture)
        self._stop_prefetching(sheet)
        return {
            f"{sheet}/{key}": Sprite(texture, *_trimmed(box, patch, alpha), box) for key, (box, patch) in places.items()
        }

    def _picture_of(self, sheet: str, roots: Sequence[Path] = ()) -> Path:
        """An artist who has repainted only one of the two sizes sees that one in every window."""
        endings = ("-large.png", ".png") if self.large else (".png", "-large.png")
        files = [root / _FOLDER / f"{sheet}{ending}" for root in roots or data_roots() for ending in endings]
        return next((file for file in files if file.exists()), files[-2])
