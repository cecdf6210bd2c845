"""Home commands in French, Spanish and German, through the whole loop with only `language` set.

A command is right if it does what its words do when typed, which may be to ask for a yes. It is wrong if
anything else is done. The confidence was fitted on every other recording, so the halves are counted apart.
"""

import json
from collections import Counter
from pathlib import Path

import numpy as np

from assistant.audio.files import read
from assistant.dialogue.events import TurnResult
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.tools.home_assistant.stand_in import StandInHome
from benchmarks import calls, scenes
from benchmarks.replays import Assistant, assistant, described, options
from benchmarks.spans import speech_span
from benchmarks.tables import Table

SETS = {"fr": "fr-human", "es": "es-synthetic", "de": "de-synthetic", "en": "en-synthetic"}
COLUMNS = {
    ("report", "close"): "Close by",
    ("fit", "close"): "The fitted half, close by",
    ("report", "kitchen"): "Kitchen noise at 10 dB",
    ("report", "far"): "3 m, quiet",
}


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


def score(data: Path, hearer: Assistant, language: str, part: str, condition: str, *, verbose: bool) -> str:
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
    return f"{counts['right']} of {counts.total()} ({counts['wrong']})"


def uncalled(data: Path, hearer: Assistant, language: str) -> str:
    files = [file for part in scenes.PARTS for file, _ in recorded(data, language, part)]
    woke = sum(any(turn.record()["woke"] for turn in hearer.turns(read(file))) for file in files)
    return f"{woke} of {len(files)}"


def main() -> None:
    args = options(__doc__).parse_args()
    table = Table("Right (and wrong)", *COLUMNS.values(), "After the wake phrase", "Woke it without one")
    for language in "fr", "es", "de":
        with assistant(home=home(args.data, language), language=language) as hearer:
            columns = list(COLUMNS)[: 1 if args.short else None]
            cells = [score(args.data, hearer, language, *each, verbose=args.verbose) for each in columns]
        if not args.short:
            with assistant(home=home(args.data, language), language=language, wake=scenes.WAKE) as hearer:
                cells.append(score(args.data, hearer, language, "report", "called", verbose=args.verbose))
                cells.append(uncalled(args.data, hearer, language))
        table.row(f"`{SETS[language]}`", *cells)


if __name__ == "__main__":
    main()
