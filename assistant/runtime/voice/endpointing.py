"""Endpointing: one utterance, from its first frame to the decision that it is over.

The utterance is decoded as soon as the speaker pauses, and that partial hypothesis says how much silence to
wait for. Decoding is given up, even half done, when frames already waiting show that the speaker went on.
"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from assistant.audio.samples import Samples
from assistant.dialogue.events import UserUtterance
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.tokeniser import words
from assistant.runtime.voice.enhancement import enhanced, over_reply
from assistant.runtime.voice.foreground import foreground_span
from assistant.runtime.voice.frontend import LONGEST_DELAY, Frame
from assistant.speech.asr.recogniser import Cancelled, Hypothesis, Recogniser, RecognitionStream, never
from assistant.speech.vad import FRAME, FRAME_SECONDS, SILENCE_DB, frames

# Silence is counted from the detector's release, about 70 ms after the last word.
SILENCE_CLOSED = frames(0.1)
"""After a short sentence that nothing can continue."""
SILENCE_OPEN_LEAST, SILENCE_OPEN_MOST = frames(0.26), frames(0.38)
"""After one that could go on: the least and the most. People hesitate more as a sentence grows."""
_HESITATION_SHARE = 0.21
_SHORT = frames(2.2)
_ONE_BREATH = frames(1.5)
"""In recorded orders, nobody paused after a whole sentence that was shorter."""
SILENCE_UNSURE = frames(0.6)
"""After words that were not clearly heard, or fit no sentence."""
LONGEST_PAUSE = frames(1.05)
"""Within a request. A sentence that cannot be taken back waits this long."""
SILENCE_UNFINISHED = frames(1.1)
"""After the beginning of a sentence."""
_SOFT_ENDING, _SOFT_DB = frames(0.25), 25
"""A last syllable may go on this long after the detector's release, and be this far below the loudest."""
_A_WORD = frames(0.25)
_LOOK_FOR_TALK_EVERY = frames(0.13)
_BLIP = frames(0.4)
"""A cough or a chime before the request is no longer than this."""
LONGEST = frames(15)
SHORTEST = 2
"""Less speech than this is a click."""


def closing_silence(hypothesis: Hypothesis, spoken: int) -> int:
    """Both the result and `spoken`, the length of the speech, are in frames."""
    if not hypothesis.complete:
        return SILENCE_UNFINISHED if hypothesis.extendable else SILENCE_UNSURE
    if hypothesis.irreversible:
        return LONGEST_PAUSE
    if hypothesis.certainty != "sure":
        return SILENCE_UNSURE
    # In a long sentence a noise, or the start of a word, is too easily taken for its last few words.
    if not hypothesis.extendable and spoken < _SHORT:
        return SILENCE_CLOSED
    if hypothesis.reversible and hypothesis.continuation is not None and spoken <= _ONE_BREATH:
        # Squared, since most who go on do so with no pause: the pause is itself a sign of the end.
        return SILENCE_CLOSED + round((SILENCE_OPEN_LEAST - SILENCE_CLOSED) * hypothesis.continuation**2)
    return min(max(round(spoken * _HESITATION_SHARE), SILENCE_OPEN_LEAST), SILENCE_OPEN_MOST)


@dataclass(frozen=True)
class SpeechSegment:
    """The measures of an utterance so far. Lengths are in frames."""

    length: int = 0
    voiced: int = 0
    quiet: int = 0
    """Since the last voiced frame."""
    loudest: float = SILENCE_DB
    clear: bool = False
    """Some of it is unmistakably speech."""

    def extended(self, *more: Frame) -> "SpeechSegment":
        segment = self
        for frame in more:
            if frame.voiced:
                loudest, clear = max(segment.loudest, frame.level), segment.clear or frame.clear
                segment = SpeechSegment(segment.length + 1, segment.voiced + 1, 0, loudest, clear)
            else:
                segment = replace(segment, length=segment.length + 1, quiet=segment.quiet + 1)
        return segment


class Endpointer:
    """Feeds one utterance to a recogniser, decodes it at its pauses, and says when it is over.

    `lead` holds the frames so far, from a little before the speech, and `earlier` shows who else is talking.
    With `open_ended` the caller ends the utterance, so it is neither cut off nor cut out of other talk.
    """

    def __init__(
        self,
        recogniser: Recogniser,
        active_grammar: ActiveGrammar,
        lead: Iterable[Frame] = (),
        wake: Sequence[str] = (),
        earlier: Sequence[Frame] = (),
        *,
        open_ended: bool = False,
    ) -> None:
        self.active_grammar = active_grammar
        self.segment = SpeechSegment()
        self.partial: Hypothesis | None = None
        """What was said up to this pause."""
        self._recogniser, self._wake, self._earlier, self._open_ended = recogniser, wake, earlier, open_ended
        self._stream = recogniser.begin(active_grammar, wake)
        self._frames: list[Frame] = []
        self._fed = self._decoded = 0
        self._decode_after = 1
        self._spoken_at = self._decoding_seconds = 0.0
        self._tried_span: slice | None = None
        self._talked_over = False
        for frame in lead:
            self.add(frame)

    @property
    def cut_off(self) -> bool:
        return self.segment.length >= LONGEST and not self._open_ended

    @property
    def frames(self) -> Sequence[Frame]:
        return self._frames

    @property
    def crowded(self) -> bool:
        """Whether somebody else was talking as it began."""
        return self.segment.voiced > 0 and foreground_span(self._earlier, self._frames) is not None

    def was_played(self, hypothesis: Hypothesis) -> bool:
        """Whether the words are those of the music that the speaker itself was playing."""
        around = [*self._earlier[-LONGEST_DELAY:], *self._frames]
        if not hypothesis.text or not any("music" in f.sounding and f.played.any() for f in around):
            return False
        stream = self._recogniser.begin(self.active_grammar)
        stream.feed(np.concatenate([frame.played for frame in around]))
        said, sung = words(hypothesis.text), {*words(stream.hear().text), *words(stream.transcript())}
        return sum(word in sung for word in said) > len(said) / 2

    @property
    def final(self) -> Hypothesis | None:
        """The partial hypothesis, once the utterance is over."""
        if self.partial is None or (self._frames[-1].held and not self.cut_off):
            return None
        silent = self.segment.quiet >= closing_silence(self.partial, self.segment.voiced)
        return self.partial if silent or self._is_ended or self._talked_over else None

    @property
    def _is_ended(self) -> bool:
        """By its length, or by letting go of the button to talk."""
        return self.cut_off or [frame.held for frame in self._frames[-2:]] == [True, False]

    @property
    def _has_paused(self) -> bool:
        """In noise or reverberation the detector misses a soft ending, so the pause must be heard too."""
        segment, frame = self.segment, self._frames[-1]
        masked = frame.level > segment.loudest - _SOFT_DB and not (frame.background or frame.sounding)
        return segment.quiet >= max(self._decode_after, _SOFT_ENDING if masked else 0)

    def add(self, frame: Frame) -> None:
        """Silence is kept from the recogniser, which invents words for it, until speech follows."""
        self._frames.append(frame)
        self.segment = self.segment.extended(frame)
        if frame.held:
            self._spoken_at = frame.at  # a request does not grow stale while its button is down
        if frame.voiced:
            self._spoken_at, self.partial = frame.at, None
            if self._streams():
                self._feed()

    def decode(self, resumes: Callable[[int], bool]) -> Hypothesis | None:
        """Gives a new partial, if it is time for one. `resumes(n)`: is there speech in the next n frames?"""
        segment = self.segment
        only_called = any(frame.wake_phrase for frame in self._frames[-1 - segment.quiet :])
        if segment.voiced < SHORTEST or only_called:
            self.partial = Hypothesis(extendable=False) if segment.quiet or self._is_ended else None
            return None

        def stale() -> bool:
            return not self._is_ended and resumes(SILENCE_OPEN_MOST - segment.quiet)

        before = self.partial
        if not self.partial and (self._has_paused or self._is_ended) and not stale():
            with suppress(Cancelled):
                self.partial = partial = self.decode_now(stale)
                # Talk that fits no sentence, such as a television's, is not decoded again at every breath.
                hopeless = not (partial.complete or partial.extendable) or segment.length > LONGEST / 2
                self._decode_after = SILENCE_OPEN_MOST if hopeless and segment.voiced > _BLIP else 1
        if self.final and not self._talked_over:
            self._decode_faint_ending()
        ends_itself = not (self._open_ended or self._frames[-1].held)
        if ends_itself and (self.final or not segment.length % _LOOK_FOR_TALK_EVERY):
            self._decode_foreground()
        return None if self.partial is before else self.partial

    def decode_now(self, cancelled: Callable[[], bool]) -> Hypothesis:
        """All the frames so far, without waiting for a pause."""
        started, self._decoded = time.perf_counter(), len(self._frames)
        if self._streams():
            self._feed()
        else:
            self._stream = self._cleaned(slice(0, None))
        hypothesis = self._stream.hear(cancelled)
        if hypothesis.certainty != "sure" and (sound := over_reply(self._earlier, self._frames)) is not None:
            (stream := self._recogniser.begin(self.active_grammar)).feed(sound)
            if (whole := stream.hear(cancelled)).certainty == "sure":
                self._stream, hypothesis = stream, whole
        self._decoding_seconds = time.perf_counter() - started
        return hypothesis

    def decode_as(self, sound: Samples) -> Hypothesis:
        """With this sound in place of the frames' own."""
        self._stream, self._fed = self._recogniser.begin(self.active_grammar, self._wake), len(self._frames)
        self._stream.feed(sound)
        self.partial = self._stream.hear()
        return self.partial

    def utterance(
        self,
        hypothesis: Hypothesis,
        *,
        addressed: bool = True,
        transcribe: bool = False,
        notes: Mapping[str, object] | None = None,
    ) -> UserUtterance:
        """The event for the dialogue. `transcribe` adds the transcript even if the grammar wants none.

        Of its timings, recognition runs during the closing silence. They are only reported.
        """
        transcript, started = hypothesis.transcript, time.perf_counter()
        if transcript is None and hypothesis.text and (transcribe or self.active_grammar.wants_transcript):
            transcript = self._stream.transcript() if addressed or hypothesis.complete else None
        seconds = {
            "closing_silence": self.segment.quiet * FRAME_SECONDS,
            "recognition": self._decoding_seconds + time.perf_counter() - started,
        }
        timings = {stage: round(1000 * value, 1) for stage, value in seconds.items()}
        notes = {**(notes or {}), "timings": timings}
        clear = hypothesis.clear and not (self.cut_off or self.crowded)
        return UserUtterance(
            hypothesis.text,
            hypothesis.certainty,
            transcript,
            addressed,
            clear=clear,
            at=self._spoken_at,
            notes=notes,
        )

    def _decode_faint_ending(self) -> None:
        """Beside other talk, what counted as the closing silence may hold the request's own last words."""
        before, stream = self.partial, self._stream
        unheard = self._frames[self._decoded :]
        talk = sum(frame.speech and frame.background for frame in unheard)
        if not before or not before.text or before.certainty == "sure" or talk < _A_WORD:
            return
        whole = self.decode_now(never)
        # The same words, heard a second time, must not get a second chance of being sure.
        longer = len(words(whole.text)) > len(words(before.text)) and whole.certainty == "sure"
        if whole.complete and (longer or not before.complete):
            self.partial, self._talked_over = whole, True
        else:
            self._stream = stream

    def _decode_foreground(self) -> None:
        """While somebody else talks there is no silence to end on, so the foreground voice's end must do."""
        if (self.partial and self.partial.complete) or any(frame.background for frame in self._frames):
            return
        span = foreground_span(self._earlier, self._frames)
        if not span or span == self._tried_span:
            return
        if not self.final and self.segment.length - span.stop < SILENCE_OPEN_MOST:
            return
        self._tried_span, started = span, time.perf_counter()
        span = slice(0 if self._wake else span.start, span.stop)
        stream, foreground = self._cleaned(span), self._frames[span]
        hypothesis = stream.hear()
        cut = set(words(self.partial.text if self.partial else "")) - set(words(hypothesis.text))
        # The faint part may have been the same person's "I don't want you to".
        whole = hypothesis.complete and cut.isdisjoint(self.active_grammar.grammar.pack.phrases["negations"])
        if whole or (self._wake and not hypothesis.text):
            self._stream, self.partial, self._talked_over = stream, hypothesis, True
            self._spoken_at, self._decoding_seconds = foreground[-1].at, time.perf_counter() - started

    def _streams(self) -> bool:
        """Cleaning needs hindsight. For one microphone, an incremental decoder's head start matters more."""
        return self._recogniser.incremental and all(frame.array is None for frame in self._frames)

    def _cleaned(self, span: slice) -> RecognitionStream:
        """A new stream with these frames, less the room. A wake phrase is left out if its end is known."""
        heard = self._frames[span]
        called = max((place + 1 for place, frame in enumerate(heard) if frame.wake_phrase), default=0)
        stream = self._recogniser.begin(self.active_grammar, () if called else self._wake)
        stream.feed(enhanced([*self._earlier, *self._frames[: span.start]], heard).voice[called * FRAME :])
        return stream

    def _feed(self) -> None:
        for frame in self._frames[self._fed :]:
            self._stream.feed(frame.samples)
        self._fed = len(self._frames)
