"""One line of typing."""

from collections.abc import Callable

from game.stage.colours import INK, PURPLE, WHITE, faded
from game.stage.geometry import Rect
from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.render.layer import Layer
from game.stage.text.layout import Style, text_width
from game.stage.widgets.button import Button, Face
from game.stage.widgets.keyboard import Keyboard
from game.stage.widgets.widget import Widget

_STYLE = Style(26)
_BLINK_S = 1.1


class TextField(Widget):
    """While it is `focused` it takes every key but Esc, so that typing an R does not restart a game."""

    def __init__(
        self,
        parent: Layer,
        name: str,
        area: Rect,
        *,
        value: str = "",
        prompt: str = "",
        longest: int = 30,
        on_enter: Callable[[], object] | None = None,
        paste: Callable[[], str] | None = None,
        keyboard: bool = True,
    ) -> None:
        super().__init__(parent, area, name=name)
        self.value, self.prompt, self.longest = value, prompt, longest
        self.on_enter, self._paste = on_enter, paste
        self.focused = True
        self._time_s = 0.0
        self._painted: object = None
        self._room_px = area.width - 30
        if keyboard:
            face = Face(46, area.height - 12, icon="ui/keyboard", line=2.5)
            Button(self, f"{name}-keyboard", area.right - 31, area.centre[1], face, self._open_keyboard)
            self._room_px -= 50

    def _open_keyboard(self) -> None:
        def make_field(parent: Layer, area: Rect) -> TextField:
            return TextField(parent, "", area, value=self.value, longest=self.longest, keyboard=False)

        Keyboard(self.overlay, make_field, self._change)

    def on_pointer(self, pointer: Pointer) -> None:
        if pointer.phase is Phase.PRESS:
            for sibling in self.parent.children if self.parent else ():
                if isinstance(sibling, TextField):
                    sibling.focused = sibling is self
            if self.context.pad_in_use and self.children:
                self._open_keyboard()

    def on_key(self, key: Key | Typed) -> bool:
        if not self.focused or key == Key("escape"):
            return False
        match key:
            case Typed(text):
                self._change(self.value + text)
            case Key("backspace"):
                self._change(self.value[:-1])
            case Key("ctrl-backspace"):
                self._change("")
            case Key("ctrl-v") if self._paste:
                self._change(self.value + " ".join(self._paste().split()))
            case Key("enter", repeat=False) if self.on_enter:
                self.on_enter()
            case Key(name) if name.startswith(("wheel", "pad-")):
                return False
        return True

    def _change(self, value: str) -> None:
        self.context.mixer.play("ui/type" if len(value) <= self.longest else "ui/deny")
        self.value, self._time_s = value[: self.longest], 0.0

    def animate(self, dt: float) -> None:
        self._time_s += dt
        caret = self.focused and self._time_s % _BLINK_S < _BLINK_S * 0.6
        if (self.value, self.focused, caret) == self._painted:
            return
        self._painted = (self.value, self.focused, caret)
        area, (x, y) = self.area, self.area.centre
        self.clear()
        self.card(x, y, area.width, area.height, WHITE, line=3, ink=PURPLE if self.focused else INK, lip=0, shadow=0)
        shown = self.value[-80:]
        while text_width(shown, _STYLE) > self._room_px:
            shown = shown[1:]
        style = _STYLE if shown else Style(24, faded(INK, 0.45))
        self.text(shown or self.prompt, area.left + 14, y, style, align=0, fit=self._room_px + 2)
        if caret:
            caret_x = area.left + 14 + text_width(shown, _STYLE)
            self.stroke([(caret_x, y - 12), (caret_x, y + 12)], 2, PURPLE, wobble=0)
