"""Tells the person speaking to the assistant from a television or another talker, who are fainter.

After a wake phrase both levels are known, so each frame is judged as it comes. Otherwise it takes hindsight.
"""

from collections.abc import MutableSequence, Sequence
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.runtime.voice.enhancement import BACKGROUND, Enhanced, enhanced
from assistant.runtime.voice.frontend import Frame
from assistant.runtime.voice.wake_detector import Detection
from assistant.speech.vad import FRAME, frames, loudness

FAINTER_DB = 7
_ABOVE_TALK_DB = 2
_BEFORE, _AFTER = frames(0.2), frames(0.3)
_LEAST_TALK = frames(0.5)
_SOFTER_DB = 8
"""A request may be this much softer than its wake phrase, whatever else is going on."""
_MARGINS_DB, _HANGOVERS = (10, 22), (frames(0.6), frames(0.35))
"""The less the voice stands out, the longer its soft syllables may stay below the talk."""
_REVERBERATION = frames(0.3)
_A_WORD_DB = 10
_TALK_IS_OVER, _UNWANTED = frames(1.2), frames(3)


@dataclass
class _Talk:
    """Other talk, as it comes through the beam on the wake phrase. Times are in frames."""

    beam: Enhanced
    threshold: float
    hangover: int
    left: int = 0
    """Of the hangover."""
    silent: int = 0
    unwanted: int = 0

    def judged(self, frame: Frame, level: float) -> Frame:
        self.left = self.hangover if frame.speech and level > self.threshold else self.left - 1
        return frame if self.left > 0 else replace(frame, background=True)


class Foreground:
    """Marks the frames that hold only other talk, so that a request has a start and an end beside it."""

    def __init__(self) -> None:
        self._talk: _Talk | None = None

    @property
    def beside_talk(self) -> bool:
        return self._talk is not None

    def follow(self, history: MutableSequence[Frame], detection: Detection) -> Detection:
        """Marks the wake phrase in `history`, and what has come since. The levels may show more words."""
        if not (phrase := detection.phrase) or detection.stop:
            return detection
        for place in phrase:
            history[place] = replace(history[place], wake_phrase=True)
        past = list(history)
        beam = enhanced(past[: phrase.start], past[phrase.start :])
        levels, before = _levels(beam.voice), _levels(beam.before)[-BACKGROUND:-_BEFORE]
        own, since = levels[: len(phrase)].max(), levels[len(phrase) :]
        talk = before[[frame.speech for frame in past[: phrase.start][-BACKGROUND:-_BEFORE]]]
        self._talk, loud = None, own - _A_WORD_DB
        if len(talk) >= _LEAST_TALK and (margin := own - talk.max()) > _ABOVE_TALK_DB:
            # Halfway, since the beam cancels later talk less well than the talk that it was fitted to.
            threshold = own - max(margin / 2, _SOFTER_DB)
            self._talk = _Talk(beam, threshold, round(np.interp(margin, _MARGINS_DB, _HANGOVERS)))
            loud = max(loud, threshold)
            for place, level in list(enumerate(since, phrase.stop))[_REVERBERATION:]:
                history[place] = self._talk.judged(history[place], level)
        return replace(detection, alone=detection.alone and not (since[_REVERBERATION:] > loud).any())

    def add(self, history: MutableSequence[Frame], frame: Frame, *, wanted: bool) -> None:
        """Appends the frame to `history`, marked. `wanted` says that the user has the floor."""
        history.append(frame)
        if not (talk := self._talk):
            return
        talk.silent = 0 if frame.speech else talk.silent + 1
        talk.unwanted = 0 if wanted else talk.unwanted + 1
        if talk.silent > _TALK_IS_OVER or talk.unwanted > _UNWANTED:
            self._talk = None
        else:
            history[-1] = talk.judged(frame, talk.beam.next_level(list(history)))


def _levels(sound: Samples) -> np.ndarray:
    """For each frame, together with the one before it."""
    return np.array([loudness(sound[max(at - FRAME, 0) : at + FRAME]) for at in range(0, len(sound), FRAME)])


def foreground_span(earlier: Sequence[Frame], heard: Sequence[Frame]) -> slice | None:
    """The part of `heard` that stands out from other talk; None if nobody else was talking as it began.

    Faintness alone would not do: one order in ten trails off by as much, in a silent room.
    """
    voiced = np.array([frame.voiced for frame in (*earlier, *heard)])
    levels = np.array([frame.level for frame in (*earlier, *heard)])
    in_utterance = np.arange(len(voiced)) >= len(earlier)
    # Not the very loudest frame, which may be a clatter or a popped "p".
    strong = np.sort(levels[voiced & in_utterance])[-5:].min()
    loud = voiced & (levels > strong - FAINTER_DB)
    start = max(int(np.argmax(loud & in_utterance)) - _BEFORE, 0)
    beside_loud = np.convolve(loud, np.ones(_BEFORE + 1 + _AFTER))[_BEFORE : _BEFORE + len(loud)] > 0
    talk = levels[:start][(voiced & ~beside_loud)[:start]]
    if len(talk) < _LEAST_TALK:
        return None
    above = voiced & (levels > min(talk.max() + _ABOVE_TALK_DB, strong - FAINTER_DB))
    return slice(max(start - len(earlier), 0), int(np.flatnonzero(above)[-1]) + 1 + _AFTER - len(earlier))
