"""Opens the sound device without complaint, and learns about sound files without one."""

import atexit
import ctypes
import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename, MovieAudio, UserDataAudio, load_prc_file_data

from game.core.paths import shipped_root
from game.core.quiet import quietly
from game.stage.easing import clamp

WIDEST_PAN_RAD = math.radians(40)
QUIETEST_VOLUME = 0.01
CRAWL = 0.0001
"""A play rate at which a sound all but stands still."""

_FIRST_RETRY_S, _LONGEST_RETRY_S = 1.0, 5.0
_PROBE_SAMPLES = 8000
_WAVEOUTCAPSW_BYTES = 84
_CONFIG = """
audio-library-name p3openal_audio
audio-buffering-seconds 1.5
notify-level-audio fatal
"""


@dataclass(frozen=True)
class Clip:
    path: Path
    seconds: float
    channels: int

    def load(self, bus: AudioManager, *, placed: bool = False, streamed: bool = False) -> AudioSound:
        mode = AudioManager.SM_stream if streamed else AudioManager.SM_sample
        return bus.get_sound(Filename.from_os_specific(str(self.path)), placed and self.channels == 1, mode)


def read_clip(path: Path) -> Clip | None:
    """None for a file that is missing or holds no sound. A sound's own length is 0 without a device."""
    if not path.is_file():
        return None
    with quietly():
        cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    if cursor is None or not 0 < cursor.length() < math.inf or cursor.audio_channels() not in (1, 2):
        return None
    return Clip(path, cursor.length(), cursor.audio_channels())


class Output:
    """The sound device. It is opened again when it is lost or the system picks another, and looked for while absent."""

    def __init__(self, bus_count: int) -> None:
        self.buses: list[AudioManager] = []
        """Groups of sounds with one volume each, or none at all while there is no device."""
        self._bus_count = bus_count
        self._probe: AudioSound | None = None
        self._default_name = ""
        self._until_look_s = self._retry_s = _FIRST_RETRY_S
        load_prc_file_data("", _CONFIG)
        os.environ.setdefault("ALSOFT_CONF", str(shipped_root() / "assets/openal.conf"))
        atexit.register(self._close)
        self._open()

    def has_changed(self, dt: float) -> bool:
        """Once a frame. After a change, every sound that was loaded from the old `buses` is dead."""
        self._until_look_s -= dt
        if self._until_look_s > 0:
            return False
        if self._probe is not None and self._probe.status() == AudioSound.PLAYING:
            self._until_look_s = _FIRST_RETRY_S
            if _windows_default_name() == self._default_name:
                self._probe.play()
                return False
        was_open = bool(self.buses)
        self._reopen()
        return was_open or bool(self.buses)

    def _reopen(self) -> None:
        self._close()
        self._open()
        self._retry_s = _FIRST_RETRY_S if self.buses else min(self._retry_s + _FIRST_RETRY_S, _LONGEST_RETRY_S)
        self._until_look_s = self._retry_s

    def _open(self) -> None:
        """Panda3D keeps the first audio library that anyone opens, so no ShowBase may have opened the null one."""
        self._default_name = _windows_default_name()
        with quietly():
            first = AudioManager.create_AudioManager()
            if not first.is_valid():
                return
            self.buses = [first, *(AudioManager.create_AudioManager() for _ in range(self._bus_count - 1))]
        self._probe = _start_probe(first)

    def _close(self) -> None:
        """Left open, OpenAL complains at exit; shut down with a stream still playing, it crashes."""
        buses, self.buses, self._probe = self.buses, [], None
        with quietly():
            for bus in buses:
                bus.stop_all_sounds()
            if buses:
                buses[0].shutdown()


def _start_probe(bus: AudioManager) -> AudioSound:
    """Panda3D does not say when a device is lost, but every sound then ends at once. This silence lasts for hours."""
    silence = UserDataAudio(_PROBE_SAMPLES, 1, False)
    silence.append(bytes(2 * _PROBE_SAMPLES))  # type: ignore[call-overload]
    silence.done()
    probe = bus.get_sound(silence, False, AudioManager.SM_stream)
    probe.set_volume(0)
    probe.set_play_rate(CRAWL)
    probe.play()
    return probe


def _windows_default_name() -> str:
    """Windows alone leaves a program playing on a device that is no longer the default, which it lists first."""
    if sys.platform != "win32":
        return ""
    capabilities = ctypes.create_string_buffer(_WAVEOUTCAPSW_BYTES)
    ctypes.windll.winmm.waveOutGetDevCapsW(ctypes.c_size_t(0), capabilities, _WAVEOUTCAPSW_BYTES)
    return capabilities.raw[8:72].decode("utf-16-le", "replace").partition("\0")[0]


def playable(pitch: float) -> float:
    return clamp(pitch, 0.25, 4.0)


def tune(sound: AudioSound, volume: float, pitch: float, pan: float) -> None:
    sound.set_volume(volume)
    sound.set_play_rate(playable(pitch))
    # OpenAL ignores `set_balance`, so the sound stands on a circle round the listener.
    angle = clamp(pan, -1, 1) * WIDEST_PAN_RAD
    sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)
