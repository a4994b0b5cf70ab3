"""The puzzle maker's rules: whether it has zones, how it must end, how long its chain must be, and its decoys."""

from dataclasses import replace
from functools import partial
from typing import Any

from game.core.words import gettext
from game.doomberg.play.designs import is_classic, kinds_for
from game.doomberg.play.editor.marks import MOST_DECOYS, MOST_LINKS, PuzzleMarks
from game.doomberg.sim.design import Kind
from game.doomberg.sim.parts import PARTS
from game.doomberg.view.dialogs.gallery import QUIET
from game.doomberg.view.scene.part_drawing import draw_portrait
from game.stage.colours import CARD, YELLOW
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face, round_face
from game.stage.widgets.dialog import Dialog

_LABEL, _VALUE = Style(26, weight=0.3), Style(25, weight=0.2)
_LEFT, _VALUE_X, _COLUMNS, _PITCH_PX = -480, 250, 14, 69


class TermsDialog(Dialog):
    def __init__(self, parent: Layer, marks: PuzzleMarks) -> None:
        super().__init__(parent, 1040, 570, gettext("Rules of your puzzle"))
        self.add_close_button()
        self._marks, self._values = marks, Canvas(self.sheet)
        used = {part.type for part in marks.design.parts}
        self._finishers = [None, *(kind for kind in Kind if kind in used and PARTS[kind].counts and PARTS[kind].doom)]
        rows = [("zones", gettext("Parts may go"), self._switch_zones)]
        if not is_classic(marks.design):
            rows += [("finish", gettext("The last blow comes from"), self._turn_finisher)]
            rows += [("links", gettext("Links in the chain, at least"), self._count_links)]
        self._rows = len(rows)
        for row, (name, label, change) in enumerate(rows):
            self.sheet.text(label, _LEFT, self._y_of(row), _LABEL, align=0, fit=500)
            for step, way in ((-1, "back"), (1, "next")):
                x = _VALUE_X + step * 190
                Button(
                    self.sheet, f"{name}-{way}", x, self._y_of(row), round_face(42, f"ui/{way}"), partial(change, step)
                )
        decoys = gettext("Decoys for the tray, up to {count}").format(count=MOST_DECOYS)
        self.sheet.text(decoys, _LEFT, 10, _LABEL, align=0, fit=900)
        toys = [kind for kind in kinds_for(marks.design) if PARTS[kind].counts or PARTS[kind].connects]
        self._decoys: dict[Kind, Button] = {}
        for place, kind in enumerate(toys):
            x, y = _LEFT + 31 + place % _COLUMNS * _PITCH_PX, 68 + place // _COLUMNS * 68
            button = Button(
                self.sheet, f"decoy-{kind}", x, y, Face(63, 60, line=2.4), partial(self._toggle_decoy, kind)
            )
            portrait = Canvas(button)
            portrait.place(1, 7)
            draw_portrait(portrait, kind, marks.design.set, spent=False)
            self._decoys[kind] = button
        note = gettext("A cat on the stage has to be spared, and a twin has to be doomed too. Both are under Build.")
        self.sheet.text(note, 0, 222, QUIET, fit=980)
        self._change()

    def _y_of(self, row: int) -> float:
        return -160 + row * 54

    def _switch_zones(self, step: int) -> None:
        self._change(anywhere=not self._marks.terms.anywhere)

    def _turn_finisher(self, step: int) -> None:
        choices, now = self._finishers, self._marks.terms.finish_with
        self._change(finish_with=choices[((choices.index(now) if now in choices else 0) + step) % len(choices)])

    def _count_links(self, step: int) -> None:
        self._change(least_links=min(max(self._marks.terms.least_links + step, 0), MOST_LINKS))

    def _toggle_decoy(self, kind: Kind) -> None:
        others = tuple(decoy for decoy in self._marks.terms.decoys if decoy is not kind)
        self._change(decoys=others if kind in self._marks.terms.decoys else (*others, kind)[-MOST_DECOYS:])

    def _change(self, **changes: Any) -> None:
        terms = self._marks.terms = replace(self._marks.terms, **changes)
        values = (
            gettext("anywhere") if terms.anywhere else gettext("only in zones"),
            gettext(PARTS[terms.finish_with].label) if terms.finish_with else gettext("anything"),
            str(terms.least_links) if terms.least_links else gettext("any number"),
        )
        self._values.clear()
        for row, value in enumerate(values[: self._rows]):
            self._values.text(value, _VALUE_X, self._y_of(row), _VALUE, fit=320)
        for kind, button in self._decoys.items():
            button.change(colour=YELLOW if kind in terms.decoys else CARD)
