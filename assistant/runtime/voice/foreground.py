"""Tells the person speaking to the assistant from a television or another talker, who are fainter."""

from collections.abc import Sequence

import numpy as np

from assistant.runtime.voice.frontend import Frame
from assistant.speech.vad import frames

FAINTER_DB = 7
_ABOVE_TALK_DB = 2
_BEFORE, _AFTER = frames(0.2), frames(0.3)
_LEAST_TALK = frames(0.5)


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
