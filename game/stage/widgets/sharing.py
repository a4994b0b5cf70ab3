"""Sending something to a friend, as a share code or as a file."""

import textwrap
from collections.abc import Callable
from pathlib import Path

from game.core.errors import CutawayError
from game.core.shareable import Shareable
from game.core.storage import write_document
from game.core.words import N_, gettext
from game.stage.colours import DARK_GREEN, PALE_GREEN, RED, WHITE
from game.stage.input import clipboard
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.file_dialogs import ask_where_to_save, has_file_dialog, show_file

_CODE_COLUMNS, _CODE_LINES = 48, 7
_EXPORTED = N_("Exported to {path}")


class ReplyingDialog(Dialog):
    """A dialog with a line at its foot for saying how things went."""

    def __init__(self, parent: Layer, height: float, title: str) -> None:
        super().__init__(parent, 780, height, title, dim=0.35, tilt_degrees=0.8)
        self.add_close_button()
        self._reply = Canvas(self.sheet)
        self._reply.place(0, height / 2 - 50)
        self.reply = ""
        self._beneath = parent.sheet if isinstance(parent, Dialog) else None
        if self._beneath:
            self._beneath.visible = False  # or its title and its cross would stick out

    def close(self) -> None:
        if self._beneath:
            self._beneath.visible = True
        super().close()

    def say(self, message: str, colour: str = DARK_GREEN) -> None:
        self.reply, style = message, Style(20, colour, weight=0.2)
        self._reply.clear()
        self._reply.text(wrapped(message[:240], style, 720), 0, 0, style)

    def refuse(self, message: str) -> None:
        self.say(message, RED)
        self.context.mixer.play("ui/deny")


class ShareDialog(ReplyingDialog):
    def __init__(self, parent: Layer, title: str, shared: Shareable, note: str = "") -> None:
        super().__init__(parent, 500, title)
        self._shared = shared
        self._exported: Path | None = None
        self.say(note)
        lines = textwrap.wrap(
            shared.code, _CODE_COLUMNS, max_lines=_CODE_LINES, placeholder="…", break_on_hyphens=False
        )
        self.sheet.card(0, -52, 700, 196, WHITE, line=2.4, lip=0, shadow=0, dash=8)
        self.sheet.text("\n".join(lines), 0, -52, Style(20, font=SHOUT, weight=0), fit=670)
        self._buttons = Canvas(self.sheet)
        self._lay_out_buttons()

    def _lay_out_buttons(self) -> None:
        offered: list[tuple[str, str, str, Callable[[], object]]] = [
            ("copy", gettext("Copy code"), "ui/clipboard", self._copy)
        ]
        if path := self._exported:
            offered.append(("show", gettext("Show file"), "ui/folder", lambda: show_file(self, path)))
        else:
            offered.append(("export", gettext("Export file"), "ui/letter", self._export))
        if has_file_dialog():
            offered.append(("export-as", gettext("Export to…"), "ui/folder", self._ask_where))
        self._buttons.remove()
        self._buttons = Canvas(self.sheet)
        for place, (name, label, icon, press) in enumerate(offered):
            face = Face(
                226, 56, label, icon, PALE_GREEN if name == "copy" else WHITE, tilt_degrees=(-1.2, 1.0)[place % 2]
            )
            Button(self._buttons, name, (place - (len(offered) - 1) / 2) * 242, 104, face, press)

    def _copy(self) -> None:
        if clipboard.copy(self._shared.code):
            self.say(gettext("Copied. Your friend can paste it under Import."))
        else:
            self._export(N_("There is no clipboard here, so the code is in a .txt file beside {path}"))

    def _ask_where(self) -> None:
        ask_where_to_save(self, gettext("Export file"), ".json", lambda path: self._export(chosen=path))

    def _export(self, receipt: str = _EXPORTED, chosen: Path | None = None) -> None:
        try:
            if chosen:
                write_document(chosen, self._shared.data, keep_previous=False)
            self._exported = chosen or self._shared.export()
        except CutawayError as error:
            self.refuse(str(error))
        else:
            self.say(gettext(receipt).format(path=self._exported))
            self._lay_out_buttons()
