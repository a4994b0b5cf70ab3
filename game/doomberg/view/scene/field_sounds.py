"""The steady sounds of a run: whatever is on whirrs or hums, and louder when it catches something."""

from collections.abc import Callable, Sequence

from game.doomberg.sim.design import Kind, Part
from game.doomberg.view.looks import LOOKS
from game.doomberg.view.scene.effects import pan_of
from game.stage.audio.loop import Loop
from game.stage.audio.mixer import Mixer
from game.stage.easing import approach

_SOUNDS = {kind: look.hum for kind, look in LOOKS.items() if look.hum}
_IDLE_VOLUME = 0.4


class FieldSounds:
    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._loops: dict[Kind, Loop] = {}
        self._swells = dict.fromkeys(_SOUNDS, 0.0)

    def swell(self, kind: Kind) -> None:
        self._swells[kind] = 1.0

    def play(self, dt: float, parts: Sequence[Part], working: Callable[[Kind], Sequence[int]], pace: float) -> None:
        """`working` gives the parts of a kind that are on."""
        for kind, sound in _SOUNDS.items():
            if indices := working(kind):
                if kind not in self._loops:
                    self._loops[kind] = self._mixer.loop(sound)
                swell = self._swells[kind] = approach(self._swells[kind], 0, 1.5, dt)
                self._loops[kind].set(
                    volume=_IDLE_VOLUME + (1 - _IDLE_VOLUME) * swell if pace else 0,
                    pitch=(1 + 0.2 * swell) * (1 if pace >= 1 else 0.6),
                    pan=pan_of(sum(parts[index].x for index in indices) / len(indices)),
                )

    def stop(self) -> None:
        for loop in self._loops.values():
            loop.stop()
        self._loops.clear()
