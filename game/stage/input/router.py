"""Decides who gets each input event: a widget, the screen, or the shell."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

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
DOUBLE_CLICK_S = 0.5
TOGETHER_S = 0.2
"""Two buttons that go down within this time are one press."""
_SAME_PLACE_PX = 16
_ELSEWHERE = -1e6
_REPEATING_ACTIONS = ("undo", "redo", "turn-", "nudge-", "shove-", "scrub-")
"""How their names begin."""
_MID_DRAG_ACTIONS = ("turn-left", "turn-right", "flip")
"""They adjust what is being dragged. Any other action ends the drag first."""
_SEAT_ACTIONS = ("join",)
"""They concern only the device that sends them, and leave another device's drag alone."""


@dataclass
class _Drag:
    """A press, and all that follows it until its buttons are up."""

    taker: Widget | BaseScreen
    screen: BaseScreen
    press: Pointer
    pressed_at_s: float
    latest: Pointer
    buttons: set[bool]
    """Those that hold it, by `Pointer.secondary`."""


class Router:
    def __init__(self, root: Layer, source: Input) -> None:
        self._root, self._input = root, source
        self._now_s = 0.0
        self._drags: dict[int, _Drag] = {}
        self._last_drags: dict[int, _Drag] = {}
        self._hovered: dict[int, Widget | None] = {}
        """These three are by player."""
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

    def advance(self, dt: float) -> None:
        self._now_s += dt
        if self._last_drags:
            recent = self._last_drags.items()
            self._last_drags = {who: drag for who, drag in recent if self._now_s - drag.pressed_at_s < DOUBLE_CLICK_S}

    def dispatch(self, event: Pointer | Key | Typed, screen: BaseScreen) -> None:
        if isinstance(event, Pointer):
            self._point(event, screen)
        elif not any(widget.on_key(event) for widget in self.widgets()) and isinstance(event, Key):
            self._act(self._actions(event, screen), self._input.who(event.device), screen)

    def let_go(self, who: int | None = None) -> None:
        """Ends a player's drag, or everybody's, with a cancelled release. A widget gets it far outside itself."""
        for player in [player for player in self._drags if who in (None, player)]:
            if drag := self._drags.pop(player, None):
                release = replace(drag.latest, phase=Phase.RELEASE, secondary=drag.press.secondary, cancelled=True)
                if isinstance(drag.taker, BaseScreen):
                    drag.taker.on_pointer(release)
                elif drag.taker.parent:
                    drag.taker.on_pointer(replace(release, x=_ELSEWHERE, y=_ELSEWHERE))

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

    @property
    def over_widget(self) -> bool:
        """Whether player 0's pointer is on a widget, where a screen should not show its ghost or cursor."""
        return (widget := self._hovered.get(0)) is not None and widget.visible

    def _actions(self, key: Key, screen: BaseScreen) -> list[str]:
        bindings = self.bindings(screen)
        for name in (key.name, key.name.removeprefix("shift-")):
            actions = [action for action, keys in bindings.items() if name in keys]
            if actions:
                return [action for action in actions if not key.repeat or action.startswith(_REPEATING_ACTIONS)]
        return []

    def _act(self, actions: list[str], who: int, screen: BaseScreen) -> None:
        anothers = (drag := self._drags.get(who)) and drag.press.device != self._input.sender
        harmless = (*_MID_DRAG_ACTIONS, *_SEAT_ACTIONS) if anothers else _MID_DRAG_ACTIONS
        if any(action not in harmless for action in actions):
            self.let_go(who)
        widgets = self.widgets()
        takers: list[Widget | BaseScreen] = [*widgets] if widgets and widgets[-1].modal else [*widgets, screen]
        if not any(taker.on_action(action) for taker in takers for action in actions) and actions:
            self.unclaimed(actions[-1])

    def _point(self, pointer: Pointer, screen: BaseScreen) -> None:
        drag = self._drags.get(pointer.who)
        if pointer.phase is Phase.PRESS:
            if drag and self._joins(drag, pointer):
                drag.buttons.add(pointer.secondary)
            else:
                self.let_go(pointer.who)
                self._press(pointer, screen)
        elif drag is None:
            under = self._under(pointer)
            self._hover(pointer.who, under)
            if pointer.phase is Phase.MOVE and not any(widget.modal for widget in self.widgets()[-1:]):
                screen.on_pointer(pointer)
        elif pointer.device == drag.press.device:
            self._go_on(drag, pointer)

    def _joins(self, drag: _Drag, press: Pointer) -> bool:
        """Whether a second button only helps to hold a drag. If not, the first was just resting."""
        release_was_lost = not press.secondary and press.secondary in drag.buttons
        if press.device != drag.press.device or release_was_lost:
            return False
        if self._now_s - drag.pressed_at_s < TOGETHER_S and _same_place(drag.press, press):
            return True
        return drag.taker.is_dragging(drag.press) if isinstance(drag.taker, BaseScreen) else not drag.press.secondary

    def _press(self, pointer: Pointer, screen: BaseScreen) -> None:
        under = self._under(pointer)
        taker = under or screen
        if not self._falls_through(pointer, taker, screen):
            drag = _Drag(taker, screen, pointer, self._now_s, pointer, {pointer.secondary})
            self._drags[pointer.who] = self._last_drags[pointer.who] = drag
            self._hover(pointer.who, under)
            taker.on_pointer(pointer)

    def _falls_through(self, press: Pointer, taker: Widget | BaseScreen, screen: BaseScreen) -> bool:
        """Whether it is the second half of a double click, whose first half has put something else here."""
        first = self._last_drags.get(press.who)
        if first is None or first.taker is taker or not _same_place(first.press, press):
            return False
        redrawn = isinstance(taker, Widget) and isinstance(first.taker, Widget) and taker.name == first.taker.name != ""
        return not (redrawn and screen is first.screen)

    def _go_on(self, drag: _Drag, pointer: Pointer) -> None:
        out_of_reach = isinstance(drag.taker, Widget) and drag.taker not in self.widgets()
        if pointer.cancelled or out_of_reach:
            self.let_go(pointer.who)
            return
        drag.latest = pointer
        under = self._under(pointer)
        self._hover(pointer.who, under if under is drag.taker else None)
        if pointer.phase is Phase.MOVE:
            drag.taker.on_pointer(pointer)
        elif pointer.secondary in drag.buttons:
            drag.buttons.remove(pointer.secondary)
            if not drag.buttons:
                del self._drags[pointer.who]
                drag.taker.on_pointer(replace(pointer, secondary=drag.press.secondary))

    def _under(self, pointer: Pointer) -> Widget | None:
        return next((widget for widget in self.widgets() if widget.holds(pointer.x, pointer.y)), None)

    def _hover(self, who: int, widget: Widget | None) -> None:
        before, self._hovered[who] = self._hovered.get(who), widget
        if before:
            before.hovered = before in self._hovered.values()
        if widget:
            widget.hovered = True


def _same_place(first: Pointer, second: Pointer) -> bool:
    return math.dist((first.x, first.y), (second.x, second.y)) <= _SAME_PLACE_PX
