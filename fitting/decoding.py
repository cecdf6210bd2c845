"""Both searches of each example, reduced to what the fits need."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import join
from assistant.speech.asr.constrained.beam_search import NBestEntry, SearchResult
from assistant.speech.asr.constrained.confidence import assess
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.constrained.passes import Passes
from assistant.speech.asr.constrained.recogniser import ConstrainedRecogniser
from fitting.examples import Example
from fitting.listeners import Listeners

RIVALS = 8


class Outcome(NamedTuple):
    """One search of one example."""

    features: dict[str, float] | None
    """None if the confidence model would not be asked, or if acting on the words would do nothing."""
    right: bool
    heard: str
    transcript: str
    terms: np.ndarray
    """A row for each of the n-best: its log-probability, and then what `SearchWeights` multiplies."""
    are_right: np.ndarray


class Decoded(NamedTuple):
    kind: str
    condition: str
    answerable: bool
    """Whether the words that were said do something."""
    quick: Outcome
    careful: Outcome | None


def decode(
    recogniser: ConstrainedRecogniser,
    listeners: Listeners,
    example: Example,
    settled: Callable[[Outcome], bool],
) -> Decoded:
    """There is no careful search if the quick one has `settled` it."""
    lookahead = Lookahead(recogniser.constraint, PrefixState(listeners.grammar(example.listener)))
    passes = Passes(recogniser.model, recogniser.internal_lm, lookahead, example.audio)
    expected = listeners.expected(example.listener, example.said)

    def effect(entry: NBestEntry) -> tuple | None:
        return (
            listeners.effect(example.listener, join(entry.prefix.words))
            if entry.prefix.ending.sentences
            else None
        )

    def outcome(result: SearchResult) -> Outcome:
        transcript, n_best = passes.written(result.transcript), result.n_best[:RIVALS]
        found = assess(passes, result, recogniser.conventions.phonetics)
        acts = found and not found.contradicted and effect(found.best)
        # The confidence is of the sentence and its values. It has nothing to judge free text's words by.
        in_text = (
            acts and expected and acts != expected and acts[0] == expected[0] and found.features.text_words
        )
        return Outcome(
            found.features._asdict() if acts and not in_text else None,
            bool(acts) and acts == expected,
            join(found.best.prefix.words) if found else "",
            transcript,
            np.array([(entry.score, *entry.terms) for entry in n_best]),
            np.array([effect(entry) == expected for entry in n_best]),
        )

    result = passes.quick(recogniser.quick.weights)
    quick = outcome(result)
    careful = None if settled(quick) else outcome(passes.careful(recogniser.careful.weights, result))
    return Decoded(example.kind, example.condition, bool(expected), quick, careful)
