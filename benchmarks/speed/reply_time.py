"""From the end of speech to the first sound of the reply, at the virtual sound device, beside the peer.

Short commands go to the shipped apps and a home: the recordings that they answer, and others said by Piper.
Each is said twice, so a reply in its author's fixed words is first made and then cached. The peer is given
exactly those sentences and replies. The orders go to the barista alone. Also measured: the time to start,
the peak memory, the computation after the last word, and how often a reply is begun and then taken back.
"""

import json
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from assistant.audio.files import read
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE
from assistant.tools.home_assistant import stand_in
from benchmarks import peer
from benchmarks.replays import Assistant, assistant, options
from benchmarks.spans import speech_span
from benchmarks.speed.programs import started_program
from benchmarks.tables import Table, share
from tests.running import ASSISTANT, Running
from tests.virtual_device import VirtualDevice

RECORDED = ("whats-the-date.flac", "cancel-timer.flac", "pause-timer.flac", "cancel-all-timers.flac")
SPOKEN = (
    *("what time is it", "flip a coin", "roll a die", "what is seven times eight", "turn the volume up"),
    *("what is on my shopping list", "how much time is left", "what day is it tomorrow"),
    *("what alarms do i have", "what time is it in london", "what is playing", "what is the volume"),
    *("turn on the kitchen light", "turn off the kitchen light", "is the front door locked"),
    *("set a timer for ten minutes", "add milk to my shopping list"),
)
HOME = HOME_APP / stand_in.FILE


class Clip(NamedTuple):
    audio: np.ndarray
    ends: float
    """When its speech ends, in seconds."""
    text: str = ""


def clip(audio: np.ndarray, text: str = "") -> Clip:
    span = speech_span(audio)
    start = max(span.start - RATE // 2, 0)
    return Clip(audio[start : span.stop + RATE // 4], (span.stop - start) / RATE, text)


def short_commands(data: Path) -> list[Clip]:
    labels = json.loads((data / "home" / "labels.json").read_bytes())
    voices = load_voices(Settings(voices={"en": "en_US-john-medium"}), repeatable=True)
    spoken = [clip(np.pad(voices.whole(text, "en", RATE) / 2, RATE // 4), text) for text in SPOKEN]
    return [clip(read(data / "home" / name), labels[name]) for name in RECORDED] + spoken


def waits(device: VirtualDevice, program: Running, clips: Sequence[Clip]) -> Iterator[tuple[float, dict]]:
    """For each clip, the milliseconds to its reply, or NaN if there was none, and the turn's record."""
    for audio, ends, _ in clips:
        start = device.say(audio)
        sound, record = device.speaker.first_sound(start, timeout=8), {}
        device.speaker.quiet_for(0.7)
        with suppress(TimeoutError):
            record = program.record(timeout=0.1)
            while program.record(timeout=0):
                pass
        yield (sound - start - ends) * 1000 if sound else np.nan, record


def percentiles(times: Sequence[float]) -> tuple[str, str, str]:
    """The median, the 95th percentile, and how many were answered."""
    answered = [wait for wait in times if not np.isnan(wait)]
    median, slow = np.percentile(answered or [np.nan], [50, 95])
    return f"{median:.0f}", f"{slow:.0f}", f"{len(answered)} of {len(times)}"


def computation(ours: Assistant, clips: Sequence[Clip]) -> Iterator[float]:
    """The last partial, the dialogue and the first piece of a reply that is not cached, all on one core."""
    voices = load_voices(Settings())
    ours.turns(clips[0].audio)
    for audio, _, _ in clips:
        turn = ours.turns(audio)[0]
        if turn.say:
            began = time.process_time()
            next(voices.speak(turn.say[0].text, turn.say[0].lang))
            timings = turn.record()["timings"]
            yield timings["recognition"] + timings["dialogue"] + (time.process_time() - began) * 1000


def taken_back(ours: Assistant, recordings: Sequence[np.ndarray]) -> str:
    """A turn is replaced when the speaker goes on after its reply has begun."""
    return share(
        sum(any(turn.replaces for turn in ours.turns(audio)) for audio in recordings), len(recordings)
    )


def live(command: Sequence[object], clips: Sequence[Clip], cache: Path) -> tuple[list[float], list[str]]:
    """The reply times, and then the seconds to start and the peak memory."""
    with started_program(command, cache) as (device, program, started):
        times = [wait for wait, _ in waits(device, program, clips)]
        return times, [f"{started:.1f}", f"{program.status('VmHWM') / 1024:.0f}"]


def compare(
    table: Table, title: str, ours: Assistant, clips: list[Clip], grammar: dict, setup: list, rounds: int
) -> list[list[str]]:
    """Gives the footprints, ours and the peer's."""

    def row(name: str, mine: Sequence[float], theirs: Sequence[float]) -> None:
        ratio = np.nanmedian(mine) / np.nanmedian(theirs)
        table.row(name, *percentiles(mine), percentiles(theirs)[0], f"{ratio:.2f}")

    command = [*ASSISTANT, "run", "--json", "--no-wake", *setup]
    with TemporaryDirectory() as name:
        with started_program(command, cache := Path(name)):
            pass  # the first start fills the cache of grammars and embeddings
        mine, footprint = live(command, clips * rounds, cache)
        theirs, peers = live(peer.command(grammar, cache), clips, cache)
    row(title, mine, theirs)
    if rounds > 1:
        row(f"{title}, the first time, with no reply cached", mine[: len(clips)], theirs)
    heard = peer.hear(grammar, [clip.audio for clip in clips], speak=True)
    spent = list(computation(ours, clips))
    row(f"{title}: computation after the last word", spent, [1000 * result["cpu"] for result in heard])
    return [footprint, peers]


def main() -> None:
    args = options(__doc__).parse_args()
    commands = short_commands(args.data)[:: 3 if args.short else 1]
    paths = sorted((args.data / "orders").glob("*.flac"))[1::2]
    orders = [read(path) for path in paths[: 20 if args.short else 100]]
    folder = args.data.parent / "apps" / "barista"
    table = Table("Milliseconds", "Median", "95th percentile", "Answered", "The peer's median", "Ratio")
    with assistant(home=stand_in.StandInHome.read(HOME)) as shipped:
        replies = {clip.text: " ".join(s.text for s in shipped.typed(clip.text).say) for clip in commands}
        footprints = compare(
            table, "Short commands", shipped, commands, peer.grammar(replies), ["--home", HOME], rounds=2
        )
        at_home = taken_back(shipped, [read(path) for path in sorted((args.data / "home").glob("*.flac"))])
    with assistant(app=(folder / "app.yaml").read_text(encoding="utf-8")) as barista:
        timed = [clip(audio) for audio in orders[: 4 if args.short else 10]]
        compare(table, "Orders", barista, timed, peer.barista(folder), ["--app", folder], rounds=1)
        ordering = taken_back(barista, orders)
    table = Table("With the shipped apps and a home", "Ours", "The peer")
    for row in zip(("Start to listening, s", "Peak memory, MB"), *footprints, strict=True):
        table.row(*row)
    Table("Recordings by people", "Home commands", "Orders").row(
        "Replies begun and taken back", at_home, ordering
    )


if __name__ == "__main__":
    main()
