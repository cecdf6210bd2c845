"""`assistant check`: every fault in the settings and the apps, at once."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from babel import localedata

from assistant.apps.assist_table import assist_setup, intent_bindings
from assistant.apps.checks.lint import review
from assistant.apps.custom_sentences import review as custom_review
from assistant.apps.folders import TRANSLATIONS, apps_in, misplaced, tests_in
from assistant.apps.formats.yaml.fields import language_code
from assistant.apps.loading import compile_apps, read_apps
from assistant.apps.symbols import SymbolTable
from assistant.apps.translations.missing import Gap, draft, gaps_in, translation_faults
from assistant.apps.traversal import spoken_texts
from assistant.cli import options
from assistant.cli.output import print_json
from assistant.dialogue.model.app import App
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import AssistantError, Fault, FaultyFiles, Source, did_you_mean
from assistant.language.codes import base_language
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
from assistant.tools.home_assistant.kinds import names_a_door


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "folders",
        nargs="*",
        type=Path,
        metavar="DIR",
        help="apps, or folders of apps; by default those in use",
    )
    parser.add_argument(
        "--language", type=_code, metavar="CODE", help="also list what is not translated into it"
    )
    parser.add_argument(
        "--draft",
        action="store_true",
        help="with --language, print only those entries, ready to be filled in",
    )


def _code(text: str) -> str:
    try:
        code = language_code(text)
    except ValueError as error:
        raise ArgumentTypeError(str(error)) from None
    if not localedata.exists(base_language(code)):
        raise ArgumentTypeError(f"'{text}' is not the code of a known language")
    return code


def run(args: Namespace) -> int:
    if args.draft and not args.language:
        raise AssistantError("--draft needs a language, as in --language de.")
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
    gaps: dict[Path, list[Gap]] = {}
    faults += _gathered(_app_faults(folders, settings, args.language, gaps))
    if args.draft and all(fault.warning for fault in faults):
        for file, entries in gaps.items():
            print(f"# For {file}", *draft(entries), sep="\n")
        return 0
    faults += (gap.fault(file) for file, entries in gaps.items() for gap in entries)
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


def _app_faults(
    folders: list[Path], settings: Settings, language: str | None, gaps: dict[Path, list[Gap]]
) -> Iterator[Fault]:
    """Adds what `language` lacks to `gaps`, by the file that it belongs in."""
    packs = Packs(settings.language_packs)
    with closing(BuiltIns(settings.detached(), Storage(None), Clock())) as built_ins:
        sources = built_ins.sources()
        bindings = intent_bindings(settings.custom_sentences, folders, names_a_door)
        loaded, faults = read_apps(
            folders, packs, built_in_tools=built_ins.tool_names, sources=sources, bindings=bindings
        )
    for app, scope in loaded:
        # What a faulty app seems to lack, or to have too much of, would mislead.
        if all(fault.warning for fault in scope.faults):
            if language and (lacking := gaps_in(app, language)):
                gaps[app.folder / TRANSLATIONS / f"{language}.yaml"] = lacking
            scope.faults += translation_faults(app)
    found = list(_gathered(_reviewed(loaded, settings, packs)))
    yield from (*faults, *found)
    if all(fault.warning for fault in (*faults, *found)):
        # Loading has the last word, so nothing that it refuses can pass.
        assist = assist_setup(settings.language, folders, sources, bindings)
        made = [*filter(None, [bindings.app_for_the_rest(settings.language)])]
        compiled = compile_apps(loaded, faults, packs, settings.language, made, assist)
        yield from custom_review.review(bindings, compiled, has_home=bool(settings.home_assistant))
    else:
        yield from bindings.custom.faults


def _reviewed(loaded: list[tuple[App, SymbolTable]], settings: Settings, packs: Packs) -> Iterator[Fault]:
    recognisers = Recognisers(settings.models, settings.recognisers)
    for app, scope in loaded:
        faulty = any(not fault.warning for fault in scope.faults)
        compiled = CompiledApps([replace(app, translations=None) if faulty else app], packs)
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
