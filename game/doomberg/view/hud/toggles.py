"""Grid, Sound and Slow-mo, which stay as they are from the sandbox to the puzzles."""

from game.core.words import N_, gettext
from game.stage.audio.mixer import Mixer

TOGGLES = {
    "grid": (N_("Grid: OFF"), N_("Grid: ON")),
    "sound": (N_("Sound: OFF"), N_("Sound: ON")),
    "slow-mo": (N_("Slow-mo: OFF"), N_("Slow-mo: ON")),
}
SLOW_PACE = 0.25


class Toggles:
    def __init__(self, mixer: Mixer, *, grid: bool, sound: bool) -> None:
        self._mixer = mixer
        self.grid, self.sound, self.slow = grid, sound, False
        mixer.muted = not sound

    @property
    def pace(self) -> float:
        return SLOW_PACE if self.slow else 1.0

    def flip(self, toggle: str) -> str:
        """Says how it now stands."""
        if toggle == "grid":
            on = self.grid = not self.grid
        elif toggle == "sound":
            on = self.sound = not self.sound
            self._mixer.muted = not on
        else:
            on = self.slow = not self.slow
        self._mixer.play("ui/toggle")
        return gettext(TOGGLES[toggle][on])
