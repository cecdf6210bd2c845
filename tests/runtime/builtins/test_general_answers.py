"""General questions, from the typed words to a server on loopback and back."""

import json
import subprocess
import sys
import threading
from contextlib import ExitStack
from queue import SimpleQueue

import pytest

from assistant.dialogue.events import BargeIn, Hangup, Resumed, Speak, TurnResult, UserUtterance
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.system.diagnostics import check_general_questions
from assistant.tools.home_assistant.stand_in import StandInHome
from tests.model_server import DROP, PATIENCE, STALL, MockServer, chunk
from tests.runners import MORNING, say, spoken

QUESTION = "who built the Eiffel Tower"
NO_ANSWER = "Sorry, the server for general questions did not answer."


@pytest.fixture
def server():
    with MockServer() as server:
        yield server


@pytest.fixture
def start(server, shipped, tmp_path):
    with ExitStack() as stack:

        def start(home=None, **given):
            settings = Settings(
                state=tmp_path, timezone="UTC", general_questions={"url": server.url, **given}
            )
            clock, apps = ManualClock(MORNING, "UTC"), None if home else shipped
            return stack.enter_context(DialogueRunner(settings, clock, apps=apps, home=home))

        yield start


def midway(runner, server, *rest):
    """On the runner's own thread, up to the first sentence. Gives the turn to come, and further effects."""
    server.script, effects = ["Eiffel built it. It is", *rest], SimpleQueue()
    runner.subscribe(effects.put)
    runner.start()
    turn = runner.ask(UserUtterance(QUESTION))
    assert effects.get(timeout=PATIENCE) == Speak("Eiffel built it.", "en")
    return turn, effects


def test_it_is_off_by_default(speaker):
    with speaker() as runner:
        assert say(runner, QUESTION).outcome == "not_understood"


def test_the_server_learns_only_the_questions_their_answers_and_the_date(start, server, monkeypatch):
    monkeypatch.setenv("MY_KEY", "open-sesame")
    runner = start(model="small", token_secret="MY_KEY")
    say(runner, "add marmalade to my shopping list")
    server.script = ["Eiffel ", "built it. ", "Not open-sesame"]
    turn = say(runner, QUESTION)
    assert (turn.outcome, turn.plan, spoken(turn)) == ("done", None, "Eiffel built it. Not [secret]")
    assert say(runner, "say that again").say == turn.say
    say(runner, "and how tall is it")
    request = server.requests[-1]
    assert (request["path"], request["headers"]["Authorization"]) == (
        "/v1/chat/completions",
        "Bearer open-sesame",
    )
    system, *messages = request["body"].pop("messages")
    assert request["body"] == {"model": "small", "stream": True, "max_tokens": 1024}
    assert [each["content"] for each in messages] == [QUESTION, spoken(turn), "and how tall is it"]
    assert "2027-01-02" in system["content"] and "marmalade" not in system["content"]


def test_only_the_last_few_exchanges_of_the_same_conversation_are_sent(start, server):
    runner = start(url=server.url.removesuffix("/v1"))
    for _ in range(6):
        say(runner, QUESTION)
    say(runner, QUESTION, conversation="another")
    runner.clock.advance(301)
    say(runner, QUESTION)
    assert [len(each["body"]["messages"]) for each in server.requests] == [2, 4, 6, 8, 8, 8, 2, 2]
    assert server.requests[0]["path"] == "/v1/chat/completions"


def test_what_is_no_general_question_stays_on_the_device(start, server):
    runner = start()
    for text in ("what time is it", "what is six times seven", "could you email Sam", "is the oven on"):
        say(runner, text)
    for how in ({"called": False}, {"addressed": False}, {"clear": False}):
        say(runner, QUESTION, certainty="rejected", **how)
    assert say(runner, "set a timer").outcome == "asked"
    say(runner, QUESTION)
    assert server.requests == []


def test_a_clear_transcript_beats_a_doubtful_sentence(start, server):
    runner = start()
    unclear = say(
        runner, "flip a coin", certainty="doubtful", transcript=QUESTION, clear=False, conversation="hall"
    )
    clear = say(runner, "flip a coin", certainty="doubtful", transcript=QUESTION)
    assert (unclear.outcome, clear.heard, server.questions) == ("asked", QUESTION, [QUESTION])


def test_a_name_in_the_home_stays_on_the_device(start, server, tmp_path):
    file = tmp_path / "home.yaml"
    file.write_text((HOME_APP / "stand-ins" / "home.yaml").read_text().replace("Sofa Lamp", "Old Faithful"))
    runner = start(StandInHome.read(file))
    say(runner, "who discovered Old Faithful")
    say(runner, "who discovered Uranus")
    assert server.questions == ["who discovered Uranus"]


def test_an_answer_sets_nothing_off(start, server):
    runner = start()
    call = {"tool_calls": [{"function": {"name": "set_volume", "arguments": "{}"}}]}
    server.script = [
        chunk({"reasoning_content": "Hmm."}),
        chunk(call),
        "Set a timer for five minutes. {{ 6*7 }}",
    ]
    turn = say(runner, QUESTION)
    assert spoken(turn) == "Set a timer for five minutes. 6 × 7"
    assert (turn.ran, turn.services, runner.next_due()) == ([], [], None)


def test_a_timer_rings_and_other_conversations_go_on_while_the_answer_arrives(start, server):
    runner, go_on = start(), threading.Event()
    say(runner, "set a timer for ten seconds")
    turn, effects = midway(runner, server, go_on, " tall.")
    runner.clock.advance(10)
    assert (
        runner.ask(UserUtterance("what time is it", conversation="hall")).result(PATIENCE).outcome == "done"
    )
    while not isinstance(ring := effects.get(timeout=PATIENCE), TurnResult) or ring.app != "timers":
        pass
    runner.ask(UserUtterance("so I said to him", "rejected", addressed=False)).result(PATIENCE)
    assert not turn.done()
    go_on.set()
    assert spoken(turn.result(PATIENCE)) == "Eiffel built it. It is tall."


@pytest.mark.parametrize("event", [UserUtterance("stop"), UserUtterance("flip a coin"), BargeIn(), Hangup()])
def test_an_interruption_ends_the_turn_and_the_connection(start, server, event):
    runner = start()
    turn, _ = midway(runner, server, STALL)
    runner.post(event)
    assert (turn.result(PATIENCE).outcome, spoken(turn.result())) == ("cancelled", "Eiffel built it.")
    assert server.hung_up.wait(PATIENCE) and not runner.is_answering()


def test_a_question_that_goes_on_after_a_pause_is_asked_whole(start, server):
    runner = start()
    first = UserUtterance("who was the first emperor", "rejected")
    runner.settle(first)
    whole = UserUtterance("who was the first emperor of China", "rejected")
    turn = say(runner, "", addressed=False, called=False, resumed=Resumed(first, first.text, whole))
    assert turn.replaces and server.questions == [first.text, whole.text]
    assert len(server.requests[-1]["body"]["messages"]) == 2


@pytest.mark.parametrize(
    "script",
    [
        [b"<html>Welcome</html>", DROP],
        [b"data: {broken\n\n"],
        [b"data: [1, 2]\n\n"],
        [b'data: {"error": {"message": "out of memory"}}\n\n'],
        [b"\xff" * 2_000_000],
        [b": ping\n" * 200_000, STALL],
        ["<think>Hmm."],
        [],
    ],
    ids=range(8),
)
def test_rubbish_gets_a_plain_reply(start, server, script):
    server.script = script
    turn = say(start(), QUESTION)
    assert (turn.outcome, spoken(turn)) == ("failed", NO_ANSWER)


def test_a_redirect_is_not_followed(start, server):
    with MockServer() as other:
        server.status, server.headers = 307, {"Location": f"{other.url}/chat/completions"}
        assert spoken(say(start(), QUESTION)) == NO_ANSWER and other.requests == []


def test_a_server_that_is_down_gets_a_plain_reply(start, server, caplog):
    server.__exit__()
    assert spoken(say(start(), QUESTION)) == NO_ANSWER
    assert "cannot be reached" in caplog.text and "Eiffel" not in caplog.text


def test_a_server_that_stalls_is_given_up(start, server):
    server.script = [STALL]
    turn = say(start(timeout=0.1), QUESTION)
    assert spoken(turn) == "Sorry, the server for general questions is taking too long."


def test_an_answer_that_breaks_off_says_so(start, server):
    server.script = ["Eiffel built it. It is", DROP]
    turn = say(start(), QUESTION)
    assert turn.outcome == "failed"
    assert spoken(turn) == "Eiffel built it. Sorry, the rest of the answer did not arrive."


def test_a_long_answer_is_cut_and_its_connection_closed(start, server):
    server.script = [*["Very true. "] * 20, STALL]
    turn = say(start(), QUESTION)
    assert (turn.outcome, len(turn.say)) == ("done", 8) and server.hung_up.wait(PATIENCE)


@pytest.mark.parametrize(
    ("status", "verdict", "text"), [(200, "ok", "answers"), (401, "fault", "GENERAL_QUESTIONS_TOKEN")]
)
def test_the_doctor_asks_the_server(server, status, verdict, text):
    server.status = status
    [finding] = check_general_questions(Settings(general_questions={"url": server.url}))
    assert finding.verdict == verdict and text in finding.text


def test_chat_prints_the_whole_answer(server, tmp_path):
    (tmp_path / "settings.yaml").write_text(f"meaning: false\ngeneral_questions: {{url: '{server.url}'}}")
    command = [sys.executable, "-m", "assistant", "chat", "--json", "--config", tmp_path / "settings.yaml"]
    record = json.loads(subprocess.check_output(command, input=QUESTION, text=True))
    assert (record["outcome"], record["say"]) == ("done", [{"text": "It is Paris.", "lang": "en"}])
