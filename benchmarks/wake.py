"""The wake phrase: misses in kitchen noise, false wakes in five hours, and the CPU that waiting costs.

Everything is streamed through the voice loop's own ear and lookout, at the default sensitivity. The first
run has Piper read for 110 minutes, which takes ten. The scores of the background are kept until the code
that made them changes.
"""

import argparse
import hashlib
import inspect
import json
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from tqdm import tqdm

from assistant.audio.files import read
from assistant.runtime import ear, lookout
from assistant.runtime.settings import Settings
from assistant.speech import activity, wake
from assistant.speech.engines import Recognisers
from assistant.speech.recogniser import RATE
from benchmarks import readings
from benchmarks.acoustics import in_living_room, level, with_noise
from benchmarks.spans import speech_span

WORDS = {word: wake.Phrase(word, ("hey", "okay")) for word in ("jarvis", "alexa", "computer")}
SNR_DB = 10
MINUTE = 60 * RATE
CACHE = Settings().cache / "benchmarks"


def calls(watcher: lookout.Lookout, audio: np.ndarray) -> int:
    recent = deque(maxlen=200)
    watcher.reset()
    found = 0
    for frame in ear.Ear().frames(audio, at=0):
        recent.append(frame)
        found += watcher.watch(recent) is not None
    return found


class Scorekeeper:
    """Scores each window for all three words in one pass, and never wakes. So it counts every close call."""

    def __init__(self, spotter):
        self._spotter = spotter
        self.scores = []

    def spot(self, audio, phrases, least):
        spots = self._spotter.spot(audio, list(WORDS.values()), least)
        self.scores += [(word, s.score) for word, s in zip(WORDS, spots, strict=True) if s is not wake.ABSENT]
        return [wake.ABSENT]


def background(data: Path, noise: np.ndarray, parts: int) -> Iterator[tuple[str, str, np.ndarray]]:
    """Stretches of about a minute: a kind, the wake word that they do hold if any, and the sound."""
    rng = np.random.default_rng(1)

    def minutes(paths):
        sound = np.concatenate([read(path) for path in paths])
        return np.array_split(sound, -(-len(sound) // MINUTE))

    for path in readings.parts(data, CACHE / "readings", parts):
        stretches = minutes([path])
        for stretch, talker in zip(stretches, stretches[1:] + stretches[:1], strict=True):
            yield "Piper in kitchen noise", "", with_noise(stretch, noise, SNR_DB, rng)
            yield "Piper in a living room", "", in_living_room(stretch, np.tile(talker, 2), rng)
    for stretch in minutes(sorted((data / "orders").glob("*.flac"))[: parts * 14]):
        yield "orders", "", stretch
        yield "orders in kitchen noise", "", with_noise(stretch, noise, SNR_DB, rng)
    for word in WORDS:
        for stretch in minutes(sorted((data / "wake" / word).glob("*.flac"))[: parts * 5]):
            yield "the other words", word, with_noise(stretch, noise, SNR_DB, rng)
    for gain in (0.1, 0.3, 1, 3):
        yield "kitchen noise", "", (noise * gain).clip(-1, 1)


def false_wakes(spotter, data: Path, noise: np.ndarray, parts: int) -> None:
    code = "".join(map(inspect.getsource, (ear, lookout, activity, wake)))
    folder = CACHE / "wake" / hashlib.sha256(code.encode()).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    seconds, scores = dict.fromkeys(WORDS, 0.0), {word: [] for word in WORDS}
    for kind, holds, audio in tqdm(background(data, noise, parts), "background", unit=" min", disable=None):
        kept = folder / hashlib.sha256(audio.tobytes()).hexdigest()[:16]
        if not kept.exists():
            keeper = Scorekeeper(spotter)
            calls(lookout.Lookout(keeper, WORDS["computer"]), audio)
            kept.write_text(json.dumps(keeper.scores))
        for word in WORDS.keys() - {holds}:
            seconds[word] += len(audio) / RATE
            scores[word] += [(score, kind) for name, score in json.loads(kept.read_text()) if name == word]
    for word, found in scores.items():
        closest = ", ".join(f"{score:+.1f} ({kind})" for score, kind in sorted(found, reverse=True)[:3])
        count = sum(score >= 0 for score, _ in found)
        print(f"{word:9} {count} false wakes in {seconds[word] / 3600:.2f} h; highest scores: {closest}")


def misses(spotter, data: Path, noise: np.ndarray, limit: int | None) -> None:
    orders = sorted((data / "orders").glob("*.flac"))
    for word, phrase in WORDS.items():
        watcher, rng = lookout.Lookout(spotter, phrase), np.random.default_rng(0)
        clips = [read(path) for path in sorted((data / "wake" / word).glob("*.flac"))[:limit]]
        breaths = [in_one_breath(clip, read(order)) for clip, order in zip(clips, orders, strict=False)]
        alone, followed = (
            sum(not calls(watcher, with_noise(np.pad(clip, RATE), noise, SNR_DB, rng)) for clip in kind)
            for kind in (clips, breaths)
        )
        print(f"{word:9} missed {alone} of {len(clips)} at {SNR_DB} dB;", end=" ")
        print(f"{followed} with an order straight after it", flush=True)


def in_one_breath(call: np.ndarray, order: np.ndarray) -> np.ndarray:
    call, order = call[: speech_span(call).stop], order[speech_span(order).start :]
    return np.concatenate([call, order[: 2 * RATE] * (level(call) / level(order)) ** 0.5])


def idle_cost(spotter, data: Path, noise: np.ndarray) -> None:
    rooms = {
        "a quiet room": np.random.default_rng(0).normal(0, 0.001, MINUTE).astype(np.float32),
        "kitchen noise": noise[:MINUTE],
        "constant speech": read(next(readings.parts(data, CACHE / "readings", 1)))[: 2 * MINUTE],
    }
    for name, audio in rooms.items():
        started = time.process_time()
        calls(lookout.Lookout(spotter, WORDS["jarvis"]), audio)
        share = (time.process_time() - started) / (len(audio) / RATE)
        print(f"waiting in {name}: {share:.2%} of a core, without the sound device", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="20 clips a word and 20 minutes of background")
    args = parser.parse_args()
    noise = read(args.data / "noise" / "kitchen.flac")
    spotter = wake.spotter_for(Recognisers(Settings().models, {}), "en", None)
    print("Porcupine, as published: 2.7% missed at 10 dB, at one false wake in ten hours")
    misses(spotter, args.data, noise, 20 if args.short else None)
    idle_cost(spotter, args.data, noise)
    false_wakes(spotter, args.data, noise, 1 if args.short else 22)


if __name__ == "__main__":
    main()
