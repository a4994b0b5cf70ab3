"""The proscenium and its buttons: the title, the tray of parts, and Run with its fellows."""

import math
from collections.abc import Callable
from functools import partial

from game.doomberg.play.editor import Editor
from game.doomberg.sim.parts import Kind
from game.doomberg.view import toys
from game.doomberg.view.theatre import APRON_Y, paint_proscenium
from game.stage.baked import Baked
from game.stage.canvas import Canvas
from game.stage.colours import CARD, CREAM, INK, PURPLE, YELLOW
from game.stage.draw.text import SHOUT, Style
from game.stage.geometry import Rect
from game.stage.input import Phase, Pointer
from game.stage.layer import Layer
from game.stage.widgets.button import Button, Face

_LABEL = Style(19, weight=0.22)
_ON = "#e3d0ff"
_TILTS = (-1.5, 1, -0.7, -2.5, 1.2, -1, 1.4, -1, 1.1, -1.3, 0.9)
_PORTRAITS = {
    Kind.BALL: (0.88, -11, 0),
    Kind.BOX: (0.72, -8, 0),
    Kind.DOMINO: (0.62, -10, 14),
    Kind.RAMP: (0.45, -10, 22),
    Kind.PLATFORM: (0.35, -9, 0),
    Kind.SEESAW: (0.45, -14, -12),
    Kind.SPRING: (1.05, -11, -14),
    Kind.EXPLOSIVE: (0.75, -6, 0),
    Kind.FAN: (0.74, -11, 0),
    Kind.MAGNET: (0.82, -9, -20),
    Kind.PORTAL: (0.6, -11, 0),
}
"""Each toy's scale, height and tilt on its button."""
TRAY = tuple(_PORTRAITS)
_TOP_ROW = (
    ("undo", 192, 92, "Undo", "ui/undo"),
    ("redo", 294, 92, "Redo", "ui/redo"),
    ("badges", 402, 104, "Badges", "doomberg/trophy"),
    ("ideas", 872, 94, "Ideas", "doomberg/bulb"),
    ("grid", 975, 92, "Grid", "doomberg/grid"),
    ("sound", 1083, 106, "Sound", "ui/sound"),
    ("saves", 1198, 106, "Saves", "ui/folder"),
)
_TRANSPORT = (
    ("pause", "Pause", "doomberg/pause"),
    ("slow-mo", "Slow-mo", "doomberg/snail"),
    ("reset", "Reset", "ui/replay"),
    ("clear", "Clear All", "ui/bin"),
)


def _paint_frame(canvas: Canvas, area: Rect) -> None:
    paint_proscenium(canvas, canvas.kit.bounds)
    if area.top < 31:
        canvas.card(640, 33, 344, 56, YELLOW, angle=-0.01)
        for side in (-1, 1):
            canvas.disc(640 + 160 * side, 31 - 1.6 * side, 3, INK)
        canvas.text(
            "DOOMBERG MACHINE",
            640,
            31,
            Style(28, font=SHOUT, weight=0.6, jumble=2.5, spacing=0.4),
            angle=-0.01,
            fit=296,
        )


class _TrayButton(Button):
    """Click it to take a part in hand, or drag one straight out of it."""

    def __init__(
        self,
        parent: Layer,
        kind: Kind,
        place: int,
        act: Callable[[str], object],
        carry: Callable[[Kind, Pointer], object],
    ) -> None:
        face = Face(
            68, 71, kind.capitalize(), style=Style(18, weight=0.22), stacked=True, line=3, tilt_degrees=_TILTS[place]
        )
        super().__init__(parent, kind, 44 + 74 * place, 675, face, partial(act, kind))
        self._kind, self._carry, self._carrying = kind, carry, False

    def on_pointer(self, pointer: Pointer) -> None:
        self._carrying = pointer.phase is not Phase.PRESS and (self._carrying or pointer.y < APRON_Y)
        if self._carrying:
            self._held = False
            self._carry(self._kind, pointer)
        else:
            super().on_pointer(pointer)

    def paint(self) -> None:
        if self.face.colour == PURPLE:
            self.patch(0, 0, 78, 81, "#ead9ff", radius=13)
        super().paint()
        scale, y, degrees = _PORTRAITS[self._kind]
        pose = (-2, y, math.radians(degrees))
        flat = self._kind in (Kind.RAMP, Kind.PLATFORM)
        if flat:
            self.model(toys.MODELS[self._kind], *pose[:2], angle=pose[2], scale=scale, scale_y=0.85, line=2)
        else:
            toys.draw_toy(self, self._kind, pose, scale=scale, line=1.9)
        if self._kind is Kind.EXPLOSIVE:
            toys.draw_spark(self, pose, 0, scale)


class Controls(Layer):
    def __init__(self, parent: Layer, act: Callable[[str], object], carry: Callable[[Kind, Pointer], object]) -> None:
        super().__init__(parent)
        self._frame = Layer(self)
        self._buttons: dict[str, Button] = {}
        for place, (action, x, width, label, icon) in enumerate(_TOP_ROW):
            face = Face(width, 40, label, icon, icon_scale=0.82, style=_LABEL, line=3, tilt_degrees=1.4 * (-1) ** place)
            self._buttons[action] = Button(self, action, x, 27, face, partial(act, action))
        self._tray = {kind: _TrayButton(self, kind, place, act, carry) for place, kind in enumerate(TRAY)}
        shout = Style(31, CARD, SHOUT, weight=1, outline=2.5, spacing=3)
        face = Face(142, 68, "RUN", "ui/play-light", "#4fcb5c", 1.15, style=shout, line=4, tilt_degrees=-1.5)
        self._buttons["run"] = Button(self, "run", 899, 674, face, partial(act, "run"))
        for place, (action, label, icon) in enumerate(_TRANSPORT):
            face = Face(
                68,
                68,
                label,
                icon,
                CREAM,
                style=Style(18, weight=0.22),
                stacked=True,
                line=3,
                tilt_degrees=1.3 * (-1) ** place,
            )
            self._buttons[action] = Button(self, action, 1015 + 74 * place, 675, face, partial(act, action))

    def layout(self, bounds: Rect) -> None:
        """The frame is baked as four strips, because blending a whole window of mostly nothing is dear."""
        for strip in self._frame.children[:]:
            strip.remove()
        left, top, right, bottom = bounds
        sides = (Rect(left, 66, 84, APRON_Y - 4), Rect(1196, 66, right, APRON_Y - 4))
        for area in (Rect(left, top, right, 66), *sides, Rect(left, APRON_Y - 4, right, bottom)):
            Baked(self._frame, _paint_frame, area, opaque=False)

    def present(self, editor: Editor, *, running: bool, paused: bool, slow: bool, sound: bool) -> None:
        buttons = self._buttons
        for kind, button in self._tray.items():
            held = kind is editor.tool
            button.y = 671 if held else 675
            button.change(colour=PURPLE if held else CARD, style=Style(18, CARD if held else INK, weight=0.22))
        buttons["undo"].change(enabled=editor.can_undo)
        buttons["redo"].change(enabled=editor.can_redo)
        buttons["grid"].change(colour=_ON if editor.grid else CARD)
        buttons["sound"].change(icon="ui/sound" if sound else "ui/muted", label="Sound" if sound else "Muted")
        buttons["pause"].change(
            label="Play" if paused else "Pause", icon="doomberg/play" if paused else "doomberg/pause", beckons=paused
        )
        buttons["slow-mo"].change(colour=_ON if slow else CREAM, label="¼ speed" if slow else "Slow-mo")
        buttons["reset"].change(colour=YELLOW if running else CREAM)
