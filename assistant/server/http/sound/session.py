"""One browser's threads. They share only the models with the speaker's, which so never wait for them."""

import logging
import os
import threading
from collections.abc import Callable
from contextlib import ExitStack, closing

import numpy as np

from assistant.audio.streams import Captured
from assistant.dialogue.events import Speak, TurnResult
from assistant.dialogue.rooms import Room
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.rooms.mixer_outlet import MixerOutlet
from assistant.runtime.voice.listening_thread import ListeningThread
from assistant.runtime.voice.pipeline import ListeningSetup, VoicePipeline, load_setup
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.server.http.sound.card import PageCard
from assistant.speech.vad import FRAME

log = logging.getLogger(__name__)

_DECODING = threading.Semaphore(max(len(os.sched_getaffinity(0)) // 2, 1))
"""However many browsers listen, half of the cores are left to the speaker."""
_SILENCE = np.zeros(FRAME, np.float32)


class BrowserSession:
    """It speaks from the start, and listens once it has a setup. Its threads call `show` and `failed`."""

    def __init__(
        self,
        runner: DialogueRunner,
        speech: SharedSpeech,
        conversation: str,
        card: PageCard,
        show: Callable[[str], object],
        failed: Callable[[], object],
    ) -> None:
        self._runner, self._speech, self._conversation, self._card = runner, speech, conversation, card
        self._show, self._failed = show, failed
        self._output = SpeechOutput(speech.voices, card.mixer)
        self._listening: ListeningThread | None = None
        self.ready = False
        """Whether it has the setup that the settings and the room's language call for."""
        self._status = ""
        self._open = stack = ExitStack()
        self._start("feeding", stack.enter_context(closing(card)).feed)
        self._start("speaking", stack.enter_context(closing(self._output)).serve)
        stack.callback(runner.subscribe(self._speak))
        outlet = stack.enter_context(closing(MixerOutlet(card.mixer)))
        stack.callback(runner.rooms.attach(Room(conversation, "browser"), outlet))

    def close(self) -> None:
        self._open.close()

    def reload(self, speech: SharedSpeech) -> None:
        self._speech, self._output.voices = speech, speech.voices
        self.ready = False

    def load(self) -> ListeningSetup:
        """It is slow, and for a thread of its own. Raises AssistantError if the language has no model."""
        runner, speech = self._runner, self._speech
        own = runner.rooms[self._conversation].language or speech.settings.language
        language = runner.compiled.language_for(own, speech.settings.language)
        setup = load_setup(speech.settings.model_copy(update={"language": language}), speech.recognisers)
        speech.recognisers[language].prepare(runner.active_grammar(self._conversation, language))
        speech.voices.warm(language)
        return setup

    def listen(self, setup: ListeningSetup) -> None:
        if self._listening:
            self._listening.pipeline.setup = setup
            return
        pipeline = VoicePipeline(
            self._runner,
            self._card.mixer,
            setup,
            self._output,
            speculate=True,
            speaks=False,
            conversation=self._conversation,
            arbiter=self._speech.arbiter,
        )
        self._listening = ListeningThread(pipeline, lambda: self._tell(pipeline.status), _DECODING)
        self._start("listening", self._open.enter_context(closing(self._listening)).serve)

    def hear(self, captured: Captured) -> None:
        assert self._listening
        self._listening.hear(captured)

    def break_off(self) -> None:
        assert self._listening
        self._listening.break_off()

    def switch_off(self) -> None:
        """A frame in which the button is up ends what was said while it was held."""
        if self._listening:
            self._listening.hear(Captured(_SILENCE, _SILENCE, _SILENCE, frozenset(), 0))
            self._listening.break_off(switched_off=True)

    def _speak(self, effect: Speak | TurnResult) -> None:
        if isinstance(effect, Speak) and effect.conversation == self._conversation:
            self._output.say(effect)

    def _tell(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._show(status)

    def _start(self, name: str, job: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                job()
            except Exception:  # the page connects again, and gets new threads
                log.exception("A browser's %s thread failed.", name)
                self._failed()

        threading.Thread(target=guarded, name=f"browser {name}", daemon=True).start()
