from contextlib import suppress
from random import Random

import pytest

from assistant.dialogue.state.merging import Conflict, merge


def test_every_addition_and_removal_of_both_sides_holds():
    random, merged = Random(1), 0
    for _ in range(300):
        base = list(range(random.randrange(6)))
        ours, theirs = (
            [each for each in base if random.random() < 0.8]
            + [f"{side}{n}" for n in range(random.randrange(3))]
            for side in "ab"
        )
        with suppress(Conflict):
            result = merge({"list": base}, {"list": ours}, {"list": theirs})["list"]
            kept = [each for each in base if each in ours and each in theirs]
            assert result == kept + [each for each in theirs + ours if each not in base]
            merged += 1
    assert merged > 250


@pytest.mark.parametrize(
    ("base", "ours", "theirs"),
    [
        (4, 5, 5),
        ({}, {"1": "tea"}, {"1": "eggs"}),
        ([{"n": 1}], [{"n": 2}], [{"n": 3}]),
        ([1], [1, 2], "text"),
    ],
)
def test_two_changes_to_one_thing_conflict(base, ours, theirs):
    with pytest.raises(Conflict):
        merge(base, ours, theirs)


def test_what_we_took_from_theirs_is_not_added_twice():
    assert merge([1], [1, 2, 3], [1, 2], informed=True) == [1, 2, 3]
