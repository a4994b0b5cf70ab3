"""The credits page of the settings sheet."""

from game import __version__
from game.core.words import N_, gettext
from game.stage.render.canvas import Canvas
from game.stage.text.layout import Style

_LINES = (
    N_("The art, models, music and sounds were made for this game, by AI models."),
    N_("The voices are synthetic: Kokoro-82M, by hexgrad."),
    N_("The instruments are from the FluidR3 sound font, by Frank Wen."),
    N_("The text is model-translated from English. The voice is English in every language."),
    "",
    N_("Fonts, under the SIL Open Font License:"),
    N_("Comic Neue, by the Comic Neue Project Authors"),
    N_("Patrick Hand, by Patrick Wagesreiter"),
    N_("Fredoka, by the Fredoka Project Authors"),
    N_("Balsamiq Sans, Yusei Magic and ZCOOL KuaiLe, each by its Project Authors"),
    "",
    N_("Built with Python, Panda3D, pymunk and Chipmunk2D, NumPy, Pillow and msgspec."),
)


def draw_credits(page: Canvas) -> None:
    lines = (gettext("Cutaway {version}").format(version=__version__), *map(gettext, _LINES))
    page.text("\n".join(lines), 0, 56, Style(23), fit=840)
