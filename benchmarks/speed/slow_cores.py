"""Reply time and gaps in the sound with the process held to a fifth of each core, as a stand-in for a Pi 4.

The process is stopped for eight of every ten milliseconds. The short commands are those of `reply_time`.
The music is a steady chord, which comes back into the microphone, while a question is asked over it.
"""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import soundfile
from numpy.lib.stride_tricks import sliding_window_view

from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks.replays import options
from benchmarks.speed.programs import started_program
from benchmarks.speed.reply_time import HOME, Clip, percentiles, short_commands, waits
from benchmarks.tables import Table
from tests.room import speech
from tests.running import ASSISTANT, Running

PERIOD = 0.01
MUSIC_SECONDS = 12


@contextmanager
def held(program: Running, share: float) -> Iterator[None]:
    done = threading.Event()

    def hold() -> None:
        while share < 1 and not done.is_set():
            began = time.monotonic()
            program.process.send_signal(signal.SIGCONT)
            time.sleep(PERIOD * share)
            program.process.send_signal(signal.SIGSTOP)
            time.sleep(min(time.monotonic() - began, PERIOD) * (1 / share - 1))  # a sleep may overshoot
        program.process.send_signal(signal.SIGCONT)

    (holder := threading.Thread(target=hold)).start()
    try:
        yield
    finally:
        done.set()
        holder.join()


def gaps(sound: Samples) -> int:
    """How often a sound breaks off into 5 ms of digital silence and later goes on. A pause fades first."""
    sound, length = np.trim_zeros(sound), RATE // 200
    if len(sound) < length:
        return 0
    silent = ~sliding_window_view(sound, length).any(axis=1)
    starts = np.flatnonzero(silent[1:] & ~silent[:-1]) + 1
    return sum(np.abs(sound[max(at - length, 0) : at]).max() > 0.003 for at in starts)


def replies(clips: list[Clip], cache: Path, share: float) -> list[str]:
    command = [*ASSISTANT, "run", "--json", "--no-wake", "--home", HOME]
    with started_program(command, cache) as (device, program, _), held(program, share):
        times, broken, began = [], 0, time.monotonic()
        for wait, _ in waits(device, program, clips):
            times.append(wait)
            broken += bool(gaps(device.speaker.between(began)))
            began = time.monotonic()
    return [*percentiles(times), str(broken)]


def music(cache: Path, share: float) -> int:
    with TemporaryDirectory() as name:
        at = np.arange(60 * 44_100) / 44_100
        chord = sum(np.sin(2 * np.pi * pitch * at) for pitch in (220, 277, 330)) / 8
        soundfile.write(Path(name, "chord.flac"), chord, 44_100)
        (settings := Path(name, "settings.yaml")).write_text(f"music: {name}")
        command = [*ASSISTANT, "run", "--json", "--config", settings]
        with started_program(command, cache, echo=0.2) as (device, program, _), held(program, share):
            device.say(speech(0.3, "Jarvis, play some music."))
            assert program.record()["app"] == "music"
            time.sleep(4)
            began = time.monotonic()
            device.say(speech(0.3, "Jarvis, what time is it?"))
            device.speaker.reach(began + MUSIC_SECONDS)
            sound = device.speaker.between(began)
            assert sound[-RATE:].any(), "the music stopped"
            return gaps(sound)


def main() -> None:
    args = options(__doc__).parse_args()
    clips = short_commands(args.data)[:: 5 if args.short else 2]
    times = ("Median reply, ms", "95th percentile", "Answered")
    table = Table("Share of each core", *times, "Replies with a gap", f"Gaps in {MUSIC_SECONDS} s of music")
    for title, share in ("All", 1), ("A fifth", 0.2):
        with TemporaryDirectory() as cache:
            table.row(title, *replies(clips, Path(cache), share), music(Path(cache), share))


if __name__ == "__main__":
    main()
