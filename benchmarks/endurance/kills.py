"""Kill `assistant chat` at random moments, and see whether anything that it had confirmed is lost.

One state folder goes through all the kills. Each run is fed requests as fast as it takes them, so that most
kills land in the middle of a turn. Without --state, as a baseline, a restart keeps nothing.
"""

import argparse
import json
import random
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from assistant.runtime.assembly import SHIPPED_APPS
from benchmarks.tables import Table

APPS = ("alarms", "lists", "timers", "volume")
REQUESTS = 40
LATEST_KILL = 0.25
"""In seconds after the first reply."""


class Request(NamedTuple):
    words: str
    question: str
    trace: str
    """What the answer to the question holds as long as the request is remembered."""


def requests(serial: Iterator[int]) -> Iterator[Request]:
    """Each is one of a kind, and no more of a kind than the apps keep or read out."""
    for turn, number in enumerate(islice(serial, REQUESTS)):
        minute = f"{10 + number % 50}"
        if turn % 8 == 1:
            yield Request(
                f"set a timer for 5 hours {minute} minutes", "list my timers", f"5 hours and {minute}"
            )
        elif turn % 8 == 3:
            yield Request(f"set an alarm for 11:{minute} pm", "list my alarms", f"11:{minute} PM")
        elif turn % 4 == 0:
            yield Request(f"volume {minute} percent", "what is the volume", f"Volume {minute} ")
        else:
            yield Request(f"add item {number} to my shopping list", "read my shopping list", f"item {number}")


def chat(state: Path | None) -> "subprocess.Popen[str]":
    options = [f"--app={SHIPPED_APPS / app}" for app in APPS] + ([f"--state={state}"] if state else [])
    command = [sys.executable, "-m", "assistant", "chat", "--json", "--now=2027-01-02T08:00", *options]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def ask(process: "subprocess.Popen[str]", words: str) -> str:
    assert process.stdin and process.stdout
    print(words, file=process.stdin, flush=True)
    return " ".join(part["text"] for part in json.loads(process.stdout.readline())["say"])


def kill_while_busy(process: "subprocess.Popen[str]", asked: list[Request], delay: float) -> int:
    """How many of the requests were confirmed."""
    assert process.stdin and process.stdout
    print(*(request.words for request in asked), sep="\n", file=process.stdin, flush=True)
    first = process.stdout.readline()
    time.sleep(delay)
    process.kill()
    records = [json.loads(line) for line in (first, *process.stdout) if line.endswith("\n")]
    assert all(record["outcome"] == "done" for record in records), records
    return len(records)


def lost(process: "subprocess.Popen[str]", asked: list[Request], confirmed: int) -> list[str]:
    answers = {question: ask(process, question) for question in {request.question for request in asked}}
    missing = []
    for index, request in enumerate(asked[:confirmed]):
        # A later volume replaces this one, even if the kill came before its confirmation.
        later = [other for other in asked[index : confirmed + 1] if other.question == request.question]
        if request.words.startswith("volume"):
            kept = any(other.trace in answers[request.question] for other in later)
        else:
            kept = re.search(rf"\b{request.trace}\b", answers[request.question]) is not None
        missing += [] if kept else [request.words]
    return missing


def measure(kills: int, state: Path | None, seed: int = 0) -> tuple[int, int, list[str]]:
    """The requests that were confirmed, the kills that cut a run short, and the requests that were lost."""
    rng, serial = random.Random(seed), count()
    asked: list[Request] = []
    confirmed, total, cut, missing = 0, 0, 0, []
    for number in tqdm(range(kills + 1), disable=None):
        with chat(state) as process:
            missing += lost(process, asked, confirmed)
            if number < kills:
                for words in (
                    "cancel all timers",
                    "cancel all alarms",
                    "yes",
                    "clear my shopping list",
                    "yes",
                ):
                    ask(process, words)
                asked = list(requests(serial))
                confirmed = kill_while_busy(process, asked, rng.uniform(0, LATEST_KILL))
                total, cut = total + confirmed, cut + (confirmed < len(asked))
    return total, cut, missing


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="five kills instead of a hundred")
    kills = 5 if parser.parse_args().short else 100
    with TemporaryDirectory() as state:
        confirmed, cut, missing = measure(kills, Path(state))
    table = Table("`assistant chat`", "Kills", "Amid requests", "Confirmed requests lost")
    table.row("With a state folder", kills, cut, f"{len(missing)} of {confirmed}")
    confirmed, cut, forgotten = measure(2, None)
    table.row("Without one", 2, cut, f"{len(forgotten)} of {confirmed}")
    print(*missing, sep="\n")
    sys.exit(bool(missing))


if __name__ == "__main__":
    main()
