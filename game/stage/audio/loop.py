"""A sound that lasts, such as an engine or a leak."""

import math

from panda3d.core import AudioSound

from game.stage.audio.device import QUIETEST_VOLUME, Clip, tune
from game.stage.easing import approach, clamp

GLIDE_PER_S = 12
_NEAR_ENOUGH = 0.002


class Loop:
    """It fades in, glides to whatever is set, and fades out. Only the mixer calls `glide`."""

    def __init__(self, name: str, clip: Clip | None, sound: AudioSound | None) -> None:
        self.name, self.clip, self.sound = name, clip, sound
        self.volume, self.pitch, self.pan = 1.0, 1.0, 0.0
        self.stopped = False
        self._reached: list[float] = []

    def set(self, *, volume: float | None = None, pitch: float | None = None, pan: float | None = None) -> None:
        self.volume = self.volume if volume is None else clamp(volume)
        self.pitch = self.pitch if pitch is None else pitch
        self.pan = self.pan if pan is None else pan

    def attach(self, sound: AudioSound | None) -> None:
        """It goes on with another sound, or none, and fades in again."""
        self.sound, self._reached = sound, []

    def stop(self) -> None:
        self.stopped = True

    def glide(self, dt: float, *, held: bool) -> float:
        """Moves towards what was set, and gives the volume reached. A silent loop takes up no channel."""
        goal = (0.0 if held or self.stopped else self.volume, self.pitch, self.pan)
        if not self._reached or math.dist(self._reached, goal) > _NEAR_ENOUGH:
            start = self._reached or [0.0, self.pitch, self.pan]
            self._reached = [approach(now, wanted, GLIDE_PER_S, dt) for now, wanted in zip(start, goal, strict=True)]
            if self.sound is not None:
                tune(self.sound, *self._reached)
        volume = self._reached[0]
        if self.sound is not None:
            if volume < QUIETEST_VOLUME:
                self.sound.stop()
            elif self.sound.status() != AudioSound.PLAYING:
                self.sound.set_loop(True)
                self.sound.play()
        return volume
