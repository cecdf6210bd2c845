"""A thousand spoken turns through one voice loop, replies included: nothing may grow.

The baseline is the same process after its first hundred turns.
"""

import os
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from assistant.cli.replay import replaying
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from benchmarks.replays import options
from benchmarks.tables import Table
from tests.room import speech

TURNS = (
    "Jarvis, what time is it?",
    "Jarvis, set a timer.",
    "Two minutes.",
    "Jarvis, add milk to my shopping list.",
    "Jarvis, flip a coin.",
    "Jarvis, cancel the timer.",
    "Jarvis, remove milk from my shopping list.",
    "Jarvis, the weather was lovely.",
    "Nobody is talking to it.",
    "Jarvis, what is seven times eight?",
)


def usage() -> dict[str, float]:
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    counts = {
        name: len(list(Path("/proc/self", folder).iterdir()))
        for name, folder in (("threads", "task"), ("files", "fd"))
    }
    return {"MB": pages * os.sysconf("SC_PAGE_SIZE") / 2**20, **counts}


def main() -> None:
    count = 200 if options(__doc__).parse_args().short else 1000
    recordings, acted = [speech(0.3, text) for text in TURNS], 0
    with TemporaryDirectory() as scratch:
        settings = Settings(state=scratch, cache=scratch)
        with replaying(
            settings, None, (load_voices(settings), Path(scratch, "reply.wav")), wake=True
        ) as replay:
            for number, audio in enumerate(
                tqdm(islice(cycle(recordings), count), total=count, disable=None), 1
            ):
                acted += any(turn.outcome == "done" for turn in replay.hear([audio]))
                if number == 100:
                    early = usage()
            late = usage()
    print(f"{acted} of {count} recordings ran a plan")
    table = Table("Spoken turns", "Memory, MB", "Threads", "Open files")
    for number, used in (100, early), (count, late):
        table.row(number, *(f"{figure:.0f}" for figure in used.values()))


if __name__ == "__main__":
    main()
