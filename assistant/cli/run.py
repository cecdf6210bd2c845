"""`assistant run`: from the microphone to the speaker, until stopped."""

import logging
import os
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack

from assistant.audio.devices.portaudio import NoSoundDevice
from assistant.audio.mixer import Mixer
from assistant.cli import ports
from assistant.cli.daemon import Daemon
from assistant.cli.options import load_settings, stand_in_home
from assistant.cli.output import print_turn
from assistant.dialogue.events import LOCAL, Speak, TurnResult, UserUtterance
from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.models import with_wake
from assistant.runtime.settings import Settings
from assistant.runtime.voice.device_session import DeviceSession, open_card

log = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    wake = parser.add_mutually_exclusive_group()
    wake.add_argument("--wake", metavar="PHRASE", help="the wake phrase, instead of the settings'")
    wake.add_argument(
        "--no-wake", action="store_true", help="listen all the time, and answer what fits an app"
    )
    parser.add_argument(
        "--or-sample", action="store_true", help="with no sound device, replay a sample conversation instead"
    )
    ports.add_arguments(parser)


def run(args: Namespace) -> int:
    with Daemon() as daemon, ExitStack() as stack:
        settings, home, mixer = _settings(args), stand_in_home(args), Mixer()
        clock = Clock(args.now, settings.timezone)
        try:
            # First, so that what is said while the models load is heard too.
            card = stack.enter_context(open_card(settings, mixer))
        except NoSoundDevice as error:
            if not args.or_sample:
                raise
            from assistant.cli import sample

            log.warning("%s", error)
            sample.replay(settings, args)
            return 0
        runner = stack.enter_context(DialogueRunner(settings, clock, mixer=mixer, home=home))
        runner.subscribe(lambda effect: _show(effect, runner.settings, as_json=args.json))
        live = stack.enter_context(DeviceSession(runner, card, mixer))
        reload_ports = stack.enter_context(ports.serving(args, daemon, runner, live.speech))
        runner.start()

        def reload() -> None:
            live.reload(_settings(args))
            reload_ports(runner.settings, live.speech)

        wake = settings.wake
        log.info(f"Listening for “{wake.phrase}”." if wake.enabled else "Listening, with no wake phrase.")
        daemon.notifier.ready()
        threading.Thread(target=runner.warm, name="warming", daemon=True).start()
        while True:
            if live.capture() and live.turning():
                daemon.notifier.watchdog()
            if daemon.received(signal.SIGUSR1):
                live.muted = not live.muted
            daemon.reload_if_asked(reload)
    return 0


def _settings(args: Namespace) -> Settings:
    settings = with_wake(load_settings(args), args.wake)
    if not args.no_wake:
        return settings
    return settings.model_copy(update={"wake": settings.wake.model_copy(update={"enabled": False})})


def _show(turn: Speak | TurnResult, settings: Settings, *, as_json: bool) -> None:
    if not isinstance(turn, TurnResult) or turn.cause.conversation != LOCAL:
        return
    if not (turn.say or turn.plan or (isinstance(turn.cause, UserUtterance) and turn.cause.addressed)):
        return
    # A service's output is kept in the journal.
    service = {"JOURNAL_STREAM", "NOTIFY_SOCKET"} & os.environ.keys() and not sys.stdout.isatty()
    if as_json or settings.log_speech or not service:
        print_turn(turn, as_json=as_json)
    else:
        log.info("%s: %s", f"{turn.app}.{turn.plan}" if turn.plan else "No plan", turn.outcome)
