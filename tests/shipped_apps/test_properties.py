from fractions import Fraction
from functools import partial
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.tools.music_library import Catalogue, _from_name

NUMBERS = st.integers(1, 999)


def tool(shipped, app, name):
    return shipped.compiled.apps[app].tools[name].work


@given(NUMBERS, st.lists(st.tuples(st.sampled_from("+-*/"), NUMBERS), min_size=1, max_size=3))
def test_a_sum_agrees_with_exact_arithmetic(shipped, first, steps):
    exact = eval(f"F({first})" + "".join(f"{sign}F({number})" for sign, number in steps), {"F": Fraction})
    written = f"{first}" + "".join(f" {sign} {number}" for sign, number in steps)
    said = tool(shipped, "calculator", "calculate")(written)["number"]
    assert float(said) == pytest.approx(float(exact), rel=1e-3, abs=1e-9)


@given(st.text(max_size=60), st.sampled_from(["shopping", "to-do"]))
def test_any_words_leave_the_rest_of_a_list_alone(shipped, words, kind):
    wording = shipped.compiled.apps["lists"].snippets["wording"]["en"].value
    change = partial(tool(shipped, "lists", "change"), wording=wording, language="en")
    added = change(["quinces"], kind, add=words)
    assert added["removed"] == []
    assert change(["quinces", *added["added"]], kind, add=words)["added"] == []


@given(
    st.lists(
        st.text(st.characters(exclude_characters="/\0"), min_size=1, max_size=20), min_size=1, max_size=3
    )
)
def test_a_track_of_any_file_name_is_found_by_what_the_grammar_offers(parts):
    track = _from_name(Path("/music", *(f"x{part}" for part in parts)), Path("/music"))
    catalogue = Catalogue([track])
    for member in catalogue.members("title"):
        assert catalogue.find(member.value, ["title"]) == ("title", [track])
