"""What the accuracy benchmarks share: their options, and audio played through the whole voice loop."""

import argparse
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from assistant.audio.mixer import Mixer
from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.language.parsing.lattice import POLITE
from assistant.language.parsing.matcher import UtteranceParser
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import load_recognisers
from assistant.runtime.settings import Settings
from assistant.runtime.voice.replay import Replay
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.tools.home_assistant.stand_in import StandInHome

DATA = Path(__file__).resolve().parents[2] / "shared" / "data"


def options(description: str | None) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", nargs="?", type=Path, default=DATA, help="the folder of recordings")
    parser.add_argument("--short", action="store_true", help="a small part of the work")
    parser.add_argument("--verbose", action="store_true", help="print each mistake")
    return parser


class Assistant:
    """At default settings, with no wake phrase unless `wake`. Each recording is a conversation of its own."""

    def __init__(self, runner: DialogueRunner, *, wake: bool = False) -> None:
        self.runner = runner
        self.recognisers = load_recognisers(runner.settings, runner.active_grammar())
        self._replay = Replay(runner, self.recognisers, wake=wake)
        self.cpu_seconds = self.audio_seconds = 0.0

    def turns(self, audio: Samples, after: Sequence[str] = ()) -> list[TurnResult]:
        """`after` is typed first, to lead up to a question."""
        self._replay.start_afresh()
        for text in after:
            self.runner.settle(UserUtterance(text))
        started = time.process_time()
        turns = self._replay.hear([audio])
        self.cpu_seconds += time.process_time() - started
        self.audio_seconds += len(audio) / RATE
        return turns

    def typed(self, text: str, after: Sequence[str] = ()) -> TurnResult:
        self._replay.start_afresh()
        return [self.runner.settle(UserUtterance(line))[0] for line in (*after, text)][-1]

    def exact_beliefs(self, turn: TurnResult) -> dict[str, Any] | None:
        """The baseline: what the unsteered transcript of a turn says, if it is a sentence word for word."""
        active_grammar = self.runner.active_grammar()
        reading = UtteranceParser(active_grammar.grammar, transcript(turn))
        matches = [match for match in reading.match(active_grammar.networks[0]) if match.cost < POLITE]
        return {fill.name: fill.options[0].value for fill in matches[0].fills} if matches else None


def transcript(turn: TurnResult) -> str:
    return (turn.cause.transcript or "") if isinstance(turn.cause, UserUtterance) else ""


def described(turn: TurnResult) -> str:
    return f"{turn.outcome} {turn.question or ''} '{turn.heard}' (unsteered: '{transcript(turn)}')"


@contextmanager
def assistant(
    *, app: str | None = None, home: StandInHome | None = None, wake: str | None = None, language: str = "en"
) -> Iterator[Assistant]:
    """With the shipped apps, or with the one whose YAML is `app`."""
    with TemporaryDirectory() as scratch:
        apps = None
        if app is not None:
            (folder := Path(scratch, "app")).mkdir()
            (folder / "app.yaml").write_text(app, encoding="utf-8")
            apps = (folder,)
        chosen = Settings(
            apps=apps, language=language, state=Path(scratch, "state"), wake={"phrase": wake} if wake else {}
        )
        with DialogueRunner(chosen, ManualClock(None, None), mixer=Mixer(RATE), home=home) as runner:
            yield Assistant(runner, wake=bool(wake))
