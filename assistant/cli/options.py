"""The options that every command takes, and what they make of the settings."""

import logging
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from assistant.cli.output import printable
from assistant.runtime import settings
from assistant.runtime.settings import Settings

if TYPE_CHECKING:
    from assistant.tools.home_assistant.stand_in import StandInHome

_JOURNAL_PRIORITY = {logging.DEBUG: 7, logging.INFO: 6, logging.WARNING: 4}


def add_arguments(parser: ArgumentParser) -> None:
    common = parser.add_argument_group("common options")
    common.add_argument(
        "--app", action="append", type=Path, metavar="DIR", help="an app to load instead of the shipped ones"
    )
    common.add_argument("--config", type=Path, metavar="FILE", help="the settings file")
    common.add_argument("--state", type=Path, metavar="DIR", help="where stored data is kept")
    common.add_argument("--home", type=Path, metavar="FILE", help="a stand-in home, instead of a real one")
    common.add_argument("--now", type=_moment, metavar="TIME", help="start the clock at 2027-01-02T08:00")
    common.add_argument("--json", action="store_true", help="print JSON, one object a line")
    common.add_argument("--verbose", action="store_true", help="log more")


def _moment(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a time such as 2027-01-02T08:00") from None


def load_settings(args: Namespace) -> Settings:
    changes: dict[str, object] = {}
    if args.app:
        changes |= {"apps": tuple(args.app), "extra_apps": ()}
    if args.state:
        changes["state"] = args.state
    return settings.load(args.config).model_copy(update=changes)


def stand_in_home(args: Namespace, *, changing: bool = True) -> "StandInHome | None":
    if args.home is None:
        return None
    from assistant.tools.home_assistant.stand_in import StandInHome

    return StandInHome.read(args.home, changing=changing)


@contextmanager
def scratch_settings(args: Namespace) -> Iterator[Settings]:
    """The settings, with stored data in a temporary folder unless --state names one."""
    with TemporaryDirectory(prefix="assistant-") as folder:
        yield load_settings(args).model_copy(update={"state": args.state or Path(folder)})


class _PrintableFormat(logging.Formatter):
    """A message may quote what a user typed."""

    def format(self, record: logging.LogRecord) -> str:
        return "\n".join(map(printable, super().format(record).split("\n")))


class _JournalFormat(_PrintableFormat):
    """The journal keeps the time itself, and takes each line's priority from its prefix."""

    def format(self, record: logging.LogRecord) -> str:
        priority = _JOURNAL_PRIORITY.get(record.levelno, 3)
        return "\n".join(f"<{priority}>{line}" for line in super().format(record).splitlines())


def start_logging(args: Namespace) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_JournalFormat() if "JOURNAL_STREAM" in os.environ else _PrintableFormat())
    logging.basicConfig(handlers=[handler], level=logging.WARNING)
    logging.getLogger("assistant").setLevel(logging.DEBUG if args.verbose else logging.INFO)
