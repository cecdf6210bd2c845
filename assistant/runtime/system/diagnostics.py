"""What `assistant doctor` finds out. Each check yields findings, and may raise AssistantError."""

import asyncio
import resource
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import numpy as np

from assistant.audio.samples import LISTENING_RATE
from assistant.dialogue.events import Speak
from assistant.errors import AssistantError
from assistant.language.packs.questions import question_forms
from assistant.runtime.assembly import SHIPPED_APPS
from assistant.runtime.builtins.general_answers import asking, describe
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import load_recognisers, load_voices
from assistant.runtime.required_models import needs
from assistant.runtime.settings import Settings
from assistant.runtime.voice.replay import Replay
from assistant.speech.models.catalogue import MissingModel, Model, Models
from assistant.speech.tts.voices import RATE, Voices

_DETECTOR_RELEASE_MS = 70
_ROUNDS = 5
_FLUENT = 0.7


@dataclass(frozen=True)
class Finding:
    """One line of the doctor's report."""

    verdict: Literal["ok", "warning", "fault"]
    text: str
    figures: Mapping[str, float] = field(default_factory=dict)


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
    yield _voice_speed(voices, turn.say[0])
    peak = round(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)
    yield Finding("ok", f"this check took {peak} MB of memory at most", {"peak_memory_mb": peak})


def _voice_speed(voices: Voices, speech: Speak) -> Finding:
    began = time.perf_counter()
    seconds = len(voices.whole(", ".join([speech.text] * 3), speech.lang)) / RATE
    share = round((time.perf_counter() - began) / seconds, 2)
    text, figures = f"the voice needs {share} seconds to make one second of speech", {"voice_share": share}
    if share < _FLUENT:
        return Finding("ok", text, figures)
    return Finding(
        "warning", f"{text}, so it will stutter. Name a `medium` or `low` one under `voices`.", figures
    )
