"""A tilted paper button with an icon. It lifts under the pointer, squashes when pressed, and sounds."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from game.stage.colours import CARD, INK, WHITE, YELLOW, faded, mix
from game.stage.easing import approach, overshoot, wave
from game.stage.geometry import Rect, arc
from game.stage.input.events import Phase, Pointer
from game.stage.render.layer import Layer
from game.stage.text.layout import SHOUT, Style, text_width
from game.stage.widgets.widget import Widget

ICON_PX = 32
"""The size of the icons in the `ui` sheet."""
_SPRING_STIFFNESS, _SPRING_DAMPING = 520.0, 20.0
_ARRIVAL_S = 0.3
_SETTLED = 0.005


@dataclass(frozen=True)
class Face:
    """How a button looks."""

    width: float
    height: float
    label: str = ""
    icon: str = ""
    colour: str = CARD
    icon_scale: float = 1.0
    icon_tint: str = WHITE
    style: Style = Style(24, font=SHOUT, weight=0.3)  # noqa: RUF009  # frozen
    stacked: bool = False
    """The icon above the label, not beside it."""
    round: bool = False
    line: float = 3.5
    tilt_degrees: float = 0.0
    enabled: bool = True
    beckons: bool = False
    """Glows and breathes, to say "press me" without words."""


def round_face(diameter: float, icon: str, colour: str = CARD) -> Face:
    return Face(diameter, diameter, icon=icon, colour=colour, icon_scale=diameter / 52, round=True, line=diameter**0.32)


class Button(Widget):
    """It fires on release, or on its `action`. Override `paint` for a face of another kind."""

    def __init__(
        self,
        parent: Layer,
        name: str,
        x: float,
        y: float,
        face: Face,
        on_press: Callable[[], object],
        *,
        action: str = "",
        sound: str = "ui/press",
        order: int = 0,
    ) -> None:
        super().__init__(parent, Rect(0, 0, 0, 0), name=name, order=order)
        self.x, self.y, self.face = x, y, face
        self.on_press, self.action, self.sound = on_press, action, sound
        self._painted: Face | None = None
        self.deaf_s = 0.0
        """For so long after it arrives it ignores presses: the second half of a double click on what was here."""
        self._held = self._ignoring = False
        self._squash = self._squash_speed = self._lift = self._time_s = 0.0
        self._arrival_s = _ARRIVAL_S

    def change(self, **face: Any) -> None:
        """Changes some of its face. It is cheap to call each frame."""
        if any(getattr(self.face, key) != value for key, value in face.items()):
            self.face = replace(self.face, **face)

    def repaint(self) -> None:
        self._painted = None

    def arrive(self, delay_s: float = 0.0) -> None:
        """Shows it, popping in with a little overshoot."""
        self.visible, self._arrival_s = True, -delay_s

    def press(self) -> None:
        self._squash = max(self._squash, 0.8)
        self.context.mixer.play(self.sound if self.face.enabled else "ui/deny")
        if self.face.enabled:
            self.on_press()

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            self._ignoring = 0 <= self._arrival_s < self.deaf_s
        inside = not (self._ignoring or pointer.cancelled) and self.holds(pointer.x, pointer.y)
        self._held = inside and pointer.phase is not Phase.RELEASE
        if inside and pointer.phase is Phase.RELEASE:
            self.press()

    def on_action(self, action: str) -> bool:
        if action == self.action:
            self.press()
        return action == self.action

    def animate(self, dt: float) -> None:
        face = self.face
        if face is not self._painted:
            self._painted = face
            self.area = Rect.around(0, 0, face.width, face.height).grown(4)
            self.clear()
            self.paint()
        self._time_s += dt
        self._arrival_s += dt
        if self._at_rest:
            self.place(self.x, self.y, math.radians(face.tilt_degrees), 1.0, 1.0)
            return
        self._lift = approach(self._lift, self.hovered and face.enabled, 18, dt)
        if self._held or abs(self._squash) + abs(self._squash_speed) > _SETTLED:
            for _ in range(4):  # small steps keep the spring stable on a slow frame
                step = min(dt, 0.05) / 4
                pull = _SPRING_STIFFNESS * (self._held - self._squash) - _SPRING_DAMPING * self._squash_speed
                self._squash_speed += pull * step
                self._squash += self._squash_speed * step
        breath = 0.035 * wave(self._time_s, 1.3) * self.context.motion if face.beckons else 0
        size = overshoot(self._arrival_s / _ARRIVAL_S) * (1 + 0.05 * self._lift + breath)
        wide, tall = round(size * (1 + 0.04 * self._squash), 3), round(size * (1 - 0.13 * self._squash), 3)
        self.place(self.x, self.y + round(3 * self._squash, 1), math.radians(face.tilt_degrees), wide, tall)

    @property
    def _at_rest(self) -> bool:
        stirred = self._held or self.hovered or self.face.beckons or self._arrival_s < _ARRIVAL_S
        return not stirred and self._lift + abs(self._squash) + abs(self._squash_speed) <= _SETTLED

    def paint(self) -> None:
        self.paint_paper()
        face = self.face
        dim = 1.0 if face.enabled else 0.4
        style = face.style if face.enabled else replace(face.style, colour=faded(INK, 0.45))
        icon_px = ICON_PX * face.icon_scale if face.icon else 0
        room = face.width - 12
        if face.stacked:
            icon_at, label_at = (0.0, -face.height * 0.17), (0.0, face.height / 2 - 6 - style.size / 2)
        elif face.label and face.icon:
            room -= icon_px + 20
            label_px = min(room, text_width(face.label, style))
            icon_at, label_at = (-label_px / 2 - 4, -2.0), (icon_px / 2 + 3, -2.0)
        else:
            icon_at = label_at = (0.0, -2.0)
        if face.icon:
            self.sprite(face.icon, *icon_at, scale=face.icon_scale, tint=faded(face.icon_tint, dim))
        self.text(face.label, *label_at, style, fit=room)

    def paint_paper(self) -> None:
        face = self.face
        radius = face.height / 2 if face.round else 9
        if face.beckons:
            self.patch(0, 2, face.width + 22, face.height + 22, faded(YELLOW, 0.75), radius=radius + 11, blur=22)
        colour = face.colour if face.enabled else mix(face.colour, "#ddd5c8", 0.5)
        lip = face.height * 0.075 if face.round else 5
        self.card(0, 0, face.width, face.height, colour, radius=radius, line=face.line, lip=lip)
        if face.round and face.width == face.height:
            self.stroke(arc(0, 0, radius * 0.79, start=3.55, end=4.35), radius * 0.08, faded(WHITE, 0.8), wobble=0)
