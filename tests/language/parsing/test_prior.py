from dataclasses import replace
from math import exp, isfinite

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.definitions import ClassDefinition, Member, Template
from assistant.language.grammar.automaton import Network
from assistant.language.loading.packs import Packs
from assistant.language.ngrams import BOUNDARY, ngram_model
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.parsing.prior import SentencePrior
from assistant.language.tokeniser import words
from tests.grammars import grammar_of

PACKS = Packs()
NAMES = {"name": ClassDefinition(tuple(Member(name, (name,)) for name in ("zorblat", "quixel", "hall lamp")))}
SENTENCES = [
    "(set|shut) (a|the) timer for {duration}",
    "turn (on|off) the {name}",
    "add {text} to my list",
    "what time is it [in {name}]",
    "snooze",
]
HOME = grammar_of(PACKS["en"], SENTENCES, NAMES)


def prior(text, grammar=HOME):
    return SentencePrior(grammar).of_whole(PrefixState(grammar).along(words(text)))


@pytest.mark.parametrize(
    ("usual", "odd"),
    [
        ("set a timer for five minutes", "shut the timer for five minutes"),
        ("set a timer for ten minutes", "set a timer for seven hundred and six minutes"),
        ("add milk to my list", "add nilk to my list"),
        ("snooze", "um snooze"),
    ],
)
def test_what_people_say_is_likelier(usual, odd):
    assert prior(usual) > prior(odd) + 1


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("turn on the zorblat", "turn off the zorblat"),
        ("turn on the zorblat", "turn on the quixel"),
        ("set a timer for five minutes", "set a timer for 5 minutes"),
    ],
)
def test_some_choices_are_left_to_the_audio(one, other):
    assert prior(one) == pytest.approx(prior(other), abs=0.7)


def test_a_language_with_no_trigram_goes_by_the_structure():
    grammar = grammar_of(PACKS["it"], ["luce accesa", "musica (accesa|spenta|alta|bassa)"])
    assert exp(prior("luce accesa", grammar) - prior("musica accesa", grammar)) == pytest.approx(4)


def test_an_answer_is_likelier_after_its_question():
    answers = Network()
    HOME.grammar.built_ins.add(answers, "count", Template("{number}"))
    offered = replace(HOME, networks=(*HOME.networks, answers))
    asked = replace(offered, answers=(answers,), question=True)
    assert prior("seven", asked) > prior("seven", offered) + 1


def test_a_context_raises_its_sentences():
    assert prior("snooze", replace(HOME, expected=lambda label: label == "snooze")) > prior("snooze") + 1


def test_stored_words_are_likely_in_free_text():
    household = replace(HOME, stored=({"shopping": ["Kombucha", 3], "more": {"note": "2 limes"}},))
    assert household.familiar_words == {"kombucha", "limes"}
    assert prior("add kombucha to my list", household) > prior("add kombucha to my list") + 5


def test_a_huge_store_is_read_only_in_part():
    stores = ({"log": ["word " * 10_000] * 100_000}, {"shopping": ["limes"]})
    assert replace(HOME, stored=stores).familiar_words == {"word", "limes"}


def test_how_likely_a_sentence_is_to_go_on():
    def goes_on(text):
        return SentencePrior(HOME).continuation(PrefixState(HOME).along(words(text)))

    assert goes_on("snooze") == 0 < goes_on("what time is it") < 1


@given(st.lists(st.sampled_from([BOUNDARY, "turn", "on", "the", "timer", "zorblat"]), max_size=2))
def test_the_trigram_adds_up_to_one(history):
    assert ngram_model("en").after(*history).sum() == pytest.approx(1, abs=1e-3)


@given(st.data())
def test_the_structure_loses_no_word_and_adds_up(data):
    prefix, priors = PrefixState(HOME), SentencePrior(HOME)
    for _ in range(data.draw(st.integers(1, 8))):
        for node in prefix.nodes:
            following, slots, end = node.branching
            assert sum(following.values()) + sum(slots.values()) + end == pytest.approx(1)
        options = sorted({word for node in prefix.nodes for word in node.words} | {"um"})
        prefix = prefix.after(data.draw(st.sampled_from(options)))
        assert isfinite(priors.of_whole(prefix)) and priors.of_start(prefix) < 0
