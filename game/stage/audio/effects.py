"""The effects channel: which sounds get to play when too many want to, and how far all must be turned down."""

import math
import random
import re
from dataclasses import dataclass

from panda3d.core import AudioManager, AudioSound

from game.core.paths import data_files, data_path
from game.stage.audio.device import QUIETEST_VOLUME, Clip, playable, read_clip, tune
from game.stage.audio.loop import Loop
from game.stage.easing import approach

MOST_SHOTS = 12
MOST_SHOTS_OF_A_NAME = 3
SHORTEST_REPEAT_S = 0.045
FULL_LOAD = 1.3
"""When the volumes add up to more than this, all are turned down together."""
LOOP_LOAD = 0.5
RECOVER_PER_S = 3
_MOST_DECODED = 100
"""Enough for any one game. Panda3D's own 15 would have most effects decoded again, in mid-frame, as they play."""


@dataclass
class _Effect:
    """The variants of one name."""

    clips: list[Clip]
    last: Clip | None = None
    last_at_s: float = -math.inf


@dataclass(eq=False)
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


class Effects:
    def __init__(self, bus: AudioManager | None) -> None:
        self.limit = 1.0
        """The share of full volume at which the channel cannot clip."""
        self._now_s = self._loop_load = 0.0
        self._random = random.Random(0)
        self._effects: dict[str, _Effect] = {}
        self._idle: dict[Clip, list[AudioSound]] = {}
        self._unloaded: list[str] = []
        self._shots: list[_Shot] = []
        self._loops: list[Loop] = []
        self.set_bus(bus)

    def set_bus(self, bus: AudioManager | None) -> None:
        """Loops go on, on the new one."""
        self._bus, self._idle = bus, {}
        if bus is not None:
            bus.set_cache_limit(_MOST_DECODED)
            self._unloaded += self._effects
        for shot in self._shots:
            shot.sound = None
        self._give_loops_sounds()

    def play(self, name: str, volume: float, pitch: float, pan: float) -> bool:
        """Whether it is heard."""
        effect = self._effect(name)
        if not effect.clips or volume < QUIETEST_VOLUME or not self._make_room(name, effect, volume):
            return False
        clip = self._random.choice([clip for clip in effect.clips if clip is not effect.last] or effect.clips)
        effect.last, effect.last_at_s = clip, self._now_s
        sound, seconds = self._take(clip), clip.seconds / playable(pitch)
        self._shots.append(_Shot(name, clip, sound, volume, seconds, seconds))
        self.limit = min(self.limit, self._room())
        if sound is not None:
            tune(sound, volume, pitch, pan)
            sound.set_loop(False)
            sound.play()
        return True

    def loop(self, name: str) -> Loop:
        clip = next(iter(self._effect(name).clips), None)
        self._loops.append(Loop(name, clip, self._take(clip) if clip else None))
        return self._loops[-1]

    def swap_loops(self, loops: list[Loop]) -> list[Loop]:
        """Silences and hands over the loops that are playing, and plays these instead."""
        taken, self._loops = self._loops, loops
        for loop in taken:
            if loop.sound is not None:
                loop.sound.stop()
            self._put_back(loop.clip, loop.sound)
            loop.attach(None)
        self._give_loops_sounds()
        return taken

    def stop_loops(self) -> None:
        for loop in self._loops:
            loop.stop()

    def preload(self, folder: str) -> None:
        if self._bus is not None:
            stems = {re.sub(r"-[0-9]+$", "", path.stem) for path in data_files(f"assets/sounds/{folder}", "*.ogg")}
            self._unloaded += [name for stem in sorted(stems) if (name := f"{folder}/{stem}") not in self._effects]

    def forget(self) -> None:
        for shot in self._shots[:]:
            self._cut(shot)
        for loop in self._loops:
            loop.clip = None  # it plays on, but its old sound is not kept afterwards
        self._effects, self._idle = {}, {}

    def update(self, dt: float, *, held: bool) -> None:
        self._now_s += dt
        for shot in self._shots[:]:
            shot.left_s -= dt
            if shot.left_s <= 0:
                self._shots.remove(shot)
                self._put_back(shot.clip, shot.sound)
        self._loop_load = 0.0
        for loop in self._loops[:]:
            volume = loop.glide(dt, held=held)
            self._loop_load += LOOP_LOAD * volume
            if loop.stopped and volume < QUIETEST_VOLUME:
                self._loops.remove(loop)
                self._put_back(loop.clip, loop.sound)
        self.limit = min(self._room(), approach(self.limit, 1.0, RECOVER_PER_S, dt))
        if self._unloaded:
            for clip in self._effect(self._unloaded.pop()).clips:
                self._put_back(clip, self._take(clip))

    def _give_loops_sounds(self) -> None:
        for loop in self._loops:
            loop.attach(self._take(loop.clip) if loop.clip else None)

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
        self._cut(faintest)
        return True

    def _take(self, clip: Clip) -> AudioSound | None:
        if self._bus is None:
            return None
        idle = self._idle.get(clip)
        return idle.pop() if idle else clip.load(self._bus, placed=True)

    def _put_back(self, clip: Clip | None, sound: AudioSound | None) -> None:
        if clip and sound is not None:
            self._idle.setdefault(clip, []).append(sound)

    def _cut(self, shot: _Shot) -> None:
        self._shots.remove(shot)
        if shot.sound is not None:
            shot.sound.stop()
        self._put_back(shot.clip, shot.sound)

    def _room(self) -> float:
        return FULL_LOAD / max(FULL_LOAD, self._loop_load + sum(shot.load for shot in self._shots))
