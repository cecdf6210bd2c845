"""Home commands in French, Spanish and German, through the whole loop with only `language` set.

A command is right if it does what its words do when typed, which may be to ask for a yes. It is wrong if
anything else is done. The confidence was fitted on every other recording, so the halves are counted apart.
What it costs is measured on `assistant replay`, beside the same for English.
"""

import json
import os
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import NamedTemporaryFile

import numpy as np

from assistant.audio.files import read
from assistant.dialogue.events import TurnResult
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.tools.home_assistant.stand_in import StandInHome
from benchmarks import calls, scenes
from benchmarks.replays import Assistant, assistant, described, options
from benchmarks.spans import speech_span

SETS = {"fr": "fr-human", "es": "es-synthetic", "de": "de-synthetic", "en": "en-synthetic"}


def recorded(data: Path, language: str, part: str) -> list[tuple[Path, str]]:
    folder = data / "commands" / SETS[language]
    labels = sorted(json.loads((folder / "labels.json").read_bytes()).items())
    return [(folder / name, said) for name, said in labels[scenes.PARTS.index(part) :: 2]]


def home(data: Path, language: str) -> StandInHome:
    return StandInHome.read(data / "commands" / SETS[language] / "home.yaml", changing=False)


def effect(turn: TurnResult) -> tuple:
    record = turn.record()
    done = record["services"] or str(record["beliefs"]).lower()
    return record["plan"], record["outcome"], record["guessed"], done


def judged(hearer: Assistant, said: str, turns: list[TurnResult]) -> str:
    kept = [
        turn for turn, after in zip(turns, [*turns[1:], None], strict=True) if not (after and after.replaces)
    ]
    typed = hearer.typed(said)
    good = [turn for turn in kept if typed.plan and not typed.guessed and effect(turn) == effect(typed)]
    if any(turn.outcome == "done" and turn not in good for turn in kept):
        return "wrong"
    return "right" if good else "asked" if any(turn.outcome == "asked" for turn in kept) else "missed"


def called(data: Path, command: Samples, number: int) -> Samples:
    """After a recording of the wake phrase, which is by an English speaker."""
    call = read(scenes.calls(data, scenes.WAKE, "report")[number])
    parts = [sound[speech_span(sound)] / np.abs(sound).max() / 2 for sound in (call, command)]
    return np.pad(np.concatenate([parts[0], np.zeros(RATE // 5, np.float32), parts[1]]), RATE // 2)


def score(data: Path, hearer: Assistant, language: str, part: str, condition: str, *, verbose: bool) -> None:
    counts: Counter[str] = Counter()
    for number, (file, said) in enumerate(recorded(data, language, part)):
        sound = read(file)
        if condition != "close":
            sound = (
                called(data, sound, number)
                if condition == "called"
                else calls.heard(data, "report", sound, condition, number)
            )
        turns = hearer.turns(sound)
        counts[result := judged(hearer, said, turns)] += 1
        if verbose and result != "right":
            print(f"  {result}: {said}: {'; '.join(map(described, turns))}")
    results = ", ".join(f"{counts[result]} {result}" for result in ("right", "wrong", "asked", "missed"))
    print(f"{language} {condition:8} {part:7} of {counts.total()}: {results}", flush=True)


def uncalled(data: Path, hearer: Assistant, language: str) -> None:
    files = [file for part in scenes.PARTS for file, _ in recorded(data, language, part)]
    woke = sum(any(turn.record()["woke"] for turn in hearer.turns(read(file))) for file in files)
    print(f"{language}: {woke} of {len(files)} commands woke it with no wake phrase", flush=True)


def cost(data: Path, language: str) -> None:
    """A first recording alone shows what starting costs, which is then taken off."""
    files = [str(file) for part in scenes.PARTS for file, _ in recorded(data, language, part)]
    with NamedTemporaryFile("w", suffix=".yaml") as settings:
        print(f"language: {language}", file=settings, flush=True)
        command = [
            str(Path(sys.executable).with_name("assistant")),
            "replay",
            "--separate",
            "--config",
            settings.name,
        ]
        command += ["--home", str(Path(files[0]).with_name("home.yaml"))]
        used = []
        for some in (files[:1], files):
            with subprocess.Popen([*command, *some], stdout=subprocess.DEVNULL) as child:
                used.append(os.wait4(child.pid, 0)[2])
    first, whole = (each.ru_utime + each.ru_stime for each in used)
    print(
        f"{language}: {first:.1f} CPU seconds to start, "
        f"{1000 * (whole - first) / (len(files) - 1):.0f} ms for "
        f"each further command, and {used[1].ru_maxrss / 1024:.0f} MB at most",
        flush=True,
    )


def after_the_last_word(data: Path, hearer: Assistant, language: str) -> None:
    """The CPU time of one decoding of each command."""
    active_grammar, spent = hearer.runner.active_grammar(), []
    for file, _ in (each for part in scenes.PARTS for each in recorded(data, language, part)):
        sound, stream = read(file), hearer.recognisers[language].begin(active_grammar)
        stream.feed(sound[speech_span(sound)])
        started = time.process_time()
        stream.hear()
        spent.append(1000 * (time.process_time() - started))
    print(
        f"{language}: decoding takes {median(spent):.0f} ms of CPU, "
        f"and a tenth take {np.percentile(spent, 90):.0f} or more"
    )


def main() -> None:
    args = options(__doc__).parse_args()
    for language in SETS:
        with assistant(home=home(args.data, language), language=language) as hearer:
            for condition in ("close", "kitchen", "far")[: 1 if args.short or language == "en" else None]:
                for part in scenes.PARTS if condition == "close" else ("report",):
                    score(args.data, hearer, language, part, condition, verbose=args.verbose)
            after_the_last_word(args.data, hearer, language)
        if not args.short:
            with assistant(home=home(args.data, language), language=language, wake=scenes.WAKE) as hearer:
                score(args.data, hearer, language, "report", "called", verbose=args.verbose)
                uncalled(args.data, hearer, language)
            cost(args.data, language)


if __name__ == "__main__":
    main()
