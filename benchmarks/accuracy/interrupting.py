"""How often "stop" and the wake phrase cut a reply whose echo is as loud as they are, in a simulated room.

"Stop" is said by two Piper voices at many speeds and pitches; the wake phrase is from the recordings.
The baseline is the same without echo cancellation. Each room first hears one whole reply.
"""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soxr

from assistant.audio.files import read
from assistant.dialogue.events import UserUtterance
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE
from benchmarks.acoustics import level
from benchmarks.spans import speech_span
from benchmarks.tables import Table
from tests.room import APP, Room, spoken, trimmed

VOICES = ("en_US-ljspeech-medium", "en_US-john-medium")
ECHO = 0.5
WITHIN_SECONDS = 1.0
CONDITIONS = {
    "With one clock": (True, 0.0),
    "With clocks 100 ppm apart": (True, 100e-6),
    "Without echo cancellation": (False, 0.0),
}


def stops(count: int) -> list[np.ndarray]:
    rng = np.random.default_rng(0)
    voices = [load_voices(Settings(voices={"en": name})) for name in VOICES]
    said = (voices[n % 2].whole(("Stop!", "Stop.")[n // 2 % 2], "en", RATE) for n in range(count))
    return [trimmed(soxr.resample(word, RATE * rng.uniform(0.9, 1.1), RATE)) for word in said]


def cuts(words: list[np.ndarray], *, cancel: bool, drift: float) -> int:
    rng, done = np.random.default_rng(0), 0
    with TemporaryDirectory() as state:
        changes = {"audio": {"echo_cancellation": cancel}, "volume": {"initial": 100}, "meaning": False}
        with Room(Settings(apps=[APP], state=state, **changes), echo=ECHO, drift=drift) as room:
            room.runner.post(UserUtterance("tell me a story"))
            room.hear_out()
            # `spoken` is at half the mixer's level.
            echo = level(spoken(room.turns[0].say[0].text) * 2 * ECHO)
            for word in words:
                room.say(1)
                room.runner.post(UserUtterance("tell me a story"))
                room.say(float(rng.uniform(0.5, 4)))
                assert room.mixer.busy("speech"), "the reply cut itself"
                room.say(word * (echo / level(word)) ** 0.5, WITHIN_SECONDS)
                done += not room.mixer.busy("speech")
                room.mixer.stop()
                room.pipeline.reset()
    return done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="10 tries instead of 30")
    args = parser.parse_args()
    count = 10 if args.short else 30
    calls = [read(path) for path in sorted((args.data / "wake" / "jarvis").glob("*.flac"))[:count]]
    words = {"stop": stops(count), "Jarvis": [call[speech_span(call)] for call in calls]}
    table = Table(f"Replies cut, of {count}", *CONDITIONS)
    for name, said in words.items():
        table.row(
            f'"{name}"', *(cuts(said, cancel=cancel, drift=drift) for cancel, drift in CONDITIONS.values())
        )


if __name__ == "__main__":
    main()
