"""The search on a made-up model, which shows that it needs no more of one than `acoustic_model` asks."""

import numpy as np
import pytest

from assistant.language.loading.packs import Packs
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.speech.asr.constrained.beam_search import BeamConfig, BeamSearch, SearchWeights
from assistant.speech.asr.constrained.conventions import writing_conventions
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.constrained.recogniser import ConstrainedRecogniser
from assistant.speech.asr.constrained.token_constraints import TokenConstraint
from assistant.speech.asr.moonshine.model import Moonshine
from assistant.speech.asr.recogniser import RATE, Cancelled, never
from tests.grammars import grammar_of

ENGLISH = writing_conventions("en")
GRAMMAR = grammar_of(Packs()["en"], ["lamp on", "lamp off", "fan on", "two ounces"])
TEXTS = [
    *ENGLISH.punctuation,
    *"0123456789",
    " lamp",
    " Lamp",
    " la",
    "mp",
    " camp",
    " fan",
    " on",
    " off",
    " two",
    " o",
    "z",
    "",
]
UNLIKELY = 1e-9


class Tokenizer:
    end = TEXTS.index("")

    def __init__(self):
        self.vocabulary = {text: token for token, text in enumerate(TEXTS) if text}

    def encode(self, text):
        return tuple(self.vocabulary[f" {word}"] for word in text.split() if f" {word}" in self.vocabulary)

    def decode(self, tokens):
        return "".join(TEXTS[token] for token in tokens)


class Decoder:
    """Each step gives the probabilities of some tokens, whatever came before. Then it ends."""

    max_tokens = 8

    def __init__(self, *steps):
        self._rows = [
            np.log([step.get(text, UNLIKELY) for text in TEXTS], dtype=np.float32)
            for step in (*steps, {"": 1})
        ]

    def next_log_probs(self, sequences):
        return [self._rows[min(len(tokens), len(self._rows) - 1)] for tokens in sequences]

    def score(self, sequences):
        return [
            np.array([self.next_log_probs([tokens[:at]])[0][token] for at, token in enumerate(tokens)])
            for tokens in sequences
        ]

    def mismatches(self, texts):
        return [0.0] * len(texts)

    def fresh(self):
        return self

    def forget(self, size):
        pass


class Model:
    tokenizer = Tokenizer()
    confidence_file = Moonshine.confidence_file

    def __init__(self, *steps):
        self._decoder = Decoder(*steps)

    def encode(self, audio):
        return self._decoder


def search(*views, internal_lm=None, cancelled=never, grammar=GRAMMAR, prior=0.0):
    lookahead = Lookahead(TokenConstraint(Tokenizer(), ENGLISH), PrefixState(grammar))
    weights = SearchWeights(surprisal=0.5, prior=prior, penalty=1, early_end=1, word=0)
    return BeamSearch(lookahead, BeamConfig(4, 2, 8, 15), weights, views, internal_lm).run(cancelled)


def sentences(result):
    return [" ".join(entry.prefix.words) for entry in result.n_best if entry.prefix.ending.sentences]


def test_the_grammar_overrules_the_model_and_the_transcript_is_kept():
    result = search(Decoder({" camp": 0.7, " lamp": 0.2, " fan": 0.1}, {" off": 0.6, " on": 0.4}))
    assert sentences(result)[:3] == ["lamp off", "lamp on", "fan on"]
    assert result.n_best[0].score == pytest.approx(np.log(0.2 * 0.6), abs=1e-4)
    assert Tokenizer().decode(result.transcript) == " camp off"
    assert result.transcript_score == pytest.approx(np.log(0.7 * 0.6), abs=1e-4)


def test_spellings_of_one_sentence_add_up():
    result = search(Decoder({" fan": 0.4, " lamp": 0.3, " Lamp": 0.3}, {" on": 1}))
    assert sentences(result)[:2] == ["lamp on", "fan on"]
    assert result.n_best[0].score == pytest.approx(np.log(0.6), abs=1e-4)


@pytest.mark.parametrize(
    ("written", "heard"),
    [
        ([" la", "mp", " on"], "lamp on"),
        ([" Lamp", ",", " on", "."], "lamp on"),
        ([" two", " o", "z"], "two ounces"),
    ],
)
def test_the_model_spells_as_it_likes(written, heard):
    assert sentences(search(Decoder(*({text: 1} for text in written))))[0] == heard


def test_what_the_model_expects_anyway_counts_for_less():
    speech = Decoder({" lamp": 1}, {" on": 0.6, " off": 0.4})
    silence = Decoder({" lamp": 1}, {" on": 0.9, " off": 0.1})
    assert sentences(search(speech))[0] == "lamp on"
    assert sentences(search(speech, internal_lm=silence))[0] == "lamp off"


def test_the_prior_decides_a_close_call_and_no_other():
    close, clear = (Decoder({" lamp": lamp, " fan": 1 - lamp}, {" on": 1}) for lamp in (0.47, 0.01))
    grammar = grammar_of(Packs()["de"], ["lamp on", "fan (on|off|two|camp|ounces)"])
    assert sentences(search(close, grammar=grammar))[0] == "fan on"
    assert sentences(search(close, grammar=grammar, prior=0.6))[0] == "lamp on"
    assert sentences(search(clear, grammar=grammar, prior=0.6))[0] == "fan on"


def test_views_are_averaged():
    views = [Decoder({" lamp": 1}, {" on": on, " off": 1 - on}) for on in (0.6, 0.1, 0.6)]
    assert sentences(search(*views))[0] == "lamp off"


def test_a_search_can_be_cancelled():
    with pytest.raises(Cancelled):
        search(Decoder({" lamp": 1}), cancelled=lambda: True)


@pytest.mark.parametrize(
    ("steps", "text", "certainty"),
    [
        ([{" lamp": 1}, {" on": 1}], "lamp on", "sure"),
        ([{" lamp": 1}, {" on": 0.51, " off": 0.49}], "lamp on", "doubtful"),
        ([{" fan": 1}, {" off": 0.6, " on": 0.4}], "fan off", "rejected"),
    ],
    ids=["clear", "a close rival", "an antonym"],
)
def test_any_model_makes_a_recogniser(steps, text, certainty):
    stream = ConstrainedRecogniser(Model(*steps), "en").begin(GRAMMAR)
    stream.feed(np.random.default_rng(0).normal(0, 0.1, RATE).astype(np.float32))
    assert (stream.hear().text, stream.hear().certainty) == (text, certainty)
