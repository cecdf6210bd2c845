"""Every benchmark in turn, each in a process of its own. The full run takes about two hours."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

WITH_DATA = ("orders", "reply_time", "home", "digits", "wake", "interrupting", "soak", "phrasings", "wyoming")
WITHOUT = ("large_class", "scale", "formats", "entities", "voice", "kills")


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="a small part of each")
    args = parser.parse_args()
    if not args.data.is_dir():
        parser.error(f"{args.data} is not a folder; docs/performance.md says what it must hold")
    failed = []
    for name in (*WITH_DATA, *WITHOUT):
        print(f"\n== {name}", flush=True)
        options = [str(args.data)] * (name in WITH_DATA) + ["--short"] * args.short
        if subprocess.run([sys.executable, "-m", f"benchmarks.{name}", *options]).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
