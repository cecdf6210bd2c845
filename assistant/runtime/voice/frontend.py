"""Cuts the microphone's sound into frames, and marks each: is it speech, and is it the assistant's own?

An echo canceller cannot be trusted with the second question: it may be off, and it needs a second to learn
the room. So the echo's loudness is predicted from what was played, and a frame no louder is the assistant's.
"""

from collections import deque
from collections.abc import Iterator, Set
from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from assistant.audio.channels import MainMicrophone, differ, joined
from assistant.audio.samples import NOTHING, Samples
from assistant.audio.streams import Captured
from assistant.speech.vad import FRAME, SILENCE_DB, VoiceActivity, frames, loudness

PRE_ROLL = frames(0.5)
"""The detector notices speech late in noise, so an utterance is taken from this much earlier."""
LONGEST_DELAY = frames(0.5)
"""From the mixer to the microphone. A Bluetooth speaker takes about half of it."""
_USUAL_DELAY = frames(0.13)
_COMPARED = frames(2)
_RECENT = frames(1)
_SURE_CORRELATION = 0.7
_RANGE_DB = 35
_SYLLABLES_DB = 20
_DECAY_DB = 2.5
"""A frame's share of a reverberation time of 0.77 s, which is a bare room's."""
_MARGIN_DB = 8


@dataclass(frozen=True, slots=True)
class Frame:
    """32 ms from the microphone, with what the front end knows of it."""

    samples: Samples
    raw: Samples
    """Before echo cancellation."""
    played: Samples
    """What the speaker was given at the same time."""
    sounding: Set[str]
    """The mixer's channels in `played`."""
    level: float
    speech: bool
    clear: bool
    """It is unmistakably speech."""
    is_echo: bool
    """It is no louder than the echo of the assistant's voice would be."""
    at: float
    array: Samples | None = None
    """Before echo cancellation, with a column for each channel, if they differ."""
    held: bool = False
    """A button to talk is held down."""
    wake_phrase: bool = False
    """It is part of a wake phrase that has been detected."""
    background: bool = False
    """It is about as faint as the talk that was going on before the wake phrase."""

    @property
    def microphones(self) -> Samples:
        return self.raw[:, None] if self.array is None else self.array

    @property
    def voiced(self) -> bool:
        return self.speech and not self.is_echo and not self.background


class AudioFrontEnd:
    """Framing, voice activity detection and echo prediction, for one stream of sound."""

    def __init__(self) -> None:
        self._activity = VoiceActivity()
        self.reset()

    def reset(self) -> None:
        self._activity.reset()
        self._echo = _EchoPredictor()
        self._main = MainMicrophone()
        self._rest = [NOTHING] * 3
        self._array_rest = NOTHING[:, None]

    def frames(self, heard: Samples, at: float, captured: Captured | None = None) -> Iterator[Frame]:
        """`at` is when the block ended, by the runner's clock. `captured` adds what a sound card knows.

        Sound that did not come through a card may have a column for each microphone.
        """
        array = captured.microphones if captured else None
        raw = captured.raw if captured else heard
        if heard.ndim > 1:
            array, heard = heard, (raw := self._main(heard))
        played = captured.played if captured else np.zeros_like(heard)
        sounding = captured.sounding if captured else frozenset()
        # The canceller may hold a few samples back, so the three need not be equally long.
        self._rest = [np.concatenate(pair) for pair in zip(self._rest, (heard, raw, played), strict=True)]
        array = raw[:, None] if array is None else array
        self._array_rest = joined([self._array_rest, array]) if len(self._array_rest) else array
        while min(map(len, self._rest)) >= FRAME:
            array, self._array_rest = self._array_rest[:FRAME], self._array_rest[FRAME:]
            samples, raw, played = (rest[:FRAME].copy() for rest in self._rest)
            self._rest = [rest[FRAME:] for rest in self._rest]
            level = loudness(samples)
            speech = self._activity.is_speech(samples, level)
            is_echo = self._echo.explains(level, played if "speech" in sounding else None)
            yield Frame(
                samples,
                raw,
                played,
                sounding,
                level,
                speech,
                self._activity.clear,
                is_echo,
                at,
                array.copy() if differ(array) else None,
                bool(captured and captured.held),
            )


class _EchoPredictor:
    def __init__(self) -> None:
        self._heard = deque([SILENCE_DB] * _COMPARED, _COMPARED)
        self._played = deque([SILENCE_DB] * (_COMPARED + LONGEST_DELAY), _COMPARED + LONGEST_DELAY)
        self._since_played = LONGEST_DELAY
        self._delay = _USUAL_DELAY
        self._expected = SILENCE_DB

    def explains(self, level: float, played: Samples | None) -> bool:
        self._heard.append(level)
        self._played.append(SILENCE_DB if played is None else loudness(played))
        self._since_played = self._since_played + 1 if played is None else 0
        self._expected -= _DECAY_DB
        if self._since_played < LONGEST_DELAY:
            self._expected = max(self._expected, self._direct())
        return level < self._expected + _MARGIN_DB

    def _direct(self) -> float:
        """How loud the echo is in this frame, reverberation aside."""
        heard = np.array(self._heard)
        delayed = sliding_window_view(np.array(self._played), _COMPARED)[::-1]
        likeness = _shape(delayed) @ _shape(heard)
        if likeness.max() > _SURE_CORRELATION:
            self._delay = int(likeness.argmax())
        played = delayed[self._delay, -_RECENT:]
        syllables = played > max(played.max() - _SYLLABLES_DB, SILENCE_DB)
        gain = np.median((heard[-_RECENT:] - played)[syllables]) if syllables.any() else 0
        return float(delayed[max(self._delay - 1, 0) : self._delay + 2, -1].max() + gain)


def _shape(levels: np.ndarray) -> np.ndarray:
    """The rise and fall of the louder sounds, scaled so that a dot product is a correlation."""
    levels = np.maximum(levels, levels.max() - _RANGE_DB)
    levels = levels - levels.mean(axis=-1, keepdims=True)
    scaled: np.ndarray = levels / (np.linalg.norm(levels, axis=-1, keepdims=True) + 1e-6)
    return scaled
