"""Effects, voice and music. It keeps its own time, so a game behaves alike with and without a device."""

import math
import random
import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from panda3d.core import AudioManager, AudioSound

from game.core.paths import data_files, data_path
from game.stage.music import Piece
from game.stage.sound_device import Clip, open_buses, place, read_clip

# Together these leave headroom for files that peak at 0.9.
EFFECTS_GAIN = 0.6
VOICE_GAIN = 0.85
MUSIC_GAIN = 0.3
STEREO_VOICE_GAIN = 0.6  # a mono file is shared between two speakers; a stereo one is not
MUSIC_UNDER_VOICE = 0.4
EFFECTS_UNDER_VOICE = 0.55
FULL_LOAD = 1.3  # when the effects' volumes add up to more, all are turned down together
LOOP_LOAD = 0.5

MOST_SHOTS = 12
MOST_SHOTS_OF_A_NAME = 3
SHORTEST_REPEAT_S = 0.045
QUIETEST_VOLUME = 0.01

LOOP_GLIDE_S = 0.08
DUCK_S = 0.04
RECOVER_S = 0.35
INTENSITY_GLIDE_S = 1.5


@dataclass
class _Effect:
    """The variants of one name."""

    clips: list[Clip]
    last: Clip | None = None
    last_at_s: float = -math.inf


@dataclass
class _Shot:
    name: str
    clip: Clip
    sound: AudioSound | None
    volume: float
    seconds: float
    left_s: float

    @property
    def load(self) -> float:
        """Effects die away, so an old one leaves room for a new one."""
        return self.volume * self.left_s / self.seconds


@dataclass(eq=False)
class Loop:
    """A sound that lasts. It fades in, glides to whatever is set, and fades out."""

    name: str
    _sound: AudioSound | None
    volume: float = 1.0
    pitch: float = 1.0
    pan: float = 0.0
    stopped: bool = False
    _now: list[float] = field(default_factory=list)

    def set(self, *, volume: float | None = None, pitch: float | None = None, pan: float | None = None) -> None:
        self.volume = self.volume if volume is None else _unit(volume)
        self.pitch = self.pitch if pitch is None else _playable(pitch)
        self.pan = self.pan if pan is None else pan

    def stop(self) -> None:
        self.stopped = True

    def _glide(self, dt: float, held: bool) -> float:
        """Moves towards what was set, and gives the volume reached. A silent loop takes up no channel."""
        goal = (0.0 if held or self.stopped else self.volume, self.pitch, self.pan)
        start = self._now or [0.0, self.pitch, self.pan]
        self._now = [_ease(now, wanted, dt, LOOP_GLIDE_S) for now, wanted in zip(start, goal, strict=True)]
        volume, pitch, pan = self._now
        if self._sound is not None:
            self._sound.set_volume(volume)
            self._sound.set_play_rate(pitch)
            place(self._sound, pan)
            if volume < QUIETEST_VOLUME:
                self._sound.stop()
            elif self._sound.status() != AudioSound.PLAYING:
                self._sound.play()
        return volume


class Mixer:
    """Make it before any ShowBase: Panda3D settles on one audio library for the life of the process."""

    def __init__(self, *, silent: bool = False) -> None:
        self.heard: deque[str] = deque(maxlen=64)
        """Recent effects and loops by name, lines as `voice/FILE` and music as `music/NAME`."""
        self._buses = [] if silent else open_buses(3)
        buses: Sequence[AudioManager | None] = self._buses or [None] * 3
        self._effects_bus, self._voice_bus, self._music_bus = buses
        self._effects_volume = self._voice_volume = self._music_volume = 1.0
        self._muted = self._paused = False
        self._now_s = 0.0
        self._random = random.Random(0)
        self._effects: dict[str, _Effect] = {}
        self._idle: dict[Clip, list[AudioSound]] = {}
        self._shots: list[_Shot] = []
        self._loops: list[Loop] = []
        self._loop_load, self._limit, self._duck = 0.0, 1.0, 0.0
        self._line: _Shot | None = None
        self._music: str | None = None
        self._pieces: list[Piece] = []
        self._intensity = self._wanted_intensity = 0.0
        self._set_buses()

    def play(self, name: str, *, volume: float = 1.0, pitch: float = 1.0, pan: float = 0.0) -> None:
        """Plays assets/sounds/NAME.ogg, or one of NAME-1, NAME-2 and so on. Pan runs from -1, left, to 1."""
        effect, volume, pitch = self._effect(name), _unit(volume), _playable(pitch)
        if not effect.clips or volume < QUIETEST_VOLUME or not self._make_room(name, effect, volume):
            return
        clip = self._random.choice([clip for clip in effect.clips if clip is not effect.last] or effect.clips)
        effect.last, effect.last_at_s = clip, self._now_s
        sound = self._take(clip)
        self._shots.append(_Shot(name, clip, sound, volume, clip.seconds / pitch, clip.seconds / pitch))
        self.heard.append(name)
        self._limit = min(self._limit, self._room())
        self._set_buses()
        if sound is not None:
            sound.set_volume(volume)
            sound.set_play_rate(pitch)
            place(sound, pan)
            sound.play()

    def loop(self, name: str) -> Loop:
        """Starts at the next update, so whatever is set on it at once holds from its first sample."""
        clips, sound = self._effect(name).clips, None
        if clips:
            self.heard.append(name)
            if self._effects_bus is not None:
                sound = clips[0].load(self._effects_bus, placed=True)
                sound.set_loop(True)
        self._loops.append(Loop(name, sound))
        return self._loops[-1]

    def preload(self, folder: str) -> None:
        """Decodes a folder of assets/sounds now, so that no first crash costs a frame."""
        for path in data_files(f"assets/sounds/{folder}", "*.ogg"):
            for clip in self._effect(f"{folder}/{re.sub(r'-[0-9]+$', '', path.stem)}").clips:
                if (sound := self._take(clip)) is not None:
                    self._idle[clip].append(sound)

    def say(self, path: Path) -> float:
        """Cuts any line before it, and gives this one's seconds: 0 for a file that cannot be played."""
        self.hush()
        if (clip := read_clip(path)) is None:
            return 0.0
        # Not streamed: after a pause, Panda3D resumes a WAV stream between the bytes of a sample, as loud noise.
        sound = None if self._voice_bus is None else clip.load(self._voice_bus)
        self._line = _Shot(path.stem, clip, sound, 1.0, clip.seconds, clip.seconds)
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
            if self._music_bus is not None:
                self._pieces.append(Piece(name, self._music_bus))

    def set_intensity(self, intensity: float) -> None:
        self._wanted_intensity = _unit(intensity)

    def set_volumes(
        self, *, effects: float | None = None, voice: float | None = None, music: float | None = None
    ) -> None:
        self._effects_volume = self._effects_volume if effects is None else _unit(effects)
        self._voice_volume = self._voice_volume if voice is None else _unit(voice)
        self._music_volume = self._music_volume if music is None else _unit(music)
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
                sound.set_time(self._line.seconds - self._line.left_s)
                sound.play()

    def stop_all(self) -> None:
        """Ends the loops and the voice, as on leaving a screen."""
        self.hush()
        for loop in self._loops:
            loop.stop()

    def forget(self) -> None:
        """Drops what was read from the data folders, so that edited files are heard."""
        for shot in self._shots[:]:
            self._end(shot)
        for piece in self._pieces:
            piece.stop()
        self._effects, self._idle, self._pieces = {}, {}, []
        for bus in self._buses:
            bus.clear_cache()
        if self._music and self._music_bus is not None:
            self._pieces.append(Piece(self._music, self._music_bus))

    def update(self, dt: float) -> None:
        """Once a frame, with real seconds."""
        self._now_s += dt
        for shot in self._shots[:]:
            shot.left_s -= dt
            if shot.left_s <= 0:
                self._end(shot, cut=False)
        if self._line and not self._paused:
            self._line.left_s -= dt
            if self._line.left_s <= 0:
                self.hush()
        volumes = {loop: loop._glide(dt, self._paused) for loop in self._loops}
        self._loops = [loop for loop in self._loops if not loop.stopped or volumes[loop] >= QUIETEST_VOLUME]
        self._loop_load = LOOP_LOAD * sum(volumes.values())
        self._limit = min(self._room(), _ease(self._limit, 1.0, dt, RECOVER_S))
        voiced = self.speaking and not self._paused and self._voice_volume > 0
        self._duck = _ease(self._duck, float(voiced), dt, DUCK_S if voiced else RECOVER_S)
        self._intensity = _ease(self._intensity, self._wanted_intensity, dt, INTENSITY_GLIDE_S)
        for piece in self._pieces:
            piece.update(dt, self._intensity)
        self._pieces = [piece for piece in self._pieces if not piece.gone]
        self._set_buses()
        for bus in self._buses:
            bus.update()

    def _effect(self, name: str) -> _Effect:
        if name not in self._effects:
            paths = [data_path(f"assets/sounds/{name}.ogg")]
            while (path := data_path(f"assets/sounds/{name}-{len(paths)}.ogg")).is_file():
                paths.append(path)
            self._effects[name] = _Effect([clip for path in paths if (clip := read_clip(path))])
        return self._effects[name]

    def _make_room(self, name: str, effect: _Effect, volume: float) -> bool:
        """Whether a new shot is worth hearing. If it is, the faintest of a full house gives way."""
        namesakes = [shot for shot in self._shots if shot.name == name]
        if namesakes and self._now_s - effect.last_at_s < SHORTEST_REPEAT_S and volume < 2 * namesakes[-1].volume:
            return False
        if len(namesakes) < MOST_SHOTS_OF_A_NAME and len(self._shots) < MOST_SHOTS:
            return True
        faintest = min(namesakes if len(namesakes) >= MOST_SHOTS_OF_A_NAME else self._shots, key=lambda s: s.load)
        if faintest.load >= volume:
            return False
        self._end(faintest)
        return True

    def _take(self, clip: Clip) -> AudioSound | None:
        if self._effects_bus is None:
            return None
        idle = self._idle.setdefault(clip, [])
        return idle.pop() if idle else clip.load(self._effects_bus, placed=True)

    def _end(self, shot: _Shot, *, cut: bool = True) -> None:
        self._shots.remove(shot)
        if shot.sound is not None:
            if cut:
                shot.sound.stop()
            self._idle[shot.clip].append(shot.sound)

    def _room(self) -> float:
        return FULL_LOAD / max(FULL_LOAD, self._loop_load + sum(shot.load for shot in self._shots))

    def _set_buses(self) -> None:
        gains = (
            EFFECTS_GAIN * self._effects_volume * self._limit * (1 - self._duck * (1 - EFFECTS_UNDER_VOICE)),
            VOICE_GAIN * self._voice_volume,
            MUSIC_GAIN * self._music_volume * (1 - self._duck * (1 - MUSIC_UNDER_VOICE)),
        )
        for bus, gain in zip(self._buses, gains, strict=False):
            bus.set_volume(0.0 if self._muted else gain)


def _ease(now: float, goal: float, dt: float, glide_s: float) -> float:
    return goal + (now - goal) * math.exp(-dt / glide_s)


def _unit(value: float) -> float:
    return max(0.0, min(1.0, value))


def _playable(pitch: float) -> float:
    return max(0.25, min(4.0, pitch))
