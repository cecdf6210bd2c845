"""What `run --or-sample` does with no sound device: the assistant's own voice asks the clock app."""

import logging
import shlex
import sys
from argparse import Namespace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from assistant.audio.samples import LISTENING_RATE
from assistant.cli.output import print_turn
from assistant.cli.replay import replaying
from assistant.dialogue.events import TurnResult
from assistant.resources import CONFIG
from assistant.runtime.assembly import load_detached
from assistant.runtime.models import load_voices
from assistant.runtime.settings import Settings

log = logging.getLogger(__name__)

INTENTS = ("time", "date")
OUT = Path("reply.wav")


def replay(settings: Settings, args: Namespace) -> None:
    log.info("Replaying a sample conversation instead.")
    with TemporaryDirectory(prefix="assistant-") as state:
        settings = settings.detached(apps=(CONFIG / "apps" / "clock",), extra_apps=(), state=Path(state))
        voices = load_voices(settings, repeatable=True)
        with replaying(settings, args.now, (voices, OUT)) as conversation:
            compiled = load_detached(settings)
            language = compiled.language_for(settings.language)
            grammar = compiled.grammar(language)

            def ask(text: str) -> TurnResult:
                sound = np.pad(voices.whole(text, language, LISTENING_RATE), LISTENING_RATE // 2)
                for turn in conversation.hear([sound]):
                    print_turn(turn, as_json=args.json)
                return turn

            for label in (label for label in compiled.intents if label.intent.name in INTENTS):
                # espeak-ng is hard to understand, so it is often asked whether it said that.
                if ask(f"{grammar.sample(label)}?").guessed and (yes := grammar.pack.examples.get("yes_no")):
                    ask(yes)
    log.info("The spoken replies are in %s.", OUT.resolve())
    command = f"{shlex.quote(sys.executable)} -m assistant serve --http 8080"
    log.info("To talk to it through a browser, run this and open http://localhost:8080/:\n  %s", command)
