"""What `assistant doctor` finds out. Each check yields findings, and may raise AssistantError."""

import asyncio
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np

from assistant.audio.card import SoundCard
from assistant.audio.channels import joined, microphones
from assistant.audio.devices.portaudio import choose, devices
from assistant.audio.echo import echo_delay
from assistant.audio.mixer import Mixer
from assistant.audio.samples import LISTENING_RATE, NOTHING, Samples, decibels
from assistant.audio.streams import Captured
from assistant.errors import AssistantError
from assistant.language.packs.questions import question_forms
from assistant.runtime.assembly import SHIPPED_APPS
from assistant.runtime.builtins.general_answers import asking, describe
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import load_recognisers, load_voices
from assistant.runtime.required_models import needs
from assistant.runtime.settings import Settings
from assistant.runtime.voice.device_session import open_card
from assistant.runtime.voice.replay import Replay
from assistant.speech.models.catalogue import MissingModel, Model, Models
from assistant.speech.tts.voices import RATE

_TEST_PHRASE = "1, 2, 3, 4, 5."
"""Every voice reads it in its own language."""
_MUTED, _QUIET = -80, -45
_DETECTOR_RELEASE_MS = 70
_ROUNDS = 5


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report."""

    verdict: Literal["ok", "warning", "fault"]
    text: str
    figures: dict[str, float] = field(default_factory=dict)


def check_devices(settings: Settings) -> Iterator[Finding]:
    for direction in "input", "output":
        try:
            chosen = choose(direction, getattr(settings.audio, direction))
        except AssistantError as error:
            yield Finding("fault", str(error))
            continue
        for device in devices(direction):
            use = "  <- in use" if device == chosen else ""
            yield Finding(
                "ok", f"{direction}: {device.name} ({device.channels} channels, {device.rate} Hz){use}"
            )


def check_sound(settings: Settings, seconds: float, show_level: Callable[[float], None]) -> Iterator[Finding]:
    """Listens for this long, and then speaks."""
    mixer = Mixer()
    mixer.volume = settings.volume.initial
    with open_card(settings, mixer) as card:
        heard, channels = [], []
        for block in _listen(card, seconds):
            heard.append(block.raw)
            channels.append(block.raw[:, None] if block.microphones is None else block.microphones)
            show_level(decibels(block.raw))
        yield _level(max(map(decibels, heard)), float(np.mean(np.abs(np.concatenate(heard)) > 0.99)))
        yield _microphones(joined(channels))
        phrase = load_voices(settings).whole(_TEST_PHRASE, settings.language)
        if not len(phrase):
            raise AssistantError(f"No voice speaks '{settings.language}'; name one under `voices`.")
        began = time.monotonic()
        mixer.play("speech", [phrase], RATE)
        yield _round_trip(list(_listen(card, len(phrase) / RATE + 0.6, since=began)), settings)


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


def _round_trip(blocks: list[Captured], settings: Settings) -> Finding:
    raw, played, cleaned = (
        np.concatenate([NOTHING, *(getattr(block, key) for block in blocks)])
        for key in ("raw", "played", "samples")
    )
    if (delay := echo_delay(raw, played)) is None:
        return Finding(
            "warning",
            "speaker: counted to five, and the microphone did not hear it. That is right for a headset, or a "
            "speakerphone that cancels its own echo. If you heard nothing either, check `alsamixer` and "
            "audio.output in the settings.",
        )
    figures = {"round_trip_ms": round(1000 * delay / LISTENING_RATE)}
    text = f"speaker: counted to five, and the microphone heard it after {figures['round_trip_ms']} ms"
    if settings.audio.echo_cancellation:
        figures["echo_removed_db"] = round(decibels(raw) - decibels(cleaned))
        text += f"; {figures['echo_removed_db']} dB of the echo was removed"
    return Finding("ok", text, dict(figures))


def check_models(settings: Settings) -> Iterator[Finding]:
    models, absent, seen = Models(settings.models), [], set()
    for need in needs(settings, models):
        try:
            model = need.model(models)
        except MissingModel as error:
            yield Finding("fault" if need.required else "warning", str(error))
            continue
        if model in seen:
            continue
        seen.add(model)
        if not isinstance(model, Model):
            yield Finding("ok", f"{model}: your own, so there is no checksum to compare")
        elif (status := models.status(model, thorough=True)) == "installed":
            yield Finding("ok", f"{model.name}: checksums match")
        elif status == "missing" and not need.required:
            absent.append(model.name)
        elif status == "missing" and not need.essential:
            yield Finding("warning", f"{model.name} is missing, so espeak-ng speaks. {models.remedy(model)}")
        else:
            yield Finding("fault", f"{model.name} is {status}. {models.remedy(model)}")
    if absent:
        yield Finding("warning", f"Other languages lack {', '.join(absent)}. Run `assistant models fetch`.")


def check_general_questions(settings: Settings) -> Iterator[Finding]:
    """Asks the server a real question, which also tries the key and the model's name."""
    server, language = settings.general_questions, settings.language
    assert server
    if not (forms := question_forms(language)):
        raise AssistantError(f"No general questions can be asked in the language '{language}'.")
    began, times = time.perf_counter(), list[float]()
    answer = asking(
        server,
        language,
        lambda _: times.append(time.perf_counter() - began),
        question=forms.example,
        date=date.today().isoformat(),
    )
    try:
        asyncio.run(answer)
    except (AssistantError, TimeoutError) as error:
        yield Finding("fault", f"{server.url}: {describe(error, server)}.")
    else:
        text = f"{server.url} answers. Its first sentence took {times[0]:.1f} seconds."
        yield Finding("ok", text, {"first_sentence_seconds": round(times[0], 2)})


def check_reply_time(settings: Settings) -> Iterator[Finding]:
    """The assistant's own voice asks the clock app, in a replay."""
    stages: dict[str, list[float]] = defaultdict(list)
    with TemporaryDirectory(prefix="assistant-") as state:
        settings = settings.detached(apps=(SHIPPED_APPS / "clock",), extra_apps=(), state=Path(state))
        with DialogueRunner(settings, ManualClock(None, settings.timezone)) as runner:
            active_grammar, voices = runner.active_grammar(), load_voices(settings, repeatable=True)
            question = runner.compiled.grammar(active_grammar.language).sample(runner.compiled.intents[0])
            audio = voices.whole(question, active_grammar.language, LISTENING_RATE)
            replay = Replay(runner, load_recognisers(settings, active_grammar))
            for _ in range(_ROUNDS):
                turn = replay.hear([np.pad(audio, LISTENING_RATE // 2)])[0]
                if turn.outcome != "done" and not turn.guessed:
                    raise AssistantError(
                        f"It asked itself '{question}' and did not understand; check the models."
                    )
                began = time.perf_counter()
                next(voices.speak(turn.say[0].text, turn.say[0].lang), None)
                timings = turn.record()["timings"] | {"voice": 1000 * (time.perf_counter() - began)}
                for stage, milliseconds in timings.items():
                    stages[stage].append(milliseconds)
    closing, recognition, dialogue, voice = (
        round(statistics.median(stages[stage]))
        for stage in ("closing_silence", "recognition", "dialogue", "voice")
    )
    # The speaker recognises, and begins the likely reply, while it waits out the closing silence.
    total = _DETECTOR_RELEASE_MS + max(closing, recognition + dialogue + voice)
    yield Finding(
        "ok" if total < 1500 else "warning",
        f"'{question}' is answered about {total} ms after its last word, plus the sound card's delay: "
        f"{_DETECTOR_RELEASE_MS} to notice the pause, then {recognition} to recognise, {dialogue} for the "
        f"dialogue and {voice} for the first sound, during a closing silence of {closing}",
        {"reply_ms": total, "recognition_ms": recognition, "dialogue_ms": dialogue, "voice_ms": voice},
    )
    peak = round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    yield Finding("ok", f"this check took {peak} MB of memory at most", {"peak_memory_mb": peak})
