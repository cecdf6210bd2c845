"""`assistant serve`: the dialogue behind ports, with no sound device."""

import threading
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from assistant.cli import ports
from assistant.cli.daemon import Daemon
from assistant.cli.options import load_settings, stand_in_home
from assistant.cli.output import print_turn
from assistant.dialogue.events import TurnResult
from assistant.errors import AssistantError
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner


def add_arguments(parser: ArgumentParser) -> None:
    ports.add_arguments(parser)


def run(args: Namespace) -> int:
    with Daemon() as daemon, ExitStack() as stack:
        settings = load_settings(args)
        if not ports.asked_for(args, settings):
            raise AssistantError("Name a port to open: --http PORT, --wyoming PORT, or both.")
        runner = stack.enter_context(
            DialogueRunner(
                settings,
                Clock(args.now, settings.timezone),
                home=stand_in_home(args),
            )
        )
        runner.rooms.attended = False
        if args.json:
            runner.subscribe(
                lambda effect: print_turn(effect, as_json=True) if isinstance(effect, TurnResult) else None
            )
        reload_ports = stack.enter_context(ports.serving(args, daemon, runner))
        runner.start()

        def reload() -> None:
            runner.reload(load_settings(args))
            reload_ports(runner.settings, None)

        threading.Thread(target=runner.warm, name="warming", daemon=True).start()
        daemon.notifier.ready("Serving")
        while True:
            time.sleep(0.2)
            if runner.turning:
                daemon.notifier.watchdog()
            daemon.reload_if_asked(reload)
    return 0
