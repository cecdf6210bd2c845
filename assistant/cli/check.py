"""`assistant check`: every fault in the settings and the apps, at once."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from assistant.apps.checks.lint import review
from assistant.apps.folders import apps_in, misplaced, tests_in
from assistant.apps.loading import compile_apps, read_apps
from assistant.apps.symbols import SymbolTable
from assistant.apps.traversal import spoken_texts
from assistant.cli import options
from assistant.cli.output import print_json
from assistant.dialogue.model.app import App
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import AssistantError, Fault, FaultyFiles, Source, did_you_mean
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.loading.packs import Packs
from assistant.language.tokeniser import words
from assistant.runtime import app_tests
from assistant.runtime.assembly import app_folders
from assistant.runtime.builtins.providers import BuiltIns
from assistant.runtime.clock import Clock
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage
from assistant.speech.registry import Recognisers


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="DIR",
        help="apps, or folders of apps; by default those in use",
    )


def run(args: Namespace) -> int:
    named = [app for folder in (*args.folders, *(args.app or ())) for app in apps_in(folder)]
    faults: list[Fault] = []
    try:
        settings = options.load_settings(args)
    except FaultyFiles as error:
        settings, faults = Settings(), error.faults
    try:
        options.stand_in_home(args)
    except FaultyFiles as error:
        faults += error.faults
    # With --app, the settings' extra apps are loaded too, unless the settings could not be read.
    folders = named if args.folders or (named and faults) else app_folders(settings)
    faults += _gathered(_app_faults(folders, settings))
    faults = sorted(set(faults))
    errors = sum(not fault.warning for fault in faults)
    for fault in faults:
        record = {"file": fault.source.file, "line": fault.source.line, **vars(fault)}
        del record["source"]
        print_json(record) if args.json else print(fault)
    if not args.json:
        counts = {"app": len(folders), "error": errors, "warning": len(faults) - errors}
        apps, *found = (f"{count} {noun}{'s' * (count != 1)}" for noun, count in counts.items())
        print(f"Checked {apps}: {', '.join(found) if faults else 'no faults'}.")
    return 1 if errors else 0


def _gathered(faults: Iterator[Fault]) -> Iterator[Fault]:
    try:
        yield from faults
    except FaultyFiles as error:
        yield from error.faults


def _app_faults(folders: list[Path], settings: Settings) -> Iterator[Fault]:
    packs = Packs(settings.language_packs)
    with closing(BuiltIns(settings.detached(), Storage(None), Clock())) as built_ins:
        loaded, faults = read_apps(
            folders, packs, built_in_tools=built_ins.tool_names, sources=built_ins.sources()
        )
    found = list(_gathered(_reviewed(loaded, settings, packs)))
    yield from (*faults, *found)
    if all(fault.warning for fault in (*faults, *found)):
        # Loading has the last word, so nothing that it refuses can pass.
        compile_apps(loaded, faults, packs, settings.language)


def _reviewed(loaded: list[tuple[App, SymbolTable]], settings: Settings, packs: Packs) -> Iterator[Fault]:
    recognisers = Recognisers(settings.models, settings.recognisers)
    for app, scope in loaded:
        compiled = CompiledApps([app], packs)
        yield from scope.faults
        yield from review(app, scope, compiled)
        yield from _unheard_words(app, compiled, recognisers, {settings.language, *settings.recognisers})
        yield from misplaced(app.folder)
        for file in tests_in(app.folder):
            yield from _gathered(_test_faults(file, app, scope))


def _test_faults(file: Path, app: App, scope: SymbolTable) -> Iterator[Fault]:
    for _, conversation in app_tests.read(file):
        for source, step in conversation:
            if step.plan and step.plan not in app.plans and not scope.unread & {"plan", "flow"}:
                yield Fault(
                    source, f"unknown plan '{step.plan}'{did_you_mean(step.plan, app.plans)}", warning=True
                )


def _unheard_words(
    app: App, compiled: CompiledApps, recognisers: Recognisers, in_use: set[str]
) -> Iterator[Fault]:
    """Vosk hears only the words of its model."""
    for language in compiled.languages:
        if recognisers.choice(language)[0] != "vosk":
            continue
        try:
            recogniser = recognisers[language]
        except AssistantError as error:
            if language in in_use:
                yield Fault(
                    Source(str(app.folder)), f"the words in '{language}' were not checked. {error}", True
                )
            continue
        grammar = compiled.grammar(language)
        missing = set(recogniser.prepare(ActiveGrammar(grammar, (grammar.sentences,))))
        found = {word: source for text, source in spoken_texts(app, language) for word in words(text)}
        # A word that a template splits, as in light[s], stands nowhere whole.
        elsewhere = next(iter(found.values()), None)
        for word in missing:
            if source := found.get(word, elsewhere):
                message = f"the Vosk model for '{language}' lacks the word '{word}', so it can never be heard"
                yield Fault(source, message, warning=True)
