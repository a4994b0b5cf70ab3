"""Records what the real mixer sends to the speakers. OpenAL picks its driver once, so this takes a new process."""

import json
import os
import subprocess
import sys
import time
import wave
from pathlib import Path

import numpy as np
from panda3d.core import Datagram, Filename, MovieAudio

RATE = 24_000
"""The voice's own, so that a line can be found in a recording sample for sample."""


def run_apart(scene, *arguments, **environment):
    """Calls a test module's function in a new process. Gives what it returned, and its standard error."""
    call = f"runpy.run_path({scene.__code__.co_filename!r})[{scene.__name__!r}](*{arguments!r})"
    done = subprocess.run(
        [sys.executable, "-c", f"import json, runpy; print(json.dumps({call}))"],
        env={**os.environ, **environment},
        cwd=Path(__file__).parent.parent,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr


def record(scene, folder, *arguments):
    """The scene's stereo samples, with no limiter so that an overload shows, and what the scene returned."""
    settings = f"channels=stereo\nsample-type=float32\nfrequency={RATE}\noutput-limiter=false"
    (folder / "openal.conf").write_text(f"[general]\n{settings}\n[wave]\nfile={folder / 'mix.wav'}\n")
    result, _ = run_apart(scene, *arguments, ALSOFT_DRIVERS="wave", ALSOFT_CONF=str(folder / "openal.conf"))
    data = (folder / "mix.wav").read_bytes().partition(b"data")[2][4:]
    return np.frombuffer(data[: len(data) // 8 * 8], "<f4").reshape(-1, 2), result


def frames(mixer, seconds):
    """Runs the mixer in real time, giving each frame's seconds."""
    last = time.monotonic()
    while seconds > 0:
        time.sleep(1 / 60)
        dt = time.monotonic() - last
        last, seconds = last + dt, seconds - dt
        yield dt
        mixer.update(dt)


def samples_of(path):
    """A sound file as Panda3D decodes it, with a column for each channel."""
    cursor = MovieAudio.get(Filename.from_os_specific(str(path))).open()
    data = Datagram()
    cursor.read_samples(round(cursor.length() * cursor.audio_rate()), data)
    return np.frombuffer(bytes(data), "<i2").reshape(-1, cursor.audio_channels()) / 32768


def write_wav(path, samples):
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((np.asarray(samples) * 32767).astype("<i2").tobytes())
    return path


def find(sound, mix):
    """The sample at which a sound starts in a mono mix."""
    size = 1 << (len(mix) + len(sound)).bit_length()
    return int(np.argmax(np.fft.irfft(np.fft.rfft(mix, size) * np.conj(np.fft.rfft(sound, size)))[: len(mix)]))


def gain_of(sound, mix, start):
    """How loudly a sound is present in a mono mix, from a sample on."""
    heard = mix[start : start + len(sound)]
    return float(heard @ sound[: len(heard)] / (sound[: len(heard)] @ sound[: len(heard)]))
