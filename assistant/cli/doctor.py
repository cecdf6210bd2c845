"""`assistant doctor`: does this machine hear, speak and answer in time?"""

import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator

from assistant.cli.options import load_settings
from assistant.cli.output import print_json
from assistant.errors import AssistantError
from assistant.runtime.settings import Settings
from assistant.runtime.system import diagnostics, sound_check
from assistant.runtime.system.diagnostics import Finding

_METER_WIDTH, _METER_FLOOR = 40, -70
_CLEAR_LINE = "\r\x1b[K"


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--seconds", type=_seconds, default=4, help="how long to show the microphone's level")


def _seconds(text: str) -> float:
    if not 0 < float(text) <= 600:
        raise ArgumentTypeError("give from 0.1 to 600 seconds")
    return float(text)


def run(args: Namespace) -> int:
    settings = load_settings(args)
    faulty = not _report("devices", sound_check.check_devices(settings), args)
    if not faulty:
        faulty |= not _report("sound", _sound(settings, args.seconds), args)
    if _report("models", diagnostics.check_models(settings), args):
        faulty |= not _report("reply time", diagnostics.check_reply_time(settings), args)
    else:
        faulty = True
    if settings.general_questions:
        faulty |= not _report("general questions", diagnostics.check_general_questions(settings), args)
    return int(faulty)


def _sound(settings: Settings, seconds: float) -> Iterator[Finding]:
    for finding in sound_check.check_sound(settings, seconds, _meter):
        if sys.stderr.isatty():
            print(_CLEAR_LINE, end="", file=sys.stderr, flush=True)
        yield finding


def _meter(level: float) -> None:
    if sys.stderr.isatty():
        bar = "#" * round(_METER_WIDTH * max(0, 1 - level / _METER_FLOOR))
        print(
            f"\r  Say something [{bar:{_METER_WIDTH}}] {level:4.0f} dBFS", end="", file=sys.stderr, flush=True
        )


def _report(check: str, findings: Iterator[Finding], args: Namespace) -> bool:
    """Whether it passed."""
    if not args.json:
        print(check.capitalize(), flush=True)
    passed = True
    for finding in _with_error(findings):
        passed &= finding.verdict != "fault"
        record = {"check": check, "verdict": finding.verdict, "text": finding.text, **finding.figures}
        line = f"  {finding.verdict:8}{finding.text}"
        print_json(record) if args.json else print(line, flush=True)
    return passed


def _with_error(findings: Iterator[Finding]) -> Iterator[Finding]:
    try:
        yield from findings
    except AssistantError as error:
        yield Finding("fault", str(error))
