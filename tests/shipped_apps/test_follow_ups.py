"""Follow-ups, corrections and undos leave the household as their explicit commands do."""

import gc
import weakref
from pathlib import Path

import pytest
import yaml

from benchmarks.accuracy import follow_ups

NOT_FOLLOWED = {
    "no, not you, the TV",
    "sorry I'm in the office, I meant that one",
    "my bad, the bill was 75",
    "undo that thermostat change",
}
FILES = (Path(__file__).with_name("follow_ups.yaml"), follow_ups.FOLDER / "read.yaml")
CASES = [case for file in FILES for case in yaml.safe_load(file.read_bytes())]


@pytest.fixture(scope="module")
def household():
    with follow_ups.household() as made:
        yield made


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["turns"][-1])
def test_a_follow_up_does_what_its_explicit_commands_do(household, case, request):
    if case["turns"][-1] in NOT_FOLLOWED:
        request.applymarker(pytest.mark.xfail(strict=True))
    verdict, turns = household.verdict(case)
    assert verdict == "right", follow_ups.transcript(turns)


def test_what_follow_ups_compiled_is_freed_with_the_apps():
    def grammar_after(texts):
        with follow_ups.household() as household:
            household.after(texts)
            return weakref.ref(household.runner.compiled.grammar("en"))

    grammar = grammar_after(["set a timer for five minutes", "no, six", "turn on the desk lamp"])
    grammar_after([])  # what is kept of the last load alone
    gc.collect()
    assert grammar() is None
