"""Naming a puzzle, and sending it or a machine to a friend."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.words import gettext
from game.doomberg.play.library.design_files import LONGEST_NAME, tidy_name, tidy_text
from game.doomberg.play.library.saved_designs import Shelf
from game.doomberg.play.library.shared_item import Parcel, wrap
from game.doomberg.play.puzzles.files import LONGEST_IDEA
from game.doomberg.play.puzzles.puzzle import Puzzle
from game.doomberg.sim.design import Contraption
from game.stage.colours import PALE_GREEN
from game.stage.geometry import Rect
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face
from game.stage.widgets.field import TextField
from game.stage.widgets.overlay import overlay_above
from game.stage.widgets.sharing import ReplyingDialog, ShareDialog
from game.stage.widgets.working import work_then


def share(parent: Layer, shelf: Shelf, content: Contraption | Puzzle) -> None:
    """The machine is run first, for the score that goes with it."""

    def offer(parcel: Parcel) -> None:
        challenge = gettext("It carries a challenge: the score to beat is {score:,}.")
        note = challenge.format(score=parcel.claimed) if parcel.claimed else ""
        ShareDialog(parent, gettext("Share “{name}”").format(name=content.name), shelf.shareable(parcel), note)

    work_then(parent, gettext("Trying it out"), partial(wrap, content), offer, overlay_above(parent).notices.tell)


class NamingDialog(ReplyingDialog):
    def __init__(self, parent: Layer, puzzle: Puzzle, publish: Callable[[Puzzle], object]) -> None:
        super().__init__(parent, 440, gettext("Name your puzzle"))
        self._puzzle, self._publish = puzzle, publish
        field = partial(TextField, self.sheet, on_enter=self._done)
        line = gettext("A line to set the scene, if you like")
        self._idea = field("idea", Rect(-340, -48, 340, 4), prompt=line, longest=LONGEST_IDEA)
        line = gettext("A thought to give as the first hint, if you like")
        self._thought = field("thought", Rect(-340, 20, 340, 72), prompt=line, longest=LONGEST_IDEA)
        self._name = field(
            "name", Rect(-340, -116, 340, -64), value=puzzle.name, prompt=gettext("Its name"), longest=LONGEST_NAME
        )
        self._idea.focused = self._thought.focused = False
        Button(
            self.sheet, "publish", 0, 142, Face(260, 58, gettext("Keep and share"), "ui/tick", PALE_GREEN), self._done
        )

    def _done(self) -> None:
        self.close()
        name, idea = tidy_name(self._name.value) or gettext("My puzzle"), tidy_text(self._idea.value, LONGEST_IDEA)
        self._publish(replace(self._puzzle, name=name, idea=idea, thought=tidy_text(self._thought.value, LONGEST_IDEA)))
