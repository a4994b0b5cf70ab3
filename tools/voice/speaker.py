"""Speaks a line in a character's voice, then gives it a mood: pace, pitch and how far the pitch swings."""

from dataclasses import dataclass

import numpy as np
import parselmouth
from scipy import signal

from game.bruce.play.audio.barks import Speaker, Take
from tools.sounds import synth
from tools.sounds.synth import Sound
from tools.voice.kokoro import RATE, Blend, read_aloud

LEAD_IN_S = 0.1
TAIL_S = 0.15
PEAK = 0.82
LOUDNESS = 0.19
"""Root mean square, while a word is sounding."""


@dataclass(frozen=True)
class Character:
    blend: Blend
    speed: float = 1.0
    pitch: float = 1.0
    throat: float = 1.0
    """Above 1 the formants rise, as in a smile or a smaller person."""
    pitch_range_hz: tuple[float, float] = (65, 300)
    """Where Praat looks for the stock voice's pitch."""


@dataclass(frozen=True)
class Delivery:
    """Each of the first four multiplies what the character does."""

    stretch: float = 1.0
    pitch: float = 1.0
    swing: float = 1.0
    throat: float = 1.0
    breath: float = 0.0


_HIGH = (110, 450)
CHARACTERS: dict[Speaker, Character] = {
    "bruce": Character({"bm_fable": 0.55, "bm_george": 0.45}),
    "apprentice": Character({"bf_alice": 0.5, "bf_emma": 0.5}, 0.95, 1.1, 1.07, _HIGH),
    "heckler": Character({"bm_daniel": 1}, 0.92, 1.3, 1.1),
    "granny": Character({"bf_emma": 1}, 0.82, 1.0, 0.97, _HIGH),
    "neighbour": Character({"bf_isabella": 1}, 1.0, 0.95, 1.0, _HIGH),
    "critic": Character({"bm_george": 1}, 0.9, 0.65, 0.88),
    "sweeper": Character({"bm_lewis": 1}, 0.95, 0.9),
    "doll": Character({"bf_lily": 0.5, "bf_emma": 0.5}, 0.92, 1.35, 1.16, _HIGH),
}
DELIVERIES: dict[Take, Delivery] = {
    "hushed": Delivery(1.25, 0.85, 0.9, breath=0.55),
    "calm": Delivery(),
    "excited": Delivery(0.97, 1.12, 1.25, 1.015),
    "ecstatic": Delivery(0.92, 1.3, 1.4, 1.035),
    "heckler": Delivery(swing=1.5),
}


def speak(text: str, character: Character, delivery: Delivery) -> Sound:
    words = _trimmed(synth.level(read_aloud(text, character.blend, character.speed)))
    sound = _intoned(np.pad(words, (round(LEAD_IN_S * RATE), round(TAIL_S * RATE))), character, delivery)
    if delivery.breath:
        sound = (1 - delivery.breath) * sound + delivery.breath * _whispered(sound)
    return _evened(sound, LOUDNESS * (1 - delivery.breath / 2))


def _trimmed(sound: Sound) -> Sound:
    loud, margin = np.flatnonzero(np.abs(sound) > 0.012), round(0.04 * RATE)
    sound = sound[max(0, loud[0] - margin) : loud[-1] + margin]
    return np.asarray(sound * signal.windows.tukey(len(sound), 0.02 * RATE / len(sound)))


def _intoned(sound: Sound, character: Character, delivery: Delivery) -> Sound:
    throat, pitch = character.throat * delivery.throat, character.pitch * delivery.pitch
    if throat == pitch == delivery.swing == delivery.stretch == 1:
        return sound
    parselmouth.praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
    source = parselmouth.Sound(sound, RATE)
    pitches = source.to_pitch(None, *character.pitch_range_hz).selected_array["frequency"]
    changes = (throat, pitch * np.median(pitches[pitches > 0]), delivery.swing, delivery.stretch)
    return np.asarray(parselmouth.praat.call(source, "Change gender", *character.pitch_range_hz, *changes).values[0])


def _whispered(sound: Sound) -> Sound:
    """Noise in the shape of the words. Frames this short cannot hold a pitch."""
    spectrum = signal.stft(sound, nperseg=128)[2]
    scrambled = np.abs(spectrum) * np.exp(2j * np.pi * np.random.default_rng(0).random(spectrum.shape))
    return np.asarray(np.diff(signal.istft(scrambled, nperseg=128)[1], prepend=0)[: len(sound)] * 5)


def _evened(sound: Sound, loudness: float) -> Sound:
    """Brightens the consonants, to carry over running water, and brings every line to one loudness."""
    sound = signal.sosfilt(signal.butter(2, 80, "highpass", fs=RATE, output="sos"), sound)
    sound = synth.level(signal.lfilter([1, -0.3], 1, sound))
    power = np.convolve(sound**2, np.ones(512) / 512, "same")
    sounding = float(np.sqrt(power[power > power.max() / 100].mean()))
    return np.asarray(PEAK * np.tanh(sound * loudness / sounding / PEAK))
