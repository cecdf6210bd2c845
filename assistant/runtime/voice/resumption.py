"""Speech that follows a short pause is also decoded together with the utterance before it."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from assistant.dialogue.events import Resumed, UserUtterance
from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import Endpointer
from assistant.runtime.voice.frontend import Frame
from assistant.speech.asr.recogniser import Hypothesis, never


class ResumableUtterance:
    """An utterance that has gone to the dialogue, kept in case the speaker goes on with it."""

    def __init__(self, endpointer: Endpointer, text: str, submitted: UserUtterance) -> None:
        self.endpointer, self._text, self._submitted = endpointer, text, submitted

    def add(self, frames: Iterable[Frame]) -> None:
        for frame in frames:
            self.endpointer.add(frame)

    def decode(self, resumes: Callable[[int], bool]) -> Hypothesis | None:
        """The whole, if up to this pause it is a sentence, and a longer one."""
        self.endpointer.decode(resumes)
        whole = self.endpointer.partial
        return whole if whole and whole.complete and self._is_longer(whole) else None

    @property
    def unfinished(self) -> bool:
        """Whether the whole is the beginning of a sentence, whose end is still worth waiting for."""
        whole = self.endpointer.partial
        return bool(whole and whole.extendable and not whole.complete and not self.endpointer.final)

    def whole(self) -> Hypothesis | None:
        """Whatever it now says, unless nothing has been added."""
        whole = self.endpointer.partial or self.endpointer.decode_now(never)
        return whole if self._is_longer(whole) else None

    def resumed_by(self, utterance: UserUtterance, whole: Hypothesis) -> UserUtterance:
        joined = self.endpointer.utterance(whole, addressed=self._submitted.addressed)
        joined = replace(joined, follows=self._submitted.follows)
        notes = {**utterance.notes, **joined.notes} if whole.complete else utterance.notes
        return replace(
            utterance, at=joined.at, notes=notes, resumed=Resumed(self._submitted, self._text, joined)
        )

    def _is_longer(self, whole: Hypothesis) -> bool:
        return len(words(whole.text)) > len(words(self._text))
