"""The published files that training starts from, at fixed revisions."""

from pathlib import Path

from huggingface_hub import hf_hub_download

MOONSHINE = ("onnx-community/moonshine-tiny-ONNX", "a6da1241cd305dcd64eab1edbd615f2bb9aabb95")
PIPER_VOICES = ("rhasspy/piper-voices", "787e2bde51f316fdd6727dbe37b765f37c766413")

ENCODER = "onnx/encoder_model.onnx"
DECODER = "onnx/decoder_model_merged.onnx"
QUANTISED_ENCODER = "onnx/encoder_model_quantized.onnx"
TOKENIZER = "tokenizer.json"


def fetch(name: str, source: tuple[str, str] = MOONSHINE) -> Path:
    repository, revision = source
    return Path(hf_hub_download(repository, name, revision=revision))
