import pytest

from assistant.dialogue.events import UserUtterance
from assistant.runtime.voice.turn_taking.arbitration import Arbiter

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
