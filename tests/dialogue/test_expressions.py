import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.dialogue.expressions import MAX_LENGTH, ExpressionError, evaluate, fill, names, pieces, render

DATA = {"store": {"list": [1, 2], "map": {"k": 1}, "empty": None}}


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("store.a.b is none and store.a.b == none and not (store.a != none)", True),
        ("'== none' ~ store.empty", "== none"),
        ("store.items", None),
        ("store.missing | length", 0),
        ("store.empty | default(3)", 3),
        ("store.list[1:]", [2]),
        ("store.map.items() | list", [["k", 1]]),
        ("not (1 > 2 and 'a' == 'a') and not (false or store.x)", True),
    ],
)
def test_values(expression, value):
    assert evaluate(expression, DATA) == value


def test_an_expression_cannot_change_or_escape_its_data():
    evaluate("store.list.append(3)", DATA)
    assert DATA["store"]["list"] == [1, 2]
    assert evaluate("store.__class__", DATA) is None


def test_an_endless_expression_runs_out_of_fuel_or_room():
    with pytest.raises(ExpressionError):
        evaluate("range(100000000) | list", {})


def test_a_lone_expression_keeps_its_type():
    assert fill({"a": ["{{ 1 + 1 }}", "{{ 2 }} "], "b": "n={{ 2 }}"}, {}) == {"a": [2, 2], "b": "n=2"}


def test_braces_inside_an_expression():
    assert pieces("a {{ {'x': {'y': '}}'}} }} b") == ("a ", " {'x': {'y': '}}'}} ", " b")


@pytest.mark.parametrize("faulty", ["{{ a > }}", "{{ a", "{{ }}"])
def test_bad_syntax_is_named(faulty):
    with pytest.raises(ExpressionError):
        render(faulty, {})


def test_names():
    assert names("a.b + range(c) | length and add_days(d, 1)") == {"a", "c", "d"}


@given(st.text(st.sampled_from("{}%#'\" a7*")))
def test_words_stay_text(said):
    assert render("<{{ x }}>", {"x": said}) == f"<{said}>"


def test_jinjas_random_and_wordcount_filters_are_there():
    assert {evaluate("['a', 'b'] | random", {}) for _ in range(64)} == {"a", "b"}
    assert evaluate("[nothing | random, 'a b' | wordcount]", {}) == [None, 2]


def test_the_longest_expression_runs_and_a_longer_one_is_refused():
    assert evaluate("+".join(["1"] * (MAX_LENGTH // 2)), {}) == MAX_LENGTH // 2
    with pytest.raises(ExpressionError, match="at most"):
        names(" and ".join(["true"] * 50_000))


def test_a_belief_named_like_a_function_is_none_until_it_has_a_value():
    assert [evaluate("range or 'any'", given) for given in ({}, {"range": "cheap"})] == ["any", "cheap"]
    assert evaluate("range(2) | list", {}) == [0, 1]


@pytest.mark.parametrize("expression", ["[1] * 30000000", "'ab' * 600000", "[['a' * 600000] * 2]"])
def test_a_result_is_bounded(expression):
    with pytest.raises(ExpressionError, match=r"a value may hold|out of fuel"):
        evaluate(expression, {})
