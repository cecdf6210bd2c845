"""Speech in a room or in noise, as the endpointer would hand it to a recogniser."""

import io
import subprocess
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from assistant.audio.beamforming import beamformed
from assistant.audio.files import read
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks import scenes
from benchmarks.acoustics import level, with_noise
from benchmarks.rooms import MICROPHONES

_BACKGROUND = 2 * RATE
_TAILS = {"close": (0, 0.1), "kitchen": (0, 0.3), "far": (0.05, 0.3), "television": (0.1, 1.2)}
"""The seconds that follow the last word before its end is noticed."""
_VARIANTS = ("m1", "m2", "m3", "m7", "f1", "f2", "f4")

recording = cache(read)


def espeak(text: str, language: str, rng: np.random.Generator) -> Samples:
    """In one of several voices, at some pace."""
    voice = ["-v", f"{language}+{rng.choice(_VARIANTS)}", "-s", str(rng.integers(130, 170))]
    sound, rate = soundfile.read(io.BytesIO(subprocess.check_output(["espeak-ng", *voice, "--stdout", text])))
    return soxr.resample(sound.astype(np.float32), rate, RATE)


def heard(
    data: Path, speech: Samples, condition: str, rng: np.random.Generator, call: Samples | None = None
) -> Samples:
    """The `call`, a wake phrase, comes first. It steers the beam and is then cut off."""
    call = speech[:0] if call is None else call * (level(speech) / level(call)) ** 0.5
    lead = RATE // 2 if condition == "close" else _BACKGROUND
    pauses = seconds(rng, 0.1, 0.5), seconds(rng, *_TAILS[condition])
    said = np.concatenate([np.pad(call, (lead, 0)), np.pad(speech, pauses)])
    sound = _at_microphones(data, said, condition, rng)
    guide = slice(lead, lead + len(call)) if len(call) else None
    return beamformed(sound, np.zeros(len(sound), np.float32), lead, guide)[0][lead + len(call) :]


def _at_microphones(data: Path, said: Samples, condition: str, rng: np.random.Generator) -> Samples:
    if condition == "close":
        return with_noise(said, rng.standard_normal(len(said), np.float32), 60, rng)[:, None]
    if condition == "kitchen":
        return with_noise(said, recording(data / "noise" / "kitchen.flac"), rng.uniform(4, 15), rng)[:, None]
    talk = scenes.television(data, "fit", len(said), rng) if condition == "television" else None
    room = scenes.room_of("fit", int(rng.integers(scenes.ROOMS)))
    return room.heard(said, rng, talk, rng.uniform(8, 14))[:, MICROPHONES[rng.choice([1, 1, 1, 4])]]


def seconds(rng: np.random.Generator, least: float, most: float) -> int:
    """A random length, in samples."""
    return round(rng.uniform(least, most) * RATE)
