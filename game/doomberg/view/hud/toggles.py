"""Grid, Sound and Slow-mo, which stay as they are from the sandbox to the puzzles."""

from game.stage.audio.mixer import Mixer

SWITCHES = ("grid", "sound", "slow-mo")
SLOW_PACE = 0.25


class Switches:
    def __init__(self, mixer: Mixer, *, grid: bool, sound: bool) -> None:
        self._mixer = mixer
        self.grid, self.sound, self.slow = grid, sound, False
        mixer.muted = not sound

    @property
    def pace(self) -> float:
        return SLOW_PACE if self.slow else 1.0

    def flip(self, switch: str) -> str:
        """Says how it now stands."""
        if switch == "grid":
            on = self.grid = not self.grid
        elif switch == "sound":
            on = self.sound = not self.sound
            self._mixer.muted = not on
        else:
            on = self.slow = not self.slow
        self._mixer.play("ui/toggle")
        return f"{switch.capitalize()}: {'ON' if on else 'OFF'}"
