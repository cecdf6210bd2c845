import pytest

from assistant.audio.mixer import Mixer
from assistant.audio.streams import Captured
from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.voice.pipeline import VoicePipeline, load_setup
from assistant.runtime.voice.turn_taking.arbitration import Arbiter
from tests.room import APP, recognisers, speech

TIMER = "set a timer for fifteen minutes"


@pytest.mark.parametrize(
    ("first", "second", "granted"),
    [
        ({}, {}, False),
        ({}, {"text": "set a timer for fifty minutes"}, False),
        ({}, {"text": "sat at home", "certainty": "rejected"}, False),
        ({}, {"text": "turn on the lights"}, True),
        ({}, {"at": 102}, True),
        ({}, {"conversation": "local"}, True),
        ({"addressed": False, "follows": True}, {}, True),
    ],
)
def test_a_request_that_two_rooms_hear_goes_to_the_first(first, second, granted):
    arbiter, heard = Arbiter(), {"text": TIMER, "at": 100}
    assert arbiter.grants(UserUtterance(**heard | first))
    later = UserUtterance(**heard | {"conversation": "kitchen", "at": 100.3} | second)
    assert arbiter.grants(later) == granted
    assert arbiter.grants(later, insist=True)


def test_two_pipelines_that_hear_one_request_act_once(tmp_path):
    settings, arbiter = Settings(apps=[APP], state=tmp_path, meaning=False), Arbiter()
    with DialogueRunner(settings, ManualClock()) as runner:
        pipelines = [
            VoicePipeline(
                runner, Mixer(), load_setup(settings, recognisers()), None, conversation=name, arbiter=arbiter
            )
            for name in ("kitchen", "local")
        ]
        sound = speech(0.5, "Jarvis, start the fan.", 2)
        for pipeline in pipelines:
            pipeline.hear(Captured(sound, sound, sound * 0, frozenset(), 0))
            while pipeline.backlog:
                pipeline.step()
        assert [(turn.cause.conversation, turn.plan) for turn in runner.settle()] == [("kitchen", "fan")]
        assert pipelines[1].status == "idle"
