"""Decides who gets each input event: a widget, the screen, or the shell."""

from collections.abc import Callable, Mapping

from game.stage.input import Input, Key, Phase, Pointer, Typed
from game.stage.layer import Layer
from game.stage.screen import Screen
from game.stage.widgets.widget import Widget

COMMON_KEYS: Mapping[str, tuple[str, ...]] = {"back": ("escape",), "confirm": ("enter",)}
_REPEATING_ACTIONS = ("undo", "redo", "turn-left", "turn-right")


class Router:
    def __init__(self, root: Layer, source: Input) -> None:
        self._root, self._input = root, source
        self._dragging: Widget | Screen | None = None
        self._hovered: Widget | None = None
        self.remapped: Mapping[str, tuple[str, ...]] = {}
        """The player's own keys for some actions."""
        self.unclaimed: Callable[[str], object] = lambda action: None

    def widgets(self) -> list[Widget]:
        """Those that can take input now, from front to back."""
        widgets: list[Widget] = []
        for layer in self._root.shown():
            if isinstance(layer, Widget):
                if layer.modal:
                    widgets.clear()
                widgets.append(layer)
        return widgets[::-1]

    def dispatch(self, event: Pointer | Key | Typed, screen: Screen) -> None:
        widgets = self.widgets()
        reachable = None if widgets and widgets[-1].modal else screen
        if isinstance(event, Pointer):
            self._point(event, widgets, reachable)
        elif not any(widget.on_key(event) for widget in widgets) and isinstance(event, Key):
            actions = self._actions(event, screen)
            takers = [*widgets, *([reachable] if reachable else [])]
            if not any(taker.on_action(action) for taker in takers for action in actions) and actions:
                self.unclaimed(actions[-1])

    def let_go(self) -> None:
        """Ends the drag in progress, as if the button had come up."""
        dragging, self._dragging = self._dragging, None
        if isinstance(dragging, Screen):
            dragging.on_pointer(Pointer(Phase.RELEASE, *self._input.pointer))

    def _actions(self, key: Key, screen: Screen) -> list[str]:
        bindings = {**screen.keys, **COMMON_KEYS}
        for name in (key.name, key.name.removeprefix("shift-")):
            actions = [action for action, keys in bindings.items() if name in self.remapped.get(action, keys)]
            if actions:
                return [action for action in actions if not key.repeat or action in _REPEATING_ACTIONS]
        return []

    def _point(self, pointer: Pointer, widgets: list[Widget], screen: Screen | None) -> None:
        under = next((widget for widget in widgets if widget.holds(pointer.x, pointer.y)), None)
        if pointer.phase is Phase.PRESS:
            self.let_go()
            self._dragging = under or screen
        self._hover(under if self._dragging in (None, under) else None)
        taker = self._dragging
        if pointer.phase is Phase.RELEASE:
            self._dragging = None
        if isinstance(taker, Screen) or (taker in widgets and taker is not None):
            taker.on_pointer(pointer)
        elif taker is None and screen and pointer.phase is Phase.MOVE:
            screen.on_pointer(pointer)

    @property
    def over_widget(self) -> bool:
        """Whether the pointer is on a widget, where a screen should not show its ghost or cursor."""
        return self._hovered is not None and self._hovered.visible

    def _hover(self, widget: Widget | None) -> None:
        if widget is not self._hovered:
            if self._hovered:
                self._hovered.hovered = False
            if widget:
                widget.hovered = True
            self._hovered = widget
