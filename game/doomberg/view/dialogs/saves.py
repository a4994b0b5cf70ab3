"""The Saves dialog: name and keep the open machine, load or delete others, share and import."""

from collections.abc import Callable
from dataclasses import replace

from game.core.words import gettext
from game.doomberg.play.editor.editor import Editor
from game.doomberg.play.library.design_files import LONGEST_NAME, tidy_name
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.sim.design import Contraption
from game.doomberg.view.dialogs.gallery import Gallery
from game.doomberg.view.dialogs.sharing import share
from game.stage.colours import DARK_GREEN, PALE_GREEN
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog, ask, ask_to_delete
from game.stage.widgets.field import TextField

_RECEIPT = Style(21, DARK_GREEN, weight=0.25)


class SavesDialog(Dialog):
    def __init__(
        self,
        parent: Layer,
        shelf: Shelf,
        editor: Editor,
        load: Callable[[Contraption], object],
        ask_to_import: Callable[[], object],
        on_save: Callable[[Contraption], object],
        on_delete: Callable[[str], object],
    ) -> None:
        super().__init__(parent, 1000, 580, gettext("Your machines"))
        self._shelf, self._editor, self._load = shelf, editor, load
        self._ask_to_import, self._on_save, self._on_delete = ask_to_import, on_save, on_delete
        self.add_close_button()
        self._name = TextField(
            self.sheet,
            "name",
            Rect(-452, -196, -66, -144),
            value=editor.design.name,
            prompt=gettext("Name this machine"),
            longest=LONGEST_NAME,
            on_enter=self._save,
        )
        Button(
            self.sheet,
            "save",
            26,
            -170,
            Face(150, 54, gettext("Save"), "ui/folder", PALE_GREEN, tilt_degrees=-1.5),
            self._save,
        )
        Button(
            self.sheet,
            "share",
            204,
            -170,
            Face(156, 54, gettext("Share"), "doomberg/letter", tilt_degrees=1),
            self._share,
        )
        Button(
            self.sheet,
            "import",
            374,
            -170,
            Face(156, 54, gettext("Import"), "doomberg/inbox", tilt_degrees=-1),
            self._import,
        )
        self._receipt = Canvas(self.sheet)
        self._gallery = Gallery(self.sheet, self._pick, self._delete)
        self._gallery.place(0, 62)
        self._refresh(editor.design.name)

    def _refresh(self, turn_to: str | None = None) -> None:
        self._gallery.show([(design, "") for design in self._shelf.designs()], turn_to)

    def _named(self) -> Contraption:
        """The open machine under the typed name, or if there is none a free one, for players with no keyboard."""
        return replace(self._editor.design, name=tidy_name(self._name.value) or self._shelf.free_name())

    def _save(self) -> None:
        design = self._named()
        if self._shelf.load(design.name) in (None, design):
            self._write(design)
        else:
            ask(
                self,
                gettext("There is already a machine called “{name}”.").format(name=design.name),
                gettext("Replace"),
                lambda: self._write(design),
            )

    def _write(self, design: Contraption) -> None:
        self._editor.rename(design.name)
        self._name.value = design.name
        self._receipt.clear()
        if self._shelf.save(design):
            self._on_save(design)
            self._receipt.sprite("ui/tick", -438, -124, scale=0.6)
            self._receipt.text(
                gettext("Saved “{name}”.").format(name=design.name), -422, -125, _RECEIPT, align=0, fit=860
            )
            self.context.mixer.play("ui/notice")
        self._refresh(design.name)

    def _pick(self, design: Contraption) -> None:
        self.close()
        self._load(design)

    def _delete(self, design: Contraption) -> None:
        def delete() -> None:
            self._shelf.delete(design.name)
            self._on_delete(design.name)
            self._receipt.clear()
            self._refresh()

        ask_to_delete(self, design.name, delete)

    def _share(self) -> None:
        share(self, self._shelf, self._named())

    def _import(self) -> None:
        self.close()
        self._ask_to_import()
