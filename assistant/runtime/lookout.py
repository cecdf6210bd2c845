"""Watches speech for the wake phrase, and for "stop" while something is playing.

Only speech is examined, in overlapping windows: at each pause, and once a second where there is none.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from assistant.runtime.ear import LONGEST_DELAY, Frame
from assistant.speech.activity import FRAME, frames
from assistant.speech.wake import Phrase, Spotter

_PAUSE = frames(0.1)
_GAP = frames(0.26)
"""A pause that no phrase has inside it."""
_HOP = frames(1.2)
_SECOND_LOOK = frames(0.3)
_SHORTEST = 3
_SENSITIVITY_RANGE = 6.0
_OWN_LENIENCY = 4.0
_INTERRUPTIBLE = frozenset({"speech", "music", "alarm"})


@dataclass(frozen=True)
class Call:
    stop: str | None
    """The word for "stop" that was said; None for the wake phrase."""
    back: int
    """How many frames ago it began, pre-roll included."""
    alone: bool
    """No words have followed it."""


class Lookout:
    def __init__(
        self, spotter: Spotter, wake: Phrase | None, stops: Sequence[Phrase] = (), sensitivity: float = 0.5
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

    def watch(self, recent: Sequence[Frame]) -> Call | None:
        """Call once for each new frame, which is the last of `recent`."""
        if recent[-1].speech:
            if self._quiet >= _GAP:
                self.reset()
            self._quiet, self._speech = 0, self._speech + 1
        else:
            self._quiet += 1
        self._run, self._unseen = self._run + 1, self._unseen + 1
        paused = self._quiet == _PAUSE
        if self._speech < _SHORTEST or not (paused or (self._unseen >= self._due and not self._quiet)):
            return None
        size = min(self._run + _GAP, self._unseen + self._span, len(recent))
        call = self._look(list(recent), size)
        if call and call.alone and not paused and self._due == _HOP:
            # The window may have cut "Alexander" short, or the command may be just beginning.
            self._due = self._unseen + _SECOND_LOOK
            return None
        self._unseen, self._speech, self._due = 0, 0, _HOP
        if call:
            self.reset()
        return call

    def _look(self, recent: list[Frame], size: int) -> Call | None:
        window, earlier = recent[-size:], recent[-size - LONGEST_DELAY :]
        playing = any(frame.sounding & _INTERRUPTIBLE for frame in earlier)
        phrases = [*filter(None, [self.wake]), *(self._stops if playing else ())]
        if not phrases:
            return None
        spots = self._spotter.spot(
            np.concatenate([frame.samples for frame in window]), phrases, self._threshold
        )
        for phrase, spot in zip(phrases, spots, strict=True):
            stop = None if phrase is self.wake else phrase.text
            # Neither "don't stop" nor "stop the pasta timer" is "stop".
            if spot.score < self._threshold or (stop and (spot.start or not spot.alone)):
                continue
            if not (playing and self._played(phrase, earlier)):
                return Call(stop, size - spot.start // FRAME, spot.alone)
        return None

    def _played(self, phrase: Phrase, window: list[Frame]) -> bool:
        """Whether the phrase, or something like it, came out of the speaker: in a reply, or in a song."""
        least = self._threshold - _OWN_LENIENCY
        (spot,) = self._spotter.spot(np.concatenate([frame.played for frame in window]), [phrase], least)
        return spot.score > least
