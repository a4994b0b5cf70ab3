"""Opens the sound device without complaint, and learns about sound files without one."""

import contextlib
import math
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from panda3d.core import AudioManager, AudioSound, Filename, MovieAudio, load_prc_file_data

WIDEST_PAN_RAD = math.radians(40)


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
    """Groups of sounds with one volume each, or none at all where there is no device."""
    load_prc_file_data("", "audio-library-name p3openal_audio\nnotify-level-audio fatal")
    with _quietly():
        first = AudioManager.create_AudioManager()
        if not first.is_valid():
            return []
        return [first, *(AudioManager.create_AudioManager() for _ in range(count - 1))]


def place(sound: AudioSound, pan: float) -> None:
    """OpenAL ignores `set_balance`, so the sound stands on a circle round the listener."""
    angle = max(-1.0, min(1.0, pan)) * WIDEST_PAN_RAD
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
