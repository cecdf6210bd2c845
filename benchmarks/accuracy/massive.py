"""How many of MASSIVE's typed requests reach their app in a home, and what those that no app serves draw.

A hash keeps a fifth of the requests from all fitting and reading. Only that fifth is reported by default.
"""

import argparse
import json
import logging
import re
import statistics
import time
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from fnmatch import fnmatch
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tqdm import tqdm

from assistant.dialogue.events import TurnResult, UserUtterance
from assistant.language.packs.shipped import read_shipped
from assistant.language.tokeniser import words
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import FILE, StandInHome
from benchmarks.tables import Table, share

CORE = {
    "alarm_set": "alarms.set alarms.set_in alarms.remind",
    "alarm_query": "alarms.list",
    "alarm_remove": "alarms.cancel* alarms.skip alarms.not_ringing",
    "audio_volume_up": "volume.louder volume.unmute volume.set",
    "audio_volume_down": "volume.quieter volume.set",
    "audio_volume_mute": "volume.mute",
    "audio_volume_other": "volume.set volume.status",
    "datetime_query": "clock.*",
    "iot_hue_lighton": "home.turn_on home.up",
    "iot_hue_lightoff": "home.turn_off",
    "iot_hue_lightup": "home.up home.turn_on home.level home.number",
    "iot_hue_lightdim": "home.down home.level home.number",
    "iot_hue_lightchange": "home.colour home.level home.number home.down home.up",
    "lists_createoradd": "lists.add* lists.buy lists.create",
    "lists_query": "lists.read* lists.check lists.names",
    "lists_remove": "lists.remove* lists.clear lists.delete",
    "qa_maths": "calculator.*",
    "weather_query": "home.weather* home.measure",
}
"""By kind of request, the plans that may be meant. The first one's app is the kind's."""
FURTHER = {
    "play_music": "music.play* music.resume music.next music.previous music.again",
    "music_query": "music.identify",
    "play_radio": "music.tune music.radio_on music.*station*",
    "calendar_query": "calendar.agenda calendar.next calendar.when_is alarms.list",
    "calendar_set": "alarms.remind alarms.set* calendar.add*",
    "iot_wemo_on": "home.turn_on",
    "iot_wemo_off": "home.turn_off",
}
UNSERVED = ("email", "news", "transport", "social", "takeaway", "cooking", "recommendation", "qa")
VERDICTS = (
    "served",
    "other plan",
    "right guess",
    "wrong guess",
    "other app",
    "declined",
    "missed",
)
LANGUAGES = ("en", "de", "fr", "es")
PARTS = ("unread", "unread", "choice", "choice", *["kinds"] * 6)
NAMES = Path(__file__).with_name("home_names.json")
_SLOT = re.compile(r"\[(\w+) : ([^]]*)\]|([^[]+)")
_WAKE_WORDS = ("olly", "alexa")


class LabelledRequest(NamedTuple):
    kind: str
    said: tuple[str, ...]
    slots: tuple[str, ...] = ()
    """For each word, the slot that it is in, or nothing."""
    english: "LabelledRequest | None" = None
    """What it is a translation of."""
    written: str = ""

    @property
    def text(self) -> str:
        return self.written or " ".join(self.said)

    @property
    def part(self) -> str:
        return self.english.part if self.english else PARTS[zlib.crc32(self.text.encode()) % len(PARTS)]


def requests(data: Path, language: str = "en") -> Iterator[LabelledRequest]:
    for entry in map(json.loads, (data / "phrasings" / "massive.jsonl").read_bytes().splitlines()):
        parts = _SLOT.findall(entry["slots"])
        pairs = [(word, slot) for slot, value, plain in parts for word in words(value or plain)]
        if kept := [pair for pair in pairs if pair[0] not in _WAKE_WORDS]:
            english = LabelledRequest(entry["intent"], *zip(*kept, strict=True))
            if language == "en":
                yield english
            elif text := " ".join(word for word in entry[language].split() if word not in _WAKE_WORDS):
                yield as_written(english.kind, text)._replace(english=english)


def as_written(kind: str, text: str) -> LabelledRequest:
    """An elided word is one of its own, as it is for the matcher."""
    return LabelledRequest(kind, words(text.replace("'", " ")), written=text)


def is_unserved(kind: str) -> bool:
    return kind.startswith(UNSERVED) and kind not in CORE


def fits(plans: str, title: str) -> bool:
    return any(fnmatch(title, pattern) for pattern in plans.split())


@cache
def not_caught(language: str) -> str:
    return read_shipped(language)["replies"]["not_understood"]


def judge(kind: str, turn: TurnResult) -> str:
    """A plan serves a request if it runs or asks its own question, even if the home lacks the thing."""
    plans = (CORE | FURTHER).get(kind, "")
    right = any(fits(plans, title) for title in [*turn.ran, f"{turn.app}.{turn.plan}"])
    own = f" {turn.app}." in f" {plans}"
    if turn.guessed or turn.question == "plan":
        return "right guess" if right else "wrong guess"
    if turn.outcome == "not_understood":
        return "declined" if turn.say[0].text != not_caught(turn.say[0].lang) else "missed"
    return "served" if right else "other plan" if own else "other app" if turn.app else "missed"


@contextmanager
def household(language: str = "en") -> Iterator[DialogueRunner]:
    logging.disable(logging.WARNING)
    with TemporaryDirectory() as state:
        settings, clock = (
            Settings(state=Path(state), timezone="UTC", language=language),
            ManualClock(datetime(2027, 1, 2, 8), "UTC"),
        )
        names, file = json.loads(NAMES.read_bytes()), Path(state, "home.yaml")
        text = re.sub(
            rf"\b({'|'.join(names)})(?=[,:}}\n])",
            lambda found: names[found[0]].get(language, found[0]),
            (HOME_APP / FILE).read_text(encoding="utf-8"),
        )
        file.write_text(text, encoding="utf-8")
        home = StandInHome.read(file)
        with DialogueRunner(settings, clock, home=home, offline=True) as runner:
            yield runner


ROWS = (
    "Of the core kinds, reach their app with no guess",
    "Of the core kinds, run a plan of their kind",
    "Of the further kinds, reach their app with no guess",
    "Of those that no app serves, are taken by one",
    "Of those that no app serves, get a guess",
    "Guesses that name a right plan",
    "Median CPU time of a turn",
)


def figures(counts: dict[str, Counter[str]], seconds: list[float]) -> list[str]:
    """One for each of the ROWS."""
    core, further, others = (
        sum((counts[kind] for kind in kinds), Counter[str]())
        for kinds in (CORE, FURTHER, list(filter(is_unserved, counts)))
    )
    everything = core + further + others
    return [
        share(core["served"] + core["other plan"], core.total()),
        share(core["served"], core.total()),
        share(further["served"] + further["other plan"], further.total()),
        share(others["other app"], others.total()),
        share(others["wrong guess"], others.total()),
        share(everything["right guess"], everything["right guess"] + everything["wrong guess"]),
        f"{1000 * statistics.median(seconds):.1f} ms",
    ]


def measure(args: argparse.Namespace, language: str) -> list[str]:
    chosen = [
        each
        for each in requests(args.data, language)
        if each.part == args.part and (each.kind in CORE | FURTHER or is_unserved(each.kind))
    ]
    counts, seconds = defaultdict[str, Counter[str]](Counter), []
    with household(language) as runner:
        for each in tqdm(chosen[:: 10 if args.short else 1], disable=None):
            runner.reset()
            start = time.process_time()
            turn = runner.settle(UserUtterance(each.text))[-1]
            seconds.append(time.process_time() - start)
            counts[each.kind][verdict := judge(each.kind, turn)] += 1
            if verdict in args.show:
                reply = " ".join(speech.text for speech in turn.say)
                tqdm.write(f"{verdict}: {each.kind}: {each.text} -> {turn.plan}: {reply} {turn.why[:1]}")
    if args.by_kind:
        table = Table(language, *VERDICTS)
        for kind in CORE | FURTHER:
            table.row(kind, *(counts[kind][verdict] for verdict in VERDICTS))
    return figures(counts, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, nargs="?", default=Path("../shared/data"))
    parser.add_argument("--part", choices=sorted(set(PARTS)), default="unread")
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=LANGUAGES)
    parser.add_argument("--by-kind", action="store_true", help="a table of the kinds too")
    parser.add_argument("--short", action="store_true", help="a tenth of the requests")
    parser.add_argument("--show", nargs="+", choices=VERDICTS, default=(), help="print such requests")
    args = parser.parse_args()
    columns = [measure(args, language) for language in args.languages]
    table = Table("Requests", *(f"`{language}`" for language in args.languages))
    for row in zip(ROWS, *columns, strict=True):
        table.row(*row)


if __name__ == "__main__":
    main()
