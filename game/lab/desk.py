"""What the lab's panels lie on, and its keys."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.core.clock import TICKS_PER_SECOND
from game.lab.host import Host
from game.stage.geometry import PAGE
from game.stage.input.events import Key, Typed
from game.stage.widgets.widget import Widget

_WHEEL_PX = 40


class Desk(Widget):
    """It takes all input, because a replay that had been interfered with could not be scrubbed."""

    modal = True

    def __init__(self, lab: Host) -> None:
        super().__init__(lab.stage.overlay, PAGE.grown(20_000), order=500)
        self.context = replace(self.context, shaders=self.context.shaders.as_shipped())
        self._lab = lab
        self._keys: dict[str, Callable[[], object]] = {
            "space": lab.toggle_playing,
            "arrow_left": partial(lab.step, -1),
            "arrow_right": partial(lab.step, 1),
            "shift-arrow_left": partial(lab.step, -TICKS_PER_SECOND),
            "shift-arrow_right": partial(lab.step, TICKS_PER_SECOND),
            "home": partial(lab.timeline.seek, 0),
            "w": lab.toggle_wipe,
            "b": lab.pin,
            "m": lab.open_mod,
            "p": lab.save_screenshot,
            "ctrl-s": lab.save_values,
            "tab": lab.toggle_panels,
            "escape": lab.choose_subject,
            "wheel_up": partial(self._scroll, -_WHEEL_PX),
            "wheel_down": partial(self._scroll, _WHEEL_PX),
        }

    def animate(self, dt: float) -> None:
        self.context.bounds = self._lab.stage.context.window_area  # so that a dialog dims the panels too

    def on_key(self, key: Key | Typed) -> bool:
        if not isinstance(key, Key) or key.name not in self._keys:
            return False
        if not key.repeat or "arrow" in key.name:
            self._keys[key.name]()
        return True

    def _scroll(self, px: float) -> None:
        inspector = self._lab.inspector
        inspector.scroll_to(inspector.scrolled_px + px)
