"""Speaks replies into the mixer, in order, and makes the likely next one ahead of time."""

import logging
import time
from collections.abc import Callable
from functools import partial
from queue import SimpleQueue

from assistant.audio.mixer import Feed, Mixer
from assistant.dialogue.events import Speak
from assistant.errors import AssistantError
from assistant.speech.tts.voices import Voices

log = logging.getLogger(__name__)

AHEAD_SECONDS = 20
"""How far `serve` lets the voice run ahead of the speaker. A minute of waiting sound takes 12 MB."""


class SpeechOutput:
    """Any thread may give it work, which is done by whoever calls `serve` or `catch_up`."""

    def __init__(self, voices: Voices, mixer: Mixer) -> None:
        self.voices = voices
        self._mixer = mixer
        self._jobs: SimpleQueue[Callable[[], None] | None] = SimpleQueue()
        self._closed = self._paced = False
        self._feeds: list[Feed] = []

    def say(self, speech: Speak) -> None:
        # The channel is busy from now on, and stopping it also stops what has not been made yet.
        self._jobs.put(partial(self._say, speech, self._mixer.feed("speech", self.voices.RATE)))

    def prepare(self, speech: Speak) -> None:
        self._jobs.put(partial(self._prepare, speech))

    def catch_up(self) -> None:
        while not self._jobs.empty() and (job := self._jobs.get()):
            job()

    def serve(self) -> None:
        """Until `close`. One reply that cannot be spoken does not silence the rest."""
        self._paced = True
        while (job := self._jobs.get()) and not self._closed:
            try:
                job()
            except AssistantError as error:
                log.error("%s", error)

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)

    def _prepare(self, speech: Speak) -> None:
        if self._jobs.empty():  # otherwise a real reply, or a later guess, is already waiting
            self.voices.prepare(speech.text, speech.lang, fixed=speech.fixed)

    def _say(self, speech: Speak, feed: Feed) -> None:
        self._feeds = [*(each for each in self._feeds if each.unplayed), feed]
        pieces = self.voices.speak(speech.text, speech.lang, fixed=speech.fixed)
        try:
            while not (feed.stopped or self._closed) and (piece := next(pieces, None)) is not None:
                feed.write(piece)
                self._await_room()
        finally:
            feed.close()

    def _await_room(self) -> None:
        most = AHEAD_SECONDS * self._mixer.rate
        while self._paced and not self._closed and sum(feed.unplayed for feed in self._feeds) > most:
            time.sleep(0.02)
