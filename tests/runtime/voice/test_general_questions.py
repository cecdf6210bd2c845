"""General questions by voice, with the real models, in a simulated room."""

from contextlib import ExitStack

import numpy as np
import pytest

from assistant.runtime.settings import Settings
from tests.model_server import PATIENCE, STALL, MockServer
from tests.room import APP, RunningRoom, spoken

QUESTION = "What is the capital of France?"
LONG = "The capital of France is a large old city, which lies on a wide river in the north of that country. "


@pytest.fixture
def server():
    with MockServer() as server:
        yield server


@pytest.fixture
def enter(server, tmp_path):
    with ExitStack() as stack:

        def enter(*, wake=True, echo=0.0):
            settings = Settings(
                apps=[APP],
                state=tmp_path,
                meaning=False,
                wake={"enabled": wake},
                general_questions={"url": server.url, "timeout": PATIENCE},
            )
            room = stack.enter_context(RunningRoom(settings, echo=echo))
            room.say(0.5)
            return room

        yield enter


def test_only_a_question_after_the_wake_phrase_is_sent(enter, server):
    room = enter()
    room.say("Jarvis.", 1, QUESTION)
    room.await_reply()
    room.hear_out()
    room.say(0.5, "What is the capital of Spain?", 2)
    assert server.questions == [QUESTION] and room.turns[0].outcome == "done"


def test_continuous_listening_sends_nothing(enter, server):
    room = enter(wake=False)
    room.say(QUESTION, 2)
    assert server.requests == [] and not room.runner.is_answering()


def test_a_question_lost_in_noise_is_not_sent(enter, server):
    room, words = enter(), spoken("Who was the first emperor of Byzantium?")
    noise = np.random.default_rng(0).normal(0, 2.5 * words.std(), len(words)).astype(np.float32)
    noise[: len(noise) // 4] = 0
    room.say("Jarvis.", 1, words + noise, 2)
    assert room.turns[0].heard and not room.turns[0].cause.clear
    assert server.requests == []


@pytest.mark.parametrize(
    ("script", "words", "plans"),
    [([LONG], "Stop.", []), ([], "Stop.", []), ([LONG], "Jarvis, start the fan.", ["fan"])],
    ids=["stop", "stop before the first sentence", "wake phrase"],
)
def test_speaking_over_an_answer_ends_it(enter, server, script, words, plans):
    server.script, room = [*script, STALL], enter(echo=0.3)
    room.say(f"Jarvis, {QUESTION}")
    room.await_reply() if script else room.wait_until(lambda: room.runner.is_answering())
    room.say(1.5, words, 3)
    assert room.turns[0].outcome == "cancelled" and list(filter(None, room.plans)) == plans
    assert server.hung_up.wait(PATIENCE) and room.seconds_of("speech") < 4.5
