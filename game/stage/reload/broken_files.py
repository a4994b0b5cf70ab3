"""The data files that are broken now, which the game is running on without."""

from collections.abc import Hashable

from game.core.errors import FileError


class BrokenFiles(dict[Hashable, FileError]):
    """Each error is kept under whatever it stops from loading, until that loads."""

    def distinct(self) -> list[FileError]:
        """A broken include stops many programs, and is one fault."""
        return list({str(error): error for error in self.values()}.values())
