"""Decides who gets each input event: a widget, the screen, or the shell."""

from collections.abc import Callable, Mapping

from game.stage.base_screen import BaseScreen
from game.stage.geometry import Point
from game.stage.input.devices import Input
from game.stage.input.events import Key, Phase, Pointer, Typed
from game.stage.render.layer import Layer
from game.stage.widgets.widget import Widget

COMMON_KEYS: Mapping[str, tuple[str, ...]] = {
    "back": ("escape", "pad-b"),
    "confirm": ("enter",),
    "menu": ("pad-start",),
    "fullscreen": ("f11", "alt-enter"),
}
_LET_GO_ELSEWHERE = Pointer(Phase.RELEASE, -1e6, -1e6)
_REPEATING_ACTIONS = ("undo", "redo", "turn-left", "turn-right")


class Router:
    def __init__(self, root: Layer, source: Input) -> None:
        self._root, self._input = root, source
        self._dragging: Widget | BaseScreen | None = None
        self._hovered: Widget | None = None
        self.remapped: Mapping[str, str] = {}
        """The player's own key for some actions. It takes the place of the first default."""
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

    def targets(self, screen: BaseScreen) -> list[Point]:
        """Everywhere worth pointing at just now."""
        widgets = self.widgets()
        places = [(widget, widget.to_page(*widget.area.centre)) for widget in widgets if widget.name]
        scene = () if widgets and widgets[-1].modal else screen.targets()
        return [*(place for widget, place in places if not widget.clipped_away(*place)), *scene]

    def dispatch(self, event: Pointer | Key | Typed, screen: BaseScreen) -> None:
        widgets = self.widgets()
        reachable = None if widgets and widgets[-1].modal else screen
        if isinstance(event, Pointer):
            self._point(event, widgets, reachable)
        elif not any(widget.on_key(event) for widget in widgets) and isinstance(event, Key):
            actions = self._actions(event, screen)
            takers: list[Widget | BaseScreen] = [*widgets, *([reachable] if reachable else [])]
            if not any(taker.on_action(action) for taker in takers for action in actions) and actions:
                self.unclaimed(actions[-1])

    def let_go(self) -> None:
        """Ends the drag in progress, as if the button had come up."""
        dragging, self._dragging = self._dragging, None
        if isinstance(dragging, BaseScreen):
            dragging.on_pointer(Pointer(Phase.RELEASE, *self._input.pointer))
        elif dragging:
            dragging.on_pointer(_LET_GO_ELSEWHERE)

    def bindings(self, screen: BaseScreen) -> dict[str, tuple[str, ...]]:
        """Each action's keys, the one to show players first."""
        if not self.remapped:
            return {**screen.keys, **COMMON_KEYS}
        taken = self.remapped.values()
        own = {
            action: (self.remapped.get(action, keys[0]), *(key for key in keys[1:] if key not in taken))
            for action, keys in screen.keys.items()
        }
        return {**own, **COMMON_KEYS}

    def _actions(self, key: Key, screen: BaseScreen) -> list[str]:
        bindings = self.bindings(screen)
        for name in (key.name, key.name.removeprefix("shift-")):
            actions = [action for action, keys in bindings.items() if name in keys]
            if actions:
                return [action for action in actions if not key.repeat or action in _REPEATING_ACTIONS]
        return []

    def _point(self, pointer: Pointer, widgets: list[Widget], screen: BaseScreen | None) -> None:
        under = next((widget for widget in widgets if widget.holds(pointer.x, pointer.y)), None)
        if pointer.phase is Phase.PRESS:
            self.let_go()
            self._dragging = under or screen
        self._hover(under if self._dragging in (None, under) else None)
        taker = self._dragging
        if pointer.phase is Phase.RELEASE:
            self._dragging = None
        if isinstance(taker, BaseScreen) or (taker in widgets and taker is not None):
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
