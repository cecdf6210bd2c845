"""Draws docs/accuracy.png from the --json files of `orders` and `peer_orders`."""

import json
from argparse import ArgumentParser
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.accuracy.orders import RHINO


def by_snr(path: Path) -> dict[int, dict]:
    rows = json.loads(path.read_bytes())["by_snr"]
    return dict(sorted((int(snr), row) for snr, row in rows.items() if snr.isdigit()))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("orders", type=Path)
    parser.add_argument("peer_orders", type=Path)
    parser.add_argument("out", type=Path)
    args = parser.parse_args()
    ours, peer = by_snr(args.orders), by_snr(args.peer_orders)
    lines = {
        "Edge Assistant": {snr: row["right"] for snr, row in ours.items()},
        "Rhino, as published": RHINO,
        "Whisper tiny.en and hassil": {snr: row["peer"]["right"] for snr, row in peer.items()},
        "Our model, unsteered": {snr: row["unsteered"] for snr, row in ours.items()},
    }
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    whole, top = figure.subplots(1, 2)
    for axes, title, lowest in ((whole, "Orders right, per cent", 0), (top, "The top tenth", 90)):
        for (label, points), marker in zip(lines.items(), "os^v", strict=True):
            axes.plot(list(points), list(points.values()), marker=marker, label=label)
        axes.set(title=title, xlabel="Speech above kitchen noise, dB", xticks=list(RHINO))
        axes.set_ylim(lowest, 100 + (100 - lowest) / 40)
        axes.grid(alpha=0.3)
    figure.legend(*whole.get_legend_handles_labels(), loc="outside lower center", ncols=4, frameon=False)
    figure.savefig(args.out, dpi=100)


if __name__ == "__main__":
    main()
