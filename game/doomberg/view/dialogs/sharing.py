"""Sending a machine or a puzzle to a friend, and taking one in: by share code or by file."""

import textwrap
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import pyperclip

from game.core.errors import CutawayError
from game.core.words import N_, gettext
from game.doomberg.play.library.design_files import LONGEST_NAME, tidy_name, tidy_text
from game.doomberg.play.library.saved_designs import Shelf, parcels_in_file
from game.doomberg.play.library.shared_item import Parcel, parcels_in_text, wrap
from game.doomberg.play.puzzles.files import LONGEST_IDEA
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Contraption
from game.doomberg.view.dialogs.gallery import QUIET
from game.stage.colours import DARK_GREEN, PALE_GREEN, RED, WHITE
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, wrapped
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog
from game.stage.widgets.field import TextField
from game.stage.widgets.overlay import overlay_above

_CODE_COLUMNS, _CODE_LINES = 48, 7
_LONGEST_PASTE = 1_000_000
_FILES_SHOWN = 6
_EXPORTED = N_("Exported to {path}")


def pasted() -> str:
    try:
        return str(pyperclip.paste())
    except pyperclip.PyperclipException:
        return ""


class _Sheet(Dialog):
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
        if colour == RED:
            self.context.mixer.play("ui/deny")


def share(parent: Layer, shelf: Shelf, content: Contraption | Puzzle) -> None:
    try:
        ShareDialog(parent, shelf, wrap(content))
    except CutawayError as refusal:
        overlay_above(parent).notices.tell(str(refusal))


class NamingDialog(_Sheet):
    def __init__(self, parent: Layer, puzzle: Puzzle, publish: Callable[[Puzzle], object]) -> None:
        super().__init__(parent, 380, gettext("Name your puzzle"))
        self._puzzle, self._publish = puzzle, publish
        field = partial(TextField, self.sheet, on_enter=self._done, paste=pasted)
        line = gettext("A line to set the scene, if you like")
        self._idea = field("idea", Rect(-340, -14, 340, 38), prompt=line, longest=LONGEST_IDEA)
        self._name = field(
            "name", Rect(-340, -86, 340, -34), value=puzzle.name, prompt=gettext("Its name"), longest=LONGEST_NAME
        )
        self._idea.focused = False
        Button(
            self.sheet, "publish", 0, 112, Face(260, 58, gettext("Keep and share"), "ui/tick", PALE_GREEN), self._done
        )

    def _done(self) -> None:
        self.close()
        name, idea = tidy_name(self._name.value) or gettext("My puzzle"), tidy_text(self._idea.value, LONGEST_IDEA)
        self._publish(replace(self._puzzle, name=name, idea=idea))


class ShareDialog(_Sheet):
    def __init__(self, parent: Layer, shelf: Shelf, parcel: Parcel) -> None:
        super().__init__(parent, 500, gettext("Share “{name}”").format(name=parcel.content.name))
        self._shelf, self._parcel, self._code = shelf, parcel, parcel.code()
        if parcel.claimed:
            self.say(gettext("It carries a challenge: the score to beat is {score:,}.").format(score=parcel.claimed))
        lines = textwrap.wrap(self._code, _CODE_COLUMNS, max_lines=_CODE_LINES, placeholder="…", break_on_hyphens=False)
        self.sheet.card(0, -52, 700, 196, WHITE, line=2.4, lip=0, shadow=0, dash=8)
        self.sheet.text("\n".join(lines), 0, -52, Style(20, font=SHOUT, weight=0), fit=670)
        copy = Face(240, 56, gettext("Copy code"), "doomberg/copy", PALE_GREEN, tilt_degrees=-1.2)
        Button(self.sheet, "copy", -136, 104, copy, self._copy)
        Button(
            self.sheet,
            "export",
            136,
            104,
            Face(240, 56, gettext("Export file"), "ui/folder", tilt_degrees=1),
            self._export,
        )

    def _copy(self) -> None:
        try:
            pyperclip.copy(self._code)
        except pyperclip.PyperclipException:
            self._export(N_("There is no clipboard here, so the code is in a .txt file beside {path}"))
        else:
            self.say(gettext("Copied. Your friend can paste it under Saves, Import."))

    def _export(self, receipt: str = _EXPORTED) -> None:
        try:
            self.say(gettext(receipt).format(path=self._shelf.export(self._parcel)))
        except CutawayError as error:
            self.say(str(error), RED)


class ImportDialog(_Sheet):
    def __init__(self, parent: Layer, shelf: Shelf, adopt: Callable[[list[Parcel]], object]) -> None:
        super().__init__(parent, 520, gettext("Import a machine or puzzle"))
        self._adopt = adopt
        prompt = gettext("A share code, a browser save or a file's path")
        self._field = TextField(
            self.sheet,
            "code",
            Rect(-350, -160, 90, -108),
            prompt=prompt,
            longest=_LONGEST_PASTE,
            on_enter=self._typed,
            paste=pasted,
        )
        Button(
            self.sheet,
            "paste",
            166,
            -134,
            Face(124, 52, gettext("Paste"), "doomberg/copy", tilt_degrees=-1),
            self._paste,
        )
        Button(
            self.sheet,
            "open",
            298,
            -134,
            Face(120, 52, gettext("Open"), "ui/tick", PALE_GREEN, tilt_degrees=1),
            self._typed,
        )
        files = shelf.importable()[:_FILES_SHOWN]
        invitation = (
            gettext("Or pick a file from Downloads, or from\n{folder}")
            if files
            else gettext("Files show up here once they are in Downloads, or in\n{folder}")
        )
        self.sheet.text(invitation.format(folder=shelf.outbox), 0, -62, QUIET, fit=700)
        for place, path in enumerate(files):
            face = Face(340, 44, path.name[:40], "doomberg/letter", WHITE, 0.8, style=Style(21), line=2.6)
            x, y = (place % 2 - 0.5) * 356, 10 + place // 2 * 56
            Button(self.sheet, f"file-{place}", x, y, face, partial(self._take, partial(parcels_in_file, path)))

    def _paste(self) -> None:
        if text := pasted().strip():
            self._field.value = " ".join(text.splitlines())
            self._typed()
        else:
            self.say(gettext("The clipboard is empty, or there is none here. A file works too."), RED)

    def _typed(self) -> None:
        text = self._field.value.strip()
        is_path = text.strip("\"'").lower().endswith((".json", ".toml", ".txt"))
        self._take(partial(parcels_in_file, Path(text.strip("\"'"))) if is_path else partial(parcels_in_text, text))

    def _take(self, read: Callable[[], list[Parcel]]) -> None:
        try:
            parcels = read()
        except CutawayError as error:
            self.say(str(error), RED)
        else:
            self.close()
            self._adopt(parcels)
