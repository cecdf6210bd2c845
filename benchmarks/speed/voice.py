"""Time to the first sound, and memory, of the English voice beside Piper's own class on the same model.

    python -m benchmarks.speed.voice [--short]

Each side runs in a fresh process. Memory is the growth of its peak from before the voice is loaded.
"""

import argparse
import re
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from assistant.speech.tts.voices import RATE, Voices, voice_file
from benchmarks.tables import Table

REPLIES = {
    "2 words": "Timer set.",
    "7 words": "It is eight thirty in the morning.",
    "20 words": "A big latte with soy milk and a bit of brown sugar will be ready for you in a minute.",
    "60 unpunctuated words": "apples and bread and milk and a dozen eggs and " * 6,
}


def ours(models):
    voices = Voices(models)
    voices.warm("en")
    return lambda text: voices.speak(text, "en")


def pipers(models):
    from piper import PiperVoice

    voice = PiperVoice.load(voice_file(models.find("voice", "en")))
    return lambda text: (chunk.audio_float_array for chunk in voice.synthesize(text))


def peak_megabytes():
    return int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


def measure(load, rounds):
    import onnxruntime  # noqa: F401  (the recogniser needs it anyway)

    before, began = peak_megabytes(), time.process_time()
    speak = load(Models(Settings().models))
    figures = {"Loading, CPU ms": 1000 * (time.process_time() - began)}
    seconds, start = 0, time.process_time()
    for name, text in REPLIES.items():
        walls = []
        for _ in range(rounds):
            wall = time.perf_counter()
            pieces = speak(text)
            samples = len(next(pieces))
            walls.append(1000 * (time.perf_counter() - wall))
            seconds += (samples + sum(map(len, pieces))) / RATE
        figures[f"First sound of {name}, ms"] = statistics.median(walls)
    figures["CPU ms per second of speech"] = 1000 * (time.process_time() - start) / seconds
    figures["Peak memory, MB"] = peak_megabytes() - before
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("data", nargs="?", help="not used")
    parser.add_argument("--short", action="store_true")
    rounds = 1 if parser.parse_args().short else 3
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        mine, theirs = pool.map(measure, [ours, pipers], [rounds] * 2)
    table = Table("The English voice", "Ours", "Piper's own class")
    for name in mine:
        table.row(name, f"{mine[name]:.0f}", f"{theirs[name]:.0f}")


if __name__ == "__main__":
    main()
