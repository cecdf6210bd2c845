"""Installs the peer pipeline in an environment of its own, and runs it. PyTorch only converts its model."""

import json
import subprocess
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml

from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from assistant.speech.tts.voices import voice_file

HERE = Path(__file__).parent
HOME = Settings().cache / "benchmarks" / "peer"
PYTHON, WHISPER = HOME / "venv" / "bin" / "python", HOME / "whisper-tiny.en"


def install() -> None:
    if (WHISPER / "model.bin").exists():
        return
    print(f"Installing the peer in {HOME}; this takes some minutes.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", HOME / "venv"], check=True)
    subprocess.run([PYTHON, "-m", "pip", "install", "-q", "-r", HERE / "requirements.txt"], check=True)
    convert = [PYTHON, "-m", "ctranslate2.converters.transformers", "--model", "openai/whisper-tiny.en"]
    options = ["--quantization", "int8", "--copy_files", "tokenizer.json", "--force"]
    subprocess.run([*convert, "--output_dir", WHISPER, *options], check=True)


def grammar(sentences: Mapping[str, str], lists: Mapping[str, list[str]] | None = None) -> dict:
    """hassil's intents for these templates, each with its reply."""
    return {
        "language": "en",
        "intents": {text: {"data": [{"sentences": [text]}]} for text in sentences},
        "lists": {name: {"values": values} for name, values in (lists or {}).items()},
        "replies": dict(sentences),
    }


def barista(app: Path) -> dict:
    defined = yaml.safe_load((app / "app.yaml").read_bytes())
    return grammar(dict.fromkeys(defined["intents"]["order"], "One {drink}, coming up."), defined["classes"])


def command(intents: dict, folder: Path) -> list:
    """It listens on the sound device. `folder` takes its grammar."""
    install()
    (folder / "grammar.json").write_text(json.dumps(intents))
    voice = voice_file(Models(Settings().models).find("voice", "en"))
    return [PYTHON, "-P", HERE / "pipeline.py", WHISPER, voice, folder / "grammar.json"]


def hear(intents: dict, clips: Iterable[np.ndarray], *, speak: bool = False) -> list[dict]:
    """For each whole clip, on one core: the `beliefs` or None, and the `cpu` seconds spent."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        np.savez(folder / "clips.npz", *clips)
        options = ["--clips", folder / "clips.npz", *(["--speak"] if speak else [])]
        output = subprocess.check_output([*command(intents, folder), *options])
    return [json.loads(line) for line in output.splitlines()]
