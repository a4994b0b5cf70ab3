"""Buttons that float by the selection, so that a finger can turn, copy and remove parts."""

from collections.abc import Callable, Sequence
from functools import partial

from game.doomberg.play.editor.overlap import bounds
from game.doomberg.sim.design import Part, outline
from game.doomberg.view.scene.theatre import OPENING, WORLD_X, WORLD_Y
from game.stage.easing import clamp
from game.stage.render.layer import Layer
from game.stage.widgets.button import Button, Face

_TURNING = {"turn-left": "doomberg/turn-left", "turn-right": "doomberg/turn-right", "flip": "doomberg/flip"}
_ALWAYS = {"duplicate": "doomberg/copy", "remove": "ui/bin"}
_PITCH_PX = 48


class Handles(Layer):
    def __init__(self, parent: Layer, act: Callable[[str], object]) -> None:
        super().__init__(parent)
        self._buttons = {
            action: Button(
                self, action, 0, 0, Face(40, 40, icon=icon, icon_scale=0.85, round=True, line=2.6), partial(act, action)
            )
            for action, icon in {**_TURNING, **_ALWAYS}.items()
        }
        self._shown_for: object = None

    def follow(self, indices: Sequence[int], parts: Sequence[Part]) -> None:
        """They stay put while the same parts are selected, so that a turn button can be tapped again and again."""
        self.visible = bool(indices)
        if indices == self._shown_for or not indices:
            self._shown_for = indices
            return
        self._shown_for = indices
        chosen = [parts[index] for index in indices]
        turns = any(part.type.turns for part in chosen)
        actions = [*(_TURNING if turns else ()), *_ALWAYS]
        left, top, right, bottom = bounds(shape for part in chosen for shape in outline(part))
        reach = len(actions) * _PITCH_PX / 2
        x = clamp(WORLD_X + (left + right) / 2, OPENING.left + reach + 30, OPENING.right - reach - 30)
        above, below = WORLD_Y + top - 50, WORLD_Y + bottom + 44
        y = above if above > OPENING.top + 24 else min(below, OPENING.bottom - 26)
        for action, button in self._buttons.items():
            button.visible = False
            if action in actions:
                button.x, button.y = x - reach + (actions.index(action) + 0.5) * _PITCH_PX, y
                button.arrive(0.03 * actions.index(action))
