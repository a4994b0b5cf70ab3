"""Takes in anything of ours, for any game: a pasted code or path, a recent download, or a file that is browsed for."""

import contextlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from game import catalog, importer
from game.core.files import Document
from game.core.mods.library import ModLibrary
from game.core.words import gettext
from game.stage.colours import INK, PALE_GREEN, WHITE, faded
from game.stage.geometry import Rect
from game.stage.input import clipboard
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.field import TextField
from game.stage.widgets.file_dialogs import ask_for_file, has_file_dialog
from game.stage.widgets.sharing import ReplyingDialog
from game.stage.widgets.working import work_then

_LONGEST_PASTE = 1_000_000
_PLACES = 6
_DOWNLOADS = ("*.json", "doom*.txt", "bridge*.txt", "*-mod.zip")
_QUIET = Style(21, faded(INK, 0.7))


def likely_files(outbox: Path) -> list[Path]:
    """Newest first: any that were exported, and those in Downloads that may be ours."""
    downloads = platformdirs.user_downloads_path()
    found: list[tuple[float, Path]] = []
    for folder, pattern in ((outbox, "*.json"), (outbox, "*.txt"), *((downloads, name) for name in _DOWNLOADS)):
        with contextlib.suppress(OSError):
            found += [(path.stat().st_mtime, path) for path in folder.glob(pattern)]
    paths = [path for _, path in sorted(found, reverse=True)]
    return [path for path in paths if path.suffix != ".txt" or path.with_suffix(".json") not in paths]


class ImportDialog(ReplyingDialog):
    def __init__(
        self,
        parent: Layer,
        outbox: Path,
        receive: Callable[[Document], object],
        mods: ModLibrary,
        show_mods: Callable[[], object],
    ) -> None:
        super().__init__(parent, 520, gettext("Import"))
        self._receive = receive
        self._mods, self._show_mods = mods, show_mods
        self._field = TextField(
            self.sheet,
            "code",
            Rect(-350, -160, 90, -108),
            prompt=gettext("A share code, a browser save or a file's path"),
            longest=_LONGEST_PASTE,
            on_enter=self._typed,
        )
        paste = Face(124, 52, gettext("Paste"), "ui/clipboard", tilt_degrees=-1)
        Button(self.sheet, "paste", 166, -134, paste, self._paste)
        take = Face(120, 52, gettext("Open"), "ui/tick", PALE_GREEN, tilt_degrees=1)
        Button(self.sheet, "open", 298, -134, take, self._typed)
        self._offer_files(outbox)

    def _offer_files(self, outbox: Path) -> None:
        files = likely_files(outbox)
        invitation = (
            gettext("Or pick a file from Downloads, or from\n{folder}")
            if files
            else gettext("Files show up here once they are in Downloads, or in\n{folder}")
        )
        self.sheet.text(invitation.format(folder=outbox), 0, -62, _QUIET, fit=700)
        offered: list[tuple[str, str, str, Callable[[], object]]] = [
            (f"file-{place}", path.name[:40], "ui/letter", partial(self._open, path))
            for place, path in enumerate(files)
        ]
        if has_file_dialog():
            browse = partial(ask_for_file, self, gettext("Import"), ("*.json", "*.txt", "*.toml", "*.zip"), self._open)
            offered.insert(0, ("browse", gettext("Browse…"), "ui/folder", browse))
        for place, (name, label, icon, press) in enumerate(offered[:_PLACES]):
            face = Face(340, 44, label, icon, WHITE, 0.8, style=Style(21), line=2.6)
            Button(self.sheet, name, (place % 2 - 0.5) * 356, 10 + place // 2 * 56, face, press)

    def _paste(self) -> None:
        if text := clipboard.paste().strip():
            self._field.value = " ".join(text.splitlines())
            self._take(text, partial(importer.document_pasted, text))
        else:
            self.refuse(gettext("The clipboard is empty, or there is none here. A file works too."))

    def _typed(self) -> None:
        text = self._field.value.strip()
        self._take(text, partial(importer.document_pasted, text))

    def _open(self, path: Path) -> None:
        self._take(str(path), partial(importer.document_in_file, path))

    def _take(self, named: str, read: Callable[[], Document]) -> None:
        def hand_over(document: Document) -> None:
            self.close()
            self._receive(document)

        def show_added(mod: object) -> None:
            self.close()
            self._show_mods()

        if path := importer.mod_named(named):
            work_then(self, gettext("Adding a mod"), partial(self._mods.add, path), show_added, self.refuse)
        else:
            work_then(self, gettext("Opening"), lambda: catalog.validated(read()), hand_over, self.refuse)
