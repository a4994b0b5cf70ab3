"""What the store page says. It goes through the catalogues like the game's own words."""

from game.core.words import N_, gettext

SHORT = N_(
    "Three hand-drawn physics games in one box. Draw a bridge for a doodle bike, build chain reactions that doom "
    "an oblivious stick figure, and save a flooding basement with a very happy plumber."
)
LONGEST_SHORT = 300
"""Steam's limit, in characters."""

_SECTIONS = (
    (
        N_("Doodle Bridge"),
        N_(
            "Draw one line, and watch a doodle bike cross it, jump it or burst on it. Then open the dare book: "
            "thirty dares on the same pit, and each wants a different drawing. Send a friend your ride, "
            "and they race its ghost."
        ),
    ),
    (
        N_("Doomberg Machine"),
        N_(
            "He is having tea. You have ropes, anvils, candles, cannons and a hamster. Solve sixty puzzles, "
            "from the garden to the moon, or build the longest chain of bad luck that you can, "
            "and turn it into a puzzle for a friend."
        ),
    ),
    (
        N_("Bruce the Plumber"),
        N_(
            "The pipes are bursting, the water is rising, and Bruce has never been happier. Work twenty-four shifts "
            "in five buildings, alone or with a second plumber at the same screen. A child can play it without "
            "reading a word, and Master Plumber gives the grown-ups gas to worry about."
        ),
    ),
    (
        N_("Make it yours"),
        N_(
            "Play with a mouse, a keyboard or a controller. Restyle every game as a blueprint, a chalkboard "
            "or a watercolour, or make your own look in the shader lab and share it on the Workshop."
        ),
    ),
)
_DISCLOSURE = N_("The text is model-translated from English. The voice is English in every language.")


def short_description() -> str:
    return gettext(SHORT)


def about_the_game() -> str:
    """In the store's own markup."""
    sections = (f"[h2]{gettext(title)}[/h2]\n{gettext(text)}" for title, text in _SECTIONS)
    return "\n\n".join((*sections, f"[i]{gettext(_DISCLOSURE)}[/i]"))
