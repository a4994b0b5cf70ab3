"""Opens the sound device without complaint, and learns about sound files without one."""

import atexit
import contextlib
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename, MovieAudio, load_prc_file_data

from game.stage.easing import clamp

WIDEST_PAN_RAD = math.radians(40)
QUIETEST_VOLUME = 0.01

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
    with _quietly():
        cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    if cursor is None or not 0 < cursor.length() < math.inf or cursor.audio_channels() not in (1, 2):
        return None
    return Clip(path, cursor.length(), cursor.audio_channels())


def open_buses(count: int) -> list[AudioManager]:
    """Groups of sounds with one volume each, or none at all where there is no device.

    Panda3D keeps the first audio library that anyone opens, so no ShowBase may have opened the null one.
    """
    load_prc_file_data("", _CONFIG)
    with _quietly():
        first = AudioManager.create_AudioManager()
        if not first.is_valid():
            return []
        buses = [first, *(AudioManager.create_AudioManager() for _ in range(count - 1))]
    atexit.register(_close, buses)
    return buses


def _close(buses: list[AudioManager]) -> None:
    """Left open, OpenAL complains at exit; shut down with a stream still playing, it crashes."""
    for bus in buses:
        bus.stop_all_sounds()
    buses[0].shutdown()


def playable(pitch: float) -> float:
    return clamp(pitch, 0.25, 4.0)


def tune(sound: AudioSound, volume: float, pitch: float, pan: float) -> None:
    sound.set_volume(volume)
    sound.set_play_rate(playable(pitch))
    # OpenAL ignores `set_balance`, so the sound stands on a circle round the listener.
    angle = clamp(pan, -1, 1) * WIDEST_PAN_RAD
    sound.set_3d_attributes(math.sin(angle), math.cos(angle), 0, 0, 0, 0)


@contextlib.contextmanager
def _quietly() -> Iterator[None]:
    """ALSA, OpenAL and the decoders write their troubles straight to the standard error descriptor."""
    with contextlib.ExitStack() as stack:
        with contextlib.suppress(OSError):  # a Windows program may have no standard error
            kept = os.dup(2)
            stack.callback(os.close, kept)
            stack.callback(os.dup2, kept, 2)
            os.dup2(stack.enter_context(Path(os.devnull).open("wb")).fileno(), 2)
        yield
