"""Orders right for the peer pipeline, beside ours on the same recordings in the same noise.

The peer takes about a second for each, so it gets a third of those in `orders`, at three levels of noise.
"""

import json
from pathlib import Path

from benchmarks import peer
from benchmarks.accuracy.orders import recordings
from benchmarks.replays import assistant, options
from benchmarks.tables import Table


def main() -> None:
    parser = options(__doc__)
    parser.add_argument("--json", type=Path, metavar="FILE", help="also write the figures here")
    args = parser.parse_args()
    labels = json.loads((args.data / "orders" / "labels.json").read_bytes())
    names = sorted(labels)[1 :: 60 if args.short else 6]
    folder, rows = args.data.parent / "apps" / "barista", {}
    table = Table(f"Per cent of {len(names)} orders", "Right", "Wrong", "The peer: right", "Wrong")
    with assistant(app=(folder / "app.yaml").read_text(encoding="utf-8")) as barista:
        for snr in (None, 15, 6):
            clips = [audio for _, audio in recordings(args.data, names, snr, 0)]
            turns = (barista.turns(audio)[0] for audio in clips)
            heard = {
                "ours": [turn.beliefs if turn.outcome == "done" else None for turn in turns],
                "peer": [result["beliefs"] for result in peer.hear(peer.barista(folder), clips)],
            }
            row = rows[snr or "clean"] = {}
            for who, beliefs in heard.items():
                acted = [found == labels[name] for name, found in zip(names, beliefs, strict=True) if found]
                row[who] = {
                    kind: 100 * acted.count(kind == "right") / len(names) for kind in ("right", "wrong")
                }
            figures = (f"{share:.1f}" for shares in row.values() for share in shares.values())
            table.row(f"{snr} dB" if snr else "Clean", *figures)
    if args.json:
        args.json.write_text(json.dumps({"orders": len(names), "by_snr": rows}, indent=1))


if __name__ == "__main__":
    main()
