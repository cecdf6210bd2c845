"""A floor under accuracy with human voices, through the whole loop. The benchmarks measure it properly."""

import json

import pytest

from benchmarks.accuracy import orders, rooms
from benchmarks.replays import DATA, assistant
from benchmarks.scenes import ROOMS, scenes

pytestmark = pytest.mark.skipif(not DATA.is_dir(), reason=f"the recordings are not in {DATA}")


@pytest.mark.parametrize(("condition", "least"), [("close", 9), ("far", 5)])
def test_home_commands(condition, least):
    every = scenes(DATA, "report", "home")
    # Simulating a room takes longer than hearing a command in it.
    chosen = (
        every[:11] if condition == "close" else [scene for scene in every if scene.number % ROOMS < 2][:11]
    )
    with rooms.listener(DATA, "home", wake=condition != "close") as hearer:
        counts = rooms.score(hearer, chosen, condition, verbose=True)
    assert counts["right"] >= least and not counts["wrong"]


def test_orders_in_kitchen_noise_and_their_near_misses():
    labels = json.loads((DATA / "orders" / "labels.json").read_bytes())
    app = (DATA.parent / "apps" / "barista" / "app.yaml").read_text(encoding="utf-8")
    with assistant(app=app) as whole, assistant(app=orders.without_removed(app)) as lacking:
        results = [
            orders.play(whole, lacking, audio, labels[name], verbose=True)
            for name, audio in orders.recordings(DATA, sorted(labels)[1:24:2], snr=6, seed=0)
        ]
    assert sum(result["right"] for result in results) >= 11
    assert not any(result["wrong"] or result["near_misses"] for result in results)
