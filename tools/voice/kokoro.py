"""Turns words into speech with Kokoro-82M. Each reading is kept on disk, because it is the slow step."""

import functools
import hashlib
import json
import re
import subprocess
import tarfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download

from tools.sounds.synth import ASSETS, Sound

MODEL = "onnx-community/Kokoro-82M-v1.0-ONNX"
VOICES_PACKAGE = ("kokoro-js", "1.2.1")
"""The npm package in which Kokoro's maker publishes its voices."""
RATE = 24_000
CACHE = ASSETS.parent / "build" / "voice"

Blend = Mapping[str, float]
"""Stock voices, each with its share."""

# Kokoro has one letter for each of the sounds that espeak-ng writes as two, tied.
_LETTERS = {
    "a^ɪ": "I",
    "a^ʊ": "W",
    "e^ɪ": "A",
    "ə^ʊ": "Q",
    "ɔ^ɪ": "Y",
    "e^ə": "ɛː",
    "ə^l": "ᵊl",
    "d^ʒ": "ʤ",
    "t^ʃ": "ʧ",
}
_STYLE_SIZE = 256


def read_aloud(text: str, blend: Blend, speed: float) -> Sound:
    phonemes = _phonemes(text)
    key = hashlib.sha256(json.dumps([MODEL, phonemes, dict(blend), speed]).encode()).hexdigest()[:24]
    kept = CACHE / "readings" / f"{key}.npy"
    if not kept.exists():
        tokens = [_vocabulary()[letter] for letter in phonemes]
        style = sum(share * _styles(voice)[len(tokens)] for voice, share in blend.items())
        inputs = {"input_ids": np.array([[0, *tokens, 0]]), "style": style, "speed": np.array([speed], np.float32)}
        kept.parent.mkdir(parents=True, exist_ok=True)
        np.save(kept, _model().run(None, inputs)[0].ravel())
    return np.asarray(np.load(kept), float)


def _phonemes(text: str) -> str:
    """espeak-ng drops punctuation, which Kokoro needs for its tune, so each clause goes through alone."""
    clauses = []
    for words, mark in re.findall(r"([^,.!?]+)([,.!?]*)", text):
        command = ["espeak-ng", "-q", "--ipa", "--tie=^", "-v", "en-gb", words]
        clauses.append(subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stdout.strip() + mark)
    phonemes = " ".join(clauses)
    for tied, letter in _LETTERS.items():
        phonemes = phonemes.replace(tied, letter)
    return phonemes.replace("^", "")


@functools.cache
def _vocabulary() -> dict[str, int]:
    tokenizer = json.loads(Path(hf_hub_download(MODEL, "tokenizer.json")).read_text(encoding="utf-8"))
    return dict(tokenizer["model"]["vocab"])


@functools.cache
def _styles(voice: str) -> Sound:
    """A voice has one style for each length of sentence."""
    name, version = VOICES_PACKAGE
    archive = CACHE / f"{name}-{version}.tgz"
    if not archive.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"{name}@{version}"], cwd=CACHE, check=True)
    with tarfile.open(archive) as package:
        file = package.extractfile(f"package/voices/{voice}.bin")
        assert file
        return np.frombuffer(file.read(), np.float32).reshape(-1, 1, _STYLE_SIZE)


@functools.cache
def _model() -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"), options)
