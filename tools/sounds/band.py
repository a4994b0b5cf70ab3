"""The toy band that plays all the music. An instrument takes a MIDI note and the seconds it is held."""

import functools
from collections.abc import Callable

import numpy as np

from tools.sounds import synth as s
from tools.sounds.synth import Sound

Instrument = Callable[[int, float], Sound]


def instrument(play: Callable[[float, float], Sound]) -> Instrument:
    """Brings every note to one peak, and plays it only once however often the score repeats it."""
    return functools.cache(lambda note, seconds: s.level(play(s.hertz(note), seconds)))


def _damped(sound: Sound, seconds: float) -> Sound:
    sound = sound[: s.samples(seconds + 0.08)]
    return sound * s.hold(len(sound) / s.RATE, 0.001, 0.08)


def _blown(pitch: float, seconds: float, harmonics: tuple[float, ...], scoop: float, breath: float) -> Sound:
    """The note slides up into tune, and its vibrato comes in late, as a player's does."""
    t = s.times(seconds)
    bend = (1 - scoop * np.exp(-t / 0.03)) * (1 + (s.vibrato(seconds, 5.3, 0.007) - 1) * np.minimum(1, t / 0.5) ** 2)
    air = breath * s.bandpass(s.noise(seconds), pitch, pitch * 3)
    return np.asarray((s.tone(pitch * bend, seconds, harmonics) + air) * s.hold(seconds, 0.03, 0.07) * np.exp(-0.5 * t))


@instrument
def marimba(pitch: float, seconds: float) -> Sound:
    return s.strike(pitch, 0.8, s.MARIMBA)


@instrument
def music_box(pitch: float, seconds: float) -> Sound:
    return s.strike(pitch, 1.8, ((1, 1, 1), (2, 0.22, 0.6), (3, 0.06, 0.3), (6.27, 0.07, 0.1)))


@instrument
def ukulele(pitch: float, seconds: float) -> Sound:
    return _damped(s.pluck(pitch, 1.3, 0.45), seconds)


@instrument
def banjo(pitch: float, seconds: float) -> Sound:
    return s.highpass(s.pluck(pitch, 0.5, 0.95), 350, 1)


@instrument
def pizzicato(pitch: float, seconds: float) -> Sound:
    return s.lowpass(s.mix(s.pluck(pitch * 0.998, 0.4, 0.5), 0.6 * s.pluck(pitch * 1.003, 0.33, 0.4)), 2400)


@instrument
def double_bass(pitch: float, seconds: float) -> Sound:
    return _damped(s.lowpass(s.pluck(pitch, 1.8, 0.6), 900), seconds)


@instrument
def whistler(pitch: float, seconds: float) -> Sound:
    return _blown(pitch, seconds, (1, 0.1, 0.04), scoop=0.035, breath=0.2)


@instrument
def clarinet(pitch: float, seconds: float) -> Sound:
    return _blown(pitch, seconds, (1, 0.06, 0.5, 0.08, 0.22, 0.04, 0.07), scoop=0.012, breath=0.15)


@instrument
def squeezebox(pitch: float, seconds: float) -> Sound:
    reeds = [s.tone(pitch * tuning, seconds, (1, 0.5, 0.45, 0.2, 0.18, 0.08, 0.06)) for tuning in (0.9975, 1.0025)]
    return s.mix(reeds[0], 0.6 * reeds[1]) * s.hold(seconds, 0.04, 0.07)


@instrument
def horn(pitch: float, seconds: float) -> Sound:
    lips = _blown(pitch, seconds, tuple(1 / number for number in range(1, 13)), scoop=0.03, breath=0)
    blare = s.decay(seconds, 0.04)
    return blare * s.lowpass(lips, pitch * 7) + (1 - blare) * s.lowpass(lips, pitch * 2.5)


@instrument
def strings(pitch: float, seconds: float) -> Sound:
    seconds += 0.4
    bows = [s.tone(pitch * tuning, seconds, (1, 0.4, 0.2, 0.1, 0.05)) for tuning in (0.997, 1, 1.004)]
    return s.mix(*bows) * s.hold(seconds, 0.4, 0.5)


KICK = s.level(s.tone(s.glide(0.22, 130, 60, 52, 48), 0.22, (1, 0.2)) * s.decay(0.22))
BRUSH = s.level(s.bandpass(s.noise(0.18, 1), 1200, 6000) * s.decay(0.18, 0.01))
SNARE = s.level(s.mix(BRUSH, 0.6 * s.strike(196, 0.1, s.SKIN)))
SHAKER = s.level(s.bandpass(s.noise(0.08, 2), 4500, 9000) * s.decay(0.08, 0.015))
TICK = s.level(s.strike(1175, 0.05))
TOCK = s.level(s.strike(880, 0.06))
PIPE = s.level(s.strike(587, 0.22, s.METAL))
