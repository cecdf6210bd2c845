"""Watches speech for the wake phrase, and for "stop" while something is playing.

Only speech is examined, in overlapping windows: at each pause, and every 0.8 s where there is none.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.audio.subtraction import without_echo
from assistant.runtime.voice.enhancement import Enhanced, enhanced
from assistant.runtime.voice.frontend import LONGEST_DELAY, Frame
from assistant.speech.vad import FRAME, frames, loudness
from assistant.speech.wake.spotter import Keyword, KeywordScore, Spotter

_PAUSE = frames(0.1)
_GAP = frames(0.26)
"""A pause that no phrase has inside it."""
_HOP = frames(0.8)
_SECOND_LOOK = frames(0.3)
_LEAD = frames(0.2)
_TAIL = frames(0.45)
"""With less sound than this after a phrase, it cannot be told what follows."""
_MASKED = frames(0.45)
"""Over loud music the canceller lets only a word's loudest part through, and this much may lie beside it."""
_SHORTEST = 3
_CANCELLED_DB = (2, 18)
_ROOM_FITTED_ON = frames(3)
_SENSITIVITY_RANGE = 6.0
BENEFIT_OF_DOUBT = 4.0
_STOP_MARGIN = 2.0
"""Many short words are nearly "stop"."""
_ECHO_LENIENCY = 8.0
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
    phrase: range | None = None
    """Its own frames, counted back from the end of the history by negative numbers, if they are known."""


class WakeDetector:
    """Decides when to run the keyword spotter, and whether its scores amount to a detection."""

    def __init__(
        self, spotter: Spotter, wake: Keyword | None, stops: Sequence[Keyword] = (), sensitivity: float = 0.5
    ) -> None:
        self._spotter, self._wake, self._stops = spotter, wake, stops
        self._threshold = (0.5 - sensitivity) * _SENSITIVITY_RANGE
        self._span = frames(max((phrase.seconds for phrase in (wake, *stops) if phrase), default=0))
        self._masked = 0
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
        frame = history[-1]
        music = "music" in frame.sounding
        self._masked = _MASKED if frame.speech and music else self._masked - 1
        if frame.speech or self._masked > 0 or _breaks_through(frame):
            if self._quiet >= _GAP:
                self.reset()
            self._quiet, self._speech = 0, self._speech + 1
        else:
            self._quiet += 1
        self._run, self._unseen = self._run + 1, self._unseen + 1
        # Over a reply the canceller also swallows the middle and end of a word.
        paused = self._quiet >= (2 * _PAUSE if "speech" in frame.sounding else _PAUSE)
        if self._speech < _SHORTEST or not (paused or (self._unseen >= self._due and not self._quiet)):
            return None
        size = min(self._run + (_MASKED if music else _GAP), self._unseen + self._span + _LEAD, len(history))
        detection = self._look(list(history), size)
        if detection and _is_early(detection) and not paused and self._due == _HOP:
            # The window may have cut "Alexander" short, or the command may be just beginning.
            self._due = self._unseen + _SECOND_LOOK
            return None
        self._unseen, self._speech, self._due = 0, 0, _HOP
        if not detection:
            return None
        if detection.sure or not detection.alone:  # otherwise the next window may still make it sure
            self.reset()
        return replace(detection, alone=detection.alone and (paused or detection.phrase is not None))

    def _look(self, history: list[Frame], size: int) -> Detection | None:
        earlier = history[-size - LONGEST_DELAY :]
        playing = any(frame.sounding & _INTERRUPTIBLE for frame in earlier)
        phrases = [*filter(None, [self._wake]), *(self._stops if playing or self.reply_pending else ())]
        if not phrases:
            return None
        doubtful = None
        for audio in self._versions(history, size) if playing else [_enhanced(history, size).voice]:
            scores = self._spotter.spot(audio, phrases)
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
        start, margin = found.start // FRAME - size, found.score - self._threshold
        back = min(_LEAD - start, size) if found.preceded or found.end else size
        span = range(start, min(found.end // FRAME - size, -1)) if found.end else None
        if phrase is not self._wake:
            # Neither "don't stop" nor "stop the pasta timer" is "stop".
            said = not (found.preceded or found.followed) and margin >= _STOP_MARGIN
            return Detection(phrase.text, back, alone=True, sure=True, phrase=span) if said else None
        if margin < -BENEFIT_OF_DOUBT:
            return None
        return Detection(None, back, not found.followed, margin >= 0, span)

    @staticmethod
    def _versions(history: list[Frame], size: int) -> Iterator[Samples]:
        """The canceller mangles a word said over an echo; subtraction fails if the speaker distorts."""
        yield (cancelled := _joined(history[-size:]))
        if history[-1].array is not None and (beamformed := _enhanced(history, size)).channels:
            yield beamformed.voice
            return
        stretch = history[-size - _ROOM_FITTED_ON :]
        raw = np.concatenate([frame.raw for frame in stretch])
        if not np.array_equal(raw[-len(cancelled) :], cancelled):
            subtracted = without_echo(raw, np.concatenate([frame.played for frame in stretch]))
            if subtracted is not None:
                yield subtracted[-len(cancelled) :]

    def _played(self, phrase: Keyword, window: list[Frame]) -> bool:
        """Whether the phrase, or something like it, came out of the speaker: in a reply, or in a song."""
        (found,) = self._spotter.spot(np.concatenate([frame.played for frame in window]), [phrase])
        return found.score > self._threshold - _ECHO_LENIENCY


def _is_early(detection: Detection) -> bool:
    return detection.alone if detection.phrase is None else detection.phrase.stop > -_TAIL


def _enhanced(history: list[Frame], size: int) -> Enhanced:
    """Whoever is new in the window, wherever the last wake phrase came from."""
    return enhanced(history[:-size], history[-size:], guided=False)


def _breaks_through(frame: Frame) -> bool:
    """The canceller may leave too little of a word for the voice detector, yet more than of an echo."""
    return (
        "speech" in frame.sounding and _CANCELLED_DB[0] < loudness(frame.raw) - frame.level < _CANCELLED_DB[1]
    )


def _joined(window: Sequence[Frame]) -> Samples:
    return np.concatenate([frame.samples for frame in window])
