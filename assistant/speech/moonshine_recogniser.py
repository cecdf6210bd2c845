"""Moonshine, steered by the grammar.

Most speech is settled by one quick search. In doubt, a careful one follows, which costs several times as
much: a wider beam, two versions of the audio, and the model's habits taken out of its scores.
"""

from collections.abc import Callable, Sequence
from functools import cached_property

import numpy as np

from assistant.language.grammar import Listening
from assistant.language.words import words
from assistant.speech import conditioning
from assistant.speech.meanings import understood
from assistant.speech.moonshine import Decoding, Moonshine, Tokens
from assistant.speech.recogniser import RATE, Hearing, Recording, Samples, never
from assistant.speech.spelling import Speller, Spot
from assistant.speech.steering import Effort, Search
from assistant.speech.verdict import Verdict, judge
from assistant.speech.walk import Position, Role

QUICK = Effort(width=4, depth=8, hopeless=15)
CAREFUL = Effort(width=10, depth=11, hopeless=40)
LONGEST_CAREFUL = 10 * RATE
"""Longer speech that does not plainly fit is talk, and not worth the time."""


class MoonshineRecogniser:
    def __init__(self, model: Moonshine) -> None:
        self.model = model
        self.speller = Speller(model.pieces)

    @cached_property
    def habit(self) -> Decoding:
        """What the model writes when it hears no speech."""
        return self.model.encode(conditioning.hiss())

    def prepare(self, listening: Listening) -> Sequence[str]:
        self.speller.prepare(Spot(Position(listening)))
        return ()

    def begin(self, listening: Listening, wake: Sequence[str] = ()) -> "MoonshineUtterance":
        return MoonshineUtterance(self, listening, wake)


class MoonshineUtterance:
    def __init__(self, recogniser: MoonshineRecogniser, listening: Listening, wake: Sequence[str]) -> None:
        self._recogniser, self._model, self._wake = recogniser, recogniser.model, wake
        self._start = Position(listening)
        self._recording = Recording()
        self._hearing: Hearing | None = Hearing(extendable=False, transcript="")
        self._draft: Tokens = ()

    def feed(self, audio: Samples) -> None:
        if len(self._recording.add(audio)):
            self._hearing = None

    def hear(self, cancelled: Callable[[], bool] = never) -> Hearing:
        if self._hearing is None:
            self._hearing = self._hear(self._recording.samples(), cancelled)
        return self._hearing

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        return self.hear(cancelled).transcript or ""

    def _hear(self, audio: Samples, cancelled: Callable[[], bool]) -> Hearing:
        if np.ptp(audio) < conditioning.QUIETEST:
            return Hearing(extendable=False, transcript="")
        first = self._model.encode(conditioning.levelled(audio))
        prefix = self._wake_tokens(first)

        def search(
            effort: Effort, *views: Decoding, prior: Decoding | None = None
        ) -> tuple[str, Verdict | None]:
            result = Search(self._recogniser.speller, self._start, effort, views, prior, prefix).run(
                cancelled
            )
            transcript = self._written(result.transcript[len(prefix) :])
            verdict = judge(result, transcript)
            self._draft = verdict.best.tokens if verdict else result.transcript
            return transcript, verdict

        first.following([self._draft])
        transcript, verdict = search(QUICK, first)
        if words(transcript) and not (verdict and verdict.plain) and len(audio) <= LONGEST_CAREFUL:
            second = self._model.encode(conditioning.second_version(audio))
            transcript, verdict = search(CAREFUL, first.fresh(), second, prior=self._recogniser.habit.fresh())
        return self._conclude(transcript, verdict, len(prefix))

    def _conclude(self, transcript: str, verdict: Verdict | None, skipped: int) -> Hearing:
        if not words(transcript):
            return Hearing(extendable=False, transcript="")
        evidence = {**verdict.evidence._asdict(), "odds": verdict.evidence.odds} if verdict else {}
        if verdict and verdict.certainty != "rejected":
            position = verdict.best.position
            written = self._written(verdict.best.tokens[skipped:])
            dictated = Role.TEXT in position.ending.roles and words(written) == position.words
            text = written if dictated else None
            return understood(position, verdict.certainty, evidence, text=text, transcript=transcript)
        # A rejected transcript is still matched, so one that is a sentence would be acted on unasked.
        literal = self._start.along(words(transcript))
        if literal and literal.ending.sentences:
            return understood(literal, "doubtful", evidence, text=transcript, transcript=transcript)
        begun = verdict is not None and not verdict.best.position.ending.sentences
        return Hearing(transcript, extendable=begun, transcript=transcript, evidence=evidence)

    def _written(self, tokens: Tokens) -> str:
        return self._model.pieces.decode(tokens).lstrip(" ,.!?")

    def _wake_tokens(self, decoding: Decoding) -> Tokens:
        """The likeliest way that the model would write the wake phrase."""
        spellings = {spelt for phrase in self._wake for spelt in (phrase.title(), phrase.capitalize())}
        ways = [self._model.pieces.encode(spelt) for spelt in sorted(spellings)]
        scores = [float(chances.sum()) for chances in decoding.score(ways)]
        return ways[int(np.argmax(scores))] if ways else ()
