"""The part of `assistant doctor` that plays and listens."""

import time
from collections.abc import Callable, Iterator

import numpy as np

from assistant.audio.card import SoundCard
from assistant.audio.channels import joined, microphones
from assistant.audio.devices.choice import find, order
from assistant.audio.devices.portaudio import Device, Direction, devices
from assistant.audio.devices.sound_server import missing_route
from assistant.audio.echo import echo_delay
from assistant.audio.mixer import Mixer
from assistant.audio.samples import LISTENING_RATE, NOTHING, Samples, decibels
from assistant.audio.streams import Captured, Dropouts
from assistant.audio.subtraction import subtracted
from assistant.errors import AssistantError
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.runtime.system.diagnostics import Finding
from assistant.runtime.voice.device_session import open_card
from assistant.speech.tts.voices import RATE

_TEST_PHRASE = "1, 2, 3, 4, 5."
"""Every voice reads it in its own language."""
_MUTED, _QUIET = -80, -45
_ENOUGH_REMOVED = 12
_ONE_CLOCK, _MOST_PPM = 3, 250


def check_devices(settings: Settings) -> Iterator[Finding]:
    chosen: dict[Direction, Device] = {}
    for direction in order(settings.audio.output):
        try:
            chosen[direction] = find(direction, getattr(settings.audio, direction), *chosen.values())
        except AssistantError as error:
            yield Finding("fault", str(error))
    for direction, used in sorted(chosen.items()):
        for device in devices(direction):
            use = "  <- in use" if device == used else ""
            yield Finding(
                "ok", f"{direction}: {device.name} ({device.channels} channels, {device.rate} Hz){use}"
            )
    if len(chosen) == 2 and (advice := missing_route()):
        yield Finding("warning", advice.strip())


def check_sound(settings: Settings, seconds: float, show_level: Callable[[float], None]) -> Iterator[Finding]:
    """Listens for this long, and then speaks."""
    mixer, voices = Mixer(), load_voices(settings)
    voices.warm(settings.language)  # loading it would cause dropouts that the service does not have
    mixer.volume = settings.volume.initial
    with open_card(settings, mixer) as card:
        heard, channels = [], []
        for block in _listen(card, seconds):
            heard.append(block.raw)
            channels.append(block.raw[:, None] if block.microphones is None else block.microphones)
            show_level(decibels(block.raw))
        yield _level(max(map(decibels, heard)), float(np.mean(np.abs(np.concatenate(heard)) > 0.99)))
        yield _microphones(joined(channels))
        phrase = voices.whole(_TEST_PHRASE, settings.language)
        if not len(phrase):
            raise AssistantError(f"No voice speaks '{settings.language}'; name one under `voices`.")
        began = time.monotonic()
        mixer.play("speech", [phrase], RATE)
        blocks = list(_listen(card, len(phrase) / RATE + 0.6, since=began))
    yield from _round_trip(blocks)
    yield _dropouts(card.streams.dropouts)


def _listen(card: SoundCard, seconds: float, since: float = 0) -> Iterator[Captured]:
    wanted = seconds * LISTENING_RATE
    while wanted > 0:
        if (block := card.read()) and block.at >= since:
            wanted -= len(block.raw)
            yield block


def _level(loudest: float, clipped: float) -> Finding:
    text, figures = (
        f"microphone: the loudest moment was {loudest:.0f} dBFS",
        {"level_dbfs": round(loudest, 1)},
    )
    if loudest < _MUTED:
        return Finding("fault", f"{text}: silence. Unmute it in `alsamixer` (F4), or name another.", figures)
    if loudest < _QUIET:
        return Finding("warning", f"{text}. If you spoke, turn it up in `alsamixer` (F4).", figures)
    if clipped > 0.001:
        return Finding("warning", f"{text}, and it clips. Turn it down in `alsamixer` (F4).", figures)
    return Finding("ok", text, figures)


def _microphones(sound: Samples) -> Finding:
    useful = sorted(channel + 1 for channel in microphones(sound))
    text = f"microphones: {len(useful)} useful, among {sound.shape[1]} channels: {useful}"
    if len(useful) == 1:
        text += ". Two or more hear better across a room; they are counted only if there was some sound."
    return Finding("ok", text, {"microphones": len(useful)})


def _round_trip(blocks: list[Captured]) -> Iterator[Finding]:
    raw, played, cancelled = (
        np.concatenate([NOTHING, *(getattr(block, key) for block in blocks)])
        for key in ("raw", "played", "samples")
    )
    delay, fitted = echo_delay(raw, played), subtracted(raw, played)
    if delay is None or fitted is None:
        yield Finding(
            "warning",
            "speaker: counted to five, and the microphone did not hear it. That is right for a headset, or a "
            "speakerphone that cancels its own echo. If you heard nothing either, check `alsamixer` and "
            "audio.output in the settings.",
        )
        return
    late = round(1000 * delay / LISTENING_RATE)
    text = f"speaker: counted to five, and the microphone heard it after {late} ms"
    yield Finding("ok", text, {"round_trip_ms": late})
    yield _echo(round(decibels(raw) - min(decibels(cancelled), decibels(fitted.rest))))
    yield _drift(round(fitted.drift * 1e6))


def _echo(removed: int) -> Finding:
    text, figures = f"echo: {removed} dB of it can be removed", {"echo_removed_db": removed}
    if removed >= _ENOUGH_REMOVED:
        return Finding("ok", text, figures)
    return Finding(
        "warning",
        f'{text}. If the room was quiet, "stop" may be missed over a loud reply. Turn the speaker down '
        "until it does not distort, or move it away from the microphone.",
        figures,
    )


def _drift(ppm: int) -> Finding:
    figures = {"drift_ppm": ppm}
    if abs(ppm) <= _ONE_CLOCK:
        return Finding("ok", "clocks: the microphone and the speaker keep the same time", figures)
    text = f"clocks: the speaker runs {abs(ppm)} parts per million {'faster' if ppm > 0 else 'slower'}"
    if abs(ppm) <= _MOST_PPM:
        return Finding("ok", f"{text} than the microphone, which is allowed for", figures)
    advice = (
        "That is too much for the echo to be removed well. Use one device for both, such as a speakerphone."
    )
    return Finding("warning", f"{text} than the microphone. {advice}", figures)


def _dropouts(lost: Dropouts) -> Finding:
    figures = {"overruns": lost.overruns, "underruns": lost.underruns}
    if not lost.overruns + lost.underruns:
        return Finding(
            "ok", "dropouts: no overruns of the microphone, and no underruns of the speaker", figures
        )
    return Finding(
        "warning",
        f"dropouts: the microphone lost sound {lost.overruns} times (overruns), and the speaker "
        f"{lost.underruns} times (underruns). Stop other busy programs, check the power supply, and try "
        "a USB port with no hub.",
        figures,
    )
