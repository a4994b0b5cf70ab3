"""Failures that are the user's to mend, each told in one line and never as a traceback."""

from game.core.words import gettext

_LONGEST_PART = 300


def one_line(text: str) -> str:
    """Fit to print, whatever a file put into it: short, and with line breaks and control codes spelt out."""
    if len(text) > _LONGEST_PART:
        text = f"{text[: _LONGEST_PART // 2]}...{text[-_LONGEST_PART // 2 :]}"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


class CutawayError(Exception):
    """Its message is a whole sentence that can be shown to a player."""


class FileError(CutawayError):
    """A file, or pasted text, that cannot be used."""

    def __init__(self, source: object, cause: str, place: str = "") -> None:
        self.source, self.cause, self.place = str(source), one_line(cause), one_line(place)
        super().__init__(": ".join(part for part in (one_line(self.source), self.place, self.cause) if part))


class FileNote(FileError):
    """The file is in use, but not quite as it was made."""


class NewerFileError(FileError):
    """Written by a later release: not damaged, so it must be left as it is."""


class WriteError(FileError):
    """A file that could not be saved. Its `cause` is the system's reason alone."""

    def __str__(self) -> str:
        return gettext("{name} could not be saved ({cause})").format(name=one_line(self.source), cause=self.cause)
