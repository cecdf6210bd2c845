"""The share of a core that waiting for the wake phrase takes, with the shipped apps."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks import scenes
from benchmarks.replays import Assistant, assistant, options
from benchmarks.speed.programs import cpu_share, started_program
from benchmarks.tables import Table
from tests.running import ASSISTANT


def replayed(hearer: Assistant, audio: Samples) -> str:
    started = time.process_time()
    hearer.turns(audio)
    return f"{(time.process_time() - started) * RATE / len(audio):.2%}"


def main() -> None:
    args = options(__doc__).parse_args()
    seconds, rng = 15 if args.short else 40, np.random.default_rng(0)
    talk = scenes.television(args.data, "report", seconds * RATE, rng)
    rooms = {
        "A quiet room": rng.normal(0, 0.001, (seconds * RATE, 4)).astype(np.float32),
        "Constant speech": scenes.room_of("report", 0).heard(talk, rng),
    }
    table = Table("Share of a core", "One microphone", "Four")
    with assistant(wake=scenes.WAKE) as hearer:
        for name, audio in rooms.items():
            table.row(f"{name}, without the sound device", *(replayed(hearer, audio[:, :n]) for n in (1, 4)))
    with TemporaryDirectory() as cache, started_program([*ASSISTANT, "run"], Path(cache)) as (_, program, _):
        table.row(
            "Silence, the whole process on the virtual device", f"{cpu_share(program, seconds / 3):.2%}"
        )


if __name__ == "__main__":
    main()
