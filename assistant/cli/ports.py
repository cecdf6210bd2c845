"""The options that open ports, for `run` and `serve`. The server is imported only if one is asked for."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.cli.daemon import Daemon
from assistant.runtime.settings import Settings

if TYPE_CHECKING:
    from assistant.runtime.dialogue_runner import DialogueRunner
    from assistant.runtime.voice.shared_speech import SharedSpeech

Reload = Callable[[Settings, "SharedSpeech | None"], None]


def add_arguments(parser: ArgumentParser) -> None:
    ports = parser.add_argument_group("ports")
    ports.add_argument("--http", type=_port, metavar="PORT", help="offer the console and the HTTP API")
    ports.add_argument("--wyoming", type=_port, metavar="PORT", help="offer speech-to-text and handle")
    ports.add_argument("--host", metavar="ADDRESS", help="listen on this address instead of 127.0.0.1")
    ports.add_argument("--certificate", type=Path, metavar="FILE", help="serve HTTPS with this PEM file")
    ports.add_argument("--private-key", type=Path, metavar="FILE", help="the certificate's key")


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise ArgumentTypeError(f"'{text}' is not a port from 0 (any free one) to 65535")
    return int(text)


def _with_options(settings: Settings, args: Namespace) -> Settings:
    names = "http", "wyoming", "host", "certificate", "private_key"
    given = {name: value for name in names if (value := vars(args)[name]) is not None}
    return settings.model_copy(update={"server": settings.server.model_copy(update=given)})


def asked_for(args: Namespace, settings: Settings) -> bool:
    ports = _with_options(settings, args).server
    return ports.http is not None or ports.wyoming is not None


@contextmanager
def serving(
    args: Namespace, daemon: Daemon, runner: "DialogueRunner", speech: "SharedSpeech | None" = None
) -> Iterator[Reload]:
    """Keep the ports open. Gives the function that takes reloaded settings.

    Enter it before the runner starts, so that the console has the timers that fell due meanwhile.
    """
    settings = runner.settings
    if not asked_for(args, settings):
        yield lambda settings, speech: None
        return
    from assistant.server.ports import Server

    with Server(runner, _with_options(settings, args), speech, lambda: daemon.fault) as server:
        yield lambda settings, speech: server.reload(_with_options(settings, args), speech)
