"""`assistant test`: the *.test.yaml conversations of apps."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from assistant.apps.folders import app_of, apps_in, language_of, passed_over, tests_in
from assistant.cli.options import load_settings
from assistant.cli.output import print_json
from assistant.dialogue.events import TurnResult
from assistant.errors import AssistantError
from assistant.runtime import app_tests
from assistant.runtime.assembly import app_folders
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant import stand_in
from assistant.tools.home_assistant.stand_in import StandInHome

if TYPE_CHECKING:
    from assistant.speech.registry import Recognisers
    from assistant.speech.tts.voices import Voices


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", type=Path, metavar="PATH", help="apps, folders of apps or test files"
    )
    parser.add_argument(
        "--spoken", action="store_true", help="have Piper speak each user turn to the recogniser"
    )


def run(args: Namespace) -> int:
    settings = load_settings(args).detached(extra_apps=())
    spoken, passed, failed = _SpokenTurns(settings), 0, 0
    for file in _files(args.paths or app_folders(load_settings(args))):
        app = app_of(file)
        for warning in passed_over([file]):
            print(warning, file=sys.stderr)
        for title, failure in _results(file, app, settings, args, spoken):
            passed, failed = passed + (failure is None), failed + (failure is not None)
            if args.json:
                print_json({"file": str(file), "title": title, "failure": failure})
            else:
                print(f"{'FAIL' if failure else 'ok  '} {app.absolute().name}: {title}", flush=True)
                print(f"  {failure}\n" if failure else "", end="")
    if not passed + failed:
        raise AssistantError("No conversation was found: tests are *.test.yaml files in an app's folder.")
    if not args.json:
        print(f"{passed} passed, {failed} failed")
    return 1 if failed else 0


def _files(paths: list[Path]) -> list[Path]:
    for path in paths:
        if not path.exists():
            raise AssistantError(f"{path} does not exist.")
    found = ([p] if p.is_file() else [f for app in apps_in(p) for f in tests_in(app)] for p in paths)
    return [file for files in found for file in files if not file.name.startswith(".")]


def _results(
    file: Path, app: Path, settings: Settings, args: Namespace, spoken: "_SpokenTurns"
) -> Iterator[tuple[str, str | None]]:
    """Each title, and how it failed."""
    apps = None
    if language := language_of(file):
        settings = settings.model_copy(update={"language": language})
    try:
        translated = (app / stand_in.FILE).with_suffix(f".{language}.yaml")
        devices = args.home or (translated if translated.exists() else app / stand_in.FILE)
        home = StandInHome.read(devices, changing=False) if args.home or devices.exists() else None
        for title, conversation in app_tests.read(file):
            with TemporaryDirectory(prefix="assistant-") as scratch:
                alone = settings.model_copy(update={"apps": (app,), "state": args.state or Path(scratch)})
                clock = ManualClock(args.now, settings.timezone)
                with DialogueRunner(alone, clock, offline=True, apps=apps, home=home) as runner:
                    apps = runner.apps
                    fault = app_tests.play(conversation, runner, spoken.hear, spoken=args.spoken)
            yield title, str(fault) if fault else None
    except AssistantError as error:
        yield file.name, str(error)


class _SpokenTurns:
    """The speech models, loaded by the first turn that needs them."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @cached_property
    def _recognisers(self) -> "Recognisers":
        from assistant.speech.registry import Recognisers

        return Recognisers(self._settings.models, self._settings.recognisers)

    @cached_property
    def _voices(self) -> "Voices":
        from assistant.speech.models.catalogue import Models
        from assistant.speech.tts.voices import Voices

        return Voices(Models(self._settings.models), self._settings.voices, repeatable=True)

    def hear(self, runner: DialogueRunner, said: str | Path) -> list[TurnResult]:
        from assistant.audio.files import read
        from assistant.audio.samples import LISTENING_RATE
        from assistant.runtime.voice.replay import Replay

        language = runner.active_grammar().language
        audio = read(said) if isinstance(said, Path) else self._voices.whole(said, language, LISTENING_RATE)
        with closing(Replay(runner, self._recognisers, timed=False)) as replay:
            return replay.hear([audio])
