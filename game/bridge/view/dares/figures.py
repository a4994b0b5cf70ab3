"""A dare's figures and stickers, as every part of the book shows them."""

from game.bridge.sim.dares.dare import Dare
from game.core.words import gettext

STICKERS = ("bridge-marks/bronze", "bridge-marks/silver", "bridge-marks/gold")
NO_STICKER = "bridge-marks/no-sticker"


def figure(dare: Dare, value: float | None) -> str:
    return "–" if value is None else gettext(dare.measure.unit.template).format(value=value)
