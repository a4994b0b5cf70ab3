"""The credits page of the settings sheet."""

from game import __version__
from game.stage.render.canvas import Canvas
from game.stage.text.layout import Style

_LINES = (
    f"Cutaway {__version__}",
    "The art, models, music and sounds were made for this game, by AI models.",
    "Bruce's voice is synthetic.",
    "",
    "Fonts, under the SIL Open Font License:",
    "Comic Neue, by the Comic Neue Project Authors",
    "Patrick Hand, by Patrick Wagesreiter",
    "Fredoka, by the Fredoka Project Authors",
    "",
    "Built with Python, Panda3D, pymunk and Chipmunk2D, NumPy, Pillow and msgspec.",
)


def draw_credits(page: Canvas) -> None:
    page.text("\n".join(_LINES), 0, 56, Style(27), fit=840)
