from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.cli.main import main
from assistant.dialogue.events import Announce, Hangup, Heard, Unanswered, Withdraw
from tests.app_folders import write_app
from tests.loops import open_loop, say, spoken

APPS = Path(__file__).parent / "apps"


@pytest.fixture
def loop(tmp_path):
    with open_loop(tmp_path, APPS) as loop:
        yield loop


@pytest.mark.parametrize("app", sorted(APPS.iterdir()), ids=lambda path: path.name)
def test_conversations(app):
    assert main(["test", str(app)]) == 0


def test_the_example_of_each_specification(shared):
    assert main(["test", str(shared / "apps")]) == 0


def test_a_doubtful_hearing_is_confirmed_before_it_acts(loop):
    turn = say(loop, "take offer two", certainty="doubtful")
    assert (turn.question, turn.ran, spoken(turn)) == ("confirm", [], "Did you say: take offer two?")
    assert say(loop, "yes", certainty="doubtful").ran == []
    assert spoken(say(loop, "yes")) == "Offer 2 it is."


def test_a_denied_doubtful_answer_goes_back_to_its_question(loop):
    say(loop, "book a train")
    say(loop, "Paris", certainty="doubtful")
    assert spoken(say(loop, "no")) == "From where?"
    say(loop, "Lyon", certainty="doubtful")
    assert say(loop, "yes").beliefs == {"origin": "Lyon"}


def test_a_late_yes_confirms_nothing(loop):
    say(loop, "cancel my trip")
    loop.settle(Unanswered())
    assert not loop.listening().question
    assert say(loop, "yes").ran == []


def test_an_unanswered_question_lets_timers_go_and_does_not_come_back(loop):
    say(loop, "boil an egg")
    say(loop, "book a train")
    loop.clock.advance(180)
    [ring] = loop.settle(Unanswered())
    assert spoken(ring) == "The soft egg is ready."
    assert spoken(say(loop, "what time is it")) == "Noon."


def test_a_stale_utterance_is_dropped(loop):
    assert say(loop, "what time is it", at=loop.clock.time() - 6).outcome == "silent"
    assert say(loop, "what time is it", at=loop.clock.time() - 4).outcome == "done"


def test_an_overlong_utterance_is_refused(loop):
    assert say(loop, "add " + "milk " * 5000).outcome == "not_understood"


SKIMMER = """[
  {"type": "regex", "pattern": "my (?<kind>dog|cat) is called (?<name>\\\\w+)", "path": "profile.pet",
   "value": "?<name> the ?<kind>"},
  {"type": "regex", "pattern": "^(a|aa)+(?<!b)\\\\1$(?!)", "path": "session.never", "value": true}
]"""


def test_the_skimmer_reads_the_transcript_of_addressed_speech_alone(tmp_path):
    app = write_app(
        tmp_path / "pets", "intents: {hi: [hi]}\nplans: {hi: {events: [hi]}}", skimmer_json=SKIMMER
    )
    with open_loop(tmp_path, app) as loop:
        assert loop.listening().wants_transcript
        overheard = say(loop, "my cat is called Tom", addressed=False)
        assert (overheard.outcome, overheard.heard, overheard.say, overheard.profile) == (
            "silent",
            "",
            [],
            {},
        )
        assert say(loop, "hi", transcript="Hi, MY DOG is called Rex").profile == {"pet": "Rex the dog"}
        assert "took too long" in say(loop, "a" * 900 + "c").problems[0]


def tied(folder, name, function=""):
    named = f", function_name: {function}" if function else ""
    plan = f"plans: {{go: {{events: [go]{named}, tasks: [say: {name}]}}}}"
    return write_app(folder / name.lower(), f"name: {name}\nintents: {{go: [play it]}}\n{plan}")


def test_tied_apps_with_one_function_name_are_asked_by_app_name(tmp_path):
    with open_loop(tmp_path, tied(tmp_path, "Radio", "play"), tied(tmp_path, "Video", "play")) as loop:
        assert spoken(say(loop, "play it")) == "Do you mean Radio or Video?"
        assert say(loop, "video").app == "video"


def test_three_tied_plans_are_all_told_apart(tmp_path):
    apps = tied(tmp_path, "Radio", "play"), tied(tmp_path, "Video", "play"), tied(tmp_path, "Chess", "move")
    with open_loop(tmp_path, *apps) as loop:
        assert spoken(say(loop, "play it")) == "Would you like to play (Radio), play (Video), or move?"
        assert say(loop, "the third").app == "chess"


def test_prompts_are_chosen_at_random(tmp_path):
    plan = "{events: [go], beliefs: {n: {class: number, need: required, prompts: [One, Two]}}}"
    with open_loop(
        tmp_path, write_app(tmp_path / "a", f"intents: {{go: [go]}}\nplans: {{go: {plan}}}")
    ) as loop:
        heard = {spoken(say(loop, "go", conversation=str(n))) for n in range(40)}
    assert heard == {"One", "Two"}


def test_conversations_are_apart(loop):
    say(loop, "book a train", conversation="hall")
    assert say(loop, "Paris").outcome == "not_understood"
    assert loop.listening("hall").question and not loop.listening().question
    loop.settle(Hangup(conversation="hall"))
    assert say(loop, "Paris", conversation="hall").outcome == "not_understood"


def test_an_announcement_stays_text_and_can_ask(loop):
    [turn] = loop.settle(Announce("{{ 1 + 1 }} or tea?", ask=("coffee", "tea")))
    assert (spoken(turn), turn.outcome) == ("{{ 1 + 1 }} or tea?", "asked")
    assert say(loop, "tea please").beliefs == {"answer": "tea"}
    loop.settle(Announce("Open?", ask="yes_no"))
    loop.settle(Withdraw())
    assert say(loop, "yes").outcome == "not_understood"


WORDS = [
    *(
        "book a train",
        "Paris",
        "no Lyon",
        "two",
        "yes",
        "no",
        "never mind",
        "say that again",
        "what can I say",
    ),
    *("banana", "take a note", "cancel my trip", "show me offers", "the second one", "call Jon", "make tea"),
    *("boil an egg", "count one", "hold the line", "what time is it and book a train", "pick a colour", ""),
]
UTTERANCES = st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(["sure", "doubtful"])), max_size=12)
reusing_the_loop = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


@reusing_the_loop
@given(UTTERANCES)
def test_a_preview_tells_the_reply_and_changes_nothing(loop, utterances):
    loop.reset()
    for text, certainty in utterances:
        before = loop.describe()
        preview, after = loop.preview(Heard(text, certainty)), loop.describe()
        turn = say(loop, text, certainty=certainty)
        assert before.result() == after.result()
        assert (preview.result(), turn.problems) == (turn.say, [])
        assert (turn.outcome == "asked") == (turn.question is not None)


@reusing_the_loop
@given(
    UTTERANCES,
    st.sampled_from([("zzz", "sure"), ("I hate Paris", "sure"), ("Paris", "doubtful"), ("yes", "doubtful")]),
)
def test_nonsense_ends_every_dialogue(loop, utterances, nonsense):
    loop.reset()
    for text, certainty in utterances:
        say(loop, text, certainty=certainty)
    assert "not_understood" in (say(loop, nonsense[0], certainty=nonsense[1]).outcome for _ in range(40))
