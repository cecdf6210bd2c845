"""The session's threads, on a card that gives recorded blocks as late as the test likes."""

import time
from collections import deque
from queue import SimpleQueue

from assistant.audio.mixer import Mixer
from assistant.audio.streams import Captured
from assistant.dialogue.events import TurnResult
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.voice.device_session import DeviceSession
from tests.room import APP, speech
from tests.running import PATIENCE


class LateCard:
    def __init__(self):
        self.blocks = deque()

    def record(self, *parts):
        sound = speech(*parts)
        self.blocks.append(Captured(sound, sound, sound * 0, frozenset(), time.monotonic()))

    def read(self):
        return self.blocks.popleft()


def test_what_was_said_while_muted_is_not_heard_though_it_is_read_later(tmp_path):
    changes = {"wake": {"enabled": False}, "listening": {"muted": True, "max_age": 600}}
    settings = Settings(apps=[APP], state=tmp_path, meaning=False, **changes)
    card, mixer, turns = LateCard(), Mixer(), SimpleQueue()
    with (
        DialogueRunner(settings, Clock(), mixer=mixer) as runner,
        DeviceSession(runner, card, mixer) as session,
    ):
        runner.subscribe(lambda effect: isinstance(effect, TurnResult) and turns.put(effect))
        runner.start()
        card.record(0.5, "Open the garden door.", 1)
        session.muted = False
        card.record(0.5, "Start the fan.", 1)
        while card.blocks:
            session.capture()
        assert turns.get(timeout=PATIENCE).plan == "fan"
