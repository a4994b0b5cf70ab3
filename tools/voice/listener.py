"""Transcribes a clip with Whisper, on CTranslate2 so that PyTorch is not needed."""

import json
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from huggingface_hub import hf_hub_download
from safetensors.numpy import load_file
from scipy import signal
from tokenizers import Tokenizer

from tools.sounds.synth import Sound

MODEL = "openai/whisper-base"
RATE = 16_000
FRAMES_PER_S = 100
WHOLE_WINDOW_S = 30
"""What Whisper was trained on. A shorter window is quicker, and it hears worse in one."""
PROMPT = ["<|startoftranscript|>", "<|en|>", "<|transcribe|>", "<|notimestamps|>"]


class Listener:
    """It hears each clip alone, with no hint of what was meant."""

    def __init__(self, cache: Path) -> None:
        self._tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
        folder = cache / MODEL.replace("/", "-")
        if not (folder / "model.bin").exists():
            _convert(folder, self._tokenizer)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=1)
        self._features = FeatureExtractor()

    def transcribe(self, sound: Sound, rate: int, window_s: int = WHOLE_WINDOW_S) -> str:
        heard = signal.resample_poly(sound, RATE, rate).astype(np.float32)
        window = self._features(np.pad(heard, (0, window_s * RATE - len(heard))))[None, :, : window_s * FRAMES_PER_S]
        features = ctranslate2.StorageView.from_array(np.ascontiguousarray(window))
        result = self._model.generate(features, [PROMPT], beam_size=1, max_length=80)[0]
        return str(self._tokenizer.decode(result.sequences_ids[0])).strip()


def _convert(folder: Path, tokenizer: Any) -> None:
    """Copies the published weights into CTranslate2's layout. Its own converter would need PyTorch."""
    config = json.loads(Path(hf_hub_download(MODEL, "config.json")).read_text())
    weights = load_file(hf_hub_download(MODEL, "model.safetensors"))
    layers, heads = config["encoder_layers"], config["encoder_attention_heads"]
    spec = ctranslate2.specs.WhisperSpec(layers, heads, layers, heads)

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def linear(target: Any, *names: str) -> None:
        parts = [weights[f"{name}.weight"] for name in names]
        biases = [weights.get(f"{name}.bias", np.zeros(len(parts[0]), np.float32)) for name in names]
        target.weight, target.bias = np.concatenate(parts), np.concatenate(biases)

    def attention(target: Any, name: str, *groups: str) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for layer, group in zip(target.linear, (*groups, "out"), strict=True):
            linear(layer, *(f"{name}.{part}_proj" for part in group.split()))

    for half, name in ((spec.encoder, "model.encoder"), (spec.decoder, "model.decoder")):
        half.position_encodings.encodings = weights[f"{name}.embed_positions.weight"]
        norm(half.layer_norm, f"{name}.layer_norm")
        for number, layer in enumerate(half.layer):
            prefix = f"{name}.layers.{number}"
            attention(layer.self_attention, f"{prefix}.self_attn", "q k v")
            if half is spec.decoder:
                attention(layer.attention, f"{prefix}.encoder_attn", "q", "k v")
            norm(layer.ffn.layer_norm, f"{prefix}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{prefix}.fc1")
            linear(layer.ffn.linear_1, f"{prefix}.fc2")
    linear(spec.encoder.conv1, "model.encoder.conv1")
    linear(spec.encoder.conv2, "model.encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["model.decoder.embed_tokens.weight"]
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.register_vocabulary([tokenizer.id_to_token(number) for number in range(config["vocab_size"])])
    spec.validate()
    spec.optimize(quantization="int8")
    folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(folder))
