"""The entry point. A command's module is imported only when it runs, which keeps `--help` quick."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from assistant.cli import output
from assistant.errors import AssistantError
from assistant.runtime.system import malloc

COMMANDS = {
    "run": "listen on the microphone and answer through the speaker",
    "replay": "play audio files through the same loop",
    "chat": "type to it, one utterance a line",
    "test": "run the *.test.yaml conversations of apps",
    "check": "report every fault in the apps and settings",
    "new": "start an app, with a test",
    "graph": "draw an app's dialogue as Mermaid",
    "serve": "offer the console, the HTTP API and the Wyoming services",
    "models": "list and fetch models",
    "memory": "list or erase what is stored about the household",
    "doctor": "check the microphone, the speaker, the models and the reply time",
    "service": "install the systemd unit",
}


class _Version(argparse.Action):
    """argparse's own action needs the version at once, and looking it up would slow every command."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"{parser.prog} {version('edge-assistant')}")
        parser.exit()


def main(argv: Sequence[str] | None = None) -> int:
    malloc.tune()
    argv = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="assistant", description="An offline voice assistant.")
    parser.add_argument("--version", "-V", action=_Version, nargs=0, help="print the version and exit")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    chosen = next((word for word in argv if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name == chosen:
            options, module = import_module("assistant.cli.options"), import_module(f"assistant.cli.{name}")
            options.add_arguments(command)
            module.add_arguments(command)
    # The common options may come before the command's name, too.
    rest = list(argv)
    if chosen:
        rest.remove(chosen)
        rest.insert(0, chosen)
    args = parser.parse_args(rest)
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    if args.json:
        output.reserve_for_records()
    try:
        options.start_logging(args)
        status: int = module.run(args)
    except AssistantError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), output.standard_output().fileno())
        return 141
    return status
