"""The short-time Fourier transform, in windows of 64 ms."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from assistant.audio.samples import Samples

Spectra = NDArray[np.complex64]

SIZE = 1024
_WINDOW = np.sqrt(np.hanning(SIZE + 1)[:-1]).astype(np.float32)


def spectra(sound: Samples, hop: int) -> Spectra:
    """By band, then by time, then by channel if there are any. Window `t` ends with hop `t` of the sound."""
    edges = [(SIZE - hop, SIZE - 1), *[(0, 0)] * (sound.ndim - 1)]
    pieces = sliding_window_view(np.pad(sound, edges), SIZE, axis=0)[::hop]
    return np.ascontiguousarray(np.moveaxis(np.fft.rfft(pieces * _WINDOW), -1, 0), np.complex64)


def waveform(bands: Spectra, hop: int) -> Samples:
    """The inverse for one channel, with up to a window more at the end."""
    overlap = SIZE // hop
    pieces = (np.fft.irfft(bands.T) * _WINDOW * (2 / overlap)).reshape(-1, overlap, hop)
    sound = np.zeros((len(pieces) + overlap, hop), np.float32)
    for part in range(overlap):
        sound[part : part + len(pieces)] += pieces[:, part]
    return sound.ravel()[SIZE - hop :]
