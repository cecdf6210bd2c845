"""Loops on scratch apps, for tests."""

from datetime import datetime

from assistant.dialogue.events import Heard
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import Loop
from assistant.runtime.settings import Settings

MORNING = datetime(2027, 1, 2, 8)


def open_loop(state, *apps, **settings):
    given = {"meaning": False, "timezone": "UTC", **settings}
    return Loop(Settings(apps=apps, state=state, **given), ManualClock(MORNING, given["timezone"]))


def say(loop, text, **more):
    [turn] = loop.settle(Heard(text, **more))
    return turn


def spoken(turn):
    return " ".join(speech.text for speech in turn.say)
