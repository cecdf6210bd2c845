from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from assistant.cli.main import main
from assistant.dialogue.events import Announce, Hangup, NoInput, UserUtterance, Withdraw
from tests.app_folders import write_app
from tests.runners import open_runner, say, spoken

APPS = Path(__file__).parent / "apps"


@pytest.fixture
def runner(tmp_path):
    with open_runner(tmp_path, APPS) as runner:
        yield runner


@pytest.mark.parametrize("app", sorted(APPS.iterdir()), ids=lambda path: path.name)
def test_conversations(app):
    assert main(["test", str(app)]) == 0


def test_the_example_of_each_specification(shared):
    assert main(["test", str(shared / "apps")]) == 0


def test_a_doubtful_hearing_is_confirmed_before_it_acts(runner):
    turn = say(runner, "take offer two", certainty="doubtful")
    assert (turn.question, turn.ran, spoken(turn)) == ("confirm", [], "Did you say: take offer two?")
    assert say(runner, "yes", certainty="doubtful").ran == []
    assert spoken(say(runner, "yes")) == "Offer 2 it is."


def test_a_denied_doubtful_answer_goes_back_to_its_question(runner):
    say(runner, "book a train")
    say(runner, "Paris", certainty="doubtful")
    assert spoken(say(runner, "no")) == "From where?"
    say(runner, "Lyon", certainty="doubtful")
    assert say(runner, "yes").beliefs == {"origin": "Lyon"}


def test_a_late_yes_confirms_nothing(runner):
    say(runner, "cancel my trip")
    runner.settle(NoInput())
    assert not runner.active_grammar().question
    assert say(runner, "yes").ran == []


def test_an_unanswered_question_does_not_come_back_after_a_timer(runner):
    say(runner, "boil an egg")
    say(runner, "book a train")
    runner.settle(NoInput())
    runner.clock.advance(180)
    [ring] = runner.settle()
    assert spoken(ring) == "The soft egg is ready."
    assert spoken(say(runner, "what time is it")) == "Noon."


def test_a_stale_utterance_is_dropped(runner):
    assert say(runner, "what time is it", at=runner.clock.time() - 6).outcome == "silent"
    assert say(runner, "what time is it", at=runner.clock.time() - 4).outcome == "done"


def test_an_overlong_utterance_is_refused(runner):
    assert say(runner, "add " + "milk " * 5000).outcome == "not_understood"


SKIMMER = """[
  {"type": "regex", "pattern": "my (?<kind>dog|cat) is called (?<name>\\\\w+)", "path": "profile.pet",
   "value": "?<name> the ?<kind>"},
  {"type": "regex", "pattern": "^(a|aa)+(?<!b)\\\\1$(?!)", "path": "session.never", "value": true}
]"""


def test_the_skimmer_reads_the_transcript_of_addressed_speech_alone(tmp_path):
    app = write_app(
        tmp_path / "pets", "intents: {hi: [hi]}\nplans: {hi: {events: [hi]}}", skimmer_json=SKIMMER
    )
    with open_runner(tmp_path, app) as runner:
        assert runner.active_grammar().wants_transcript
        overheard = say(runner, "my cat is called Tom", addressed=False)
        assert (overheard.outcome, overheard.heard, overheard.say, overheard.profile) == (
            "silent",
            "",
            [],
            {},
        )
        assert say(runner, "hi", transcript="Hi, MY DOG is called Rex").profile == {"pet": "Rex the dog"}
        assert "took too long" in say(runner, "a" * 900 + "c").problems[0]


def tied(folder, name, function=""):
    named = f", function_name: {function}" if function else ""
    plan = f"plans: {{go: {{events: [go]{named}, tasks: [say: {name}]}}}}"
    return write_app(folder / name.lower(), f"name: {name}\nintents: {{go: [play it]}}\n{plan}")


def test_tied_apps_with_one_function_name_are_asked_by_app_name(tmp_path):
    with open_runner(tmp_path, tied(tmp_path, "Radio", "play"), tied(tmp_path, "Video", "play")) as runner:
        assert spoken(say(runner, "play it")) == "Do you mean Radio or Video?"
        assert say(runner, "video").app == "video"


def test_three_tied_plans_are_all_told_apart(tmp_path):
    apps = tied(tmp_path, "Radio", "play"), tied(tmp_path, "Video", "play"), tied(tmp_path, "Chess", "move")
    with open_runner(tmp_path, *apps) as runner:
        assert spoken(say(runner, "play it")) == "Would you like to play (Radio), play (Video), or move?"
        assert say(runner, "the third").app == "chess"


def test_prompts_are_chosen_at_random(tmp_path):
    plan = "{events: [go], beliefs: {n: {class: number, need: required, prompts: [One, Two]}}}"
    with open_runner(
        tmp_path, write_app(tmp_path / "a", f"intents: {{go: [go]}}\nplans: {{go: {plan}}}")
    ) as runner:
        heard = {spoken(say(runner, "go", conversation=str(n))) for n in range(40)}
    assert heard == {"One", "Two"}


def test_conversations_are_apart(runner):
    say(runner, "book a train", conversation="hall")
    assert say(runner, "Paris").outcome == "not_understood"
    assert runner.active_grammar("hall").question and not runner.active_grammar().question
    runner.settle(Hangup(conversation="hall"))
    assert say(runner, "Paris", conversation="hall").outcome == "not_understood"


def test_an_announcement_stays_text_and_can_ask(runner):
    [turn] = runner.settle(Announce("{{ 1 + 1 }} or tea?", ask=("coffee", "tea")))
    assert (spoken(turn), turn.outcome) == ("{{ 1 + 1 }} or tea?", "asked")
    assert say(runner, "tea please").beliefs == {"answer": "tea"}
    runner.settle(Announce("Open?", ask="yes_no"))
    runner.settle(Withdraw())
    assert say(runner, "yes").outcome == "not_understood"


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
def test_a_preview_tells_the_reply_and_changes_nothing(runner, utterances):
    runner.reset()
    for text, certainty in utterances:
        before = runner.describe()
        preview, after = runner.preview(UserUtterance(text, certainty)), runner.describe()
        turn = say(runner, text, certainty=certainty)
        assert before.result() == after.result()
        assert (preview.result(), turn.problems) == (turn.say, [])
        assert (turn.outcome == "asked") == (turn.question is not None)


@reusing_the_loop
@given(
    UTTERANCES,
    st.sampled_from([("zzz", "sure"), ("I hate Paris", "sure"), ("Paris", "doubtful"), ("yes", "doubtful")]),
)
def test_nonsense_ends_every_dialogue(runner, utterances, nonsense):
    runner.reset()
    for text, certainty in utterances:
        say(runner, text, certainty=certainty)
    assert "not_understood" in (say(runner, nonsense[0], certainty=nonsense[1]).outcome for _ in range(40))
