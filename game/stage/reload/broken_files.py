"""The data files that are broken now, which the game is running on without."""

import contextlib
from collections.abc import Hashable, Iterator

from game.core.errors import FileError, FileNote


class BrokenFiles(dict[Hashable, FileError]):
    """Each error is kept under whatever it stops from loading, until that loads."""

    def distinct(self) -> list[FileError]:
        """A broken include stops many programs, and is one fault."""
        return list({str(error): error for error in self.values()}.values())

    def errors(self) -> list[FileError]:
        """Without the notes, whose files are in use."""
        return [error for error in self.distinct() if not isinstance(error, FileNote)]

    @contextlib.contextmanager
    def reporting(self, key: Hashable) -> Iterator[None]:
        self.pop(key, None)
        try:
            yield
        except FileError as error:
            self[key] = error
