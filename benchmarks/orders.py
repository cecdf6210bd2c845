"""Spoken coffee orders in kitchen noise, through the whole loop, scored by each file's first turn.

Right: done, with exactly the labelled beliefs. Wrong: done with any others. A near miss is an order for
something that was taken out of the app; doing anything for it is wrong.
"""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import yaml
from tqdm import tqdm

from assistant.audio.files import read
from assistant.speech.recogniser import RATE, Samples
from benchmarks.acoustics import with_noise
from benchmarks.replays import assistant, described, options

RHINO = {6: 96, 9: 97, 12: 98, 15: 99, 18: 99, 21: 99, 24: 99}
"""Per cent right by SNR in decibels, as Picovoice publishes it for the whole set."""
REMOVED = {"latte", "cappuccino", "dark roast"}


def recordings(data: Path, names: list[str], snr: int | None, seed: int) -> Iterator[tuple[str, Samples]]:
    noise = read(data / "noise" / "kitchen.flac", RATE)
    for name in tqdm(names, leave=False, disable=None):
        speech = read(data / "orders" / name, RATE)
        rng = np.random.default_rng([seed, zlib.crc32(name.encode()), snr or 0])
        yield name, speech if snr is None else with_noise(speech, noise, snr, rng)


def without_removed(app: str) -> str:
    parsed = yaml.safe_load(app)
    parsed["classes"] = {
        name: [value for value in values if value not in REMOVED]
        for name, values in parsed["classes"].items()
    }
    return yaml.safe_dump(parsed)


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--snr", nargs="+", help="decibels, or 'clean' (default: clean and 6 to 24)")
    parser.add_argument("--half", type=int, choices=(0, 1), help="every other file; 0 was used for tuning")
    parser.add_argument("--seed", type=int, default=0, help="chooses the stretches of noise")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    args = parser.parse_args()
    labels = json.loads((args.data / "orders" / "labels.json").read_bytes())
    names = sorted(labels) if args.half is None else sorted(labels)[args.half :: 2]
    names = names[:30] if args.short else names
    near = [name for name in names if REMOVED & set(labels[name].values())]
    wanted = args.snr or (["clean", 6] if args.short else ["clean", *RHINO])
    app = (args.data.parent / "apps" / "barista" / "app.yaml").read_text(encoding="utf-8")

    print(f"{len(names)} orders and {len(near)} near misses; per cent")
    columns = ("right", "wrong", "asked", "near_misses", "unsteered", "rhino")
    print(f"{'SNR':>6}", *(f"{column:>12}" for column in columns))
    rows = {}
    with assistant(app=app) as whole, assistant(app=without_removed(app)) as lacking:
        for snr in (None if level == "clean" else int(level) for level in wanted):
            counts: Counter[str] = Counter()
            for name, audio in recordings(args.data, names, snr, args.seed):
                turn = whole.turns(audio)[0]
                done, right = turn.outcome == "done", turn.beliefs == labels[name]
                counts.update(right=done and right, wrong=done and not right, asked=turn.outcome == "asked")
                counts["unsteered"] += whole.exact_beliefs(turn) == labels[name]
                if args.verbose and not (done and right):
                    tqdm.write(f"  {name} {described(turn)}, not {list(labels[name].values())}")
            row = {column: 100 * count / len(names) for column, count in counts.items()}
            acted = 0
            for name, audio in recordings(args.data, near, snr, args.seed):
                acted += (done := (turn := lacking.turns(audio)[0]).outcome == "done")
                if args.verbose and done:
                    tqdm.write(f"  near miss {name} {described(turn)}")
            row |= {"near_misses": 100 * acted / max(len(near), 1), "rhino": RHINO.get(snr)}
            rows["clean" if snr is None else snr] = row
            _print("clean" if snr is None else f"{snr} dB", row, columns)
        cpu = whole.cpu_seconds / whole.audio_seconds
    if len(noisy := [rows[snr] for snr in RHINO if snr in rows]) > 1:
        rows["mean"] = {column: float(np.mean([row[column] for row in noisy])) for column in columns}
        _print("mean", rows["mean"], columns)
    print(f"{cpu:.3f} CPU seconds per second of audio")
    if args.json:
        args.json.write_text(
            json.dumps({"orders": len(names), "cpu_per_second": cpu, "by_snr": rows}, indent=1)
        )


def _print(title: str, row: dict, columns: tuple[str, ...]) -> None:
    print(f"{title:>6}", *(" " * 12 if row[c] is None else f"{row[c]:12.1f}" for c in columns), flush=True)


if __name__ == "__main__":
    main()
