"""Spoken coffee orders in kitchen noise, through the whole loop, scored by each file's first turn.

Right: done, with exactly the labelled beliefs. Wrong: done with any others. A near miss is an order for
something that was taken out of the app; doing anything for it is wrong. Every second order is left
out, since the confidence was fitted on those.
"""

import json
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from statistics import fmean

import numpy as np
import yaml
from tqdm import tqdm

from assistant.audio.files import read
from assistant.dialogue.events import TurnResult
from assistant.speech.asr.recogniser import RATE, Samples
from benchmarks.acoustics import with_noise
from benchmarks.replays import Assistant, assistant, described, options
from benchmarks.tables import Table, share

RHINO = {6: 96, 9: 97, 12: 98, 15: 99, 18: 99, 21: 99, 24: 99}
"""Per cent right by SNR in decibels, as Picovoice publishes it for the whole set."""
COLUMNS = ("right", "wrong", "asked", "near_misses", "unsteered")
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


def first_turn(hearer: Assistant, audio: Samples) -> TurnResult:
    """Or the one that replaces it, because the speaker went on."""
    turn, *later = hearer.turns(audio)
    return [turn, *takewhile(lambda each: each.record()["replaces"], later)][-1]


def play(whole: Assistant, lacking: Assistant, audio: Samples, label: dict, verbose: bool) -> Counter[str]:
    turn = first_turn(whole, audio)
    done, right = turn.outcome == "done", turn.beliefs == label
    counts = Counter(orders=1, right=done and right, wrong=done and not right, asked=turn.outcome == "asked")
    counts["unsteered"] = whole.exact_beliefs(turn) == label
    if verbose and not counts["right"]:
        tqdm.write(f"  {described(turn)}, not {list(label.values())}")
    if REMOVED & set(label.values()):
        turn = first_turn(lacking, audio)
        counts.update(near=1, near_misses=turn.outcome == "done")
        if verbose and counts["near_misses"]:
            tqdm.write(f"  near miss {described(turn)}")
    return counts


def shares(counts: Counter[str]) -> dict[str, float]:
    return {c: 100 * counts[c] / max(counts["near" if c == "near_misses" else "orders"], 1) for c in COLUMNS}


def report(table: Table, title: str, counts: Counter[str], rhino: float | None = None) -> dict:
    table.row(
        title,
        share(counts["right"], counts["orders"]),
        counts["wrong"],
        counts["asked"],
        f"{counts['near_misses']} of {counts['near']}",
        counts["unsteered"],
        f"{rhino}%" if rhino else "",
    )
    return {**shares(counts), "rhino": rhino, "counts": counts}


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--snr", nargs="+", help="decibels, or 'clean' (default: clean and 6 to 24)")
    parser.add_argument("--seed", type=int, default=0, help="chooses the stretches of noise")
    parser.add_argument("--limit", type=int, help="the most orders")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    args = parser.parse_args()
    labels = json.loads((args.data / "orders" / "labels.json").read_bytes())
    names = sorted(labels)[1::2][: 30 if args.short else args.limit]
    wanted = args.snr or (["clean", 6] if args.short else ["clean", *RHINO])
    app = (args.data.parent / "apps" / "barista" / "app.yaml").read_text(encoding="utf-8")

    columns = ("Right", "Wrong", "Asked", "Near misses", "Right, unconstrained", "Rhino, as published")
    table = Table("Speech above noise", *columns)
    rows, noisy = {}, Counter[str]()
    with assistant(app=app) as whole, assistant(app=without_removed(app)) as lacking:
        for snr in (None if level == "clean" else int(level) for level in wanted):
            counts = Counter[str]()
            for name, audio in recordings(args.data, names, snr, args.seed):
                counts += play(whole, lacking, audio, labels[name], args.verbose)
            title = "clean" if snr is None else str(snr)
            rows[title] = report(table, "Clean" if snr is None else f"{snr} dB", counts, RHINO.get(snr))
            if snr in RHINO:
                noisy += counts
        cpu = whole.cpu_seconds / whole.audio_seconds
    if all(str(snr) in rows for snr in RHINO):
        rows["mean"] = report(table, "All in noise", noisy, round(fmean(RHINO.values()), 1))
    print(f"{cpu:.3f} CPU seconds per second of audio")
    if args.json:
        figures = {"orders": len(names), "cpu_per_second": cpu, "by_snr": rows}
        args.json.write_text(json.dumps(figures, indent=1))


if __name__ == "__main__":
    main()
