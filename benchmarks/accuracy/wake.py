"""The wake phrase: misses in kitchen noise, false wakes in five hours, and the CPU that waiting costs.

Everything is streamed through the pipeline, with the shipped apps and the barista, at the default settings.
The background is first sieved for all three words at once, and each minute that comes near one of them is
then replayed. The first run has Piper read for 110 minutes. The readings and the sieve's results are kept.
"""

import argparse
import hashlib
import inspect
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tqdm import tqdm

from assistant.audio.files import read
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.voice import frontend, wake_detector
from assistant.runtime.voice.replay import Replay
from assistant.speech.asr.recogniser import RATE
from assistant.speech.wake import spotter as spotters
from benchmarks import readings
from benchmarks.acoustics import in_living_room, level, with_noise
from benchmarks.spans import speech_span
from tests.room import recognisers

WORDS = {word: spotters.Keyword(word, ("hey", "okay")) for word in ("jarvis", "alexa", "computer")}
SNR_DB = 10
MINUTE = 60 * RATE
CACHE = Settings().cache / "benchmarks"


def watch(spotter, audio: np.ndarray) -> None:
    detector, history = wake_detector.WakeDetector(spotter, WORDS["computer"]), deque(maxlen=200)
    for frame in frontend.AudioFrontEnd().frames(audio, at=0):
        history.append(frame)
        detector.watch(history)


def wakes(replay: Replay, audio: np.ndarray) -> int:
    replay.start_afresh()
    return sum(turn.record()["woke"] for turn in replay.hear([audio]))


class Sieve:
    """Looks for all three words in one pass, and notes those that come anywhere near waking it."""

    def __init__(self, spotter):
        self._spotter = spotter
        self.near = set()

    def spot(self, audio, phrases, least):
        spots = self._spotter.spot(audio, list(WORDS.values()), least)
        self.near |= {word for word, spot in zip(WORDS, spots, strict=True) if spot.score >= least}
        return [spotters.ABSENT]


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


def false_wakes(replays: dict[str, Replay], data: Path, noise: np.ndarray, parts: int) -> None:
    spotter = recognisers().spotter("en", None)
    folder = CACHE / "wake" / hashlib.sha256(inspect.getsource(type(spotter)).encode()).hexdigest()[:12]
    folder.mkdir(parents=True, exist_ok=True)
    seconds, found = dict.fromkeys(WORDS, 0.0), {word: [] for word in WORDS}
    for kind, holds, audio in tqdm(background(data, noise, parts), "background", unit=" min", disable=None):
        kept = folder / hashlib.sha256(audio.tobytes()).hexdigest()[:16]
        if not kept.exists():
            watch(sieve := Sieve(spotter), audio)
            kept.write_text(" ".join(sieve.near))
        for word in WORDS.keys() - {holds}:
            seconds[word] += len(audio) / RATE
            if word in kept.read_text():
                found[word] += [kind] * wakes(replays[word], audio)
    for word, kinds in found.items():
        print(f"{word:9} {len(kinds)} false wakes in {seconds[word] / 3600:.2f} h", *kinds, sep="; ")


def misses(word: str, replay: Replay, data: Path, noise: np.ndarray, limit: int | None) -> None:
    rng, orders = np.random.default_rng(0), sorted((data / "orders").glob("*.flac"))
    clips = [read(path) for path in sorted((data / "wake" / word).glob("*.flac"))[:limit]]
    breaths = [in_one_breath(clip, read(order)) for clip, order in zip(clips, orders, strict=False)]
    alone, followed = (
        sum(not wakes(replay, with_noise(np.pad(clip, RATE), noise, SNR_DB, rng)) for clip in kind)
        for kind in (clips, breaths)
    )
    print(
        f"{word:9} missed {alone} of {len(clips)} at {SNR_DB} dB; {followed} with an order in the same breath"
    )


def in_one_breath(call: np.ndarray, order: np.ndarray) -> np.ndarray:
    call, order = call[: speech_span(call).stop], order[speech_span(order)]
    return np.concatenate([call, order * (level(call) / level(order)) ** 0.5])


def idle_cost(replay: Replay, data: Path, noise: np.ndarray) -> None:
    rooms = {
        "a quiet room": np.random.default_rng(0).normal(0, 0.001, MINUTE).astype(np.float32),
        "kitchen noise": noise[:MINUTE],
        "constant speech": read(next(readings.parts(data, CACHE / "readings", 1)))[: 2 * MINUTE],
    }
    for name, audio in rooms.items():
        started = time.process_time()
        wakes(replay, audio)
        share = (time.process_time() - started) / (len(audio) / RATE)
        print(f"waiting in {name}: {share:.2%} of a core, without the sound device", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="10 clips a word and 20 minutes of background")
    args = parser.parse_args()
    noise = read(args.data / "noise" / "kitchen.flac")
    print("Porcupine, as published: 2.7% missed at 10 dB, at one false wake in ten hours")
    with ExitStack() as stack:
        replays = {}
        for word in WORDS:
            settings = Settings(
                wake={"phrase": word},
                extra_apps=[args.data.parent / "apps" / "barista"],
                state=stack.enter_context(TemporaryDirectory()),
            )
            replays[word] = Replay(
                stack.enter_context(DialogueRunner(settings, ManualClock())), recognisers(), wake=True
            )
            misses(word, replays[word], args.data, noise, 10 if args.short else None)
        idle_cost(replays["jarvis"], args.data, noise)
        false_wakes(replays, args.data, noise, 1 if args.short else 22)


if __name__ == "__main__":
    main()
