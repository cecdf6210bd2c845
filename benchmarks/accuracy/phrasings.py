"""How many real wordings reach the right plan in the shipped apps, beside Home Assistant's templates.

A hash splits the requests in three. The apps were worded with the `seen` half in view. A quarter was read
later and is `labelled`: phrasings.json holds what each reply must mention, model-labelled and keyed by the
hash so that it repeats no request. Nobody has read the `unseen` quarter, whose figures are the fairest.
"""

import argparse
import hashlib
import json
import logging
from collections import Counter
from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tqdm import tqdm

from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from benchmarks.tables import Table, share

NOW = datetime(2027, 1, 2, 8)
OUT_OF_SCOPE = "out_of_scope"
PLANS = {
    "timer": "timers.start alarms.set_in",
    "alarm": "alarms.set alarms.set_in alarms.remind",
    "time": "clock.time clock.time_elsewhere",
    "date": "clock.date clock.date_elsewhere",
    "change_volume": "volume.set volume.louder volume.quieter volume.mute",
    "shopping_list": "lists.read lists.read_shopping lists.check",
    "shopping_list_update": "lists.add lists.buy lists.remove lists.swap lists.clear",
    "repeat": "help.repeat",
    "flip_coin": "chance.flip",
    "roll_dice": "chance.roll chance.pick",
    "what_can_i_ask_you": "help.suggest",
    "calculator": "calculator.calculate calculator.divisible calculator.convert",
    OUT_OF_SCOPE: "",
}
PEER_INTENTS = {
    "timer": "HassStartTimer",
    "time": "HassGetCurrentTime",
    "date": "HassGetCurrentDate",
    "change_volume": "HassSetVolume HassSetVolumeRelative HassMediaPlayerMute",
    "shopping_list_update": (
        "HassShoppingListAddItem HassShoppingListCompleteItem "
        "HassListAddItem HassListCompleteItem HassListRemoveItem"
    ),
    OUT_OF_SCOPE: "",
}
PARTS = ("seen", "labelled", "unseen")
VERDICTS = ("right", "confirmed", "missed", "wrong")


def key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def part(text: str) -> str:
    first, second = (byte % 2 for byte in bytes.fromhex(key(text))[:2])
    return "seen" if not first else "unseen" if second else "labelled"


def judge(kind: str, turn: TurnResult) -> str:
    """By the plan alone. A plan that fails, or that asks for a missing belief, has done nothing."""
    plans = turn.ran or [f"{turn.app}.{turn.plan}"]
    fits = any(plan in PLANS[kind].split() for plan in plans)
    if turn.outcome == "done":
        return "right" if fits else "wrong"
    if turn.outcome == "asked" and fits:
        return "confirmed" if turn.question in ("confirm", "plan") else "right"
    return "missed"


def agrees(label: dict[str, Any] | None, turn: TurnResult) -> bool:
    """Whether a turn that acted did all that the label says. With a null label, no action is right."""
    if label is None:
        return False
    said = " ".join(speak.text for speak in turn.say).lower()
    believed = all(turn.beliefs.get(name) == value for name, value in label.get("beliefs", {}).items())
    return believed and all(words.lower() in said for words in label.get("mentions", ()))


def home_assistant() -> Callable[[str], str | None]:
    """Its English templates in a small home: the name of the intent that some words match."""
    from hassil import Intents, TextSlotList, recognize_best
    from home_assistant_intents import get_intents

    intents = Intents.from_dict(get_intents("en"))
    things = [("shopping list", "todo"), ("speaker", "media_player")]
    lists = {
        "name": TextSlotList.from_tuples([(name, name, {"domain": domain}) for name, domain in things]),
        "area": TextSlotList.from_strings(["kitchen"]),
        "floor": TextSlotList.from_strings(["upstairs"]),
    }

    def recognise(text: str) -> str | None:
        found = recognize_best(text, intents, slot_lists=lists, intent_context={"area": "kitchen"})
        return found.intent.name if found else None

    return recognise


def report(ours: dict[str, Counter[str]], peer: dict[str, Counter[str]], sample: Counter[str]) -> None:
    served = sum((counts for kind, counts in ours.items() if kind != OUT_OF_SCOPE), Counter[str]())
    reached, others = served["right"] + served["confirmed"], ours[OUT_OF_SCOPE]
    covered = [kind for kind in peer if kind != OUT_OF_SCOPE]
    total = sum(peer[kind].total() for kind in covered)
    mine = sum(ours[kind]["right"] + ours[kind]["confirmed"] for kind in covered)
    table = Table("Requests", "Ours", "Home Assistant's templates")
    table.row("Reach a right plan", share(reached, served.total()))
    table.row("Of those, after a question", share(served["confirmed"], reached))
    table.row("Run a wrong plan unasked", share(served["wrong"], served.total()))
    table.row(
        "Of those with labels, run with wrong or dropped beliefs", share(sample["wrong"], sample.total())
    )
    table.row("Of those that no app serves, run unasked", share(others["wrong"], others.total()))
    theirs = sum(peer[kind]["right"] for kind in covered)
    table.row(
        "Of the kinds that Home Assistant has, reach a right plan", share(mine, total), share(theirs, total)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=Path("../shared/data"))
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=["labelled", "unseen"])
    parser.add_argument("--short", action="store_true", help="ten requests of each kind")
    parser.add_argument("--no-meaning", action="store_true", help="templates alone")
    parser.add_argument("--show", nargs="+", choices=VERDICTS, default=(), help="print such requests")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    requests = json.loads((args.data / "phrasings" / "requests.json").read_bytes())
    labels = json.loads(Path(__file__).with_suffix(".json").read_bytes())
    chosen = [
        (kind, text)
        for kind in PLANS
        for text in [text for text in requests[kind] if part(text) in args.parts][
            : 10 if args.short else None
        ]
    ]
    ours = {kind: Counter[str]() for kind in PLANS}
    peer = {kind: Counter[str]() for kind in PEER_INTENTS}
    sample, recognise = Counter[str](), home_assistant()
    with TemporaryDirectory() as state:
        settings = Settings(state=Path(state), timezone="UTC", meaning=not args.no_meaning)
        with DialogueRunner(settings, ManualClock(NOW, "UTC"), offline=True) as runner:
            for kind, text in tqdm(chosen, disable=None):
                runner.reset()
                turn = runner.settle(UserUtterance(text))[-1]
                verdict = judge(kind, turn)
                ours[kind][verdict] += 1
                if key(text) in labels:
                    if turn.outcome == "done" and not agrees(labels[key(text)], turn):
                        verdict = "wrong"
                    sample[verdict] += 1
                if verdict in args.show:
                    tqdm.write(f"{verdict}: {text} -> {turn.plan}: {' '.join(s.text for s in turn.say)}")
                if kind in peer:
                    intent = recognise(text)
                    fits = intent in PEER_INTENTS[kind].split()
                    peer[kind]["right" if fits else "wrong" if intent else "missed"] += 1
    report(ours, peer, sample)


if __name__ == "__main__":
    main()
