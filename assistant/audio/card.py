"""The microphone and the speaker, kept alive: they are chosen again whenever a device comes or goes."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from typing import Self, TypeVar

from assistant.audio.devices.choice import plugged_in
from assistant.audio.devices.portaudio import NoSoundDevice, rescan
from assistant.audio.mixer import Mixer
from assistant.audio.streams import Captured, Streams

log = logging.getLogger(__name__)

T = TypeVar("T")

_RETRY_SECONDS = 0.5
_FROZEN_SECONDS = 5
_LOOK_SECONDS = 2


class SoundCard:
    """Plays the mixer and captures the microphone. Opening it raises NoSoundDevice if either is absent."""

    def __init__(
        self,
        mixer: Mixer,
        microphone: str | None = None,
        speaker: str | None = None,
        *,
        echo_cancellation: bool = True,
        patience: float = 20,
    ) -> None:
        self._new_streams = partial(Streams, mixer, microphone, speaker, cancel=echo_cancellation)
        self._patience = patience
        self._lost_at: float | None = None
        self._attempt: Future[Streams] | None = None
        self._attempted_at = self._looked_at = time.monotonic()
        self._plugged_in = plugged_in()
        try:
            self.streams = _in_background(self._new_streams).result(_FROZEN_SECONDS)
        except TimeoutError:
            raise _frozen() from None

    def read(self, timeout: float = 0.2) -> Captured | None:
        """The next block, or None if none came in time, as while a lost device is being waited for.

        Raises NoSoundDevice when one is frozen, or stays away for `patience` seconds. The process should
        then exit: only that frees a frozen device.
        """
        if self._attempt:
            self._recover(self._attempt, timeout)
            return None
        if fault := self.streams.fault() or self._change():
            if self._lost_at is None:
                log.warning("%s; opening it again.", fault)
                self._lost_at = time.monotonic()
            self._retry(fault)
            return None
        captured = self.streams.read(timeout)
        if captured and self._lost_at is not None and captured.at > self._attempted_at + _FROZEN_SECONDS:
            self._lost_at = None  # only now, or a device that opens and then stalls would be tried for ever
        return captured if captured and len(captured.samples) else None

    def close(self) -> None:
        with suppress(TimeoutError, NoSoundDevice):
            streams = self._attempt.result(0.5) if self._attempt else self.streams
            _in_background(streams.close).result(0.5)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _change(self) -> str | None:
        """A speaker that comes back must win over the one that stood in for it."""
        if time.monotonic() - self._looked_at < _LOOK_SECONDS:
            return None
        self._looked_at = time.monotonic()
        if plugged_in() == self._plugged_in:
            return None
        self._lost_at = None  # the streams were alive, so patience starts anew
        return "The sound hardware has changed"

    def _retry(self, fault: str) -> None:
        assert self._lost_at is not None
        if time.monotonic() - self._lost_at > self._patience:
            raise NoSoundDevice(f"The sound device did not come back in {self._patience:g} seconds. {fault}")
        self._attempted_at = time.monotonic()
        self._attempt = _in_background(self._reopen)

    def _reopen(self) -> Streams:
        self.streams.close()
        time.sleep(_RETRY_SECONDS)
        self._plugged_in = plugged_in()
        rescan()
        return self._new_streams()

    def _recover(self, attempt: Future[Streams], timeout: float) -> None:
        try:
            self.streams = attempt.result(timeout)
        except TimeoutError:
            if time.monotonic() - self._attempted_at > _FROZEN_SECONDS:
                raise _frozen() from None
        except NoSoundDevice as error:
            self._retry(str(error))
        else:
            self._attempt = None
            log.info("The sound device is back.")


def _frozen() -> NoSoundDevice:
    return NoSoundDevice("The sound device is frozen. Start again; if that fails, unplug and replug it.")


def _in_background(work: Callable[[], T]) -> Future[T]:
    """PortAudio hangs on a frozen device. An executor would wait for its thread at exit; this does not."""
    future: Future[T] = Future()

    def run() -> None:
        try:
            future.set_result(work())
        except Exception as error:
            future.set_exception(error)

    threading.Thread(target=run, name="sound device", daemon=True).start()
    return future
