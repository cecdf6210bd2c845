"""`assistant chat`: typed lines, treated as if heard."""

import sys
from argparse import ArgumentParser, Namespace
from io import TextIOWrapper

from assistant.cli.options import scratch_settings, stand_in_home
from assistant.cli.output import print_turn
from assistant.dialogue.events import Speak, TurnResult, UserUtterance
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--explain", action="store_true", help="say why a plan won, or why none did")


def run(args: Namespace) -> int:
    with (
        scratch_settings(args) as settings,
        DialogueRunner(settings, Clock(args.now, settings.timezone), home=stand_in_home(args)) as runner,
    ):

        def show(effect: Speak | TurnResult) -> None:
            if isinstance(effect, TurnResult):
                print_turn(effect, as_json=args.json, echo=False, explain=args.explain)

        # What fell due while nothing was running is announced first.
        for turn in runner.settle():
            show(turn)
        runner.subscribe(show)
        runner.start()
        prompt = "> " if sys.stdin.isatty() and not args.json else ""
        print(prompt, end="", flush=True)
        for line in TextIOWrapper(sys.stdin.buffer, encoding="utf-8-sig", errors="replace"):
            runner.ask(UserUtterance(line.strip())).result()
            print(prompt, end="", flush=True)
        runner.stop()
        runner.settle()
    return 0
