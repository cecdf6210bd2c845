"""What hearing a language through Whisper costs, beside English, on the recordings of `commands`."""

import os
import subprocess
import time
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np

from assistant.audio.files import read
from benchmarks.accuracy.commands import SETS, home, recorded
from benchmarks.replays import assistant, options
from benchmarks.spans import speech_span
from benchmarks.tables import Table
from tests.running import ASSISTANT


def peak_megabytes(files: list[Path], language: str) -> float:
    """Of `assistant replay`, speaking its replies."""
    with NamedTemporaryFile("w", suffix=".yaml") as settings, NamedTemporaryFile(suffix=".wav") as reply:
        print(f"language: {language}", file=settings, flush=True)
        command = [*ASSISTANT, "replay", "--separate", "--config", settings.name, "--out", reply.name]
        command += ["--home", files[0].with_name("home.yaml"), *files]
        # A child starts with its parent's peak, so this is done before the parent loads anything.
        _, status, used = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert not status, command
    return used.ru_maxrss / 1024


def decoding(data: Path, files: list[Path], language: str) -> list[float]:
    """The CPU milliseconds of one decoding of each command."""
    with assistant(home=home(data, language), language=language) as hearer:
        active_grammar, spent = hearer.runner.active_grammar(), []
        for sound in map(read, files[:1] + files):
            stream = hearer.recognisers[language].begin(active_grammar)
            stream.feed(sound[speech_span(sound)])
            started = time.process_time()
            stream.hear()
            spent.append(1000 * (time.process_time() - started))
    return spent[1:]


def main() -> None:
    args = options(__doc__).parse_args()
    limit = 3 if args.short else 14
    files = {code: [file for file, _ in recorded(args.data, code, "report")][:limit] for code in SETS}
    peaks = {language: peak_megabytes(files[language], language) for language in SETS}
    table = Table("Language", "Decoding a command, median CPU ms", "90th percentile", "Peak memory, MB")
    for language, peak in peaks.items():
        figures = (*np.percentile(decoding(args.data, files[language], language), [50, 90]), peak)
        table.row(f"`{language}`", *(f"{figure:.0f}" for figure in figures))


if __name__ == "__main__":
    main()
