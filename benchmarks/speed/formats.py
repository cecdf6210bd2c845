"""The CPU time of a turn in each dialogue format, beside the same dialogue as plain plans.

python -m benchmarks.speed.formats [--short]

A turn runs from the words to the finished turn record, through the real loop. The target is 5 ms.
The later rows make a chart and a flow ten times larger, and then ten times again.
"""

import shutil
import statistics
import time
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.dialogue.events import UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from benchmarks.tables import Table

EXAMPLES = Path(__file__).parents[2] / "examples"
DRINK = ("make me a drink", "coffee please", "something else", "tea please", "yes please")
PLAIN = """
plans:
  order: {events: [order], tasks: [say: "Tea or coffee?"]}
  choose: {events: [choose], tasks: [say: "Milk in your {{ drink }}?"]}
  white: {events: [agree], tasks: [say: "One {{ drink }} with milk."]}
  black: {events: [refuse], tasks: [say: "One black {{ drink }}."]}
  change: {events: [change], tasks: [say: "Tea or coffee?"]}
"""
NEXT = "intents: {begin: [begin], next: [next]}\n"


def measure(table: Table, label: str, app: Path, script: Sequence[str], rounds: int) -> None:
    with TemporaryDirectory() as state:
        started = time.process_time()
        with DialogueRunner(Settings(apps=(app,), state=Path(state)), ManualClock()) as runner:
            loading, times = time.process_time() - started, []
            for words in script * rounds:
                started = time.process_time()
                [turn] = runner.settle(UserUtterance(words))
                times.append((time.process_time() - started) * 1000)
                assert turn.ran, f"{label}: no plan ran on '{words}'"
    p99 = statistics.quantiles(times, n=100, method="inclusive")[-1]
    table.row(label, f"{statistics.median(times):.2f}", f"{p99:.2f}", f"{loading * 1000:.0f}")


def rings(folder: Path, size: int) -> dict[str, Path]:
    """In each format, an app in which "next" goes round that many states."""
    steps = [(f"s{number}", f"s{(number + 1) % size}") for number in range(size)]
    chart = "".join(f'<state id="{a}"><transition event="next" target="{b}"/></state>' for a, b in steps)
    stages = "".join(
        f"\n  {a}: {{goal: Yes., outcomes: {{on: {{events: [next], to: {b}}}}}}}," for a, b in steps
    )
    trans = "<trans><intent>{}</intent><state>{}</state></trans>".format
    states = "".join(
        f"<state><name>{a}</name><stimulate>Yes.</stimulate>{trans('next', b)}</state>" for a, b in steps
    )
    formats = {
        "statechart": {
            "app.yaml": NEXT + "plans: {step: {events: [begin, next], tasks: [say: Yes., fire: next]}}",
            "ring.scxml": f"<scxml>{chart}</scxml>",
        },
        "stages": {"app.yaml": NEXT + f"flows: {{ring: {{events: [begin], stages: {{{stages}}}}}}}"},
        "ContextFlow": {
            "app.yaml": NEXT,
            "ring.contextflow.xml": f"<xml><entry>{trans('begin', 's0')}</entry>{states}</xml>",
        },
    }
    apps = {name: folder / f"{name}{size}" for name in formats}
    for name, files in formats.items():
        apps[name].mkdir()
        for file, text in files.items():
            (apps[name] / file).write_text(text)
    return apps


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--short", action="store_true", help="a tenth of the turns")
    rounds = 20 if parser.parse_args().short else 200
    table = Table("CPU ms", "A turn's median", "99th percentile", "Loading")
    with TemporaryDirectory() as scratch:
        plain = shutil.copytree(EXAMPLES / "drink_stages", Path(scratch, "plain"))
        (plain / "app.yaml").write_text(PLAIN)
        measure(table, "plain plans", plain, DRINK, rounds)
        for label, name in (("statechart", "chart"), ("stages", "stages"), ("ContextFlow", "contextflow")):
            measure(table, label, EXAMPLES / f"drink_{name}", DRINK, rounds)
        for size in (100, 1000):
            for label, app in rings(Path(scratch), size).items():
                measure(table, f"{label}, {size} states", app, ("begin", *["next"] * 9), rounds // 4)


if __name__ == "__main__":
    main()
