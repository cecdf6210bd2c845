"""Dialogue runners on scratch apps, for tests."""

from datetime import datetime

from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings

MORNING = datetime(2027, 1, 2, 8)


def open_runner(state, *apps, **settings):
    given = {"meaning": False, "timezone": "UTC", **settings}
    return DialogueRunner(Settings(apps=apps, state=state, **given), ManualClock(MORNING, given["timezone"]))


def say(runner, text, **more):
    [turn] = runner.settle(UserUtterance(text, **more))
    return turn


def spoken(turn):
    return " ".join(speech.text for speech in turn.say)
