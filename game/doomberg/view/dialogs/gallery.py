"""Pages of machines as thumbnails: the player's saves, or the shipped ideas."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from game.core.rulesets import FIRST_RULES
from game.core.words import gettext
from game.doomberg.play.designs import is_classic
from game.doomberg.play.examples import examples
from game.doomberg.sim.design import Contraption
from game.doomberg.view.dialogs.thumbnail import draw_thumbnail
from game.stage.colours import INK, KRAFT, WHITE, faded
from game.stage.geometry import Rect
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, wrapped
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import Dialog

COLUMNS, PAGE_SIZE = 4, 8
QUIET = Style(22, faded(INK, 0.65))
_WIDTH, _PICTURE_HEIGHT = 214, 104


def name_of(design: Contraption) -> str:
    """A shipped machine's name is translated, and a player's never is."""
    shipped = any(example.design == design for example in examples().values())
    return gettext(design.name) if shipped else design.name


class _MachineButton(Button):
    def __init__(
        self,
        parent: Layer,
        name: str,
        x: float,
        y: float,
        design: Contraption,
        note: str,
        on_press: Callable[[], object],
    ) -> None:
        face = Face(_WIDTH, 204 if note else 152, colour=WHITE, line=3, tilt_degrees=1.3 * math.sin(x + y))
        super().__init__(parent, name, x, y, face, on_press)
        self._design, self._note = design, note

    def paint(self) -> None:
        self.paint_paper()
        top = 9 - self.face.height / 2
        draw_thumbnail(self, self._design, Rect(9 - _WIDTH / 2, top, _WIDTH / 2 - 9, top + _PICTURE_HEIGHT))
        self.text(name_of(self._design), 0, top + _PICTURE_HEIGHT + 17, Style(22, weight=0.25), fit=_WIDTH - 18)
        if is_classic(self._design):
            self.card(_WIDTH / 2 - 42, top + 6, 72, 22, KRAFT, radius=3, line=1.8, angle=0.08, lip=0, shadow=2)
            self.text(gettext("classic"), _WIDTH / 2 - 42, top + 5, Style(18, weight=0.25), angle=0.08, fit=64)
        small = Style(16, faded(INK, 0.75))
        self.text(wrapped(self._note, small, _WIDTH - 20), 0, top + _PICTURE_HEIGHT + 57, small)


class Gallery(Canvas):
    """Its origin is its middle."""

    def __init__(
        self,
        parent: Layer,
        on_pick: Callable[[Contraption], object],
        on_delete: Callable[[Contraption], object] | None = None,
    ) -> None:
        super().__init__(parent)
        self._on_pick, self._on_delete = on_pick, on_delete
        self._entries: Sequence[tuple[Contraption, str]] = ()
        self._page = 0

    def show(self, entries: Sequence[tuple[Contraption, str]], turn_to: str | None = None) -> None:
        """Each entry is a design and a note. `turn_to` names the one whose page opens."""
        self._entries = entries
        names = [design.name for design, _ in entries]
        self._turn(names.index(turn_to) // PAGE_SIZE if turn_to in names else self._page)

    def _turn(self, page: int) -> None:
        pages = max(1, math.ceil(len(self._entries) / PAGE_SIZE))
        self._page = page % pages
        self.clear()
        for child in self.children[:]:
            child.remove()
        for place, (design, note) in enumerate(self._entries[self._page * PAGE_SIZE :][:PAGE_SIZE]):
            x, y = (place % COLUMNS - 1.5) * (_WIDTH + 16), (place // COLUMNS - 0.5) * (222 if note else 170)
            _MachineButton(self, f"load-{place}", x, y, design, note, partial(self._on_pick, design)).arrive(
                0.025 * place
            )
            if self._on_delete:
                face = Face(36, 36, icon="ui/bin", icon_scale=0.7, round=True, line=2.4)
                Button(self, f"delete-{place}", x - 94, y - 64, face, partial(self._on_delete, design))
        if not self._entries:
            self.sprite("ui/folder", 0, -40, scale=2.2)
            self.text(gettext("No machines saved yet. Give this one a name, and press Save."), 0, 24, QUIET, fit=900)
        if pages > 1:
            self.text(
                gettext("Page {page} of {pages}").format(page=self._page + 1, pages=pages),
                0,
                232 if self._entries[0][1] else 186,
                QUIET,
            )
            for step, name in ((-1, "back"), (1, "next")):
                Button(
                    self,
                    f"page-{name}",
                    step * 494,
                    0,
                    round_face(50, f"ui/{name}"),
                    partial(self._turn, self._page + step),
                )


class IdeasDialog(Dialog):
    def __init__(self, parent: Layer, load: Callable[[Contraption], object]) -> None:
        super().__init__(parent, 1000, 600, gettext("Ideas to try"))
        self.add_close_button()
        self._load = load
        gallery = Gallery(self.sheet, self._pick)
        gallery.place(0, 20)
        classics_last = sorted(examples().values(), key=lambda example: example.design.rules == FIRST_RULES)
        gallery.show([(example.design, gettext(example.lesson)) for example in classics_last])

    def _pick(self, design: Contraption) -> None:
        self.close()
        self._load(design)
