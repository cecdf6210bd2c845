import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue.expressions import evaluate
from assistant.language.packs.names import loose_names
from tests.built_ins import PACKS, filters

NAMES = [
    "roast potatoes",
    "Carrots",
    "2nd Floor",
    "Radio 4",
    "Radio 4 Extra",
    "room 1",
    "Zoë's party",
    "plan A",
]


@pytest.mark.parametrize(
    ("said", "found"),
    [
        ("the potato", ["roast potatoes"]),
        ("carrot", ["Carrots"]),
        ("second floor", ["2nd Floor"]),
        ("third floor", []),
        ("radio four", ["Radio 4"]),
        ("radio", ["Radio 4", "Radio 4 Extra"]),
        ("room two", []),
        ("the Zoe thing", ["Zoë's party"]),
        ("the roast one", ["roast potatoes"]),
        ("plan B", []),
        ("boiled potatoes", []),
        ("the thing", []),
        ("", []),
    ],
)
def test_words_find_the_names_that_they_may_mean(said, found):
    assert loose_names("en").matching(said, NAMES) == found


@settings(derandomize=True, deadline=None)
@given(st.integers(1, 99), st.integers(1, 99), st.sampled_from(["cardinal", "ordinal", "digits"]))
def test_names_that_differ_by_a_number_stay_different(one, other, form):
    said = f"shelf {PACKS['en'].say(form, one)[0]}"
    assert bool(loose_names("en").matching(said, [f"top shelf {other}"])) == (one == other)


def test_an_app_has_it_as_filters_in_any_language():
    plants = {"plants": [{"tag": {"name": "Großer Farn"}}, {"tag": None}, {"tag": {"name": "Efeu"}}]}
    found = evaluate("plants | named('farn', 'tag.name')", plants, filters("de"))
    assert found == plants["plants"][:1]
    assert evaluate("nothing | named('fern')", {}, filters("en")) == []
    assert evaluate(
        "['fern' | same_name('the Ferns'), 'fern' | same_name('big fern')]", {}, filters("en")
    ) == [True, False]


@pytest.mark.parametrize(
    ("name", "other"),
    [("2nd Floor", "second floor"), ("Twenty First Street", "21 st street"), ("Floor 2", None)],
)
def test_a_listed_name_is_also_said_with_its_ordinal_written_the_other_way(name, other):
    assert PACKS["en"].with_other_ordinal(name) == other
