"""One game's shoebox in the hub. The whole of it is the button."""

from collections.abc import Callable

from game.catalog import Game
from game.core.storage import Storage
from game.core.words import gettext
from game.shell import progress_tag
from game.shell.progress_tag import ProgressTag
from game.stage.colours import CARD, CREAM, GREEN, INK, SHADOW, YELLOW, faded, lighter
from game.stage.easing import approach, overshoot, wave
from game.stage.geometry import OBLIQUE, Rect
from game.stage.input.events import Phase, Pointer
from game.stage.render.baked import Baked
from game.stage.render.canvas import Canvas
from game.stage.render.layer import Layer
from game.stage.screen import Diorama
from game.stage.text.layout import SHOUT, Style
from game.stage.widgets.widget import Widget

_OPENING = Diorama.OPENING
_FRONT = _OPENING.grown(11)
_BACK_X, _BACK_Y = (Diorama.DEPTH_PX * step for step in OBLIQUE)
_OUTLINE = [
    (_FRONT.left, _FRONT.top),
    (_FRONT.left + _BACK_X, _FRONT.top + _BACK_Y),
    (_FRONT.right + _BACK_X, _FRONT.top + _BACK_Y),
    (_FRONT.right + _BACK_X, _FRONT.bottom + _BACK_Y),
    (_FRONT.right, _FRONT.bottom),
    (_FRONT.left, _FRONT.bottom),
]
_WITH_SIDES = Rect(_FRONT.left - 5, _FRONT.top + _BACK_Y - 5, _FRONT.right + _BACK_X + 5, _FRONT.bottom + 5)
_WITH_LABEL = _WITH_SIDES._replace(bottom=_OPENING.bottom + 78)
_NAME = Style(27, font=SHOUT, weight=0.4, jumble=1.5)
_LIFT_PX = 10
_ARRIVAL_S = 0.35
_PREPARE_AFTER_S = 0.3


class Shoebox(Widget):
    def __init__(self, parent: Layer, game: Game, x: float, y: float, on_choose: Callable[[], object]) -> None:
        super().__init__(parent, _WITH_LABEL, name=game.name)
        self._game, self._on_choose = game, on_choose
        self._age_s = self._lift = self._squash = 0.0
        self._held = False
        self.tags: list[ProgressTag] = []
        self.place(x, y)
        self._body = Canvas(self)
        self._halo = Canvas(self._body)
        self._halo.stroke(_OUTLINE, 34, faded(YELLOW, 0.55), closed=True, blur=26)
        self._halo.stroke(_OUTLINE, 15, CARD, closed=True)
        self._halo.visible = False
        Baked(self._body, self._paint_box, _WITH_SIDES, opaque=False)
        window = Canvas(self._body)
        window.clip(_OPENING)
        self._diorama = game.diorama()(window)
        front = Canvas(self._body)
        front.fill(_OPENING._replace(bottom=22).corners, faded(SHADOW, 0.3), to=faded(SHADOW, 0))
        front.stroke(_OPENING.corners, 3, closed=True)
        self._label, self._play = Canvas(self._body), Canvas(self._body)
        self._label.place(_OPENING.centre[0] - 14, _OPENING.bottom + 40, 0.022 if x % 2 else -0.021)
        self._paint_label()
        self._play.card(0, 0, 72, 72, GREEN, radius=36, line=4)
        self._play.sprite("ui/play-light", 0, -1, scale=1.45)

    def show_progress(self, storage: Storage) -> None:
        """A game in which nothing has been won has no tags."""
        collections = self._diorama.show_progress(storage) if storage.saves_in(self._game.name) else ()
        pitch = progress_tag.WIDTH_PX + 20
        for place, collection in enumerate(collections if any(each.won for each in collections) else ()):
            x = _OPENING.centre[0] + 18 + pitch * (place - (len(collections) - 1) / 2)
            self.tags.append(ProgressTag(self._body, collection, x, _FRONT.top - 16, 0.03 * (-1) ** (place + 1)))

    def hide_label(self) -> None:
        """For store art, which may carry no words but the title."""
        self._label.visible = self._play.visible = False

    def on_pointer(self, pointer: Pointer) -> None:
        inside = self.holds(pointer.x, pointer.y)
        self._held = inside and pointer.phase is not Phase.RELEASE
        if inside and pointer.phase is Phase.RELEASE:
            self.context.mixer.play("ui/whoosh")
            self._on_choose()

    def animate(self, dt: float) -> None:
        if self._age_s <= _PREPARE_AFTER_S < self._age_s + dt:
            self._diorama.prepare_game()
        self._age_s += dt
        if self.hovered != self._diorama.excited:
            self._diorama.excited = self._halo.visible = self.hovered
            self._paint_label()
            if self.hovered:
                self.context.mixer.play("ui/hover")
        self._lift = approach(self._lift, self.hovered, 14, dt)
        self._squash = approach(self._squash, self._held, 30, dt)
        falling = (1 - overshoot(self._age_s / _ARRIVAL_S)) * self.context.motion
        self._body.place(0, round(_LIFT_PX * (1.4 * self._squash - self._lift) - 40 * falling))
        breath = 0.04 * wave(self._age_s, 1.6, self.to_page(0, 0)[0]) * self.context.motion
        self._play.place(_OPENING.right - 34, _OPENING.bottom + 38, 0, 1 + breath + 0.14 * (self._lift - self._squash))

    def _paint_label(self) -> None:
        self._label.clear()
        self._label.card(0, 0, 300, 58, lighter(YELLOW, 0.45) if self.hovered else CARD, line=4)
        self._label.text(gettext(self._game.title), -17, -1, _NAME, fit=228)

    def _paint_box(self, canvas: Canvas, area: Rect) -> None:
        canvas.model(f"hub/{self._game.name}", 0, 0, line=4)
        low, high = _FRONT.top - 2, _FRONT.top + _BACK_Y + 2
        lid = [(_FRONT.left + 6, low), (_FRONT.right - 1, low), (_FRONT.right + 32, high), (_FRONT.left + 39, high)]
        canvas.fill(lid, self._game.colour)
        for left in range(16, int(_OPENING.right), 44):
            stripe = [(left, low), (left + 18, low), (left + 53, high), (left + 35, high)]
            canvas.fill([(x - 18, y) for x, y in stripe], faded(CARD, 0.3))
        canvas.stroke([*_OUTLINE[:3], (_FRONT.right, _FRONT.top)], 3.4, closed=True, wobble=0)
        x = _FRONT.right + 8
        canvas.shape([(x, 40), (x + 22, 24), (x + 22, 78), (x, 94)], CREAM, 1.6)
        for y in (50, 61, 72):
            canvas.stroke([(x + 5, y), (x + 17, y - 9)], 1.5, faded(INK, 0.6))
