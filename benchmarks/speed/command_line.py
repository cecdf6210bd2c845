"""The wall-clock time of each command that ends by itself, with its caches filled, beside a bare start."""

import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.runtime.assembly import SHIPPED_APPS
from benchmarks.replays import options
from benchmarks.speed.reply_time import HOME
from benchmarks.tables import Table
from tests.running import ASSISTANT

REQUESTS = ("what time is it", "turn on the kitchen light", "no the sofa lamp", "undo that", "how tall is K2")


def seconds(command: list, typed: str, folder: str, rounds: int) -> float:
    """The least of some runs, after one that fills the caches."""
    own = dict.fromkeys(("CACHE_DIRECTORY", "STATE_DIRECTORY", "CONFIGURATION_DIRECTORY"), folder)
    times = []
    for _ in range(1 + rounds):
        began = time.monotonic()
        subprocess.run(command, input=typed, text=True, env=os.environ | own, check=True, capture_output=True)
        times.append(time.monotonic() - began)
    return min(times[1:])


def main() -> None:
    args = options(__doc__).parse_args()
    recordings = sorted((args.data / "home").glob("*.flac"))
    with TemporaryDirectory() as folder:
        Path(folder, "de.yaml").write_text("language: de")
        Path(folder, "it.yaml").write_text("language: it")
        runs = {
            "`--help`": (["--help"], ""),
            "`chat`, one request": (["chat"], REQUESTS[0]),
            "`chat`, one request, with a home": (["chat", "--home", HOME], REQUESTS[1]),
            "`chat`, 500 requests, with a home": (["chat", "--home", HOME], "\n".join(REQUESTS * 100)),
            "`chat`, one request in German": (["chat", "--config", f"{folder}/de.yaml"], "wie spät ist es"),
            "`chat`, one request in Italian": (["chat", "--config", f"{folder}/it.yaml"], "che ore sono"),
            "`check`, all the shipped apps": (["check"], ""),
            "`test`, the timers app": (["test", SHIPPED_APPS / "timers"], ""),
            "`memory`": (["memory"], ""),
            "`replay`, one recording": (["replay", recordings[0]], ""),
            f"`replay`, {len(recordings)} recordings": (["replay", "--separate", *recordings], ""),
        }
        table = Table("Command", "Seconds")
        baseline = seconds([sys.executable, "-c", "import numpy, onnxruntime"], "", folder, 2)
        table.row("Python, importing NumPy and ONNX Runtime", f"{baseline:.2f}")
        for title, (arguments, typed) in runs.items():
            table.row(
                title, f"{seconds([*ASSISTANT, *arguments], typed, folder, 1 if args.short else 2):.2f}"
            )


if __name__ == "__main__":
    main()
