"""Tells the person speaking to the assistant from a television or another talker, who are fainter.

After a wake phrase both levels are known, so each frame is judged as it comes. Otherwise it takes hindsight.
"""

from collections.abc import MutableSequence, Sequence
from dataclasses import replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.runtime.voice.enhancement import BACKGROUND, Enhanced, enhanced
from assistant.runtime.voice.frontend import Frame
from assistant.runtime.voice.wake_detector import Detection
from assistant.speech.vad import FRAME, SILENCE_DB, frames, loudness

FAINTER_DB = 7
_ABOVE_TALK_DB = 2
_BEFORE, _AFTER = frames(0.2), frames(0.3)
_LEAST_TALK = frames(0.5)
_SOFTER_DB, _SOFTER_THAN_NOISE_DB = 8, 12
"""A request may be this much softer than its wake phrase: beside talk, and beside what may be only noise."""
_MARGINS_DB, _HANGOVERS = (10, 22), (frames(0.6), frames(0.35))
"""The less the voice stands out, the longer its soft syllables may stay below the talk."""
_RESTLESS_DB = 6
_NEAR_DB = 15
_REVERBERATION, _A_WORD = frames(0.3), frames(0.25)
_TALK_IS_OVER, _UNWANTED = frames(1.2), frames(3)


class _Caller:
    """Whoever said the wake phrase, by the levels in the beam. Times are in frames."""

    def __init__(self, beam: Enhanced, own: float, before: np.ndarray, talking: bool) -> None:
        self.beam = beam
        margin = own - before.max(initial=SILENCE_DB)
        # Halfway, since the beam cancels later sound less well than the sound that it was fitted to.
        self._near = max(own - min(margin / 2, _NEAR_DB), own - margin + _ABOVE_TALK_DB)
        self._faint = own - max(margin / 2, _SOFTER_DB if talking else _SOFTER_THAN_NOISE_DB)
        # The voice detector often misses a distant television, until the user has spoken.
        restless = len(before) > _LEAST_TALK and np.ptp(np.quantile(before, (0.1, 0.75))) > _RESTLESS_DB
        self.beside_talk = margin > _ABOVE_TALK_DB if talking else restless and margin > _SOFTER_THAN_NOISE_DB
        self._hangover = round(np.interp(margin, _MARGINS_DB, _HANGOVERS))
        self._age = self._left = self._silent = self._loud = 0

    def judged(self, frame: Frame, level: float, *, wanted: bool = True) -> Frame:
        self._age += 1
        near = wanted and level > self._near and self._age > _REVERBERATION and frame.sounding <= {"music"}
        self._loud = self._loud + 1 if near else max(self._loud - 1, 0)
        if near and not frame.is_echo:
            # The detector can also miss a whole reverberant command. A clatter is over sooner than a word.
            frame = replace(frame, speech=True, clear=frame.clear or self._loud >= _A_WORD)
        self._silent = 0 if frame.speech else self._silent + 1
        self.beside_talk = self.beside_talk and self._silent <= _TALK_IS_OVER
        stands_out = frame.speech and level > self._faint and self._age > _REVERBERATION
        self._left = self._hangover if stands_out else self._left - 1
        return replace(frame, background=True) if self.beside_talk and self._left <= 0 else frame


class Foreground:
    """Marks which frames are the caller's, so that a request has a start and an end in a noisy room."""

    def __init__(self) -> None:
        self._caller: _Caller | None = None
        self._unwanted = 0

    @property
    def beside_talk(self) -> bool:
        return self._caller is not None and self._caller.beside_talk

    def follow(self, history: MutableSequence[Frame], detection: Detection) -> Detection:
        """Marks the wake phrase in `history`, and what has come since. The levels may show more words."""
        if not (phrase := detection.phrase) or detection.stop:
            return detection
        for place in phrase:
            history[place] = replace(history[place], wake_phrase=True)
        past = list(history)
        beam = enhanced(past[: phrase.start], past[phrase.start :])
        levels, before = _levels(beam.voice), _levels(beam.before)[-BACKGROUND:-_BEFORE]
        talking = sum(frame.speech for frame in past[: phrase.start][-BACKGROUND:-_BEFORE]) >= _LEAST_TALK
        self._caller, self._unwanted = _Caller(beam, levels[: len(phrase)].max(), before, talking), 0
        for place, level in enumerate(levels[len(phrase) :], phrase.stop):
            history[place] = self._caller.judged(history[place], level)
        more = sum(frame.voiced for frame in list(history)[phrase.stop :][_REVERBERATION:])
        # Words that the spotter heard next may have been the other talker's.
        return replace(detection, alone=(detection.alone or self.beside_talk) and more < _A_WORD)

    def add(self, history: MutableSequence[Frame], frame: Frame, *, wanted: bool) -> None:
        """Appends the frame to `history`, marked. `wanted` says that the user has the floor."""
        history.append(frame)
        self._unwanted = 0 if wanted else self._unwanted + 1
        if self._unwanted > _UNWANTED:
            self._caller = None
        if caller := self._caller:
            history[-1] = caller.judged(frame, caller.beam.next_level(list(history)), wanted=wanted)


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
