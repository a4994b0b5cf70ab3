"""A small synthesis kit. A sound is a numpy array of samples at RATE; times are seconds, pitches hertz."""

import io
import re
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
ASSETS = Path(__file__).resolve().parents[2] / "assets"

Sound = NDArray[np.floating[Any]]
Curve = float | Sound
"""A constant, or one value a sample."""

# Partials of struck things, each as (ratio to the pitch, loudness, share of the ring time).
Modes = Sequence[tuple[float, float, float]]
WOOD: Modes = ((1, 1, 1), (2.57, 0.5, 0.5), (4.2, 0.25, 0.3), (6.1, 0.1, 0.2))
MARIMBA: Modes = ((1, 1, 1), (3.99, 0.28, 0.25), (9.8, 0.06, 0.08))
BELL: Modes = ((1, 1, 1), (2.0, 0.2, 0.6), (2.76, 0.25, 0.35), (5.4, 0.1, 0.15))
METAL: Modes = ((1, 1, 1), (1.59, 0.7, 0.8), (2.76, 0.8, 0.6), (3.9, 0.5, 0.4), (5.4, 0.4, 0.3), (8.9, 0.2, 0.15))
SKIN: Modes = ((1, 1, 1), (1.59, 0.4, 0.5), (2.14, 0.25, 0.35), (2.65, 0.12, 0.25))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def times(seconds: float) -> Sound:
    return np.arange(samples(seconds)) / RATE


def hertz(note: str | float) -> float:
    """The pitch of a MIDI number, or of a name such as "C4", "F#3" or "Bb5"."""
    return float(440 * 2 ** (((midi(note) if isinstance(note, str) else note) - 69) / 12))


def midi(note: str) -> int:
    parts = re.fullmatch(r"([A-G])([#b]?)(\d)", note)
    if not parts:
        raise ValueError(f"{note!r} is not a note")
    letter, accidental, octave = parts.groups()
    return "C D EF G A B".index(letter) + {"#": 1, "b": -1, "": 0}[accidental] + 12 * (int(octave) + 1)


def curve(seconds: float, *values: float) -> Sound:
    """Straight lines through evenly spaced values: an envelope, or a pitch that bends."""
    return np.interp(np.linspace(0, 1, samples(seconds)), np.linspace(0, 1, len(values)), values)


def glide(seconds: float, *pitches: float) -> Sound:
    """Like `curve`, but even to the ear."""
    return np.exp(curve(seconds, *np.log(pitches)))


def decay(seconds: float, attack_s: float = 0.002) -> Sound:
    """Rises quickly, then dies away to nothing at `seconds`."""
    return np.asarray(hold(seconds, attack_s, seconds / 8) * np.exp(-5 * times(seconds) / seconds))


def hold(seconds: float, attack_s: float = 0.02, release_s: float = 0.05) -> Sound:
    t = times(seconds)
    return np.asarray(np.minimum(1, t / attack_s) * np.minimum(1, (seconds - t) / release_s))


def tone(pitch: Curve, seconds: float, harmonics: Sequence[float] = (1,)) -> Sound:
    """A sine, or a sum of its harmonics at the given loudnesses. None is let past half the rate."""
    phase = 2 * np.pi * np.cumsum(np.broadcast_to(pitch, samples(seconds))) / RATE
    sound = np.zeros(samples(seconds))
    for number, loudness in enumerate(harmonics[: int(RATE / 2 / np.max(pitch))], 1):
        if loudness:
            sound += loudness * np.sin(number * phase)
    return sound


def saw(pitch: Curve, seconds: float) -> Sound:
    return tone(pitch, seconds, [0.6 / number for number in range(1, 33)])


def square(pitch: Curve, seconds: float) -> Sound:
    return tone(pitch, seconds, [number % 2 / number for number in range(1, 24)])


def vibrato(seconds: float, rate_hz: float = 5.5, depth: float = 0.01) -> Sound:
    """Multiply a pitch, or a sound, by this."""
    return np.asarray(1 + depth * np.sin(2 * np.pi * rate_hz * times(seconds)))


def noise(seconds: float, seed: int = 0) -> Sound:
    return np.random.default_rng(seed).normal(0, 0.35, samples(seconds))


def wander(seconds: float, rate_hz: float, seed: int = 0) -> Sound:
    """A random curve between 0 and 1 that turns `rate_hz` times a second."""
    return curve(seconds, *np.random.default_rng(seed).random(int(seconds * rate_hz) + 2))


def lowpass(sound: Sound, cutoff_hz: float, order: int = 2) -> Sound:
    return _filtered(sound, order, cutoff_hz, "lowpass")


def highpass(sound: Sound, cutoff_hz: float, order: int = 2) -> Sound:
    return _filtered(sound, order, cutoff_hz, "highpass")


def bandpass(sound: Sound, low_hz: float, high_hz: float, order: int = 2) -> Sound:
    return _filtered(sound, order, (low_hz, high_hz), "bandpass")


def _filtered(sound: Sound, order: int, edges: object, kind: str) -> Sound:
    return np.asarray(signal.sosfilt(signal.butter(order, edges, kind, fs=RATE, output="sos"), sound, axis=0))


def resonate(sound: Sound, pitch: Curve, sharpness: float = 4) -> Sound:
    """A band that may move: whooshes from noise, vowels from a saw."""
    block = 64
    pitches, out, state = np.broadcast_to(pitch, len(sound)), np.zeros(len(sound)), np.zeros(2)
    for start in range(0, len(sound), block):
        top, bottom = signal.iirpeak(pitches[start], sharpness, fs=RATE)
        out[start : start + block], state = signal.lfilter(top, bottom, sound[start : start + block], zi=state)
    return out


def strike(pitch: float, seconds: float, modes: Modes = WOOD) -> Sound:
    """Something hit, that rings for `seconds`."""
    return mix(*(loud * tone(pitch * ratio, seconds * ring) * decay(seconds * ring) for ratio, loud, ring in modes))


def pluck(pitch: float, seconds: float, brightness: float = 0.5) -> Sound:
    """A string, plucked a fifth of the way along: its high harmonics die first."""
    t, sound = times(seconds), np.zeros(samples(seconds))
    for number in range(1, min(16, int(9000 / pitch)) + 1):
        loudness = np.sin(number * np.pi / 5.3) / number ** (2.2 - 1.2 * brightness)
        sound += loudness * np.sin(2 * np.pi * pitch * number * t) * np.exp(-t * (number - 1) * 4 * (1.2 - brightness))
    return sound * decay(seconds)


def bubble(pitch: float, seconds: float = 0.08, rise: float = 1.8) -> Sound:
    """A drop or a bubble, whose pitch rises as it dies."""
    return tone(glide(seconds, pitch, pitch * rise), seconds) * decay(seconds)


def mix(*sounds: Sound) -> Sound:
    return sequence((0, sound) for sound in sounds)


def sequence(parts: Iterable[tuple[float, Sound]]) -> Sound:
    """Sounds laid out in time, each as (start, sound)."""
    placed = [(samples(max(0, start)), sound) for start, sound in parts]
    out = np.zeros((max(start + len(sound) for start, sound in placed), *placed[0][1].shape[1:]))
    for start, sound in placed:
        out[start : start + len(sound)] += sound
    return out


def room(sound: Sound, seconds: float = 0.4, wet: float = 0.2, seed: int = 1) -> Sound:
    """Adds a soft reverberation, and so lengthens the sound by `seconds`."""
    echo = lowpass(noise(seconds, seed), 3500) * decay(seconds, attack_s=0.015)
    return mix(sound, wet * signal.fftconvolve(sound, echo / np.linalg.norm(echo)))


def seamless(sound: Sound, overlap_s: float = 0.25) -> Sound:
    """Makes a loop of a steady noise by fading its end into its start. It loses `overlap_s`."""
    count = samples(overlap_s)
    turn = np.linspace(0, np.pi / 2, count)
    return np.concatenate([sound[:count] * np.sin(turn) + sound[-count:] * np.cos(turn), sound[count:-count]])


def wrapped(sound: Sound, seconds: float) -> Sound:
    """Makes a loop of a rhythm, exactly `seconds` long: what rings on past the end is heard at the start."""
    count = samples(seconds)
    laps = [(0.0, sound[start : start + count]) for start in range(0, len(sound), count)]
    return sequence([(0.0, np.zeros((count, *sound.shape[1:]))), *laps])


def level(sound: Sound, peak: float = 1.0) -> Sound:
    return sound * (peak / float(np.max(np.abs(sound))))


def write(name: str, sound: Sound, peak: float = 0.7, *, loop: bool = False) -> None:
    """Writes assets/sounds/NAME.ogg. Keep effects mono, so that they can be panned, and `peak` under 0.85."""
    if loop:
        sound = sound - sound.mean()
    else:
        sound = highpass(sound, 25)
        sound = sound[: np.flatnonzero(np.abs(level(sound)) > 0.001)[-1] + 1]
        sound = sound * hold(len(sound) / RATE, 0.0005, 0.008)
    write_ogg(ASSETS / "sounds" / f"{name}.ogg", level(sound, peak))


def write_ogg(path: Path, sound: Sound, *, rate: int = RATE, quality: float = 0.4) -> None:
    """The same samples always give the same bytes, so remaking a sound does not change the repository."""
    encoded = io.BytesIO()
    channels = 1 if sound.ndim == 1 else sound.shape[1]
    with soundfile.SoundFile(
        encoded, "w", rate, channels, "VORBIS", format="OGG", compression_level=1 - quality
    ) as ogg:
        for start in range(0, len(sound), rate):  # libsndfile overflows its stack on one long write
            ogg.write(sound[start : start + rate])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps every page with a random number. This replaces it and mends the checksums."""
    out = bytearray()
    while (start := len(out)) < len(ogg):
        body = start + 27 + ogg[start + 26]
        page = bytearray(ogg[start : body + sum(ogg[start + 27 : body])])
        page[14:18], page[22:26] = b"cutw", bytes(4)
        # Ogg's checksum is zlib's with the bits in the other order and nothing inverted.
        checksum = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
        page[22:26] = checksum.to_bytes(4, "big").translate(_MIRRORED)
        out += page
    return bytes(out)
