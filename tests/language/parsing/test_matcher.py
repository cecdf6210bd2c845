from itertools import product

import pytest
from hassil import Intents, recognize
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_sentence
from hypothesis import given
from hypothesis import strategies as st

from assistant.language import phonemiser
from assistant.language.definitions import ClassDefinition, Member, Phrase, Template
from assistant.language.grammar import sampling
from assistant.language.grammar.templates import BadTemplate
from assistant.language.packs.pack import Pack
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words
from tests.app_folders import PACKS
from tests.grammars import grammar_of


def listed(*values):
    return ClassDefinition(tuple(Member(value, (value,)) for value in values))


def match(active_grammar, text):
    """The values of the best match; None if there is none."""
    matches = UtteranceParser(active_grammar.grammar, text).match(active_grammar.networks[0])
    best = min(matches, key=lambda found: found.cost, default=None)
    return best and {fill.name: [option.value for option in fill.options] for fill in best.fills}


# No word here starts another, since hassil also matches words that are run together.
VOCABULARY = ["red", "lamp", "go", "up"]
BY_SPELLING = Pack("xx", {})
word = st.sampled_from(VOCABULARY)
parts = st.recursive(
    word | st.just("{room}") | word.map(lambda text: f"{text}[s]"),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map(" ".join),
        st.lists(inner, min_size=2, max_size=3).map(lambda items: f"({'|'.join(items)})"),
        st.lists(inner, min_size=2, max_size=2).map(lambda items: f"({';'.join(items)})"),
        inner.map(lambda item: f"[{item}]"),
    ),
    max_leaves=6,
)


@given(parts, st.lists(st.lists(st.sampled_from([*VOCABULARY, "lamps", "hall"]), max_size=4), max_size=10))
def test_it_accepts_what_hassil_accepts(part, others):
    template, rooms = f"do {part} now", ["hall", "back yard"]
    theirs = Intents.from_dict(
        {
            "language": "en",
            "intents": {"x": {"data": [{"sentences": [template]}]}},
            "lists": {"room": {"values": rooms}},
        }
    )
    ours = grammar_of(BY_SPELLING, [template], {"room": listed(*rooms)})
    sentences = [
        " ".join(text.split()) for text in sample_sentence(parse_sentence(template), theirs.slot_lists)
    ]
    for sentence in sentences[:30]:
        assert match(ours, sentence) is not None
    for sentence in [*sentences[:10], *(" ".join(["do", *other, "now"]) for other in others)]:
        result, found = recognize(sentence, theirs), match(ours, sentence)
        assert (found is not None) == (sentence in sentences)
        if result:
            assert found == {name: [entity.value] for name, entity in result.entities.items()}


@given(st.text(max_size=60))
def test_any_text_is_read_and_words_are_stable(text):
    assert words(" ".join(words(text.replace("-", "")))) == words(
        " ".join(words(" ".join(words(text.replace("-", "")))))
    )
    found = match(ANY_TEXT, f"note {text}")
    assert found is None or found["note"][0]


ANY_TEXT = grammar_of(PACKS["en"], ["note {text:note}"])


def test_choices_that_multiply_are_not_expanded():
    template = " ".join(f"({'|'.join(f'{a}{b}' for b in 'bcdfghjk')})" for a in "aeiouy")
    active_grammar = grammar_of(BY_SPELLING, [template])
    assert len(active_grammar.networks[0].edges) < 20
    assert match(active_grammar, "ab ek id of uc yh") == {}


def test_a_permutation_takes_every_order_once():
    active_grammar = grammar_of(BY_SPELLING, ["(a;b;[c])"])
    fits = {
        " ".join(said)
        for n in range(5)
        for said in product("abc", repeat=n)
        if match(active_grammar, " ".join(said)) == {}
    }
    assert fits == {"a b", "b a", "a b c", "a c b", "b a c", "b c a", "c a b", "c b a"}


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("a twelve ounce cup", "A 12-ounce cup!"),
        ("channel 21", "channel twenty-one"),
        ("what's the café", "What’s the CAFE\u0301?"),
        ("what is the colour", "what's the color"),
        ("dim to {0..100,5:n}%", "dim to fifty percent"),
        ("set {-5..5:n}", "set -3"),
    ],
)
def test_other_spellings(template, said):
    assert match(grammar_of(PACKS["en"], [template]), said) is not None


@pytest.mark.parametrize("said", ["dim to 101", "dim to 52", "dim to 2.5", "don't dim to 50", "dim to"])
def test_what_does_not_fit(said):
    assert match(grammar_of(PACKS["en"], ["dim to {0..100,5:n}"]), said) is None


def test_opposites_and_near_sounds_stay_apart():
    active_grammar = grammar_of(PACKS["en"], ["turn on {food}"], {"food": listed("peas")})
    assert match(active_grammar, "turn on peas")
    assert [match(active_grammar, said) for said in ("turn off peas", "turn on pears", "turn on peace")] == [
        None
    ] * 3


def test_mandarin_matches_without_spaces_and_by_tone():
    active_grammar = grammar_of(
        PACKS["zh"], ["(打开|关闭)[一下]{thing}"], {"thing": listed("是", "事", "师")}
    )
    assert sorted(match(active_grammar, "打开一下事。")["thing"]) == ["事", "是"]


def test_untrusted_scripts_match_by_spelling():
    assert phonemiser.key("ja", "橋") != phonemiser.key("ja", "猫")


@pytest.mark.parametrize(
    ("template", "message"),
    [
        ("go (left", "do not pair up"),
        ("go {rooom}", "did you mean 'room'"),
        ("go {0..100}", "needs a belief's name"),
        ("go {9..1:n}", "is empty"),
        ("go <way>", "unknown rule"),
        ("go {loop}", "contains itself"),
        ("(a;b;c;d;e;f;g;h;i)", "permuted"),
        ("[" * 40 + "a" + "]" * 40, "nest"),
        ("(a|b|c|d)" * 12, "too large"),
    ],
)
def test_faulty_templates(template, message):
    classes = {"room": listed("hall"), "loop": ClassDefinition(phrases=(Phrase(Template("a {loop}")),))}
    with pytest.raises(BadTemplate, match=message):
        grammar_of(BY_SPELLING, [template], classes)


def test_a_word_that_is_also_another_choices_spelling_is_still_suggested():
    network = grammar_of(PACKS["fr"], ["dis (que|qu') oui"]).networks[0]
    assert sampling.samples(network, 1) == ["dis que oui"]
