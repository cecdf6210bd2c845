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
_OWN_LENIENCY = 3.0
_INTERRUPTIBLE = frozenset({"speech", "music", "alarm"})


@dataclass(frozen=True)
class Detection:
    stop: str | None
    """The word for "stop" that was said; None for the wake phrase."""
    back: int
    """How many frames ago it began, pre-roll included."""
    alone: bool
    """A pause has followed it, and no words."""
    sure: bool
    """Otherwise it counts only if the words that follow it are a command."""


class WakeDetector:
    def __init__(
        self, spotter: Spotter, wake: Keyword | None, stops: Sequence[Keyword] = (), sensitivity: float = 0.5
    ) -> None:
        self._spotter, self.wake, self._stops = spotter, wake, stops
        self._threshold = (0.5 - sensitivity) * _SENSITIVITY_RANGE
        self._span = frames(max((phrase.seconds for phrase in (wake, *stops) if phrase), default=0))
        self.reset()

    def reset(self) -> None:
        """Forget the speech so far."""
        self._run = self._unseen = self._speech = 0
        self._quiet = _GAP
        self._due = _HOP

    def watch(self, recent: Sequence[Frame]) -> Detection | None:
        """Call once for each new frame, which is the last of `recent`."""
        if recent[-1].speech or _breaks_through(recent[-1]):
            if self._quiet >= _GAP:
                self.reset()
            self._quiet, self._speech = 0, self._speech + 1
        else:
            self._quiet += 1
        self._run, self._unseen = self._run + 1, self._unseen + 1
        # Over a reply the canceller also swallows the middle and end of a word.
        paused = self._quiet >= (2 * _PAUSE if "speech" in recent[-1].sounding else _PAUSE)
        if self._speech < _SHORTEST or not (paused or (self._unseen >= self._due and not self._quiet)):
            return None
        size = min(self._run + _GAP, self._unseen + self._span, len(recent))
        call = self._look(list(recent), size)
        if call and call.alone and not paused and self._due == _HOP:
            # The window may have cut "Alexander" short, or the command may be just beginning.
            self._due = self._unseen + _SECOND_LOOK
            return None
        self._unseen, self._speech, self._due = 0, 0, _HOP
        if not call:
            return None
        self.reset()
        return replace(call, alone=call.alone and paused)

    def _look(self, recent: list[Frame], size: int) -> Detection | None:
        window, earlier = recent[-size:], recent[-size - LONGEST_DELAY :]
        playing = any(frame.sounding & _INTERRUPTIBLE for frame in earlier)
        phrases = [*filter(None, [self.wake]), *(self._stops if playing else ())]
        if not phrases:
            return None
        doubtful = None
        for audio in self._versions(recent, size) if playing else [_joined(window)]:
            spots = self._spotter.spot(audio, phrases, self._threshold + _AMID_WORDS - _BENEFIT_OF_DOUBT)
            for phrase, spot in zip(phrases, spots, strict=True):
                if not (call := self._judge(phrase, spot, size)):
                    continue
                if playing and self._played(phrase, earlier):
                    return None
                if call.sure:
                    return call
                doubtful = call
        return doubtful

    def _judge(self, phrase: Keyword, spot: KeywordScore, size: int) -> Detection | None:
        back = size - spot.start // FRAME
        margin = spot.score - self._threshold - _AMID_WORDS * (bool(spot.start) + (not spot.alone))
        if phrase is not self.wake:
            # Neither "don't stop" nor "stop the pasta timer" is "stop".
            said = spot.alone and not spot.start and margin >= _STOP_MARGIN
            return Detection(phrase.text, back, alone=True, sure=True) if said else None
        least = 0 if spot.alone else -_BENEFIT_OF_DOUBT
        return Detection(None, back, spot.alone, sure=margin >= 0) if margin >= least else None

    @staticmethod
    def _versions(recent: list[Frame], size: int) -> Iterator[Samples]:
        """The canceller mangles a word said over an echo; subtraction fails if the speaker distorts."""
        yield (cancelled := _joined(recent[-size:]))
        stretch = recent[-size - _ROOM_FITTED_ON :]
        raw = np.concatenate([frame.raw for frame in stretch])
        if not np.array_equal(raw[-len(cancelled) :], cancelled):
            subtracted = without_echo(raw, np.concatenate([frame.played for frame in stretch]))
            if subtracted is not None:
                yield subtracted[-len(cancelled) :]

    def _played(self, phrase: Keyword, window: list[Frame]) -> bool:
        """Whether the phrase, or something like it, came out of the speaker: in a reply, or in a song."""
        least = self._threshold - _OWN_LENIENCY
        (spot,) = self._spotter.spot(np.concatenate([frame.played for frame in window]), [phrase], least)
        return spot.score > least


def _breaks_through(frame: Frame) -> bool:
    """The canceller may leave too little of a word for the voice detector, yet more than of an echo."""
    return (
        "speech" in frame.sounding and _CANCELLED_DB[0] < loudness(frame.raw) - frame.level < _CANCELLED_DB[1]
    )


def _joined(window: Sequence[Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in window])
