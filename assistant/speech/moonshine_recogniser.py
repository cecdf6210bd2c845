"""Moonshine, steered by the grammar."""

from collections.abc import Callable, Sequence

import numpy as np

from assistant.language.grammar import Listening
from assistant.language.words import join, words
from assistant.speech.moonshine import Decoding, Moonshine, Tokens
from assistant.speech.recogniser import MAX_SECONDS, RATE, Certainty, Hearing, Samples, never
from assistant.speech.spelling import Speller, Spot
from assistant.speech.steering import Search
from assistant.speech.walk import Position, Role


class MoonshineRecogniser:
    def __init__(self, model: Moonshine) -> None:
        self.model = model
        self.speller = Speller(model.pieces)

    def prepare(self, listening: Listening) -> Sequence[str]:
        self.speller.choices(Spot(Position(listening)))
        return ()

    def begin(self, listening: Listening, wake: Sequence[str] = ()) -> "MoonshineUtterance":
        return MoonshineUtterance(self, listening, wake)


class MoonshineUtterance:
    def __init__(self, recogniser: MoonshineRecogniser, listening: Listening, wake: Sequence[str]) -> None:
        self._model, self._speller = recogniser.model, recogniser.speller
        self._listening, self._wake = listening, wake
        self._audio: list[Samples] = []
        self._room = MAX_SECONDS * RATE
        self._hearing: Hearing | None = Hearing(transcript="")

    def feed(self, audio: Samples) -> None:
        if len(kept := audio[: self._room]):
            self._audio.append(kept)
            self._room -= len(kept)
            self._hearing = None

    def hear(self, cancelled: Callable[[], bool] = never) -> Hearing:
        if self._hearing is None:
            self._hearing = self._hear(np.concatenate(self._audio), cancelled)
        return self._hearing

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        return self.hear(cancelled).transcript or ""

    def _hear(self, audio: Samples, cancelled: Callable[[], bool]) -> Hearing:
        decoding = self._model.encode(audio * (0.5 / max(float(np.abs(audio).max()), 1e-3)))
        prefix = self._wake_tokens(decoding)
        result = Search(decoding, self._speller, Position(self._listening), prefix).run(cancelled)
        transcript = self._model.pieces.decode(result.transcript[len(prefix) :]).lstrip(" ,.!?")
        if not words(transcript):
            return Hearing(transcript="")
        fitting = (c for c in result.candidates if c.position.ending.sentences or c.regrets[-1] < 3)
        best = next(fitting, result.candidates[0])
        path, margin = best.position.ending, result.transcript_score - best.score
        steered = sum(role in (Role.SENTENCE, Role.VALUE) for role in path.roles)
        evidence = {"margin": margin, "worst": max(best.regrets)}
        limit = min(15, 5 + 1.5 * steered)
        if not path.sentences or margin > limit:
            return Hearing(transcript, transcript=transcript, evidence=evidence)
        certainty: Certainty = "sure" if margin < limit - 2 else "doubtful"
        written = self._model.pieces.decode(best.tokens[len(prefix) :]).lstrip(" ,.!?")
        dictated = Role.TEXT in path.roles and words(written) == best.position.words
        return Hearing(
            written if dictated else join(best.position.words),
            certainty,
            complete=True,
            extendable=best.position.extendable,
            patient=any(self._listening.patient(label) for labels in path.sentences for label in labels),
            transcript=transcript,
            evidence=evidence,
        )

    def _wake_tokens(self, decoding: Decoding) -> Tokens:
        """The likeliest way that the model would write the wake phrase."""
        spellings = {spelt for phrase in self._wake for spelt in (phrase.title(), phrase.capitalize())}
        ways = [self._model.pieces.encode(spelt) for spelt in sorted(spellings)]
        scores = [float(chances.sum()) for chances in decoding.score(ways)]
        return ways[int(np.argmax(scores))] if ways else ()
