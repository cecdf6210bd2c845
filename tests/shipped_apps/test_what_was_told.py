"""Generated conversations with the shipped apps, against a model that knows only what the user was told."""

import re
from copy import deepcopy
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import chain

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.dialogue.events import Resumed, UserUtterance
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant import stand_in
from tests.runners import MORNING, spoken

ITEMS, LISTS, HOURS = ("milk", "jam", "soap"), ("shopping", "to-do"), (2, 3, 5)
CERTAINTIES = ("sure", "doubtful", "rejected")
YESES = ("yes", "go ahead", "okay")
CORRECTIONS = [*(f"no, I meant {item}" for item in ITEMS), "sorry, four", "no, ten days"]

COMMANDS = [
    *(f"add {item} to my {name} list" for item in ITEMS for name in LISTS),
    *(f"{verb} my {name} list" for verb in ("clear", "read") for name in LISTS),
    *(f"set a timer for {hours} hours" for hours in HOURS),
    *("unlock the front door", "lock the front door", "what time is it"),
]
REPLIES = [*YESES, "no", "no wait", "no, leave it", "undo that", "the purple moon", *CORRECTIONS]
WORDS = st.sampled_from(COMMANDS) | st.sampled_from(REPLIES)
SAY = st.tuples(st.just("say"), WORDS, st.sampled_from(("sure",) * 4 + CERTAINTIES))
STEP = st.one_of(
    SAY,
    st.tuples(st.just("go_on"), st.sampled_from(HOURS)),
    st.tuples(st.sampled_from(("restart", "step_clock", "wait")), st.sampled_from((5, 70))),
)


def saying(texts):
    return st.tuples(st.just("say"), st.sampled_from(texts))


ASKING = ("clear my shopping list", "clear my to-do list", "unlock the front door")
EPISODES = st.one_of(
    st.tuples(STEP),
    st.tuples(saying(ASKING), saying(COMMANDS) | STEP, saying(YESES)),
    st.tuples(saying(COMMANDS), saying([*CORRECTIONS, "undo that"]), SAY),
)
FILLING = [("say", "add milk to my shopping list"), ("say", "add soap to my to-do list")]
STEPS = st.lists(EPISODES, max_size=5).map(lambda episodes: [*FILLING, *chain(*episodes)])


@dataclass
class World:
    lists: dict = field(default_factory=lambda: {name: [] for name in LISTS})
    timers: list = field(default_factory=list)
    locked: bool = True


class Household:
    """Talks to the assistant, and keeps `told` from its replies alone."""

    def __init__(self, runner, home):
        runner.reset()
        self.runner, self.home = runner, home
        self.told, self.earlier, self.asked, self.corrected = World(), [], None, None
        self.guessed = None

    def truth(self):
        shared = self.runner._parts.engine.shared
        lists = {name: shared.stores.get("lists", {}).get(name, []) for name in LISTS}
        timers = sorted(timer.beliefs["length"] for timer in shared.running("timers"))
        return World(lists, timers, self.home.state("lock.front").state == "locked")

    def say(self, text, certainty="sure"):
        [turn] = self.runner.settle(UserUtterance(text, certainty))
        self._hear(text if certainty == "sure" or text in CORRECTIONS else "", turn)
        return turn

    def go_on(self, hours):
        first = UserUtterance(f"set a timer for {hours} hours")
        self._hear(first.text, *self.runner.settle(first))
        whole = replace(first, text=f"{first.text} and five minutes")
        [turn] = self.runner.settle(UserUtterance("", resumed=Resumed(first, first.text, whole)))
        assert turn.replaces
        self.told = self.earlier.pop()
        self._hear(whole.text, turn)

    def restart(self, seconds):
        self.runner.clock.advance(seconds)
        self.runner.reset(keep_stored=True)
        self.earlier, self.asked, self.guessed = [], None, None

    def step_clock(self, seconds):
        self.runner.clock.jump_to(self.runner.clock.now() - timedelta(seconds=seconds))
        self.runner.settle()

    def wait(self, seconds):
        self.runner.clock.advance(seconds)
        self.runner.settle()

    def _hear(self, text, turn):
        reply, asked = spoken(turn), self.asked
        if self.guessed and text in YESES:
            text = self.guessed
        if not (turn.guessed and asked and turn.say[-1].text == asked[0]):
            self.guessed = turn.guessed and turn.heard
        acted = re.search(r"Added|Timer set|Cleared|ocked the", reply)
        if "I have undone" in reply:
            before = self.earlier.pop()
            assert (
                before.locked or self.told.locked is False or (text in YESES and "unlock or open" in asked[0])
            )
            self.told = before
        elif acted:
            if text in CORRECTIONS and "it follows up the last request" in turn.why and self.corrected:
                self.told = self.earlier.pop()
            self.earlier.append(deepcopy(self.told))
            self._note(text, reply, asked)
        if acted or "undo" in reply or (turn.ran and "left things" not in reply):
            # After a question about a list, a correction is still of the action before that.
            reads = turn.plan == "read" and self.corrected == "lists"
            self.corrected = turn.app if acted else "once more" if reads else None
        question = turn.say[-1].text if turn.outcome == "asked" else None
        counted = asked[1] if asked and question == asked[0] and "clear" not in text else deepcopy(self.told)
        self.asked = question and (question, counted)

    def _note(self, text, reply, asked):
        told = self.told
        if found := re.search(r"Added ([\w ]+) to your ([\w-]+) list", reply):
            told.lists[found[2]].append(found[1])
        elif found := re.search(r"Timer set for (\d) hours( and 5 minutes)?", reply):
            told.timers = sorted([*told.timers, int(found[1]) * 3600 + 300 * bool(found[2])])
        elif "Locked the" in reply:
            told.locked = True
        else:
            assert text in YESES and asked, "it acted with no yes, or with no question just before"
            if "Unlocked the" in reply:
                assert asked[0] == "Unlock the Front Door?"
                told.locked = False
            else:
                name = re.match(r"Clear your ([\w-]+) list", asked[0])[1]
                told.lists[name] = [item for item in told.lists[name] if item not in asked[1].lists[name]]

    def take(self, steps):
        for name, *arguments in steps:
            getattr(self, name)(*arguments)
            yield


@pytest.fixture(scope="module")
def parts(tmp_path_factory):
    home = stand_in.StandInHome.read(HOME_APP / stand_in.FILE)
    given = Settings(state=tmp_path_factory.mktemp("state"), timezone="UTC", meaning=False)
    with DialogueRunner(given, ManualClock(MORNING, "UTC"), home=home) as runner:
        yield runner, home


@settings(max_examples=100)
@given(STEPS)
def test_all_is_as_the_user_was_told(parts, steps):
    household = Household(*parts)
    for _ in household.take(steps):
        assert household.truth() == household.told


@settings(max_examples=40)
@given(STEPS, WORDS)
def test_less_trust_never_acts_more(parts, steps, text):
    acted = []
    for certainty in CERTAINTIES:
        household = Household(*parts)
        list(household.take(steps[:6]))
        before = deepcopy(household.truth())
        [turn] = household.runner.settle(UserUtterance(text, certainty))
        acted.append(household.truth() != before or bool(turn.services))
    assert acted == sorted(acted, reverse=True)
