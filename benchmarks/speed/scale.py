"""Loading and text turns as apps grow, beside hassil's matcher on the same sentences.

python -m benchmarks.speed.scale [--short]

Each app has some plans, a tenth of which need a context, and one class with ten values for each plan. The
utterances fit a plan picked at random; one in ten fits none, and goes on to matching by meaning.
"""

import statistics
import time
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import yaml
from hassil import Intents, recognize

from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from benchmarks.tables import Table


def coined(random: Random, count: int) -> list[str]:
    found: dict[str, None] = {}
    while len(found) < count:
        found["".join(random.choice("bdfglmnprstvz") + random.choice("aeiou") for _ in range(4))] = None
    return list(found)


def timed(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def percentile(seconds: list[float], rank: int) -> float:
    return statistics.quantiles(seconds, n=100, method="inclusive")[rank - 1] * 1000


def measure(table: Table, plans: int, folder: Path, turns: int) -> None:
    random = Random(plans)
    names = coined(random, plans * 11)
    things, values = names[:plans], [f"{name} {random.choice(names)}" for name in names[plans:]]
    sentences = {thing: f"(turn|switch) on [the] {thing} [in {{place}}]" for thing in things}
    app = {
        "classes": {"place": values},
        "intents": {thing: [sentence] for thing, sentence in sentences.items()},
        "plans": {
            thing: {
                "events": [thing],
                "input_contexts": [] if number % 10 else ["busy"],
                "output_contexts": ["busy"],
                "tasks": [{"say": "Done in {{ place }}."}],
            }
            for number, thing in enumerate(things)
        },
    }
    (folder / "app").mkdir(parents=True)
    (folder / "app/app.yaml").write_text(yaml.dump(app, Dumper=yaml.CDumper))
    said = [f"turn on the {random.choice(things)} in {random.choice(values)}" for _ in range(turns)]
    said[::10] = [f"where does the {random.choice(things)} come from" for _ in said[::10]]

    started = time.process_time()
    with DialogueRunner(
        Settings(apps=(folder / "app",), state=folder, cache=folder), ManualClock()
    ) as runner:
        loading, embedding = time.process_time() - started, timed(runner.warm)
        times = [timed(lambda text=text: runner.settle(UserUtterance(text))) for text in said]
        assert runner.settle(UserUtterance(said[-1]))[0].outcome in ("done", "asked")

    data = {thing: {"data": [{"sentences": [sentence]}]} for thing, sentence in sentences.items()}
    theirs = Intents.from_dict({"language": "en", "intents": data, "lists": {"place": {"values": values}}})
    peer = [timed(lambda text=text: recognize(text, theirs)) for text in said[:21]][1:]
    figures = (loading, embedding, percentile(times, 50), percentile(times, 95), percentile(peer, 50))
    table.row(plans, len(values), *(f"{figure:.1f}" for figure in figures))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="leave out the largest app")
    short = parser.parse_args().short
    turn = ("A turn's median, ms", "95th percentile", "hassil's median")
    table = Table("Plans", "Values", "Loading, s", "Embedding, s", *turn)
    for plans in (10, 1000) if short else (10, 1000, 10_000):
        with TemporaryDirectory() as folder:
            measure(table, plans, Path(folder), 500)


if __name__ == "__main__":
    main()
