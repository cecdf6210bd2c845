"""The log-mel spectrogram that Whisper was trained on, always at the same level."""

import numpy as np
from numpy.typing import NDArray

from assistant.speech.asr.recogniser import RATE, Samples

FRAME = 320
"""The samples in one frame of the encoder, which holds two spectra."""
_WINDOW, _HOP, _BANDS = 400, 160, 80
_LOUDEST, _RANGE = 1.5, 8
"""In bels. A fixed level makes silence look the same after every sound, so it can be encoded once."""


def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's scale, which is linear up to 1 kHz and logarithmic above."""
    mels = np.linspace(0, 15 + 27 * np.log(RATE / 2000) / np.log(6.4), _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * 6.4 ** ((mels - 15) / 27))
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    return np.array([np.interp(hertz, at, (0, 2 / (at[2] - at[0]), 0)) for at in corners], np.float32)


_FILTERS = _filters()
_HANN = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def log_mel(audio: Samples, frames: int) -> NDArray[np.float32]:
    """A row for each band. The audio is cut, or padded with silence, to that many frames."""
    audio = audio[: frames * FRAME]
    padded = np.pad(audio, (_WINDOW // 2, frames * FRAME - len(audio) + _WINDOW // 2 - _HOP))
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    # A matrix product would wake a pool of threads, which costs more than it saves.
    bels = np.log10(np.einsum("bf,tf->bt", _FILTERS, np.abs(np.fft.rfft(windows * _HANN)) ** 2) + 1e-10)
    return np.asarray((np.maximum(bels - bels.max(), -_RANGE) + _LOUDEST + 4) / 4, np.float32)
