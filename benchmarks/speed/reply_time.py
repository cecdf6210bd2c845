"""From the end of speech to the first sound of the reply, at the virtual sound device, beside the peer.

Short commands go to the shipped apps: the home recordings that they answer, and others said by Piper. Each
is said twice, so a reply in its author's fixed words is first made and then cached. The peer is given
exactly those sentences and replies. The orders go to the barista alone. Also measured: the time to start,
the peak memory, the CPU spent waiting, and the computation after the last word.
"""

import json
import os
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np

from assistant.audio.files import read
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings
from assistant.speech.asr.recogniser import RATE
from benchmarks import peer
from benchmarks.acoustics import with_noise
from benchmarks.replays import Assistant, assistant, options
from benchmarks.spans import speech_span
from tests.running import ASSISTANT, Running
from tests.virtual_device import VirtualDevice

RECORDED = ("whats-the-date.flac", "cancel-timer.flac", "pause-timer.flac", "cancel-all-timers.flac")
SPOKEN = (
    *("what time is it", "flip a coin", "roll a die", "what is seven times eight", "turn the volume up"),
    *("what is on my shopping list", "how much time is left", "what day is it tomorrow"),
    *("what alarms do i have", "what time is it in london", "what is playing", "what is the volume"),
)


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


@contextmanager
def started_program(command: Sequence[object], cache: Path) -> Iterator[tuple[VirtualDevice, Running, float]]:
    with VirtualDevice() as device, TemporaryDirectory() as scratch:
        folders = {
            "CACHE_DIRECTORY": str(cache),
            "STATE_DIRECTORY": scratch,
            "CONFIGURATION_DIRECTORY": scratch,
        }
        began = time.monotonic()
        with Running(command, device.environment | folders) as program:
            program.await_log("Listening")
            started = time.monotonic() - began
            while cpu_share(program, 1) > 0.1:  # it is still loading what it does not need at once
                pass
            yield device, program, started


def cpu_share(program: Running, seconds: float) -> float:
    def used() -> float:
        fields = Path(f"/proc/{program.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds


def waits(device: VirtualDevice, program: Running, clips: Sequence[Clip]) -> Iterator[tuple[float, dict]]:
    """For each clip, the milliseconds to its reply, or NaN if there was none, and the turn's record."""
    for audio, ends, _ in clips:
        start = device.say(audio)
        sound, record = device.speaker.first_sound(start, timeout=8), {}
        device.speaker.quiet_for(1)
        with suppress(TimeoutError):
            record = program.record(timeout=0.1)
            while program.record(timeout=0):
                pass
        yield (sound - start - ends) * 1000 if sound else np.nan, record


def report(title: str, times: Sequence[float]) -> None:
    answered = [wait for wait in times if not np.isnan(wait)]
    median, slow = np.percentile(answered or [np.nan], [50, 95])
    print(
        f"{title:42} median {median:5.0f} ms, 95% {slow:5.0f} ms ({len(answered)} of {len(times)})",
        flush=True,
    )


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


def cut_short(barista: Assistant, data: Path, orders: Sequence[np.ndarray]) -> None:
    noise, rng = read(data / "noise" / "kitchen.flac"), np.random.default_rng(0)
    for snr in (None, 6):
        cut = 0
        for audio in orders:
            ends = speech_span(audio).stop / RATE
            turns = barista.turns(audio if snr is None else with_noise(audio, noise, snr, rng))
            barista.typed("")  # puts the clock back to the start of the recording
            heard_to = [
                turn.cause.at - barista.runner.clock.time() for turn in turns if turn.outcome == "done"
            ]
            cut += bool(heard_to) and heard_to[0] < ends - 0.2
        print(f"orders cut short, {f'at {snr} dB' if snr else 'clean'}: {cut} of {len(orders)}", flush=True)


def compare(
    title: str, ours: Assistant, clips: list[Clip], grammar: dict, app: list[object], cache: Path
) -> None:
    rounds = clips if app else clips * 2
    command = [*ASSISTANT, "run", "--json", *app]
    with started_program([*command, "--no-wake"], cache) as (device, program, _):
        results = list(waits(device, program, rounds))
        peak = program.status("VmHWM")
    report(f"{title}", [wait for wait, _ in results])
    if not app:
        said = [
            (clip, [line["text"] for line in r.get("say", ())])
            for clip, (_, r) in zip(rounds, results, strict=True)
        ]
        cached = [
            any(earlier == say for _, earlier in said[:at]) and ours.typed(clip.text).say[0].fixed
            for at, (clip, say) in enumerate(said)
        ]
        for name, wanted in (("  cached replies", True), ("  uncached replies", False)):
            report(name, [wait for (wait, _), kind in zip(results, cached, strict=True) if kind == wanted])
        closed = [r.get("timings", {}).get("closing_silence", 1e9) < 150 for _, r in results]
        for name, wanted in (("  sentences that cannot go on", True), ("  those that can", False)):
            report(name, [wait for (wait, _), kind in zip(results, closed, strict=True) if kind == wanted])
    with started_program(command, cache) as (_, program, started):
        idle = cpu_share(program, 10)
    print(f"  listening after {started:.2f} s; peak {peak / 1024:.0f} MB; waiting takes {idle:.1%} of a core")
    with started_program(peer.command(grammar, cache), cache) as (device, program, started):
        report("  the peer", [wait for wait, _ in waits(device, program, clips)])
        print(f"  the peer: listening after {started:.2f} s; peak {program.status('VmHWM') / 1024:.0f} MB")
    report("  computation after the last word", list(computation(ours, clips)))
    heard = peer.hear(grammar, [clip.audio for clip in clips], speak=True)
    report("  the peer's", [1000 * result["cpu"] for result in heard])


def main() -> None:
    args = options(__doc__).parse_args()
    commands = short_commands(args.data)[:: 3 if args.short else 1]
    orders = [
        read(path) for path in sorted((args.data / "orders").glob("*.flac"))[: 20 if args.short else 150]
    ]
    folder = args.data.parent / "apps" / "barista"
    with TemporaryDirectory() as cache:
        with assistant() as shipped:
            replies = {clip.text: " ".join(s.text for s in shipped.typed(clip.text).say) for clip in commands}
            compare("short commands", shipped, commands, peer.grammar(replies), [], Path(cache))
        with assistant(app=(folder / "app.yaml").read_text(encoding="utf-8")) as barista:
            timed = [clip(audio) for audio in orders[: 5 if args.short else 14]]
            compare("orders", barista, timed, peer.barista(folder), ["--app", folder], Path(cache))
            cut_short(barista, args.data, orders)


if __name__ == "__main__":
    main()
