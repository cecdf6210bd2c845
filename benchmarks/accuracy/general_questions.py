"""Which of MASSIVE's typed requests reach the server for general questions, with the shipped apps and a home.

A checksum splits the requests in two. The patterns were written with the `seen` half in view, so the figures
are for the other. The server is a stand-in on loopback.
"""

import argparse
import json
import re
import zlib
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tqdm import tqdm

from assistant.dialogue.events import Hangup, UserUtterance
from assistant.language.packs.questions import question_forms
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import StandInHome
from benchmarks.tables import Table, share
from tests.model_server import MockServer

KINDS = {
    "commands": r"(alarm|calendar)_(set|remove)|audio_|iot_|play_|lists_(createoradd|remove)|email_(send|add)"
    r"|social_post|takeaway_order|transport_(taxi|ticket)|music_(settings|likeness|dislikeness)",
    "the household's own": r"(alarm|calendar|email|lists|music|social|takeaway)_query",
    "facts and definitions": r"qa_(factoid|definition)",
    "sums, prices and rates": r"qa_",
    "all others": r"",
}
WAKE_WORDS = re.compile(r"\b(olly|alexa|siri)\b")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--short", action="store_true", help="a tenth of the requests")
    parser.add_argument("--seen", action="store_true", help="the other half")
    parser.add_argument("--language", default="en", choices=("en", "de", "fr", "es"))
    args = parser.parse_args()
    rows = map(
        json.loads, (args.data / "phrasings" / "massive.jsonl").read_text(encoding="utf-8").splitlines()
    )
    half = [row for row in rows if zlib.crc32(row["en"].encode()) % 2 != args.seen][
        :: 10 if args.short else 1
    ]
    asked, sent, forms = Counter(), Counter(), question_forms(args.language)
    with TemporaryDirectory() as state, MockServer() as server:
        settings = Settings(state=Path(state), language=args.language, general_questions={"url": server.url})
        home = StandInHome.read(HOME_APP / "stand-ins" / "home.yaml")
        with DialogueRunner(settings, ManualClock(), home=home) as runner:
            for row in tqdm(half, disable=None, leave=False):
                kind = next(name for name, intents in KINDS.items() if re.match(intents, row["intent"]))
                text, before = WAKE_WORDS.sub("", row[args.language]).strip(), len(server.requests)
                # No other words can be sent, and to take their turns would only cost time.
                if forms.is_general(text, after_answer=False):
                    runner.settle(UserUtterance(text))
                    runner.settle(Hangup())
                asked[kind] += 1
                sent[kind] += len(server.requests) - before
    table = Table("Requests", "Sent to the server")
    for kind in KINDS:
        table.row(kind.capitalize(), share(sent[kind], asked[kind]))


if __name__ == "__main__":
    main()
