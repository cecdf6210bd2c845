"""`assistant chat`: typed lines, treated as if heard."""

import sys
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper

from assistant.cli.options import scratch_settings
from assistant.cli.output import print_turn
from assistant.dialogue.events import Heard, Speak, Turn
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import Loop


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--explain", action="store_true", help="say why a plan won, or why none did")


def run(args: Namespace) -> int:
    with scratch_settings(args) as settings, Loop(settings, Clock(args.now, settings.timezone)) as loop:

        def show(effect: Speak | Turn) -> None:
            if isinstance(effect, Turn):
                print_turn(effect, as_json=args.json, echo=False, explain=args.explain)

        # What fell due while nothing was running is announced first.
        for turn in loop.settle():
            show(turn)
        loop.subscribe(show)
        loop.start()
        prompt = "> " if sys.stdin.isatty() and not args.json else ""
        print(prompt, end="", flush=True)
        for line in TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
            loop.ask(Heard(line.strip())).result()
            print(prompt, end="", flush=True)
        loop.stop()
        loop.settle()
    return 0
