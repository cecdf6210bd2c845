"""A running microphone and speaker. PortAudio's callbacks only move bytes to and from bounded queues.

A feeder thread reads the mixer a little ahead of the speaker, and only while there is sound, so a reply
starts with the very next block.
"""

import logging
import threading
import time
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

import numpy as np

from assistant.audio.channels import MOST_CHANNELS, MainMicrophone
from assistant.audio.devices.choice import opening
from assistant.audio.devices.portaudio import BLOCK_SECONDS, NoSoundDevice, open_stream, portaudio
from assistant.audio.devices.sound_server import refuse_own_monitor
from assistant.audio.echo import Echo
from assistant.audio.mixer import Channel, Mixer
from assistant.audio.reference import REFERENCE_FRAMES, SILENCE, PlayedBlock, ReferenceQueue
from assistant.audio.samples import LISTENING_RATE, NOTHING, Resampler, Samples

log = logging.getLogger(__name__)

_BLOCKS_AHEAD = 4
_BACKLOG_SECONDS = 10
_STALLED_SECONDS = 2


@dataclass(frozen=True)
class Captured:
    """About 20 ms from the microphone. The signals are at 16 kHz."""

    samples: Samples
    """With the echo cancelled, if that is on."""
    raw: Samples
    played: Samples
    """What went to the speaker meanwhile, as long as `raw`. Its echo follows some 50 to 200 ms later."""
    sounding: frozenset[Channel]
    """The channels in `played`."""
    at: float
    """When it arrived, by `time.monotonic`."""
    microphones: Samples | None = None
    """A column for each of the device's channels, of which `raw` is the best."""
    held: bool = False
    """A button to talk is held down."""


@dataclass
class Dropouts:
    """How often sound was lost, since the devices were opened."""

    overruns: int = 0
    """The microphone's sound was not taken in time."""
    underruns: int = 0
    """The speaker had nothing to play in the middle of a sound."""


class Streams:
    """PortAudio's input and output streams, from one opening of the devices to their loss."""

    def __init__(self, mixer: Mixer, microphone: str | None, speaker: str | None, *, cancel: bool) -> None:
        self._mixer = mixer
        self._echo = Echo() if cancel else None
        self._ahead: deque[PlayedBlock] = deque()
        self._played = ReferenceQueue()
        self.dropouts = Dropouts()
        self._copying = self._sounding = False
        self._heard: deque[tuple[bytes, PlayedBlock, float]] = deque(
            maxlen=round(_BACKLOG_SECONDS / BLOCK_SECONDS)
        )
        self._arrived, self._taken, self._ended = threading.Event(), threading.Event(), threading.Event()
        self._overflowed = False
        self._reference = NOTHING
        with ExitStack() as stack:
            with opening(microphone, speaker) as pair:
                # Some cards have one clock for both ways, and the stream that opens first sets it.
                self.output = open_stream("output", pair.speaker, mixer.rate, self._play, self._ended.set)
                stack.callback(self.output.close)
            self.input = open_stream("input", pair.microphone, LISTENING_RATE, self._hear, self._ended.set)
            stack.callback(self.input.close)
            self._channels, self._main = min(self.input.channels, MOST_CHANNELS), MainMicrophone()
            self._convert = Resampler(round(self.input.samplerate), LISTENING_RATE, self._channels)
            self._last_heard = self._last_played = time.monotonic()
            try:
                self.output.start()
                self.input.start()
            except portaudio().PortAudioError as error:
                raise NoSoundDevice(f"The sound device does not start ({error}). Plug it in again.") from None
            if pair.microphone.card is None:
                refuse_own_monitor()
            self._open = stack.pop_all()
        self._feeder = threading.Thread(target=self._feed, name="speaker", daemon=True)
        self._feeder.start()

    def read(self, timeout: float) -> Captured | None:
        self._arrived.clear()
        if not self._heard and not (self._arrived.wait(timeout) and self._heard):
            return None
        if self._overflowed and len(self._heard) == 1:
            self._overflowed = False
            log.warning("Listening fell over %d seconds behind, and older sound was lost.", _BACKLOG_SECONDS)
        data, played, at = self._heard.popleft()
        frames = np.frombuffer(data, np.float32).reshape(-1, self.input.channels)
        microphones = self._convert(np.ascontiguousarray(frames[:, : self._channels]))
        raw = self._main(microphones, playing=bool(played.channels))
        waiting = np.concatenate([self._reference, played.reference])
        reference, self._reference = waiting[: len(raw)], waiting[len(raw) :][-LISTENING_RATE:]
        if len(reference) < len(raw):
            reference = np.pad(reference, (0, len(raw) - len(reference)))
        samples = self._echo.cancel(raw, reference) if self._echo else raw
        return Captured(samples, raw, reference, played.channels, at, microphones)

    def fault(self) -> str | None:
        """PortAudio raises nothing: a dead device ends its stream, and a frozen one just stops calling."""
        if self._ended.is_set():
            return "A sound device went away"
        if self._stalled():
            time.sleep(0.1)  # loading a model can keep the callbacks from the interpreter for seconds
        return self._stalled()

    def _stalled(self) -> str | None:
        for noun, last in ("microphone", self._last_heard), ("speaker", self._last_played):
            if time.monotonic() - last > _STALLED_SECONDS:
                return f"The {noun} stopped"
        return None

    def close(self) -> None:
        """On a frozen device this never returns."""
        self._ended.set()
        self._taken.set()
        self._mixer.changed.set()
        self._feeder.join()
        self._open.close()

    def _stop_if_ended(self) -> None:
        """Closing may hang on the other stream, and this one must not call into an interpreter that exits."""
        if self._ended.is_set():
            raise portaudio().CallbackAbort

    def _hear(self, data: Any, _frames: int, _time: object, status: Any) -> None:
        self._stop_if_ended()
        self._last_heard = time.monotonic()
        full = len(self._heard) == self._heard.maxlen
        self.dropouts.overruns += status.input_overflow or (full and not self._overflowed)
        self._overflowed |= full
        self._heard.append((bytes(data), self._played.take(), self._last_heard))
        self._arrived.set()

    def _play(self, data: Any, _frames: int, _time: object, status: Any) -> None:
        self._stop_if_ended()
        self._last_played = time.monotonic()
        block = self._ahead.popleft() if self._ahead else SILENCE
        data[:] = block.data or bytes(len(data))
        self._played.put(block)
        starved = self._copying and not block.data
        self.dropouts.underruns += self._sounding and (starved or status.output_underflow)
        self._sounding = bool(block.data)
        if block.data:
            self._taken.set()

    def _feed(self) -> None:
        try:
            while not self._ended.is_set():
                self._mixer.changed.clear()
                self._copy_sound()
                self._copying = False
                if not self._ended.is_set():
                    self._mixer.changed.wait(1)
        finally:
            self._ended.set()  # if a source raised, the streams are opened anew and the speaker lives on

    def _copy_sound(self) -> None:
        """From the mixer to the speaker's queue, until the mixer falls silent."""
        mixer, size = self._mixer, self.output.blocksize
        if not mixer.busy():
            return
        self._copying = True
        to_device = Resampler(mixer.rate, round(self.output.samplerate))
        to_reference = Resampler(mixer.rate, LISTENING_RATE)
        sound = reference = NOTHING
        channels: frozenset[Channel] = frozenset()
        last = False
        while not last and not self._ended.is_set():
            self._taken.clear()
            if len(self._ahead) >= _BLOCKS_AHEAD:
                self._taken.wait(0.1)
                continue
            mixed = mixer.read(round(mixer.rate * BLOCK_SECONDS))
            last, channels = not mixed.channels, mixed.channels or channels
            samples = NOTHING if last else mixed.samples
            sound = np.concatenate([sound, to_device(samples, last=last)])
            reference = np.concatenate([reference, to_reference(samples, last=last)])
            while len(sound) >= size and len(reference) >= REFERENCE_FRAMES:
                data = sound[:size].repeat(self.output.channels).tobytes()
                self._ahead.append(PlayedBlock(data, reference[:REFERENCE_FRAMES], channels))
                sound, reference = sound[size:], reference[REFERENCE_FRAMES:]
