"""Hours of speech that holds no wake phrase: requests and technical prose, read by Piper and kept on disk."""

import json
import random
import re
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from pydoc_data.topics import topics

import numpy as np
import soxr

from assistant.audio.files import WavWriter
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE
from assistant.speech.models.catalogue import Models

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
PART_SECONDS = 300
_WAKE_WORDS = re.compile("jarvis|alexa|computer", re.IGNORECASE)


def _sentences(data: Path) -> list[str]:
    requests = json.loads((data / "phrasings" / "requests.json").read_text(encoding="utf-8"))
    prose = re.findall(r"(?<=\. )[A-Z][a-z ,]{30,160}\.", " ".join(" ".join(topics.values()).split()))
    sentences = sorted({*prose, *(text for kind in requests.values() for text in kind)})
    random.Random(0).shuffle(sentences)
    return [text for text in sentences if not _WAKE_WORDS.search(text)]


def parts(data: Path, folder: Path, count: int) -> Iterator[Path]:
    """Files of five minutes each, with pauses of up to half a second. Those in `folder` are used again."""
    folder.mkdir(parents=True, exist_ok=True)
    sentences = _sentences(data)
    for number in range(count):
        path = folder / f"{number:02}.wav"
        if not path.exists():
            start = number * 85 % len(sentences)
            _read(sentences[start:] + sentences[:start], VOICES[number % 2], path.with_suffix(".part"))
            path.with_suffix(".part").rename(path)
        yield path


def _read(sentences: list[str], name: str, path: Path) -> None:
    import onnxruntime
    from piper import PiperConfig, PiperVoice, SynthesisConfig

    model = Models(Settings().models).find("voice", "en", name) / f"{name}.onnx"
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = PiperConfig.from_dict(json.loads(model.with_suffix(".onnx.json").read_bytes()))
    voice = PiperVoice(onnxruntime.InferenceSession(model, options), config)
    rng, written = random.Random(path.stem), 0
    with WavWriter(path, RATE) as out:
        for text in cycle(sentences):
            chunks = voice.synthesize(text, SynthesisConfig(length_scale=rng.uniform(0.85, 1.1)))
            speech = np.concatenate([chunk.audio_float_array for chunk in chunks])
            # Played a little fast or slow, one voice stands for many speakers.
            speech = soxr.resample(speech, config.sample_rate * rng.uniform(0.88, 1.12), RATE)
            sound = np.pad(speech * 0.5, (0, rng.randrange(RATE // 2)))
            out.write(sound)
            if (written := written + len(sound)) >= PART_SECONDS * RATE:
                return
