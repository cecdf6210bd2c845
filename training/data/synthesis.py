"""Commands in synthetic voices, since read novels have neither their words nor their tunes."""

import io
import json
import subprocess
from collections.abc import Iterator

import numpy as np
import onnxruntime
import soundfile
from piper import PiperConfig, PiperVoice, SynthesisConfig

from training import hub
from training.audio import Samples, resampled
from training.data.corpus import trimmed

# The other English voices of Piper are left for the benchmarks.
_PIPER_VOICE = "en/en_US/john/medium/en_US-john-medium.onnx"
_ACCENTS = ("en-us", "en-us", "en-us-nyc", "en-gb", "en-gb-x-rp")
_VARIANTS = ("m1", "m2", "m3", "m4", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt3")
_MOST_WORDS = 9
_LONE_WORDS = 0.15


def commands(
    requests: list[list[str]], count: int, random: np.random.Generator
) -> Iterator[tuple[str, Samples]]:
    """Texts from each list in turn, and their sound: two by Piper for each by eSpeak NG."""
    lists = [sorted({text for text in texts if len(text.split()) <= _MOST_WORDS}) for texts in requests]
    voice = _piper_voice(int(random.integers(2**31)))
    for number in range(count):
        text = str(random.choice(lists[number % len(lists)]))
        if random.random() < _LONE_WORDS:
            text = str(random.choice(text.split()))
        yield text, trimmed(_by_piper(voice, text, random) if number % 3 else _by_espeak(text, random))


def _piper_voice(seed: int) -> PiperVoice:
    # The voice draws its noise inside the graph.
    onnxruntime.set_seed(seed)
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    config = json.loads(hub.fetch(_PIPER_VOICE + ".json", hub.PIPER_VOICES).read_text(encoding="utf-8"))
    session = onnxruntime.InferenceSession(hub.fetch(_PIPER_VOICE, hub.PIPER_VOICES), options)
    return PiperVoice(session=session, config=PiperConfig.from_dict(config))


def _by_piper(voice: PiperVoice, text: str, random: np.random.Generator) -> Samples:
    # Played faster, one low voice stands for many higher ones; spoken slower first, it keeps its pace.
    pitch = random.uniform(0.92, 1.3)
    config = SynthesisConfig(length_scale=pitch * random.uniform(0.8, 1.1))
    audio = np.concatenate([chunk.audio_float_array for chunk in voice.synthesize(text + ".", config)])
    return resampled(audio, voice.config.sample_rate * pitch)


def _by_espeak(text: str, random: np.random.Generator) -> Samples:
    voice = f"{random.choice(_ACCENTS)}+{random.choice(_VARIANTS)}"
    speed, pitch = random.integers(135, 190), random.integers(30, 70)
    command = ["espeak-ng", "--stdout", "-v", voice, "-s", str(speed), "-p", str(pitch)]
    wav = subprocess.run(command, input=text.encode(), capture_output=True, check=True).stdout
    return resampled(*soundfile.read(io.BytesIO(wav), dtype="float32"))
