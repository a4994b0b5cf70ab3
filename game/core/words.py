"""Everything that a player reads goes through these functions, as a whole sentence with named fields.

    gettext("Saved as {name}.").format(name=name)
    ngettext("{count} part", "{count} parts", count).format(count=count)
    LABEL = N_("Ball")  # in a table, which is read before a language is chosen; show it with gettext(LABEL)

Only commands that draw choose a language, so the rest of the command line stays English.
"""

import re
from gettext import NullTranslations

ENGLISH = "en"
PSEUDO = "pseudo"
"""English with every vowel accented, in guillemets. A plain vowel on screen has missed translation."""

_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíöüýÅÉÍÖÜÝ")
_FIELD = re.compile(r"(\{[^{}]*\})")


class _PseudoTranslations(NullTranslations):
    def gettext(self, message: str) -> str:
        pieces = _FIELD.split(message)
        pieces[::2] = [piece.translate(_ACCENTED) for piece in pieces[::2]]
        return f"«{''.join(pieces)}»"

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.gettext(msgid1 if n == 1 else msgid2)

    def pgettext(self, context: str, message: str) -> str:
        return self.gettext(message)


_language = ENGLISH
_translations = NullTranslations()


def language() -> str:
    return _language


def set_language(code: str, catalogue: NullTranslations | None = None) -> None:
    """English and the pseudo-language need no catalogue."""
    global _language, _translations
    _language = code
    _translations = catalogue or (_PseudoTranslations() if code == PSEUDO else NullTranslations())


def gettext(message: str) -> str:
    """A message in the player's language. An empty one stays empty, where gettext would give a catalogue's header."""
    return _translations.gettext(message) if message else ""


def ngettext(singular: str, plural: str, count: int) -> str:
    return _translations.ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short word with several meanings, such as "Spring"."""
    return _translations.pgettext(context, message)


def grouped(number: int) -> str:
    """A language that would read 1,250 as a fraction translates this without the comma."""
    return gettext("{number:,}").format(number=number)


def N_(message: str) -> str:
    """Marks a message for the catalogue without translating it yet."""
    return message
