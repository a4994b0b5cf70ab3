"""The lab's sheet for the mod in hand: its name, files to start from, what is amiss, and Export."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.errors import FileError
from game.core.mods.contents import warnings_about
from game.core.mods.manifest import LONGEST_NAME, Manifest
from game.core.paths import overlay
from game.core.words import N_, gettext, ngettext
from game.lab.host import Host
from game.lab.panel import LABEL
from game.stage.colours import DARK_GREEN, INK, PALE_GREEN, RED, darker, faded
from game.stage.geometry import Rect
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.field import TextField

_LEFT, _RIGHT = -400, 400
_HEADING = Style(23, faded(INK, 0.8))
_COPIES = {"shaders": N_("Our shaders"), "models": N_("Our models"), "sprites": N_("Our sprites")}
_MOST_WARNINGS = 3


class ModDialog(Dialog):
    def __init__(self, parent: Layer, lab: Host) -> None:
        super().__init__(parent, 880, 600, gettext("Your mod"), tilt_degrees=-0.4)
        self._lab = lab
        self.add_close_button()
        manifest, warnings = _read()
        self._name = self._add_field("mod-name", gettext("Name"), manifest.name, -176)
        self._author = self._add_field("mod-author", gettext("Author"), manifest.author, -110)
        self._author.focused = False
        self.sheet.text(gettext("Copy in something to start from"), _LEFT, -48, _HEADING, align=0, fit=800)
        starters: list[tuple[str, str, Callable[[], object]]] = [
            ("post", gettext("A whole-screen pass"), lab.start_post)
        ]
        starters += [(kind, gettext(label), partial(lab.fill_folder, kind)) for kind, label in _COPIES.items()]
        for place, (name, label, act) in enumerate(starters):
            face = Face(188, 48, label, style=LABEL, line=3, tilt_degrees=place % 3 - 1)
            Button(self.sheet, f"copy-{name}", -306 + 204 * place, 0, face, partial(self._close_then, act))
        self._list(warnings)
        face = Face(250, 58, gettext("Open folder"), "ui/folder", tilt_degrees=-1)
        Button(self.sheet, "mod-folder", -150, 240, face, lab.show_folder)
        face = replace(face, label=gettext("Export zip"), icon="ui/letter", colour=PALE_GREEN, tilt_degrees=1.2)
        Button(self.sheet, "mod-export", 150, 240, face, self._export)

    def _add_field(self, name: str, label: str, value: str, y: float) -> TextField:
        self.sheet.text(label, _LEFT, y, Style(28), align=0, fit=130)
        area = Rect(_LEFT + 140, y - 26, _RIGHT, y + 26)
        return TextField(self.sheet, name, area, value=value, longest=LONGEST_NAME, on_enter=self._export)

    def _list(self, warnings: list[str]) -> None:
        self.sheet.stroke([(_LEFT, 50), (_RIGHT, 50)], 1.6, faded(INK, 0.4), dash=(5, 6))
        lines = warnings[:_MOST_WARNINGS]
        if more := len(warnings) - len(lines):
            lines.append(ngettext("And {count} more.", "And {count} more.", more).format(count=more))
        for place, line in enumerate(lines):
            self.sheet.text(line, _LEFT, 76 + 27 * place, Style(21, darker(RED)), align=0, fit=800)
        if not lines:
            self.sheet.text(
                gettext("The game reads every file in it."), _LEFT, 80, Style(22, DARK_GREEN), align=0, fit=800
            )
        hint = gettext("Export saves your sliders, and takes the scene in view as the mod's picture.")
        self.sheet.text(hint, 0, 188, Style(20, faded(INK, 0.7)), fit=800)

    def _export(self) -> None:
        self._close_then(partial(self._lab.export, self._name.value, self._author.value))

    def _close_then(self, act: Callable[[], object]) -> None:
        self.close()
        act()


def _read() -> tuple[Manifest, list[str]]:
    if not (folder := overlay()):
        return Manifest(gettext("My mod")), []
    try:
        return Manifest.of(folder, folder.name), warnings_about(folder)
    except FileError as error:
        return Manifest.named(folder.name), [str(error)]
