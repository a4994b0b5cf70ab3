"""What each effect in view costs a frame: the time to draw it alone, less the time to draw nothing."""

import time
from collections.abc import Sequence
from typing import Any

from game.lab.easel import Easel
from game.stage.render.baked import Baked
from game.stage.shaders.library import POST
from game.stage.stage import Stage

WHOLE = ""
_HEADLINE_EFFECTS = ("paper", "pencil", "shimmer", "water")
_EVERY_S = 0.2
_REST_FOR_EACH_S = 4
_DRAWS = 2
_NEWEST_SHARE = 0.5


class Costs:
    """It times one effect at a time, between frames, so that the lab stays smooth."""

    def __init__(self, stage: Stage, easel: Easel) -> None:
        self._stage, self._easel = stage, easel
        stage.renderer.allow_shortcuts(False)  # a layer shown from a picture of itself would hide its effects
        self.effects: list[str] = []
        """Every effect that this subject has shown so far."""
        self.milliseconds: dict[str, float] = {}
        self.baked: set[str] = set()
        """Those that were drawn only into baked layers."""
        self._waiting: list[str] = []
        self._since_s = 0.0

    def start_over(self) -> None:
        self.effects, self.milliseconds, self._waiting = [], {}, []
        self.survey()

    def survey(self) -> None:
        layers = self._stage.screen.root.shown()
        baked = {_effect(file) for layer in layers if isinstance(layer, Baked) for file in layer.fragments}
        passes = self._stage.context.shaders.passes
        drawn = {*(_effect(batch.name) for batch in self._batches()), *passes}
        self.baked = baked - drawn
        self.effects = sorted(
            {*self.effects, *baked, *drawn} - ({POST} - set(passes)),
            key=lambda name: (name != POST, name not in _HEADLINE_EFFECTS, name),
        )

    def keep_up(self, seconds: float) -> None:
        self._since_s += seconds
        if self._since_s >= _EVERY_S:
            started = time.perf_counter()
            self.survey()
            self._waiting = self._waiting or [WHOLE, *(name for name in self.effects if name not in self.baked)]
            self.measure(self._waiting.pop(0))
            self._since_s = -_REST_FOR_EACH_S * (time.perf_counter() - started)

    def measure(self, effect: str) -> None:
        batches = self._batches()
        others = [batch for batch in batches if effect not in (WHOLE, _effect(batch.name))]
        seconds = self._time_without(others) - self._time_without(batches) if len(others) < len(batches) else 0.0
        now = max(0.0, 1000 * seconds)
        self.milliseconds[effect] = now + (1 - _NEWEST_SHARE) * (self.milliseconds.get(effect, now) - now)

    def _batches(self) -> list[Any]:
        layers = (self._stage.screen.root, *self._stage.renderer.pass_layers)
        return [
            node for layer in layers for node in layer.node.find_all_matches("**/+GeomNode") if not node.is_hidden()
        ]

    def _time_without(self, batches: Sequence[Any]) -> float:
        for batch in batches:
            batch.hide()
        seconds = min(self._easel.time_drawing() for _ in range(_DRAWS))
        for batch in batches:
            batch.show()
        return seconds


def _effect(file: str) -> str:
    return file.removesuffix(".frag")
