"""Eight Wyoming clients at once against `assistant serve`, beside the same requests from one client alone.

Each client does what Home Assistant does: it streams a recording to speech-to-text as fast as it was spoken,
with 0.7 s of silence after it, then connects again and gives the transcript to handle. A conversation has two
turns, a recorded coffee order and a recorded digit as the answer to "Which table?", so all are open together.

    python -m benchmarks.speed.wyoming [DATA_DIR] [--short]
"""

import argparse
import asyncio
import json
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import yaml
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient

from assistant.audio import files
from assistant.speech.asr.recogniser import RATE
from benchmarks.tables import Table

CLIENTS = 8
CHUNK = 512
CLOSING_SILENCE = 0.7
DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
BELIEFS = ("drink", "size", "roast", "shots", "milk", "sugar", "table")


@dataclass(frozen=True)
class Script:
    name: str
    clips: tuple[Path, ...]
    """The order, the answer, and the same speaker's other take in case the question is asked again."""
    order: tuple[str, ...]
    answer: tuple[str, ...]
    """Patterns that a right reading back of each must hold."""
    right: str


@dataclass
class Result:
    reply: str
    waits: list[float]
    """For each turn, the seconds from the end of the audio to the reply."""
    confirmations: int


def scripts(data: Path, count: int) -> list[Script]:
    """No two have the same order, and none of eight in a row the same table."""
    labels = json.loads((data / "orders" / "labels.json").read_bytes())
    rng, found = random.Random(0), []
    for number, name in enumerate(rng.sample(sorted(labels), count)):
        digit = rng.choice(sorted((data / "digits").glob(f"{number % 10}_*")))
        takes = sorted(digit.parent.glob(f"{digit.stem.rpartition('_')[0]}_*"), key=digit.__ne__)
        wanted = labels[name] | {"table": number % 10}
        right = "/".join(str(wanted.get(belief, "")) for belief in BELIEFS)
        answer = (f"{number % 10}|{DIGITS[number % 10]}",)
        clips = (data / "orders" / name, *takes[:2])
        found.append(Script(name, clips, tuple(labels[name].values()), answer, right))
    return found


@contextmanager
def served(data: Path) -> Iterator[tuple[int, int]]:
    """The barista, asking for a table and reading back every belief. Gives the port and the process ID."""
    app = yaml.safe_load((data.parent / "apps" / "barista" / "app.yaml").read_bytes())
    app["plans"]["order"] |= {
        "beliefs": {"table": {"class": "number", "need": "required", "prompts": ["Which table?"]}},
        "tasks": [{"say": "/".join(f"{{{{ {belief} }}}}" for belief in BELIEFS)}],
    }
    with TemporaryDirectory() as scratch:
        (folder := Path(scratch, "barista")).mkdir()
        (folder / "app.yaml").write_text(yaml.safe_dump(app, sort_keys=False))
        (settings := Path(scratch, "settings.yaml")).touch()
        options = ["--wyoming", "0", "--app", folder, "--state", scratch, "--config", settings]
        with subprocess.Popen(
            [sys.executable, "-m", "assistant", "serve", *options], stderr=subprocess.PIPE, text=True
        ) as process:
            try:
                for line in process.stderr:
                    if found := re.match(r"Wyoming: .*:(\d+)", line):
                        break
                    sys.stderr.write(line)
                else:
                    sys.exit(1)
                yield int(found[1]), process.pid
            finally:
                process.terminate()
                shutil.copyfileobj(process.stderr, sys.stderr)


async def turn(port: int, conversation: str, clip: Path) -> tuple[dict, float]:
    samples = np.pad(files.read(clip), (int(0.3 * RATE), int(CLOSING_SILENCE * RATE)))
    pcm = (samples * 32767).astype("<i2")
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Transcribe(language="en").event())
        await client.write_event(AudioStart(RATE, 2, 1).event())
        began = time.perf_counter()
        for at in range(0, len(pcm), CHUNK):
            await asyncio.sleep(began + (at + CHUNK) / RATE - time.perf_counter())
            await client.write_event(AudioChunk(RATE, 2, 1, pcm[at : at + CHUNK].tobytes()).event())
        await client.write_event(AudioStop().event())
        ended = time.perf_counter()
        text = Transcript.from_event(await client.read_event()).text
    return await handle(port, conversation, text), time.perf_counter() - ended


async def handle(port: int, conversation: str, text: str) -> dict:
    async with AsyncTcpClient("127.0.0.1", port) as client:
        await client.write_event(Transcript(text, {"conversation_id": conversation}, "en").event())
        return (await client.read_event()).data


async def converse(port: int, script: Script) -> Result:
    """There is no recording of "yes" or "no", so those are typed, as the script's own words require."""
    result = Result("", [], 0)
    for number, clip in enumerate(script.clips):
        reply, wait = await turn(port, script.name, clip)
        result.waits.append(wait)
        if reply["text"].startswith("Did you say"):
            said = script.answer if number else script.order
            agreed = all(re.search(rf"\b({words})\b", reply["text"]) for words in said)
            reply = await handle(port, script.name, "yes" if agreed else "no")
            result.confirmations += 1
        result.reply = reply["text"]
        if result.reply != "Which table?":
            break
    while reply.get("continue_conversation"):
        reply = await handle(port, script.name, "never mind")
    return result


async def together(port: int, group: list[Script]) -> list[Result]:
    return await asyncio.gather(*(converse(port, script) for script in group))


def measure(table: Table, port: int, chosen: list[Script], clients: int) -> list[str]:
    groups = (chosen[first : first + clients] for first in range(0, len(chosen), clients))
    results = [result for group in groups for result in asyncio.run(together(port, group))]
    right = [result for result, script in zip(results, chosen, strict=True) if result.reply == script.right]
    at_once = sum(len(result.waits) == 2 and not result.confirmations for result in right)
    wrong = sum(result.reply.count("/") == len(BELIEFS) - 1 for result in results) - len(right)
    median, worst = 1000 * np.percentile([wait for result in results for wait in result.waits], [50, 100])
    table.row(clients, f"{len(right)} of {len(results)}", at_once, wrong, f"{median:.0f}", f"{worst:.0f}")
    return [result.reply for result in results]


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="one round of eight instead of two")
    args = parser.parse_args()
    chosen = scripts(args.data, CLIENTS * (1 if args.short else 2))
    waits = ("Median wait after the audio, ms", "The longest")
    table = Table("Clients at once", "Right", "With no further question", "Wrong", *waits)
    with served(args.data) as (port, pid):
        asyncio.run(together(port, chosen[:1]))  # loads the model
        alone, crowded = (measure(table, port, chosen, clients) for clients in (1, CLIENTS))
        peak = int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1])
    print(f"The server's peak memory: {peak // 1024} MB")
    for script, one, other in zip(chosen, alone, crowded, strict=True):
        if not one == other == script.right:
            print(
                f"  {script.name}, {script.clips[1].name}: wanted {script.right!r}; "
                f"alone {one!r}; together {other!r}"
            )
    same = sum(one == other for one, other in zip(alone, crowded, strict=True))
    print(f"The same reply together as alone: {same} of {len(chosen)}")
    return 0 if same == len(chosen) else 1


if __name__ == "__main__":
    sys.exit(main())
