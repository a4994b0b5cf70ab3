"""Asks for a mod's zip or folder."""

from collections.abc import Callable
from pathlib import Path

from game.core.desktop import path_in
from game.core.mods.library import Mod, ModLibrary
from game.core.words import gettext
from game.stage.colours import PALE_GREEN, RED, darker
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.field import TextField
from game.stage.widgets.file_dialogs import ask_for_file, has_file_dialog
from game.stage.widgets.working import work_then

_ROOM_PX = 660
_HINT, _REFUSAL = Style(24), Style(22, darker(RED))


class AddModDialog(Dialog):
    def __init__(self, parent: Layer, library: ModLibrary, on_added: Callable[[Mod], object]) -> None:
        super().__init__(parent, 740, 400, gettext("Add a mod"), order=200)
        self._library, self._on_added = library, on_added
        self.add_close_button()
        self._message = Canvas(self.sheet)
        self._say(gettext("A mod is a zip or a folder. You can also put it straight into your mods folder."), _HINT)
        area, prompt = Rect(-330, -96, 330, -42), gettext("Paste its path here")
        self._field = TextField(self.sheet, "mod-path", area, prompt=prompt, longest=1000, on_enter=self._add_typed)
        add = Face(220, 58, gettext("Add"), "ui/tick", PALE_GREEN, tilt_degrees=1.5)
        Button(self.sheet, "mod-add", 140 * has_file_dialog(), 138, add, self._add_typed)
        if has_file_dialog():
            browse = Face(270, 58, gettext("Choose a file"), "ui/folder", tilt_degrees=-1)
            Button(self.sheet, "mod-browse", -140, 138, browse, self._browse)

    def _browse(self) -> None:
        ask_for_file(self.overlay, gettext("Add a mod"), ("*.zip", "mod.toml"), self._add)

    def _add_typed(self) -> None:
        if self._field.value.strip():
            self._add(path_in(self._field.value))
        else:
            self._refuse(gettext("Type or paste the path of a mod first."))

    def _add(self, path: Path) -> None:
        work_then(self.overlay, gettext("Adding a mod"), lambda: self._library.add(path), self._added, self._refuse)

    def _added(self, mod: Mod) -> None:
        self.close()
        self._on_added(mod)

    def _refuse(self, message: str) -> None:
        self.context.mixer.play("ui/deny")
        self._say(message if len(message) < 260 else f"…{message[-259:]}", _REFUSAL)

    def _say(self, message: str, style: Style) -> None:
        self.message = message
        self._message.clear()
        self._message.text(wrapped(message, style, _ROOM_PX), 0, 32, style, fit=_ROOM_PX)
