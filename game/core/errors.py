"""Failures that are the user's to mend, each told in one line and never as a traceback."""


class CutawayError(Exception):
    """Its message is a whole sentence that can be shown to a player."""


class FileError(CutawayError):
    """A file, or pasted text, that cannot be used."""

    def __init__(self, source: object, cause: str, place: str = "") -> None:
        self.source, self.cause, self.place = str(source), cause, place
        super().__init__(": ".join(part for part in (self.source, place, cause) if part))


class NewerFileError(FileError):
    """Written by a later release: not damaged, so it must be left as it is."""
