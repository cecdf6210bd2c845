"""How many follow-ups, corrections and undos do what their explicit commands do, typed to the shipped apps.

The conversations are model-written, without sight of the code. The `read` half was used to mend faults, and
nobody has read the `unread` half. A conversation is right if it asks nothing at its end and leaves the home,
the timers, the lists and the volume as its `same_as` commands leave them. A question needs their answer too.
"""

import argparse
import logging
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant import stand_in
from benchmarks.tables import Table, share

FOLDER = Path(__file__).with_name("conversations")
NOW, ZONE = datetime(2027, 1, 4, 18), "Europe/London"
QUESTIONS = (
    *("list my timers", "list my alarms", "list my reminders", "what is the volume"),
    *("what is on my shopping list", "what is on my to do list"),
)
_FIRST_LENGTH = re.compile(r"for \d[^.]*")
"""An unnamed timer is called by the length that it began with, which is no part of its state."""
VERDICTS = ("right", "asked", "missed", "wrong", "unscored")
"""`missed` changed nothing at its last turn. `unscored` has an explicit command that is not understood."""


def _spoken(turn: TurnResult) -> str:
    return " ".join(speech.text for speech in turn.say)


class Household:
    def __init__(self, runner: DialogueRunner, home: stand_in.StandInHome) -> None:
        self.runner, self._home = runner, home

    def after(self, texts: list[str]) -> tuple[list[TurnResult], Any]:
        """The turns, and all that they leave behind. A plan's own confirmation gets a yes."""
        self.runner.reset()
        turns = []
        for text in texts:
            turn = self._say(text)
            turns.append(self._say("yes") if turn.question == "confirm" and not turn.guessed else turn)
        answers = [
            sorted(_FIRST_LENGTH.sub("", _spoken(self._say(text, "audit"))).lower().replace(",", "").split())
            for text in QUESTIONS
        ]
        return turns, (answers, {name: self._device(name) for name in self._home.house.entities})

    def _say(self, text: str, conversation: str = "local") -> TurnResult:
        return self.runner.settle(UserUtterance(text, conversation=conversation))[0]

    def _device(self, name: str) -> Any:
        """One that is off may remember any level, and a light with none is at its brightest."""
        state = self._home.state(name)
        usual = {
            "brightness": 255,
            "is_volume_muted": False,
            "current_position": 100 * (state.state == "open"),
        }
        return state.state if state.state == "off" else (state.state, usual | dict(state.attributes))

    def verdict(self, case: dict[str, Any]) -> tuple[str, list[TurnResult]]:
        explicit, wanted = self.after(case["same_as"])
        turns, found = self.after(case["turns"])
        if any(turn.outcome != "done" for turn in explicit):
            return "unscored", explicit
        answered = not case.get("answer") or _spoken(turns[-1]) == _spoken(explicit[-1])
        if turns[-1].outcome == "done" and found == wanted and answered:
            return "right", turns
        if found != wanted and found != self.after(case["turns"][:-1])[1]:
            return "wrong", turns
        return "asked" if turns[-1].outcome == "asked" else "missed", turns


@contextmanager
def household() -> Iterator[Household]:
    home = stand_in.StandInHome.read(HOME_APP / stand_in.FILE)
    with TemporaryDirectory() as state:
        settings = Settings(state=Path(state), timezone=ZONE)
        with DialogueRunner(settings, ManualClock(NOW, ZONE), home=home) as runner:
            yield Household(runner, home)


def transcript(turns: list[TurnResult]) -> str:
    return " / ".join(f"{turn.heard} => {_spoken(turn)}" for turn in turns)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("read", "unread"), default="unread")
    parser.add_argument("--short", action="store_true")
    args = parser.parse_args()
    logging.disable(logging.WARNING)
    cases = yaml.safe_load((FOLDER / f"{args.part}.yaml").read_bytes())[:: 6 if args.short else 1]
    counts = Counter[tuple[str, str]]()
    with household() as listener:
        for case in cases:
            verdict, turns = listener.verdict(case)
            counts.update([(case["kind"], verdict), ("all", verdict)])
            if args.part == "read" and verdict != "right":
                print(f"{verdict}:", transcript(turns))
    table = Table("Kind", *map(str.capitalize, VERDICTS))
    for kind in sorted({kind for kind, _ in counts}, reverse=True):
        scored = sum(counts[kind, verdict] for verdict in VERDICTS[:-1])
        others = (counts[kind, verdict] for verdict in VERDICTS[1:])
        table.row(kind.capitalize(), share(counts[kind, "right"], scored), *others)


if __name__ == "__main__":
    main()
