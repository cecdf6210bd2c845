"""Vosk, biased by the grammar.

Vosk takes only word pairs, and forces any sound into them. So the stream that runs during speech also holds
decoy words, and what it hears is checked against the real grammar. Only if that fails is the audio decoded
again: without the decoys, to see how much they were needed, and then unconstrained, which is slow.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import groupby, pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from assistant.language.grammar.active import ActiveGrammar
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.ngrams import spoken
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import join, unspaced, words
from assistant.speech.asr import policy
from assistant.speech.asr.equivalence import semantic_key, sentence_hypothesis
from assistant.speech.asr.recogniser import RATE, AudioBuffer, Cancelled, Hypothesis, Samples, never
from assistant.speech.asr.vosk.bigrams import word_pairs
from assistant.speech.asr.vosk.model import UNKNOWN, Alternative, KaldiStream, TimedWord, VoskModel

CONFIDENCE_FILE = Path(__file__).with_name("confidence.toml")
FAR_RIVAL = 8.0
"""The lead of a sentence that has no rival among the alternatives."""
SHORTEST_SHARE = 0.75
LONGEST_WAKE_SECONDS = 1.0
LONGEST_COMPOUND = 4
LARGEST_CHECKED = 100
"""Up to here, a number that the model cannot hear is reported like an author's word."""
_CHUNK = RATE // 5


class _Bias(NamedTuple):
    phrases: list[str]
    decoys: list[str]
    missing: list[str]


class _Parsed(NamedTuple):
    prefix: PrefixState
    words: list[TimedWord]
    score: float


class VoskFeatures(NamedTuple):
    """What is measured of the best sentence, in nats."""

    margin: float
    """How much better the decoys fit."""
    gap: float
    """The lead over the next sentence that would do something else."""


class VoskRecogniser:
    incremental = True

    def __init__(self, model: VoskModel) -> None:
        self.model = model
        self._confidence = policy.ConfidenceModel(**policy.read_fitted(CONFIDENCE_FILE))
        self._bias = lru_cache(4)(self._bias_afresh)

    def prepare(self, active_grammar: ActiveGrammar) -> Sequence[str]:
        return self._bias(active_grammar.grammar, active_grammar.networks).missing

    def begin(self, active_grammar: ActiveGrammar, wake: Sequence[str] = ()) -> "VoskStream":
        phrases, decoys, _ = self._bias(active_grammar.grammar, active_grammar.networks)
        wakes = [words(phrase) for phrase in wake]
        calls = self._phrases(
            {w for form in wakes for w in form}, {p for form in wakes for p in pairwise(form)}
        )
        return VoskStream(self.model, self._confidence, active_grammar, [*phrases, *calls], decoys, wakes)

    def _bias_afresh(self, grammar: Grammar, networks: tuple[Network, ...]) -> _Bias:
        parts = [word_pairs(each) for each in (*networks, grammar.openers, grammar.closers, grammar.joiners)]
        vocabulary = grammar.fillers.union(*(part.words for part in parts))
        phrases = self._phrases(vocabulary, {pair for part in parts for pair in part.pairs})
        hearable = {word for phrase in phrases for word in words(phrase.replace("' ", "'"))}
        authored = {word for part in parts[: len(networks)] for word in part.authored}
        numbers = {word for n in range(LARGEST_CHECKED + 1) for word in spoken(str(n), grammar.pack)}
        authored |= numbers & vocabulary
        # Digits and signs have their words beside them in the grammar.
        missing = sorted(word for word in authored - hearable if word[0].isalpha())
        return _Bias(phrases, self.model.decoys(vocabulary), missing)

    def _phrases(self, vocabulary: Iterable[str], pairs: set[tuple[str, str]]) -> list[str]:
        spelt = {word: written for word in vocabulary if (written := self._spelt(word))}
        neighbours = [f"{spelt[a]} {spelt[b]}" for a, b in pairs if a in spelt and b in spelt]
        return sorted([*spelt.values(), *neighbours, *filter(self.model.knows, compounds(pairs))])

    def _spelt(self, word: str) -> str | None:
        """A model may hold "l'heure" as two words."""
        forms = (word, word.replace("'", "' "))
        return next((form for form in forms if all(map(self.model.knows, form.split(" ")))), None)


def compounds(pairs: Iterable[tuple[str, str]]) -> set[str]:
    """Runs of characters that the grammar keeps apart, and a model may hold as one word."""
    following = defaultdict(list)
    for first, second in pairs:
        if unspaced(first) and unspaced(second):
            following[first].append(second)
    found: set[str] = set()
    runs = list(following)
    for _ in range(LONGEST_COMPOUND - 1):
        runs = [run + second for run in runs for second in following.get(run[-1], ())]
        found.update(runs)
        if len(runs) > 20_000:
            break
    return found


class VoskStream:
    """Decodes audio as it is fed, and checks the alternatives against the grammar when asked."""

    def __init__(
        self,
        model: VoskModel,
        confidence: policy.ConfidenceModel,
        active_grammar: ActiveGrammar,
        phrases: list[str],
        decoys: list[str],
        wakes: list[tuple[str, ...]],
    ) -> None:
        self._model, self._phrases, self._decoys, self._wakes = model, phrases, decoys, wakes
        self._confidence, self._start = confidence, PrefixState(active_grammar)
        self._audio = AudioBuffer()
        self._with_decoys: KaldiStream | None = None
        self._heard: list[Alternative] = [Alternative((), 0)]
        self._hypothesis: Hypothesis | None = Hypothesis(extendable=False)
        self._free: KaldiStream | None = None
        self._free_fed = self._free_finished = 0
        self._free_words: list[TimedWord] = []

    def feed(self, audio: Samples) -> None:
        if not len(kept := self._audio.add(audio)):
            return
        self._hypothesis = None
        if self._with_decoys is None:
            # Asking for a result ends a stream, so after a pause it starts over, while the speaker goes on.
            self._with_decoys = self._model.stream([*self._phrases, *self._decoys])
            kept = self._audio.samples()
        self._with_decoys.feed(kept)

    def hear(self, cancelled: Callable[[], bool] = never) -> Hypothesis:
        if self._hypothesis is None:
            self._hypothesis = self._hear(cancelled)
        return self._hypothesis

    def transcript(self, cancelled: Callable[[], bool] = never) -> str:
        return _text(self._unconstrained(cancelled))

    def _result_with_decoys(self) -> list[Alternative]:
        if self._with_decoys is not None:
            self._heard, self._with_decoys = self._with_decoys.finish(), None
        return self._heard

    def _hear(self, cancelled: Callable[[], bool]) -> Hypothesis:
        with_decoys = self._result_with_decoys()
        said = self._after_wake(with_decoys[0].words)
        if not said:
            return Hypothesis(extendable=False)
        prefix = self._start.along(words(_text(said)))
        if prefix and not prefix.ending.sentences and not prefix.in_text:
            return Hypothesis(_text(said))
        sentences = self._sentences(with_decoys)
        if sentences and self._needs_transcript(sentences[0].prefix):
            return self._dictated(sentences[0], cancelled)
        if found := self.assess(cancelled):
            certainty = policy.certainty(self._confidence.probability(found[1]._asdict()))
            if certainty != "rejected":
                return sentence_hypothesis(found[0], certainty)
        return self._dictated(None, cancelled)

    def assess(self, cancelled: Callable[[], bool] = never) -> tuple[PrefixState, VoskFeatures] | None:
        """The best sentence, if there is one, with what the confidence model is given."""
        with_decoys = self._result_with_decoys()
        sentences = self._sentences(with_decoys)
        if not sentences and self._phrases:
            plain = self._model.stream(self._phrases)
            for chunk in self._chunks(0, cancelled):
                plain.feed(chunk)
            sentences = [r for r in self._sentences(plain.finish()) if not self._needs_transcript(r.prefix)]
        if not sentences:
            return None
        best, *others = sentences
        rivals = (other for other in others if semantic_key(other.prefix) != semantic_key(best.prefix))
        gap = next((best.score - rival.score for rival in rivals), FAR_RIVAL)
        return best.prefix, VoskFeatures(with_decoys[0].score - best.score, min(gap, FAR_RIVAL))

    def _sentences(self, alternatives: list[Alternative]) -> list[_Parsed]:
        """Those that are whole sentences, the best first."""
        sentences = []
        # A sentence that leaves out much of what the best alternative heard is only a part of something else.
        shortest = SHORTEST_SHARE * len(_text(self._after_wake(alternatives[0].words)))
        for heard, score in alternatives:
            said = self._after_wake(heard)
            if len(_text(said)) < shortest:
                continue
            prefix = self._start.along(words(_text(said, unknown="x")))
            if prefix and prefix.ending.sentences:
                sentences.append(_Parsed(prefix, said, score))
        return sorted(sentences, key=lambda sentence: sentence.prefix.ending.penalty - sentence.score)

    def _needs_transcript(self, prefix: PrefixState) -> bool:
        """Whether there is free text, or a value that free text might have been forced into."""
        return any(
            role is Role.TEXT or (role is Role.VALUE and before is not None and before.takes_text)
            for at, role in enumerate(prefix.ending.roles)
            for before in [self._start.along(prefix.words[:at])]
        )

    def _dictated(self, biased: _Parsed | None, cancelled: Callable[[], bool]) -> Hypothesis:
        """The transcript if it is a sentence; else the biased words, with the transcript's for free text."""
        free = self._unconstrained(cancelled)
        transcript = _text(free)
        prefix = self._start.along(words(transcript))
        if prefix and prefix.ending.sentences:
            return sentence_hypothesis(prefix, "sure", transcript=transcript)
        if biased is not None:
            prefix = self._start.along(words(_text(_spliced(biased, free))))
            if prefix and prefix.ending.sentences:
                return sentence_hypothesis(prefix, "doubtful", transcript=transcript)
        return Hypothesis(transcript, extendable=False, transcript=transcript)

    def _unconstrained(self, cancelled: Callable[[], bool]) -> list[TimedWord]:
        """Too slow to start over after a pause, so each stretch is decoded once."""
        if self._free_finished < len(self._audio):
            self._free = self._free or self._model.stream()
            for chunk in self._chunks(self._free_fed, cancelled):
                self._free.feed(chunk)
                self._free_fed += len(chunk)
            self._free_words += self._free.finish()[0].words
            self._free_finished = self._free_fed
        heard = self._result_with_decoys()[0].words
        wake = heard[: len(heard) - len(self._after_wake(heard))]
        return [word for word in self._free_words if not wake or _middle(word) > wake[-1].end]

    def _chunks(self, start: int, cancelled: Callable[[], bool]) -> Iterable[Samples]:
        samples = self._audio.samples()[start:]
        for chunk in np.split(samples, range(_CHUNK, len(samples), _CHUNK)):
            if cancelled():
                raise Cancelled
            yield chunk

    def _after_wake(self, heard: Sequence[TimedWord]) -> list[TimedWord]:
        if not self._wakes:
            return list(heard)
        for size in range(len(heard), 0, -1):
            if words(_text(heard[:size])) in self._wakes and heard[size - 1].text != UNKNOWN:
                return list(heard[size:])
        # The phrase is known to be there, so it has come out as decoys.
        size = 0
        while (
            size < len(heard)
            and heard[size].text in self._decoys
            and heard[size].end - heard[0].start < LONGEST_WAKE_SECONDS
        ):
            size += 1
        return list(heard[size:])


def _spliced(biased: _Parsed, free: list[TimedWord]) -> list[TimedWord]:
    parts = [word._replace(text=part) for word in biased.words for part in words(_text([word], unknown="x"))]
    roles = zip(parts, biased.prefix.ending.roles, strict=False)
    spliced: list[TimedWord] = []
    for is_text, run in groupby(roles, lambda pair: pair[1] is Role.TEXT):
        said = [word for word, _ in run]
        spliced += (
            [word for word in free if said[0].start < _middle(word) < said[-1].end] if is_text else said
        )
    return spliced


def _middle(word: TimedWord) -> float:
    return (word.start + word.end) / 2


def _text(heard: Iterable[TimedWord], unknown: str = "") -> str:
    spelt = (unknown if word.text.lower() in (UNKNOWN, "<unk>") else word.text for word in heard)
    return join(filter(None, spelt)).replace("' ", "'")
