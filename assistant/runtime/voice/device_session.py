"""The pipeline on a sound card. The caller's thread captures; decoding, speaking and hooks have theirs."""

import logging
import math
import os
import threading
import time
from collections.abc import Callable
from typing import Self

from assistant.audio.card import SoundCard
from assistant.audio.devices.portaudio import BLOCK_SECONDS
from assistant.audio.mixer import Mixer
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import prepare
from assistant.runtime.settings import Settings
from assistant.runtime.voice.hooks import Hooks
from assistant.runtime.voice.listening_thread import RESTING_FRAMES, ListeningThread
from assistant.runtime.voice.pipeline import SETUP_KEYS, VoicePipeline, load_setup
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.speech.vad import FRAME_SECONDS

log = logging.getLogger(__name__)

_MUTE_FILE = "microphone-muted"
"""Empty, and outside the database, so that no full disk, damage or erasing turns the microphone on."""
_BREAK_SECONDS = 1
_JOIN_SECONDS = 1


def open_card(settings: Settings, mixer: Mixer) -> SoundCard:
    audio = settings.audio
    return SoundCard(mixer, audio.input, audio.output, echo_cancellation=audio.echo_cancellation)


class DeviceSession:
    """The speaker's threads and models. Use it in a `with` block, and call `capture` over and over."""

    def __init__(self, runner: DialogueRunner, card: SoundCard, mixer: Mixer) -> None:
        settings = runner.settings
        self._runner, self._card = runner, card
        runner.sounding.use(mixer)
        self.speech = speech = SharedSpeech.of(settings)
        prepare(speech.recognisers, runner.active_grammar())
        speech.voices.warm(settings.language)
        self._output, self._hooks = SpeechOutput(speech.voices, mixer), Hooks(settings.hooks)
        setup = load_setup(settings, speech.recognisers)
        self._pipeline = VoicePipeline(
            runner, mixer, setup, self._output, speculate=True, arbiter=speech.arbiter
        )
        self._listening = ListeningThread(self._pipeline, self._after_step)
        self._mute_file = settings.state / _MUTE_FILE
        self._muted_until = math.inf if settings.listening.muted or os.access(self._mute_file, os.F_OK) else 0
        if self.muted:
            log.info("The microphone is muted.")
        self._captured_at = time.monotonic()
        self._stepped = False
        self._failure: BaseException | None = None
        work = {
            "listening": self._listening.serve,
            "speaking": self._output.serve,
            "hooks": self._hooks.serve,
        }
        self._threads = [
            threading.Thread(target=self._guarded, args=[job], name=name, daemon=True)
            for name, job in work.items()
        ]

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.sounding.leave()
        self._listening.close()
        self._output.close()
        self._hooks.show("idle")
        self._hooks.close()
        for thread in self._threads:
            thread.join(_JOIN_SECONDS)

    @property
    def muted(self) -> bool:
        return self._muted_until == math.inf

    @muted.setter
    def muted(self, muted: bool) -> None:
        self._muted_until = math.inf if muted else time.monotonic()
        self._pipeline.muted |= muted
        try:
            self._mute_file.touch(0o600) if muted else self._mute_file.unlink(missing_ok=True)
        except OSError as error:
            log.error("Cannot change %s (%s), so a restart will undo this.", self._mute_file, error.strerror)
        log.info("The microphone is %s.", "muted" if muted else "on")

    def capture(self) -> bool:
        """Take the next block of sound, waiting a moment for it. Tells whether one came."""
        if self._failure:
            raise self._failure
        if not (captured := self._card.read()):
            return False
        if captured.at - self._captured_at > _BREAK_SECONDS:
            self._pipeline.break_off()
        self._captured_at = captured.at
        # A machine that is behind may still hold what was said before the microphone was turned on again.
        self._pipeline.muted = captured.at < self._muted_until
        self._listening.hear(captured)
        if self._listening.resting and time.monotonic() - captured.at < BLOCK_SECONDS:
            time.sleep(RESTING_FRAMES * FRAME_SECONDS)
        return True

    def turning(self) -> bool:
        """Whether decoding has got on since this was last asked, and the dialogue is not stuck."""
        stepped, self._stepped = self._stepped, False
        return stepped and self._runner.turning

    def reload(self, settings: Settings) -> None:
        """Changes nothing if it raises. Models are loaded again only if the settings name others."""
        before, speech = self.speech, self.speech.reloaded(settings)
        speech.voices.warm(settings.language)
        setup = self._pipeline.setup
        if before.differs(settings, *SETUP_KEYS):
            setup = load_setup(settings, speech.recognisers)
        self._runner.reload(settings)
        self.speech, self._output.voices, self._hooks.commands = speech, speech.voices, settings.hooks
        self._pipeline.setup = setup
        prepare(speech.recognisers, self._runner.active_grammar())
        if settings.listening.muted != before.settings.listening.muted:
            self.muted = settings.listening.muted
        if before.differs(settings, "audio"):
            log.warning("The settings under `audio` take effect at the next start.")

    def _after_step(self) -> None:
        self._stepped = True
        self._hooks.show(self._pipeline.status)

    def _guarded(self, job: Callable[[], None]) -> None:
        """A thread that died would leave the assistant deaf or dumb, so the whole process ends instead."""
        try:
            job()
        except BaseException as error:
            self._failure = error
