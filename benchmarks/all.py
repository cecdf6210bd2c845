"""Every benchmark in turn, each in a process of its own. The full run takes some hours."""

import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path

RESULTS = Path("build/benchmarks")
PLOTTED = ("orders", "peer_orders")
WITH_DATA = (
    "reply_time",
    "browser",
    "home",
    "commands",
    "rooms",
    "digits",
    "wake",
    "interrupting",
    "soak",
    "phrasings",
    "massive",
    "assist",
    "general_questions",
    "wyoming",
)
WITHOUT = ("follow_ups", "large_class", "scale", "formats", "entities", "voice", "kills")


def _module(name: str) -> str:
    [file] = Path(__file__).parent.glob(f"*/{name}.py")
    return f"benchmarks.{file.parent.name}.{name}"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=Path("../shared/data"))
    parser.add_argument("--short", action="store_true", help="a small part of each")
    args = parser.parse_args()
    if not args.data.is_dir():
        parser.error(f"{args.data} is not a folder; docs/performance.md says what it must hold")
    RESULTS.mkdir(parents=True, exist_ok=True)
    short, figures = ["--short"] * args.short, {name: RESULTS / f"{name}.json" for name in PLOTTED}
    runs: dict[str, list] = {
        **{name: [args.data, *short, "--json", file] for name, file in figures.items()},
        "plot": [*figures.values(), RESULTS / "accuracy.png"],
        **{name: [args.data, *short] for name in WITH_DATA},
        **dict.fromkeys(WITHOUT, short),
    }
    failed = []
    for name, options in runs.items():
        print(f"\n== {name}", flush=True)
        if subprocess.run([sys.executable, "-m", _module(name), *options]).returncode:
            failed.append(name)
    if failed:
        print(f"\nFailed: {', '.join(failed)}")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
