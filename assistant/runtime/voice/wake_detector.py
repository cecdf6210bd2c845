"""Watches speech for the wake phrase, and for "stop" while something is playing.

Only speech is examined, in overlapping windows: at each pause, and once a second where there is none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.audio.subtraction import without_echo
from assistant.runtime.voice.frontend import LONGEST_DELAY, Frame
from assistant.speech.vad import FRAME, frames, loudness
from assistant.speech.wake.spotter import Keyword, KeywordScore, Spotter

_PAUSE = frames(0.1)
_GAP = frames(0.26)
"""A pause that no phrase has inside it."""
_HOP = frames(1.2)
_SECOND_LOOK = frames(0.3)
_SHORTEST = 3
_CANCELLED_DB = (2, 18)
_ROOM_FITTED_ON = frames(3)
_SENSITIVITY_RANGE = 6.0
_AMID_WORDS = 2.5
"""Asked for each side with other words on it: running speech has far more chances to resemble the phrase."""
_BENEFIT_OF_DOUBT = 4.0
_STOP_MARGIN = 2.0
"""Many short words are nearly "stop"."""
_ECHO_LENIENCY = 3.0
_INTERRUPTIBLE = frozenset({"speech", "music", "alarm"})


@dataclass(frozen=True)
class Detection:
    """The wake phrase, or a word for "stop", has been heard."""

    stop: str | None
    """The word for "stop" that was said; None for the wake phrase."""
    back: int
    """How many frames ago it began, pre-roll included."""
    alone: bool
    """A pause has followed it, and no words."""
    sure: bool
    """Otherwise it counts only if the words that follow it are a command."""


class WakeDetector:
    """Decides when to run the keyword spotter, and whether its scores amount to a detection."""

    def __init__(
        self, spotter: Spotter, wake: Keyword | None, stops: Sequence[Keyword] = (), sensitivity: float = 0.5
    ) -> None:
        self._spotter, self._wake, self._stops = spotter, wake, stops
        self._threshold = (0.5 - sensitivity) * _SENSITIVITY_RANGE
        self._span = frames(max((phrase.seconds for phrase in (wake, *stops) if phrase), default=0))
        self.reply_pending = False
        """More of a reply is on its way, so "stop" counts even while nothing is playing."""
        self.reset()

    def reset(self) -> None:
        """Forget the speech so far."""
        self._run = self._unseen = self._speech = 0
        self._quiet = _GAP
        self._due = _HOP

    def watch(self, history: Sequence[Frame]) -> Detection | None:
        """Call once for each new frame, which is the last of `history`."""
        if history[-1].speech or _breaks_through(history[-1]):
            if self._quiet >= _GAP:
                self.reset()
            self._quiet, self._speech = 0, self._speech + 1
        else:
            self._quiet += 1
        self._run, self._unseen = self._run + 1, self._unseen + 1
        # Over a reply the canceller also swallows the middle and end of a word.
        paused = self._quiet >= (2 * _PAUSE if "speech" in history[-1].sounding else _PAUSE)
        if self._speech < _SHORTEST or not (paused or (self._unseen >= self._due and not self._quiet)):
            return None
        size = min(self._run + _GAP, self._unseen + self._span, len(history))
        detection = self._look(list(history), size)
        if detection and detection.alone and not paused and self._due == _HOP:
            # The window may have cut "Alexander" short, or the command may be just beginning.
            self._due = self._unseen + _SECOND_LOOK
            return None
        self._unseen, self._speech, self._due = 0, 0, _HOP
        if not detection:
            return None
        self.reset()
        return replace(detection, alone=detection.alone and paused)

    def _look(self, history: list[Frame], size: int) -> Detection | None:
        window, earlier = history[-size:], history[-size - LONGEST_DELAY :]
        playing = any(frame.sounding & _INTERRUPTIBLE for frame in earlier)
        phrases = [*filter(None, [self._wake]), *(self._stops if playing or self.reply_pending else ())]
        if not phrases:
            return None
        doubtful = None
        for audio in self._versions(history, size) if playing else [_joined(window)]:
            scores = self._spotter.spot(audio, phrases, self._threshold + _AMID_WORDS - _BENEFIT_OF_DOUBT)
            for phrase, found in zip(phrases, scores, strict=True):
                if not (detection := self._judge(phrase, found, size)):
                    continue
                if playing and self._played(phrase, earlier):
                    return None
                if detection.sure:
                    return detection
                doubtful = detection
        return doubtful

    def _judge(self, phrase: Keyword, found: KeywordScore, size: int) -> Detection | None:
        back = size - found.start // FRAME
        margin = found.score - self._threshold - _AMID_WORDS * (bool(found.start) + (not found.alone))
        if phrase is not self._wake:
            # Neither "don't stop" nor "stop the pasta timer" is "stop".
            said = found.alone and not found.start and margin >= _STOP_MARGIN
            return Detection(phrase.text, back, alone=True, sure=True) if said else None
        least = 0 if found.alone else -_BENEFIT_OF_DOUBT
        return Detection(None, back, found.alone, sure=margin >= 0) if margin >= least else None

    @staticmethod
    def _versions(history: list[Frame], size: int) -> Iterator[Samples]:
        """The canceller mangles a word said over an echo; subtraction fails if the speaker distorts."""
        yield (cancelled := _joined(history[-size:]))
        stretch = history[-size - _ROOM_FITTED_ON :]
        raw = np.concatenate([frame.raw for frame in stretch])
        if not np.array_equal(raw[-len(cancelled) :], cancelled):
            subtracted = without_echo(raw, np.concatenate([frame.played for frame in stretch]))
            if subtracted is not None:
                yield subtracted[-len(cancelled) :]

    def _played(self, phrase: Keyword, window: list[Frame]) -> bool:
        """Whether the phrase, or something like it, came out of the speaker: in a reply, or in a song."""
        least = self._threshold - _ECHO_LENIENCY
        (found,) = self._spotter.spot(np.concatenate([frame.played for frame in window]), [phrase], least)
        return found.score > least


def _breaks_through(frame: Frame) -> bool:
    """The canceller may leave too little of a word for the voice detector, yet more than of an echo."""
    return (
        "speech" in frame.sounding and _CANCELLED_DB[0] < loudness(frame.raw) - frame.level < _CANCELLED_DB[1]
    )


def _joined(window: Sequence[Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in window])
