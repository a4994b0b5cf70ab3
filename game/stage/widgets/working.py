"""A progress bar with a Cancel button, for work that takes longer than a player should wait in silence."""

from collections.abc import Callable
from typing import Generic, TypeVar

from game.core.errors import CutawayError
from game.core.job import Job
from game.core.words import gettext
from game.stage.colours import CREAM, GREEN
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.text.layout import Style
from game.stage.widgets.button import Button, Face
from game.stage.widgets.dialog import Dialog

T = TypeVar("T")

_UNANNOUNCED_S = 0.1
_SLICE_S = 0.03
_BAR_PX = 440


class ProgressDialog(Dialog):
    def __init__(self, parent: Layer, title: str, *, leave: str = "") -> None:
        super().__init__(parent, 560, 290, title, order=300)
        self._bar = Canvas(self.sheet)
        Button(self.sheet, "cancel", 0, 88, Face(190, 56, leave or gettext("Cancel"), "ui/cross"), self.close)

    def show_share(self, share: float) -> None:
        if self._bar.cleared_for(share):
            self._bar.card(0, -6, _BAR_PX + 14, 40, CREAM, radius=20, lip=0, shadow=0)
            self._bar.patch((share - 1) * _BAR_PX / 2, -6, share * _BAR_PX, 26, GREEN, radius=13)
            self._bar.text(f"{share:.0%}", 0, -6, Style(24, weight=0.3))


class Working(ProgressDialog, Generic[T]):
    def __init__(self, parent: Layer, title: str, job: Job[T], finish: Callable[[], object]) -> None:
        super().__init__(parent, title)
        self._job, self._finish = job, finish

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if not self._job.done and self._job.run_for(_SLICE_S):
            self.context.later(self._end)
        self.show_share(self._job.share)

    def remove(self) -> None:
        self._job.cancel()
        super().remove()

    def _end(self) -> None:
        if self.parent:
            self.close()
            self._finish()


def work_then(
    parent: Layer, title: str, work: Callable[[], T], then: Callable[[T], object], refused: Callable[[str], object]
) -> None:
    """Hands what `work` returns to `then`, or its CutawayError's message to `refused`. Quick work shows no dialog.

    The work must draw nothing, and change nothing that a cancel would have to undo.
    """
    job = Job(work)

    def finish() -> None:
        try:
            result = job.result()
        except CutawayError as error:
            refused(str(error))
        else:
            then(result)

    if job.run_for(_UNANNOUNCED_S):
        finish()
    else:
        Working(parent, title, job, finish)
