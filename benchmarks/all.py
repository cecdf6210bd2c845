"""Runs every benchmark, each in a process of its own, and writes its tables into docs/performance.md.

Those that measure time run alone. Those that only count run side by side, one on each core.
"""

import os
import platform
import re
import subprocess
import sys
import time
from argparse import ArgumentParser
from concurrent.futures import ThreadPoolExecutor
from datetime import date
from pathlib import Path

from benchmarks import peer
from benchmarks.tables import tables, with_section

PAGE, RESULTS = Path("docs/performance.md"), Path("build/benchmarks")
TIMED = (
    *("reply_time", "slow_cores", "waiting", "browser", "language_cost", "command_line", "wyoming"),
    *("voice", "large_class", "scale", "formats", "entities"),
)
COUNTED = (
    *("rooms", "orders", "wake", "soak", "commands", "assist", "massive", "interrupting", "kills"),
    *("peer_orders", "general_questions", "follow_ups", "phrasings", "digits", "home"),
)
"""The longest first, so that the cores finish together."""
PLOTTED = {name: RESULTS / f"{name}.json" for name in ("orders", "peer_orders")}
WITHOUT_DATA = ("follow_ups", "large_class", "scale", "formats", "entities", "voice", "kills")


def command(name: str) -> list:
    [file] = Path(__file__).parent.glob(f"*/{name}.py")
    return [sys.executable, "-m", f"benchmarks.{file.parent.name}.{name}"]


def run(name: str, data: Path, *, short: bool) -> str | None:
    """Its tables, or None if it failed."""
    options = [data] * (name not in WITHOUT_DATA) + ["--short"] * short
    options += ["--json", PLOTTED[name]] if name in PLOTTED else []
    began = time.monotonic()
    done = subprocess.run([*command(name), *options], stdout=subprocess.PIPE, text=True)
    print(f"\n== {name}, {time.monotonic() - began:.0f} s\n{done.stdout}", flush=True)
    return None if done.returncode else tables(done.stdout)


def machine(minutes: float) -> str:
    named = re.search(r"^(?:model name|Model)\s*: (.*)", Path("/proc/cpuinfo").read_text(), re.MULTILINE)
    cores = f"{len(os.sched_getaffinity(0))} {platform.machine()} cores ({named and named[1]})"
    return f"The tables were written on {date.today()} by a run of {minutes:.0f} minutes on {cores}."


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="a small part of each; nothing is written")
    parser.add_argument("--only", nargs="+", choices=TIMED + COUNTED, default=TIMED + COUNTED, metavar="NAME")
    args = parser.parse_args()
    if not args.data.is_dir():
        parser.error(f"{args.data} is not a folder; {PAGE} says what it must hold")
    RESULTS.mkdir(parents=True, exist_ok=True)
    peer.install()
    began, failed = time.monotonic(), []

    def write(name: str, text: str | None) -> None:
        if text is None:
            failed.append(name)
        elif not args.short:
            page = with_section(PAGE.read_text(encoding="utf-8"), name, text)
            PAGE.write_text(page, encoding="utf-8")

    for group, at_once in (TIMED, 1), (COUNTED, len(os.sched_getaffinity(0))):
        names = [name for name in group if name in args.only]
        with ThreadPoolExecutor(at_once) as pool:
            results = pool.map(lambda name: run(name, args.data, short=args.short), names)
            for name, text in zip(names, results, strict=True):
                write(name, text)
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
        return 1
    if not args.short and PLOTTED.keys() <= set(args.only):
        subprocess.run([*command("plot"), *PLOTTED.values(), PAGE.with_name("accuracy.png")], check=True)
    if set(args.only) == {*TIMED, *COUNTED}:
        write("machine", machine((time.monotonic() - began) / 60))
    return 0


if __name__ == "__main__":
    sys.exit(main())
