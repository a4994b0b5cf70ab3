"""The games' badges as Steam achievements. An id, once published, never changes."""

from dataclasses import dataclass

from PIL import Image, ImageEnhance

from game import catalog
from game.doomberg.play.progress import BADGES, SECRET_S
from game.stage.colours import CARD, darker, lighter
from game.stage.geometry import PAGE, Rect
from game.stage.stage import Stage
from steam.posters import blank_page, photograph

ICON_SIZE_PX = (256, 256)
_TILE = Rect.around(*PAGE.centre, 300, 300)


@dataclass(frozen=True)
class Achievement:
    game: str
    badge: str
    title: str
    description: str
    sprite: str
    hidden: bool = False

    @property
    def id(self) -> str:
        """Steamworks' "API Name"."""
        return f"{self.game}_{self.badge}".upper().replace("-", "_")


ACHIEVEMENTS = (
    *(
        Achievement("doomberg", badge.id, badge.title, badge.challenge, f"doomberg/badge-{badge.id}")
        for badge in BADGES
    ),
    Achievement(
        "doomberg", "secret", "Ahead of Schedule", f"Doom within {SECRET_S} seconds", "doomberg/badge-secret", True
    ),
    Achievement(
        "bruce",
        "dry-boots",
        "Dry Boots",
        "End a shift dry, with no complaints and every valve open",
        "bruce-map/dry-boots",
    ),
)


def icon_picture(stage: Stage, achievement: Achievement) -> Image.Image:
    """The game's own picture of the badge, on that game's colour."""
    page, colour = blank_page(stage), catalog.GAMES[achievement.game].colour
    page.fill(_TILE.grown(10).corners, lighter(colour, 0.15), to=darker(colour))
    page.disc(*_TILE.centre, 136, CARD, line=7)
    drawn = Rect(*stage.context.sprites[achievement.sprite].box)
    scale = 262 / max(drawn.width, drawn.height)
    x, y = (middle - offset * scale for middle, offset in zip(_TILE.centre, drawn.centre, strict=True))
    page.sprite(achievement.sprite, x, y, scale=scale)
    return photograph(stage, _TILE, ICON_SIZE_PX)


def locked(icon: Image.Image) -> Image.Image:
    return ImageEnhance.Brightness(icon.convert("L")).enhance(0.6).convert("RGB")
