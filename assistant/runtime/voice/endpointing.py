"""One utterance, from its first frame to the decision that it is over.

The utterance is decoded as soon as the speaker pauses, and that draft says how much silence to wait for.
A draft is dropped, even half made, when frames that are already waiting show that the speaker went on.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import numpy as np

from assistant.dialogue.events import UserUtterance
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.tokeniser import words
from assistant.runtime.voice.foreground import nearest
from assistant.runtime.voice.frontend import Frame
from assistant.speech.asr.recogniser import Cancelled, Hypothesis, Recogniser, never
from assistant.speech.vad import FRAME_SECONDS, SILENCE_DB, frames

# Silence is counted from the detector's release, about 70 ms after the last word.
SILENCE_CLOSED = frames(0.1)
"""After a short sentence that nothing can continue."""
SILENCE_OPEN_LEAST, SILENCE_OPEN_MOST = frames(0.26), frames(0.38)
"""After one that could go on: the least and the most. People hesitate more as a sentence grows."""
_HESITATION_SHARE = 0.21
_SHORT = frames(2.2)
SILENCE_IRREVERSIBLE = frames(0.6)
"""After one that cannot be undone, or was not clearly heard."""
SILENCE_UNFINISHED = frames(1.1)
"""After the beginning of a sentence."""
_LOOK_FOR_TALK_EVERY = frames(0.13)
LONGEST = frames(15)
SHORTEST = 2
"""Less speech than this is a click."""


def closing_silence(hypothesis: Hypothesis, spoken: int) -> int:
    """Both the result and `spoken`, the length of the speech, are in frames."""
    if not hypothesis.complete:
        return SILENCE_UNFINISHED if hypothesis.extendable else SILENCE_IRREVERSIBLE
    if hypothesis.irreversible or hypothesis.certainty != "sure":
        return SILENCE_IRREVERSIBLE
    # In a long sentence a noise, or the start of a word, is too easily taken for its last few words.
    if not hypothesis.extendable and spoken < _SHORT:
        return SILENCE_CLOSED
    return min(max(round(spoken * _HESITATION_SHARE), SILENCE_OPEN_LEAST), SILENCE_OPEN_MOST)


class Endpointer:
    def __init__(
        self,
        recogniser: Recogniser,
        active_grammar: ActiveGrammar,
        lead: Iterable[Frame],
        wake: Sequence[str] = (),
        earlier: Sequence[Frame] = (),
    ) -> None:
        """`lead` holds the frames so far, from a little before the speech; `earlier` shows who else talks."""
        self.active_grammar = active_grammar
        self._begin = partial(recogniser.begin, active_grammar, wake)
        self._utterance = self._begin()
        self.voiced = self.quiet = 0
        self.spoken_at = 0.0
        self.loudest = SILENCE_DB
        self.draft: Hypothesis | None = None
        """What was said up to this pause."""
        self._frames: list[Frame] = []
        self._earlier, self._starts_with_wake = earlier, bool(wake)
        self._fed = 0
        self._draft_after = 1
        self._decoding = 0.0
        self._tried_apart: slice | None = None
        self._talked_over = False
        for frame in lead:
            self.add(frame)

    @property
    def length(self) -> int:
        return len(self._frames)

    @property
    def clear(self) -> bool:
        return any(frame.clear and frame.voiced for frame in self._frames)

    def add(self, frame: Frame) -> None:
        self._frames.append(frame)
        if frame.voiced:
            self.voiced, self.quiet, self.spoken_at, self.draft = self.voiced + 1, 0, frame.at, None
            self.loudest = max(self.loudest, frame.level)
            self._feed()
        else:
            self.quiet += 1

    def decode(self, resumes: Callable[[int], bool]) -> Hypothesis | None:
        """Gives a new draft, if it is time for one. `resumes(n)`: is there speech in the next n frames?"""
        if self.voiced < SHORTEST:
            self.draft = Hypothesis(extendable=False) if self.quiet else None
            return None

        def stale() -> bool:
            return not self.endless and resumes(SILENCE_OPEN_MOST - self.quiet)

        before = self.draft
        if not self.draft and (self.quiet >= self._draft_after or self.endless) and not stale():
            with suppress(Cancelled):
                self.draft = self.hear(stale)
                # Talk that fits no sentence, such as a television's, is not decoded again at every breath.
                hopeless = not (self.draft.complete or self.draft.extendable) or self.length > LONGEST / 2
                self._draft_after = SILENCE_OPEN_MOST if hopeless else 1
        if self.over or not self.length % _LOOK_FOR_TALK_EVERY:
            self._hear_apart()
        return None if self.draft is before else self.draft

    def _hear_apart(self) -> None:
        """While somebody else talks there is no silence to end on, so the nearest voice's end must do."""
        if (self.draft and self.draft.complete) or not (part := nearest(self._earlier, self._frames)):
            return
        if part == self._tried_apart or not (self.over or self.length - part.stop >= SILENCE_OPEN_MOST):
            return
        self._tried_apart, started, utterance = part, time.perf_counter(), self._begin()
        apart = self._frames[0 if self._starts_with_wake else part.start : part.stop]
        utterance.feed(np.concatenate([frame.samples for frame in apart]))
        hypothesis = utterance.hear()
        cut = set(words(self.draft.text if self.draft else "")) - set(words(hypothesis.text))
        # The faint part may have been the same person's "I don't want you to".
        whole = hypothesis.complete and cut.isdisjoint(self.active_grammar.grammar.pack.phrases["negations"])
        if whole or (self._starts_with_wake and not hypothesis.text):
            self._utterance, self.draft, self._talked_over = utterance, hypothesis, True
            self.spoken_at, self._decoding = apart[-1].at, time.perf_counter() - started

    def hear(self, cancelled: Callable[[], bool] = never) -> Hypothesis:
        started = time.perf_counter()
        self._feed()
        hypothesis = self._utterance.hear(cancelled)
        self._decoding = time.perf_counter() - started
        return hypothesis

    @property
    def endless(self) -> bool:
        return self.length >= LONGEST

    @property
    def over(self) -> bool:
        return self.draft is not None and (
            self.endless or self._talked_over or self.quiet >= closing_silence(self.draft, self.voiced)
        )

    def heard(self, hypothesis: Hypothesis, *, addressed: bool = True, **notes: object) -> UserUtterance:
        """The event for the dialogue. Of its timings, recognition runs during the closing silence."""
        transcript, started = hypothesis.transcript, time.perf_counter()
        if transcript is None and hypothesis.text and self.active_grammar.wants_transcript:
            transcript = self._utterance.transcript() if addressed or hypothesis.complete else None
        seconds = {
            "closing_silence": self.quiet * FRAME_SECONDS,
            "recognition": self._decoding + time.perf_counter() - started,
        }
        notes["timings"] = {stage: round(1000 * value, 1) for stage, value in seconds.items()}
        return UserUtterance(
            hypothesis.text, hypothesis.certainty, transcript, addressed, at=self.spoken_at, notes=notes
        )

    def _feed(self) -> None:
        for frame in self._frames[self._fed :]:
            self._utterance.feed(frame.samples)
        self._fed = self.length
