from dataclasses import replace
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.definitions import ClassDefinition, Member
from assistant.language.grammar.sampling import say, varied
from assistant.language.loading.packs import Packs
from assistant.language.parsing.lattice import SOUND, TEXT_WORD
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import words
from assistant.speech.asr.equivalence import semantic_key
from assistant.speech.asr.vosk.bigrams import word_pairs
from assistant.speech.asr.vosk.recogniser import compounds
from tests.grammars import grammar_of

PACKS = Packs()
ROOMS = {"room": ClassDefinition((Member("hall", ("hall", "lobby")), Member("den", ("living room",))))}
SENTENCES = ["lights on [in the {room}]", "stop", "dim to {number} [percent]", "note {text}", "{room} off"]
HOME = grammar_of(PACKS["en"], SENTENCES, ROOMS)


def walk(text, active_grammar=HOME):
    return PrefixState(active_grammar).along(words(text))


@pytest.mark.parametrize(
    ("text", "sentences", "extendable"),
    [
        ("stop", 1, False),
        ("could you um stop please", 1, False),
        ("lights on", 1, True),
        ("lights on please", 1, False),
        ("lights on in the living", 0, True),
        ("lights on in the living room", 1, False),
        ("dim to 25", 1, True),
        ("dim to twenty five percent", 1, False),
        ("note buy some milk", 1, True),
        ("hall off and then stop", 2, False),
        ("and stop", 1, False),
        ("thank you", 0, False),
    ],
)
def test_how_words_end(text, sentences, extendable):
    position = walk(text)
    assert (len(position.ending.sentences), position.extendable) == (sentences, extendable)


@pytest.mark.parametrize("text", ["don't stop", "lights off", "stop stop", "dim to hall"])
def test_other_words_lead_nowhere(text):
    assert walk(text) is None


def test_an_inactive_sentence_costs_more_and_extends_nothing():
    active_grammar = grammar_of(PACKS["en"], ["stop", "stop the music"])
    asleep = replace(active_grammar, live=lambda label: label == "stop")
    assert walk("stop", active_grammar).extendable and not walk("stop", asleep).extendable
    assert (
        walk("stop the music", asleep).ending.penalty > walk("stop the music", active_grammar).ending.penalty
    )


def test_inactive_bare_text_is_no_decoy():
    active_grammar = grammar_of(PACKS["en"], ["{text}"])
    assert walk("banana", active_grammar).ending.sentences
    assert walk("banana", replace(active_grammar, live=lambda label: False)) is None


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("dim to 12", "please dim to twelve percent", True),
        ("dim to 12", "dim to twenty", False),
        ("hall off", "lobby off", True),
        ("hall off", "living room off", False),
        ("stop", "stop and hall off", False),
    ],
)
def test_meaning_is_what_would_be_done(one, other, same):
    assert (semantic_key(walk(one)) == semantic_key(walk(other))) is same


def sayings(network):
    return st.sampled_from([say(path) for path in varied(network, 200)])


def by_matcher(said):
    """Whether the words are one sentence as they are spelled. The matcher also takes sound-alikes."""
    matches = UtteranceParser(HOME.grammar, " ".join(said)).match(HOME.networks[0])
    return any(match.cost % TEXT_WORD < SOUND for match in matches)


@given(st.data())
def test_what_the_prefix_parser_accepts_the_matcher_accepts(data):
    prefix = PrefixState(HOME)
    for _ in range(data.draw(st.integers(1, 9))):
        options = sorted({word for node in prefix.nodes for word in node.words} | HOME.grammar.fillers)
        prefix = prefix.after(data.draw(st.sampled_from(options)))
        if len(prefix.ending.sentences) == 1:
            assert by_matcher(prefix.words)


@given(
    st.lists(sayings(HOME.grammar.openers), max_size=2),
    sayings(HOME.networks[0]),
    st.lists(sayings(HOME.grammar.closers), max_size=2),
    st.lists(st.tuples(st.integers(0, 20), st.sampled_from(["um", "er", "and", "please", "on"])), max_size=2),
)
def test_what_the_matcher_accepts_the_prefix_parser_accepts(openers, sentence, closers, insertions):
    said = list(words(" ".join([*openers, sentence, *closers])))
    assert by_matcher(said)
    for place, word in insertions:
        said.insert(place, word)
    prefix = PrefixState(HOME).along(said)
    assert not by_matcher(said) or (prefix and prefix.ending.sentences)


@pytest.mark.parametrize("text", ["lights on in the living room", "lobby off", "dim to twenty five percent"])
def test_word_pairs_cover_a_sentence(text):
    found = word_pairs(HOME.networks[0])
    assert set(pairwise(words(text))) <= found.pairs
    assert "lobby" in found.authored and "twenty" not in found.authored


def test_characters_are_offered_to_vosk_as_words_too():
    network = grammar_of(PACKS["zh"], ["打开客厅灯"]).networks[0]
    assert {"打开", "客厅", "客厅灯"} <= compounds(word_pairs(network).pairs)
