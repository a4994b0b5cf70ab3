"""The second player's seat: one button takes it and gives it up, at any moment."""

from collections.abc import Callable

from game.bruce.sim.commands import APPRENTICE, Command, Join, Leave
from game.bruce.sim.snapshot import Snapshot
from game.bruce.view.looks.plumbers import PLUMBER_LOOKS
from game.bruce.view.palette import CREAM
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.stage import Stage
from game.stage.widgets.button import Button, round_face
from game.stage.widgets.pad_glyphs import draw_glyph

_PAD_BUTTON = "y"
JOIN_KEYS = ("j", f"pad-{_PAD_BUTTON}")
_AT = (52, 668)
_NO_DEVICE = -1
"""It keeps her seat from shift to shift while she has no hand of her own."""


class ApprenticeSeat(Layer):
    """With no pad to share the game with, she joins with no hand of her own, and the mouse commands both."""

    def __init__(
        self, parent: Layer, stage: Stage, now: Callable[[], Snapshot], send: Callable[[Command], None]
    ) -> None:
        super().__init__(parent)
        self._stage, self._now, self._send = stage, now, send
        Button(self, "apprentice", *_AT, round_face(64, PLUMBER_LOOKS[APPRENTICE].tag, CREAM), self.toggle)
        self._marks = Canvas(self)
        stage.pads.colour_hands({who: look.colour for who, look in enumerate(PLUMBER_LOOKS)})

    @property
    def _she_is_in(self) -> bool:
        return len(self._now().plumbers) > 1

    @property
    def one_hand_for_both(self) -> bool:
        return self._she_is_in and (not self._stage.pads.pointers or self._stage.input.who(_NO_DEVICE) == APPRENTICE)

    def carry_on(self) -> None:
        """As a shift opens: a seated player stays in, and a resumed apprentice is given a pad if there is one."""
        pads, seats = list(self._stage.pads.pointers), self._stage.input
        if seats.shared and not self._she_is_in:
            self._send(Join(who=APPRENTICE))
        elif self._she_is_in and not seats.shared:
            seats.seat(pads[-1] if pads else _NO_DEVICE, APPRENTICE)

    def toggle(self) -> None:
        """For the device that has just been pressed."""
        seats, pads = self._stage.input, self._stage.pads.pointers
        if self.one_hand_for_both and seats.sender in pads:
            seats.unseat_all()
            seats.seat(seats.sender, APPRENTICE)
        elif seats.who(seats.sender) == APPRENTICE or self.one_hand_for_both:
            seats.unseat_all()
            self.vacate()
        elif seats.shared:
            self.context.mixer.play("ui/back")
        else:
            seats.seat(seats.sender if pads else _NO_DEVICE, APPRENTICE)
            self._send(Join(who=APPRENTICE))

    def vacate(self) -> None:
        self._send(Leave(who=APPRENTICE))

    def present(self, *, playing: bool) -> None:
        self.visible = playing
        has_pad = bool(self._stage.pads.pointers)
        if self._marks.cleared_for(self._she_is_in, self._stage.pads.family, has_pad, self.visible):
            x, y = _AT
            if has_pad:
                draw_glyph(self._marks, self._stage.pads.family, _PAD_BUTTON, x + 32, y + 20)
            self._marks.disc(x + 28, y - 22, 12, CREAM, line=2.4)
            self._marks.stroke([(x + 22, y - 22), (x + 34, y - 22)], 3.6, wobble=0)
            if not self._she_is_in:
                self._marks.stroke([(x + 28, y - 28), (x + 28, y - 16)], 3.6, wobble=0)
