"""The wake phrase: misses in noise and across a room, and false wakes.

Everything is streamed through the pipeline, with the shipped apps, at the default settings, on the recordings
that nothing was fitted to. The background is first sieved for all the phrases at once, and each minute that
comes near one of them is then replayed.
"""

from collections import deque
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

from tqdm import tqdm

from assistant.audio.files import read
from assistant.runtime.voice.frontend import AudioFrontEnd
from assistant.runtime.voice.wake_detector import BENEFIT_OF_DOUBT, WakeDetector
from assistant.speech.asr.recogniser import RATE, Samples
from assistant.speech.wake.spotter import ABSENT, Keyword
from benchmarks import calls, scenes
from benchmarks.replays import Assistant, assistant, options
from benchmarks.tables import Table
from tests.room import recognisers

RECORDED = ("jarvis", "alexa", "computer")
"""Nothing was fitted to the last."""
OTHERS = ("cordelia", "hey marvin", "magic lantern", "barnaby", "okay robot", "pineapple", "hey rhasspy")
KEYWORDS = [Keyword(text, ("hey", "okay")) for text in (*RECORDED, *OTHERS)]
MINUTE = 60 * RATE
TITLES = {
    "kitchen": "Kitchen noise at 10 dB",
    "far": "3 m, quiet",
    "tv1": "3 m, television",
    "tv4": "The same, four microphones",
}


@cache
def _spotter():
    return recognisers().spotter("en", None)


def wakes(hearer: Assistant, audio: Samples) -> int:
    return sum(turn.record()["woke"] for turn in hearer.turns(audio))


def misses(data: Path, word: str, conditions: list[str], limit: int | None) -> Iterator[str]:
    clips = [read(path) for path in scenes.calls(data, word, "report")[:limit]]
    with assistant(wake=word) as hearer:
        for condition in conditions:
            sounds = (calls.heard(data, "report", clip, condition, n) for n, clip in enumerate(clips))
            yield f"{sum(not wakes(hearer, sound) for sound in sounds)} of {len(clips)}"


class Sieve:
    """Looks for all the phrases in one pass, and notes those that come anywhere near waking it."""

    def __init__(self, audio: Samples) -> None:
        self.near: set[str] = set()
        detector, history = WakeDetector(self, KEYWORDS[-1]), deque(maxlen=200)
        for frame in AudioFrontEnd().frames(audio, at=0):
            history.append(frame)
            detector.watch(history)

    def spot(self, audio, _):
        found = zip(KEYWORDS, _spotter().spot(audio, KEYWORDS), strict=True)
        self.near |= {keyword.text for keyword, spot in found if spot.score >= -BENEFIT_OF_DOUBT}
        return [ABSENT]


def false_wakes(data: Path, minutes: int | None) -> None:
    near, length = {keyword.text: [] for keyword in KEYWORDS}, 0
    for kind, audio in tqdm(islice(calls.background(data, "report"), minutes), unit=" min", disable=None):
        length += len(audio)
        for text in Sieve(audio).near:
            near[text].append((kind, audio))
    woken = []
    for text, stretches in near.items():
        with assistant(wake=text) as hearer:
            woken += [f'"{text}" in {kind}' for kind, audio in stretches for _ in range(wakes(hearer, audio))]
    table = Table("Hours of sound", "Phrases listened for", "False wakes", "Which")
    table.row(f"{length / 60 / MINUTE:.2f}", len(KEYWORDS), len(woken), "; ".join(woken))


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--only", choices=("misses", "false"))
    parser.add_argument("--conditions", nargs="+", choices=calls.CONDITIONS, default=calls.CONDITIONS)
    args = parser.parse_args()
    if args.only in (None, "misses"):
        table = Table("Missed", *(TITLES[condition] for condition in args.conditions))
        for word in RECORDED:
            table.row(word.title(), *misses(args.data, word, args.conditions, 5 if args.short else None))
    if args.only in (None, "false"):
        false_wakes(args.data, 5 if args.short else None)


if __name__ == "__main__":
    main()
