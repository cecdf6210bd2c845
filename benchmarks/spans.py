"""Where the speech is in a clean recording, which is what reply times are measured from."""

import numpy as np

from assistant.runtime.voice.frontend import AudioFrontEnd
from assistant.speech.vad import FRAME

_STEP = 128
_BELOW_PEAK_DB = 30


def speech_span(audio: np.ndarray) -> slice:
    """From the first to the last 8 ms that the detector calls speech and that is within 30 dB of the peak."""
    speech = np.repeat(
        [frame.speech for frame in AudioFrontEnd().frames(np.pad(audio, (0, FRAME)), 0)], FRAME // _STEP
    )
    energy = np.square(audio[: len(audio) // _STEP * _STEP]).reshape(-1, _STEP).sum(axis=1)
    loud = np.flatnonzero(speech[: len(energy)] & (energy > energy.max() / 10 ** (_BELOW_PEAK_DB / 10)))
    return slice(max(loud[0] * _STEP - FRAME, 0), (loud[-1] + 1) * _STEP)
