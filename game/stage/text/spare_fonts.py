"""Letters that our three Latin fonts lack: from our spare fonts, then a mod's, then the system's."""

import functools
from dataclasses import dataclass
from pathlib import Path

from PIL import ImageFont

from game.core.paths import cached_data, data_files, data_path
from game.stage.text.glyph_atlas import Glyph, GlyphPage, draw_glyph

FOLDER = "assets/fonts/spare"
_FONT_SUFFIXES = (".ttf", ".otf", ".woff")
_SYSTEM_FONTS = (
    *("DejaVuSans.ttf", "NotoSans-Regular.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("wqy-microhei.ttc", "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf", "seguisym.ttf"),
    *("Arial Unicode.ttf", "PingFang.ttc"),
)
_DETAIL = 2


@dataclass(frozen=True)
class SpareFont:
    name: str
    size: float
    """Beside the font that it lends to, so that their letters look equally tall."""
    lends_to: tuple[str, ...] = ()
    """Fonts, by name. With none, it lends to all."""
    language: str = ""
    """It comes first in this language: Japanese and Chinese draw some of the same characters differently."""

    @property
    def file(self) -> Path:
        return data_path(f"{FOLDER}/{self.name}.woff")


_BOLD = ("comic-neue-bold", "fredoka-semibold")
SPARE_FONTS = (
    SpareFont("balsamiq-sans-regular-cyrillic", 0.82, ("patrick-hand",)),
    SpareFont("balsamiq-sans-regular-latin-ext", 0.82, ("patrick-hand",)),
    SpareFont("balsamiq-sans-bold-cyrillic", 0.92, _BOLD),
    SpareFont("balsamiq-sans-bold-latin-ext", 0.92, _BOLD),
    SpareFont("zcool-kuaile", 0.92, language="zh-Hans"),
    SpareFont("yusei-magic", 0.86, language="ja"),
)


def spare_glyph(letter: str, font: str, language: str) -> Glyph | None:
    """A letter on a spare font's ready-made page costs nothing. Drawing one takes a few milliseconds."""
    ours = [spare for spare in SPARE_FONTS if font in (spare.lends_to or (font,))]
    for spare in sorted(ours, key=lambda spare: spare.language != language):
        if has_letter(spare.file, letter):
            return _page_of(spare).glyph(letter) or draw_glyph(letter, spare.file, _DETAIL, spare.size)
    others: list[Path | str] = [*_modded_fonts(), *_SYSTEM_FONTS]
    file = next((file for file in others if has_letter(file, letter)), None)
    return draw_glyph(letter, file, _DETAIL) if file else None


def has_letter(file: Path | str, letter: str) -> bool:
    font = _opened(file)
    return bool(font and bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd")))


@functools.cache
def _opened(file: Path | str) -> ImageFont.FreeTypeFont | None:
    try:
        return ImageFont.truetype(file, 16)
    except OSError:
        return None


@cached_data
def _page_of(spare: SpareFont) -> GlyphPage:
    return GlyphPage.read(f"{FOLDER}/{spare.name}")


@cached_data
def _modded_fonts() -> list[Path]:
    ours = {spare.name for spare in SPARE_FONTS}
    return [file for file in data_files(FOLDER, "*") if file.suffix.lower() in _FONT_SUFFIXES and file.stem not in ours]
