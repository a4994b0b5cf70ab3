"""Effects, voice and music. It keeps its own time, so a game behaves alike with and without a device."""

import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioSound

from game.stage.audio.device import Output, read_clip
from game.stage.audio.effects import Effects
from game.stage.audio.loop import Loop
from game.stage.audio.music import Piece
from game.stage.easing import approach, clamp, lerp

__all__ = ["Loop", "Mixer"]

# Together these leave headroom for files that peak at 0.9.
EFFECTS_GAIN = 0.7
VOICE_GAIN = 1.0
MUSIC_GAIN = 0.36
STEREO_VOICE_GAIN = 0.6  # a mono file is shared between two speakers; a stereo one is not
MUSIC_UNDER_VOICE = 0.4
EFFECTS_UNDER_VOICE = 0.55

DUCK_PER_S = 25
RECOVER_PER_S = 3
THICKEN_PER_S = 0.7
MUSIC_BUSES = 4
"""They take turns to refill their streams, so that no frame decodes every stem."""
STARVED_AFTER_S = 1.0
"""A stream that has not been refilled for so long may have run dry, and would start again out of step."""


@dataclass
class _Line:
    sound: AudioSound | None
    seconds: float
    spoken_s: float = 0.0


class Mixer:
    def __init__(self, *, silent: bool = False) -> None:
        self.heard: deque[str] = deque(maxlen=64)
        """Recent effects and loops by name, lines as `voice/FILE` and music as `music/NAME`."""
        self._output = None if silent else Output(2 + MUSIC_BUSES)
        self._effects = Effects(None)
        self._effects_volume = self._voice_volume = self._music_volume = 1.0
        self._muted = self._paused = False
        self._frames = 0
        self._line: _Line | None = None
        self._duck = 0.0
        self._music: str | None = None
        self._pieces: list[Piece] = []
        self._intensity = self._wanted_intensity = 0.0
        self._refilled_at_s = deque([time.monotonic()], maxlen=MUSIC_BUSES)
        self._take_buses()

    def play(self, name: str, *, volume: float = 1.0, pitch: float = 1.0, pan: float = 0.0) -> None:
        """Plays assets/sounds/NAME.ogg, or one of NAME-1, NAME-2 and so on. Pan runs from -1, left, to 1."""
        if self._effects.play(name, clamp(volume), pitch, pan):
            self.heard.append(name)
            self._set_buses()

    def loop(self, name: str) -> Loop:
        """Starts at the next update, so whatever is set on it at once holds from its first sample."""
        loop = self._effects.loop(name)
        if loop.clip:
            self.heard.append(name)
        return loop

    def preload(self, folder: str) -> None:
        """Decodes a folder of assets/sounds, one effect a frame, so that no first crash has to wait."""
        self._effects.preload(folder)

    def say(self, path: Path) -> float:
        """Cuts any line before it, and gives this one's seconds: 0 for a file that cannot be played."""
        self.hush()
        if (clip := read_clip(path)) is None:
            return 0.0
        # Not streamed: after a pause, Panda3D resumes a WAV stream between the bytes of a sample, as loud noise.
        sound = None if self._voice_bus is None else clip.load(self._voice_bus)
        self._line = _Line(sound, clip.seconds)
        self.heard.append(f"voice/{path.stem}")
        if sound is not None:
            sound.set_volume(1.0 if clip.channels == 1 else STEREO_VOICE_GAIN)
            if not self._paused:
                sound.play()
        return clip.seconds

    @property
    def speaking(self) -> bool:
        return self._line is not None

    def hush(self) -> None:
        if self._line and self._line.sound is not None:
            self._line.sound.stop()
        self._line = None

    def music(self, name: str | None) -> None:
        """Crossfades to the stems in assets/music/NAME/, or to silence. The piece that is playing plays on."""
        if name == self._music:
            return
        self._music, self._wanted_intensity = name, 0.0
        for piece in self._pieces:
            piece.leaving = True
        if name:
            self.heard.append(f"music/{name}")
            self._pieces.append(Piece(name, self._music_buses))

    def set_intensity(self, intensity: float) -> None:
        self._wanted_intensity = clamp(intensity)

    def set_volumes(
        self, *, effects: float | None = None, voice: float | None = None, music: float | None = None
    ) -> None:
        self._effects_volume = self._effects_volume if effects is None else clamp(effects)
        self._voice_volume = self._voice_volume if voice is None else clamp(voice)
        self._music_volume = self._music_volume if music is None else clamp(music)
        self._set_buses()

    @property
    def muted(self) -> bool:
        """Lines keep their timing while muted, so their pictures and subtitles still show."""
        return self._muted

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted = muted
        self._set_buses()

    def pause(self, paused: bool) -> None:
        """Holds the loops and the voice. Music and new effects still play."""
        if paused == self._paused:
            return
        self._paused = paused
        if self._line and (sound := self._line.sound) is not None:
            sound.stop()
            if not paused:
                sound.set_time(self._line.spoken_s)
                sound.play()

    def stop_all(self) -> None:
        """Ends the loops and the voice, as on leaving a screen."""
        self.hush()
        self._effects.stop_loops()

    def swap_loops(self, loops: list[Loop]) -> list[Loop]:
        """For covering a screen with another: its loops are set aside, and come back with it."""
        self.hush()
        return self._effects.swap_loops(loops)

    def forget(self) -> None:
        """Drops what was read from the data folders, so that edited files are heard."""
        self._effects.forget()
        for piece in self._pieces:
            piece.stop()
        self._pieces = []
        for bus in self._buses:
            bus.clear_cache()
        if self._music:
            self._pieces.append(Piece(self._music, self._music_buses))

    def update(self, dt: float) -> None:
        """Once a frame, with real seconds."""
        if self._output and self._output.has_changed(dt):
            self._take_buses()
        elif self._buses and time.monotonic() - self._refilled_at_s[0] > STARVED_AFTER_S:
            self._restart_music()
        self._effects.update(dt, held=self._paused)
        if self._line and not self._paused:
            self._line.spoken_s += dt
            if self._line.spoken_s >= self._line.seconds:
                self.hush()
        voiced = self.speaking and not self._paused and self._voice_volume > 0
        self._duck = approach(self._duck, float(voiced), DUCK_PER_S if voiced else RECOVER_PER_S, dt)
        self._intensity = approach(self._intensity, self._wanted_intensity, THICKEN_PER_S, dt)
        for piece in self._pieces:
            piece.update(dt, self._intensity)
        self._pieces = [piece for piece in self._pieces if not piece.gone]
        self._set_buses()
        self._frames += 1
        if self._buses:
            for bus in (*self._buses[:2], self._music_buses[self._frames % MUSIC_BUSES]):
                bus.update()
            self._refilled_at_s.append(time.monotonic())

    def _take_buses(self) -> None:
        """A line that was being spoken keeps its time, in silence."""
        self._buses = self._output.buses if self._output else []
        self._effects.set_bus(self._buses[0] if self._buses else None)
        self._voice_bus = self._buses[1] if self._buses else None
        self._music_buses = self._buses[2:]
        if self._line:
            self._line.sound = None
        self._restart_music()
        self._set_buses()

    def _restart_music(self) -> None:
        for piece in self._pieces:
            piece.start_on(self._music_buses)
        self._refilled_at_s.extend([time.monotonic()] * MUSIC_BUSES)

    def _set_buses(self) -> None:
        effects = EFFECTS_GAIN * self._effects_volume * self._effects.limit * lerp(1, EFFECTS_UNDER_VOICE, self._duck)
        music = MUSIC_GAIN * self._music_volume * lerp(1, MUSIC_UNDER_VOICE, self._duck)
        gains = (effects, VOICE_GAIN * self._voice_volume, *[music] * MUSIC_BUSES)
        for bus, gain in zip(self._buses, gains, strict=False):
            bus.set_volume(0.0 if self._muted else gain)
