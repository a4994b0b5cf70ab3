"""Speaks a line in a stock Piper voice, then gives it a mood: pace, pitch and how far the pitch swings."""

import functools
import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import onnxruntime
import parselmouth
from huggingface_hub import hf_hub_download
from piper import PiperVoice, SynthesisConfig
from piper.config import PiperConfig
from scipy import signal

from tools.sounds import synth
from tools.sounds.synth import Sound

VOICES = "rhasspy/piper-voices"
MODEL = "en/en_US/john/medium/en_US-john-medium.onnx"
RATE = 22_050
LEAD_IN_S = 0.1
PEAK = 0.82
LOUDNESS = 0.19
"""Root mean square, while a word is sounding."""


@dataclass(frozen=True)
class Delivery:
    stretch: float
    pitch_hz: float
    swing: float
    throat: float = 1.0
    """Above 1 the formants rise, as in a smile or a smaller person."""
    gap_s: float = 0.16
    breath: float = 0.0


DELIVERIES = {
    "hushed": Delivery(1.35, 100, 1.0, breath=0.6),
    "calm": Delivery(1.15, 118, 1.25, gap_s=0.2),
    "excited": Delivery(1.06, 138, 1.45, 1.02),
    "ecstatic": Delivery(0.98, 162, 1.6, 1.04, gap_s=0.1),
    "heckler": Delivery(1.1, 205, 1.3, 1.17),
}

# The stock voice is American. These lean its most frequent vowels towards Australia.
ACCENT = {"mˈeɪt": "mˈæeɪt", "ɡˈaɪz": "ɡˈɑaɪz"}
# Left alone, it says "wash a" and "sorky".
MENDS = {"wˌɒt ɐ": "wˈʌt ə", "sˈɒɡi,": "sˈɒɡiː,"}


def speak(text: str, delivery: Delivery, *, accent: bool) -> Sound:
    voice = _voice()
    pieces: list[Sound] = [np.zeros(round(LEAD_IN_S * RATE))]
    settings = SynthesisConfig(length_scale=delivery.stretch, noise_scale=0, noise_w_scale=0)
    for sentence in voice.phonemize(text):
        phonemes = "".join(sentence)
        for usual, ours in (MENDS | ACCENT if accent else MENDS).items():
            phonemes = phonemes.replace(usual, ours)
        spoken = voice.phoneme_ids_to_audio(voice.phonemes_to_ids(list(phonemes)), settings)
        pieces += [_trimmed(synth.level(spoken)), np.zeros(round(delivery.gap_s * RATE))]
    sound = _intoned(np.concatenate(pieces), delivery)
    if delivery.breath:
        sound = (1 - delivery.breath) * sound + delivery.breath * _whispered(sound)
    return _evened(sound, LOUDNESS * (1 - delivery.breath / 2))


@functools.cache
def _voice() -> PiperVoice:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    config = json.loads(Path(hf_hub_download(VOICES, f"{MODEL}.json")).read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(hf_hub_download(VOICES, MODEL), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def _trimmed(sound: Sound) -> Sound:
    loud, margin = np.flatnonzero(np.abs(sound) > 0.012), round(0.04 * RATE)
    sound = sound[max(0, loud[0] - margin) : loud[-1] + margin]
    return np.asarray(sound * signal.windows.tukey(len(sound), 0.02 * RATE / len(sound)))


def _intoned(sound: Sound, delivery: Delivery) -> Sound:
    parselmouth.praat.run("random_initializeWithSeedUnsafelyButPredictably (1)")
    source = parselmouth.Sound(sound.astype(float), RATE)
    changes = (delivery.throat, delivery.pitch_hz, delivery.swing, 1)
    return np.asarray(parselmouth.praat.call(source, "Change gender", 65, 260, *changes).values[0])


def _whispered(sound: Sound) -> Sound:
    """Noise in the shape of the words. Frames this short cannot hold a pitch."""
    spectrum = signal.stft(sound, nperseg=128)[2]
    scrambled = np.abs(spectrum) * np.exp(2j * np.pi * np.random.default_rng(0).random(spectrum.shape))
    return np.asarray(np.diff(signal.istft(scrambled, nperseg=128)[1], prepend=0)[: len(sound)] * 5)


def _evened(sound: Sound, loudness: float) -> Sound:
    """Brightens the consonants, to carry over running water, and brings every line to one loudness."""
    sound = signal.sosfilt(signal.butter(2, 80, "highpass", fs=RATE, output="sos"), sound)
    sound = synth.level(signal.lfilter([1, -0.5], 1, sound))
    power = np.convolve(sound**2, np.ones(512) / 512, "same")
    sounding = float(np.sqrt(power[power > power.max() / 100].mean()))
    return np.asarray(PEAK * np.tanh(sound * loudness / sounding / PEAK))
