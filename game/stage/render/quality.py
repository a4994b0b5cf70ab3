"""The levels of quality, and the Automatic setting that moves between them while frames run late."""

import math
from dataclasses import dataclass

AUTOMATIC = "auto"


@dataclass(frozen=True)
class Quality:
    """No level leaves out anything that is needed to play."""

    particle_share: float
    decorations: bool
    large_sprites_from_scale: float


QUALITIES = {
    "low": Quality(0.4, False, math.inf),
    "normal": Quality(1.0, True, 1.7),
    "high": Quality(1.0, True, 0.0),
}
_STEPS = (QUALITIES["normal"], Quality(0.4, True, 1.7), Quality(0.4, False, 1.7))
"""Automatic keeps its sprite sheets, because changing them is itself a hitch."""

_SMOOTH_FPS = 60
"""A faster display is no reason to shed anything."""
_LATE_FROM = 1.25
_SPELL_S = 1.5
_FIRST_CALM_S = 15.0
_LONGEST_FRAME_COUNTED_S = 0.25


class AutomaticQuality:
    """It steps down after a spell in which most frames were late, and tries a step up after a calm one."""

    def __init__(self) -> None:
        self._step = 0
        self._frames = self._late_frames = 0
        self._spell_s = self._calm_s = 0.0
        self._calm_needed_s = _FIRST_CALM_S

    @property
    def quality(self) -> Quality:
        return _STEPS[self._step]

    def note_frame(self, seconds: float, wanted_fps: float | None) -> None:
        self._frames += 1
        self._late_frames += seconds > _LATE_FROM / min(wanted_fps or _SMOOTH_FPS, _SMOOTH_FPS)
        self._spell_s += min(seconds, _LONGEST_FRAME_COUNTED_S)  # one long stall is a load, and not a slow scene
        if self._spell_s >= _SPELL_S:
            self._judge_spell(self._late_frames / self._frames)
            self._frames = self._late_frames = 0
            self._spell_s = 0.0

    def _judge_spell(self, late_share: float) -> None:
        self._calm_s = self._calm_s + self._spell_s if late_share < 0.05 else 0.0
        if late_share > 0.5:
            self._step = min(self._step + 1, len(_STEPS) - 1)
        elif self._step and self._calm_s >= self._calm_needed_s:
            self._step -= 1
            self._calm_s = 0.0
            self._calm_needed_s *= 2  # so that a machine on the edge does not go up and down for ever
