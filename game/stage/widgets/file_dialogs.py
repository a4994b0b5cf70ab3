"""The system's own file dialogs. Each is asked in a thread, so that our window stays alive behind it."""

import functools
import importlib
import threading
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from game.core.desktop import show_in_folder
from game.core.words import gettext
from game.stage.colours import PALE_GREEN
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.overlay import overlay_above


@functools.cache
def _system_dialogs() -> Any:
    try:
        return importlib.import_module("crossfiledialog")
    except Exception:  # it raises an error of its own where Linux has neither zenity nor kdialog
        return None


def has_file_dialog() -> bool:
    return _system_dialogs() is not None


def ask_for_file(parent: Layer, title: str, patterns: Sequence[str], then: Callable[[Path], object]) -> None:
    """`patterns` are such as `*.zip`. `then` is called only if a file is chosen."""
    _Asking(parent, lambda: _system_dialogs().open_file(title, filter=list(patterns)), then)


def ask_where_to_save(parent: Layer, title: str, suffix: str, then: Callable[[Path], object]) -> None:
    """A name that lacks `suffix` is given it, and a number too if that would replace a file unasked."""

    def with_suffix(chosen: Path) -> None:
        path, number = chosen, 0
        while path.suffix.lower() != suffix or (number and path.exists()):
            number += 1
            path = chosen.with_name(f"{chosen.name}{f'-{number}' if number > 1 else ''}{suffix}")
        then(path)

    _Asking(parent, lambda: _system_dialogs().save_file(title), with_suffix)


def show_file(parent: Layer, path: Path) -> None:
    if not show_in_folder(path):
        notice = gettext("There is no file manager here. The file is {path}")
        overlay_above(parent).notices.tell(notice.format(path=path))


def tell_of_file(parent: Layer, title: str, path: Path) -> None:
    """Says where a file has been written, with a button that shows it."""
    dialog = Dialog(parent, 740, 320, title, order=200)
    style = Style(24)
    dialog.sheet.text(wrapped(str(path), style, 660), 0, -14, style)
    show = Face(230, 58, gettext("Show file"), "ui/folder", tilt_degrees=-1)
    Button(dialog.sheet, "show", -120, 102, show, lambda: show_file(dialog, path))
    done = Face(180, 58, gettext("OK"), "ui/tick", PALE_GREEN, tilt_degrees=1.5)
    Button(dialog.sheet, "ok", 130, 102, done, dialog.close, action="confirm")


class _Asking(Dialog):
    def __init__(self, parent: Layer, ask: Callable[[], str | None], then: Callable[[Path], object]) -> None:
        super().__init__(parent, 560, 250, order=300)
        self._chosen: str | None = None
        self._then = then
        style = Style(28)
        self.sheet.text(wrapped(gettext("Choose in the window that has just opened."), style, 480), 0, -40, style)
        Button(self.sheet, "cancel", 0, 66, Face(190, 56, gettext("Cancel"), "ui/cross"), self.close)
        self._thread = threading.Thread(target=lambda: setattr(self, "_chosen", ask()), daemon=True)
        self._thread.start()

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if not self._thread.is_alive():
            self.context.later(self._end)

    def _end(self) -> None:
        if self.parent:
            self.close()
            if self._chosen:
                self._then(Path(self._chosen))
