"""Takes the assistant's own sound out of what the microphone hears."""

import numpy as np
from pywebrtc_audio import EchoCanceller

from assistant.audio.samples import LISTENING_RATE, Samples

_FRAME = LISTENING_RATE // 100
"""WebRTC works in frames of 10 ms."""
_LONGEST_DELAY = LISTENING_RATE // 2
_TAIL = LISTENING_RATE * 6 // 10
"""How long an echo may last: the delay of the devices, then the room's reverberation."""
_SEARCHED, _SEARCH_EVERY = 12_000, LISTENING_RATE // 10
_CLEAR_PEAK = 7
"""In standard deviations."""
_TONE_BINS = 60
"""Of 1.3 Hz each. A chime or a chord has nearly all its energy in this many; speech does not."""


def phase_correlation(heard: Samples, played: Samples) -> Samples:
    """How alike the two are, for each delay of `heard`. Negative delays count from the end."""
    size = len(heard) + _LONGEST_DELAY
    # Faded, or the two signals would share the sudden edges of the excerpt.
    fade = np.minimum(np.hanning(len(heard)) * 20, 1)
    cross = np.fft.rfft(heard * fade, size) * np.fft.rfft(played * fade, size).conj()
    # Dividing by the magnitude leaves only the phase, whose peak stands out even in a reverberant room.
    return np.fft.irfft(cross / (np.abs(cross) + 1e-6), size).astype(np.float32)


def echo_delay(heard: Samples, played: Samples) -> int | None:
    """After how many samples `played` comes back in `heard`, if it clearly does."""
    likeness = np.abs(phase_correlation(heard, played)[:_LONGEST_DELAY])
    delay = int(likeness.argmax())
    around = likeness[max(0, delay - 400) : delay + 400]
    return delay if likeness[delay] > _CLEAR_PEAK * np.sqrt(np.mean(around**2)) else None


def _tones_come_back(heard: Samples, played: Samples) -> bool | None:
    """Tones fit any delay, so they are recognised by pitch. None if `played` is more than a few tones."""
    room, speaker = np.abs(np.fft.rfft([heard, played], _SEARCHED)) ** 2
    tones = speaker.argsort()[-_TONE_BINS:]
    if speaker[tones].sum() <= 0.8 * speaker.sum():
        return None
    return bool(room[tones].sum() > 0.7 * room.sum())


class Echo:
    """Runs only while an echo is possible. What it learnt of the room is kept for the next sound.

    With a headset, or a speakerphone that cancels for itself, WebRTC finds no echo to learn from and mutes
    the user for as long as anything plays. So its output is used only once an echo has been heard.
    """

    def __init__(self) -> None:
        self._canceller = EchoCanceller(LISTENING_RATE)
        self._tail = 0
        self._waiting = self._recent = np.zeros((2, 0), np.float32)
        self._unsearched = 0
        self._delay: int | None = None
        self._found = False

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """Both cover the same stretch of time. Less than a frame may be held back until the next call."""
        self._tail = _TAIL if played.any() else self._tail - len(heard)
        if self._tail <= 0 and not self._waiting.size:
            return heard
        both = np.concatenate([self._waiting, [heard, played]], axis=1)
        whole = both.shape[1] - (both.shape[1] % _FRAME if self._tail > 0 else 0)
        both, self._waiting = both[:, :whole], both[:, whole:]
        heard, played = both[0], both[1]
        if self._tail <= 0 or not whole:
            return np.asarray(heard)
        cleaned = self._canceller.process(heard, played)
        if not self._found:
            self._search(both)
        return cleaned if self._found else heard

    def _search(self, both: Samples) -> None:
        self._recent = np.concatenate([self._recent, both], axis=1)[:, -_SEARCHED:]
        self._unsearched += both.shape[1]
        if self._unsearched < _SEARCH_EVERY:
            return
        self._unsearched, before = 0, self._delay
        tones = _tones_come_back(*self._recent)
        self._delay = echo_delay(*self._recent) if tones is None else 0 if tones else None
        self._found = self._delay is not None and before is not None and abs(self._delay - before) < 3
