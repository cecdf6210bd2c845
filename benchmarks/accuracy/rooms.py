"""Requests from across a living room, through the whole loop, wake phrase included.

An order goes to the barista, and is right if it is done with exactly its beliefs. A home command goes to the
shipped apps and a home, and is right if it does what its words do when typed. Anything else that is done is
a wrong action. A guess that asks is a miss.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from tqdm import tqdm

from assistant import yamlfile
from assistant.audio.files import read, read_microphones
from assistant.dialogue.events import TurnResult
from assistant.speech.asr.recogniser import RATE
from assistant.tools.home_assistant.stand_in import HomeSpec, StandInHome
from benchmarks import peer
from benchmarks.replays import Assistant, assistant, described, options
from benchmarks.scenes import CONDITIONS, HOME, PARTS, SETS, WAKE, Scene, scenes
from benchmarks.tables import Table, share

TITLES = {
    "orders": "Orders",
    "home": "Home commands",
    "synthetic": "Synthetic home commands",
    "close": "close by, no wake phrase",
    "far": "3 m, quiet, one microphone",
    "far4": "3 m, quiet, four microphones",
    "tv1": "television, one microphone",
    "tv2": "television, two microphones",
    "tv4": "television, four microphones",
}
MOST = {"orders": 96, "home": 66, "synthetic": 48}
PEER_ORDERS = 48


@contextmanager
def listener(data: Path, kind: str, *, wake: bool) -> Iterator[Assistant]:
    """The assistant that a set of requests is meant for."""
    if kind == "orders":
        apps = {"app": (data.parent / "apps" / "barista" / "app.yaml").read_text(encoding="utf-8")}
    else:
        apps = {"home": StandInHome(HomeSpec.model_validate(yamlfile.read(data / HOME).data), changing=False)}
    with assistant(**apps, wake=WAKE if wake else None) as made:
        yield made


def judged(hearer: Assistant, label: dict[str, str] | str, turns: Sequence[TurnResult]) -> str:
    """One of right, wrong, asked, missed and asleep."""
    records = [turn.record() for turn in turns]
    after = [*records[1:], {}]
    kept = [record for record, following in zip(records, after, strict=True) if not following.get("replaces")]
    if isinstance(label, str):
        typed = hearer.typed(label).record()
        # If the typed words get only a guess, what is wanted is that which the guess offers.
        expected = _effect(typed | {"outcome": "done", "question": None} if typed["guessed"] else typed)
        good = [record for record in kept if _effect(record) == expected]
    else:
        good = [record for record in kept if record["outcome"] == "done" and record["beliefs"] == label]
    if any(record["outcome"] == "done" and record not in good for record in kept):
        return "wrong"
    first = next((record for record in kept if record["outcome"] != "silent"), None)
    if first in good:
        return "right"
    if first and first["outcome"] == "asked":
        return "asked"
    return "missed" if any(record.get("woke", True) for record in records) else "asleep"


def _effect(record: dict) -> list:
    """Two plans that make the same calls on the home do the same."""
    done = record["services"] or (record["app"], record["plan"], record["beliefs"])
    return [record["outcome"], record["question"], done]


def score(hearer: Assistant, chosen: Sequence[Scene], condition: str, verbose: bool = False) -> Counter[str]:
    counts: Counter[str] = Counter()
    for scene in tqdm(chosen, leave=False, disable=None):
        turns = hearer.turns(np.concatenate([*read_microphones(scene.file(condition))]))
        counts[result := judged(hearer, scene.label, turns)] += 1
        if verbose and result != "right":
            tqdm.write(f"  {result} {scene.name} {scene.label}: {'; '.join(map(described, turns))}")
    return counts


def score_peer(data: Path, orders: Sequence[Scene], condition: str) -> Counter[str]:
    """It has no wake phrase and no array, so it is handed the order alone, from the first microphone."""
    clips = [read(scene.file(condition)) for scene in orders]
    if condition != "close":
        spans = (scene.dry()[2] for scene in orders)
        clips = [clip[span.start : span.stop + RATE // 4] for clip, span in zip(clips, spans, strict=True)]
    found = [heard["beliefs"] for heard in peer.hear(peer.barista(data.parent / "apps" / "barista"), clips)]
    return Counter(
        "missed" if not beliefs else "right" if beliefs == scene.label else "wrong"
        for scene, beliefs in zip(orders, found, strict=True)
    )


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--part", choices=PARTS, default="report")
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--conditions", nargs="+", choices=CONDITIONS, default=["close", "far", "tv1", "tv4"])
    parser.add_argument("--limit", type=int, help="the most requests from each set")
    parser.add_argument("--no-peer", action="store_true")
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the counts here")
    args = parser.parse_args()
    rows, table = {}, Table("Requests", "Right", "Wrong", "Asked", "Missed", "Did not wake")

    def report(title: str, counts: Counter[str]) -> None:
        rows[title] = counts
        others = (counts[result] for result in ("wrong", "asked", "missed", "asleep"))
        table.row(title, share(counts["right"], counts.total()), *others)

    for kind in args.sets:
        chosen = scenes(args.data, args.part, kind, 6 if args.short else args.limit or MOST[kind])
        for condition in args.conditions if chosen else ():
            # Close by there is no room, so further rounds would only repeat the first.
            heard = [
                scene
                for scene in chosen
                if condition != "close" or not scene.recording or scene.name.endswith("-0")
            ]
            with listener(args.data, kind, wake=condition != "close") as hearer:
                counts = score(hearer, heard, condition, args.verbose)
                report(f"{TITLES[kind]}: {TITLES[condition]}", counts)
            if kind == "orders" and CONDITIONS[condition] == 1 and not args.no_peer:
                report(
                    f"The peer: {TITLES[condition]}", score_peer(args.data, heard[:PEER_ORDERS], condition)
                )
    if args.json:
        args.json.write_text(json.dumps(rows, indent=1))


if __name__ == "__main__":
    main()
