"""The icons of the games' achievements."""

from typing import Any

from PIL import Image, ImageEnhance

from game.catalog import Game
from game.core.awards import Achievement
from game.stage.colours import CARD, WHITE, darker, lighter
from game.stage.geometry import PAGE, Rect
from game.stage.stage import Stage
from game.stage.text.layout import SHOUT, Style
from steam.posters import blank_page, photograph

ICON_SIZE_PX = (256, 256)
_TILE = Rect.around(*PAGE.centre, 300, 300)
_BADGE_PX, _PICTURE_PX = 262, 200
"""A badge is round, and fills the disc. Any other picture must keep its corners inside."""
_CAPTION = Style(84, WHITE, SHOUT, weight=2, outline=7, drop=3)


def icon_picture(stage: Stage, game: Game, achievement: Achievement[Any]) -> Image.Image:
    """The game's own picture, on that game's colour."""
    page = blank_page(stage)
    page.fill(_TILE.grown(10).corners, lighter(game.colour, 0.15), to=darker(game.colour))
    page.disc(*_TILE.centre, 136, CARD, line=7)
    drawn = Rect(*stage.context.sprites[achievement.sprite].box)
    scale = (_BADGE_PX if "/badge-" in achievement.sprite else _PICTURE_PX) / max(drawn.width, drawn.height)
    x, y = (middle - offset * scale for middle, offset in zip(_TILE.centre, drawn.centre, strict=True))
    page.sprite(achievement.sprite, x, y, scale=scale)
    page.text(achievement.caption, _TILE.right - 20, _TILE.bottom - 54, _CAPTION, align=1)
    return photograph(stage, _TILE, ICON_SIZE_PX)


def locked(icon: Image.Image) -> Image.Image:
    return ImageEnhance.Brightness(icon.convert("L")).enhance(0.6).convert("RGB")
