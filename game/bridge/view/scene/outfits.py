"""How each pen and scarf looks. The first of each is what the numbered levels use."""

from dataclasses import dataclass

from game.core.words import N_
from game.stage.colours import BLUE, CARD, DARK_GREEN, GREEN, INK, ORANGE, PURPLE, RED, YELLOW, darker


@dataclass(frozen=True)
class PenLook:
    label: str
    colours: tuple[str, ...]
    """Several take turns along the line."""
    core: str
    sheen: str


@dataclass(frozen=True)
class ScarfLook:
    label: str
    long_tail: str
    short_tail: str


PEN_LOOKS = {
    "green": PenLook(N_("Green marker"), (GREEN,), DARK_GREEN, "#c8f5b4"),
    "blue": PenLook(N_("Blue felt tip"), (BLUE,), "#1f4f9a", "#c9e6ff"),
    "red": PenLook(N_("Teacher’s red"), (RED,), "#96202a", "#ffd2c4"),
    "purple": PenLook(N_("Grape gel"), (PURPLE,), "#f3c8ff", "#ffffff"),
    "gold": PenLook(N_("Gold paint"), ("#f2b81e",), "#a8690f", "#fffbe0"),
    "rainbow": PenLook(N_("Rainbow"), (RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE), CARD, "#ffffff"),
}
SCARF_LOOKS = {
    "red": ScarfLook(N_("Old faithful"), RED, darker(RED, 0.15)),
    "sky": ScarfLook(N_("Blue sky"), "#7cc6ee", CARD),
    "bee": ScarfLook(N_("Bumblebee"), YELLOW, INK),
    "mint": ScarfLook(N_("Strawberry mint"), "#6fdcb0", "#f07f9b"),
    "royal": ScarfLook(N_("Royal"), PURPLE, YELLOW),
    "champion": ScarfLook(N_("Champion"), "#ffc21e", RED),
}
PLAIN_PEN, PLAIN_SCARF = PEN_LOOKS["green"], SCARF_LOOKS["red"]
