"""Speech that follows a short pause is also decoded together with the utterance before it.

The reply has often begun by then, and an echo canceller mutes what overlaps an echo. So while the user
may go on, the echo is also subtracted with hindsight, which leaves a voice whole.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from assistant.dialogue.events import Resumed, UserUtterance
from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import Endpointer
from assistant.runtime.voice.enhancement import subtracted
from assistant.runtime.voice.frontend import Frame
from assistant.speech.asr.recogniser import Hypothesis, never
from assistant.speech.vad import FRAME, frames, loudness

_LOOKED_BACK = frames(1.5)
_LEAST_ECHO = frames(0.25)
"""Less than this says too little about the room."""
_CHECK_EVERY = frames(0.13)
_LEAST_VOICE = frames(0.1)
_BELOW_USER_DB = 10
_BELOW_ECHO_DB = 13
"""A small speaker distorts, so subtraction may leave this much of its own sound."""


def is_spoken_over(history: Sequence[Frame], user_level: float) -> bool:
    """Double-talk detection: whether a voice as loud as the user's has joined the reply."""
    run = history[-_LOOKED_BACK:]
    replying = ["speech" in frame.sounding and bool(frame.played.any()) for frame in run]
    least = [max(user_level - _BELOW_USER_DB, loudness(frame.raw) - _BELOW_ECHO_DB) for frame in run]

    def voiced(levels: Iterable[float]) -> bool:
        return (
            sum(r and level > floor for r, level, floor in zip(replying, levels, least, strict=True))
            >= _LEAST_VOICE
        )

    if not replying[-1] or sum(replying) < _LEAST_ECHO or sum(replying) % _CHECK_EVERY:
        return False
    rest = subtracted(run) if voiced(loudness(frame.raw) for frame in run) else None
    return rest is not None and voiced(map(loudness, rest.reshape(-1, FRAME)))


class ResumableUtterance:
    """An utterance that has gone to the dialogue, kept in case the speaker goes on with it."""

    def __init__(self, endpointer: Endpointer, text: str, submitted: UserUtterance) -> None:
        self.endpointer, self._text, self._submitted = endpointer, text, submitted

    def add(self, more: Iterable[Frame]) -> None:
        for frame in more:
            self.endpointer.add(frame)

    def decode(self, resumes: Callable[[int], bool]) -> Hypothesis | None:
        """The whole, if up to this pause it is surely a sentence, and a longer one."""
        self.endpointer.decode(resumes)
        whole = self.endpointer.partial
        return (
            whole
            if whole and whole.complete and whole.certainty == "sure" and self._is_longer(whole)
            else None
        )

    @property
    def unfinished(self) -> bool:
        """Whether the whole is the beginning of a sentence, whose end is still worth waiting for."""
        whole = self.endpointer.partial
        return bool(whole and whole.extendable and not whole.complete and not self.endpointer.final)

    def whole(self, rest: Hypothesis, *, spoken_over: bool) -> Hypothesis | None:
        """Whatever it now says, unless nothing has been added. `rest` is the added part, heard alone."""
        endpointer = self.endpointer
        if spoken_over and (sound := subtracted(endpointer.frames)) is not None:
            whole = endpointer.decode_as(
                sound[: len(sound) - max(endpointer.segment.quiet - _LEAST_ECHO, 0) * FRAME]
            )
        else:
            whole = endpointer.partial or endpointer.decode_now(never)
        if whole.certainty == "doubtful" and rest.certainty == "sure":
            # Two sentences that were each plainly heard are likelier than one that was forced on both.
            whole = Hypothesis(whole.transcript or whole.text, extendable=False, transcript=whole.transcript)
        return whole if self._is_longer(whole) else None

    def resumed_by(self, utterance: UserUtterance, whole: Hypothesis) -> UserUtterance:
        joined = self.endpointer.utterance(whole, addressed=self._submitted.addressed)
        first = self._submitted
        joined = replace(joined, follows=first.follows, called=first.called, conversation=first.conversation)
        notes = {**utterance.notes, **joined.notes} if whole.complete else utterance.notes
        return replace(
            utterance, at=joined.at, notes=notes, resumed=Resumed(self._submitted, self._text, joined)
        )

    def _is_longer(self, whole: Hypothesis) -> bool:
        return len(words(whole.text)) > len(words(self._text))
