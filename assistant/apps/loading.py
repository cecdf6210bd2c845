"""App folders into the model.

Every stage goes on past a fault with whatever could be read, so that one run reports them all.
"""

import gc
import logging
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from assistant.apps.checks.flows import check_calls
from assistant.apps.checks.references import References
from assistant.apps.custom_sentences.bindings import IntentBindings, responding
from assistant.apps.folders import (
    SKIMMER,
    TOOLS,
    app_files,
    is_app_yaml,
    is_shipped,
    passed_over,
    translations_in,
)
from assistant.apps.formats import contextflow
from assistant.apps.formats.python_tools import read_functions
from assistant.apps.formats.skimmer import read_skimmer
from assistant.apps.formats.yaml.app_file import AppFiles
from assistant.apps.formats.yaml.fields import by_language
from assistant.apps.formats.yaml.flows import FlowBuilder
from assistant.apps.formats.yaml.plans import build_plan
from assistant.apps.formats.yaml.snippets import build_snippets
from assistant.apps.formats.yaml.tools import build_tool
from assistant.apps.formats.yaml.vocabulary import build_class, build_intent, build_rule
from assistant.apps.symbols import SymbolTable
from assistant.apps.translations.folder import TranslationFolder
from assistant.dialogue.model.app import App, Flow, Plan
from assistant.dialogue.model.skimmer import SkimmerRule
from assistant.dialogue.model.statechart import Chart
from assistant.dialogue.model.tools import DeclaredTool
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import Fault, FaultyFiles, Source
from assistant.language.assist.setup import AssistSetup
from assistant.language.definitions import Member
from assistant.language.loading.packs import Packs
from assistant.language.packs.pack import FALLBACK

Sources = Mapping[str, Sequence[Member]]

log = logging.getLogger(__name__)


def load_apps(
    folders: Iterable[Path],
    packs: Packs,
    *,
    built_in_tools: Collection[str],
    sources: Sources,
    language: str | None = None,
    routines: App | None = None,
    assist: AssistSetup | None = None,
    bindings: IntentBindings | None = None,
) -> CompiledApps:
    """Raises FaultyFiles if an app cannot run. Parts that are only dead are left to `review`."""
    # Loading makes many objects and no garbage, so searching for some would only add a fifth to its time.
    gc.disable()
    try:
        loaded, faults = read_apps(
            folders, packs, built_in_tools=built_in_tools, sources=sources, bindings=bindings
        )
        for fault in faults:
            if fault.warning:
                log.warning("%s: %s", fault.source, fault.message)
        forwarding = bindings.app_for_the_rest(language or FALLBACK) if bindings else None
        return compile_apps(loaded, faults, packs, language, [*filter(None, (routines, forwarding))], assist)
    except FaultyFiles as error:
        # A custom file that could not be read is why its intents are unknown.
        raise FaultyFiles([*(bindings.custom.faults if bindings else ()), *error.faults]) from None
    finally:
        gc.enable()


def compile_apps(
    loaded: list[tuple[App, SymbolTable]],
    faults: list[Fault],
    packs: Packs,
    language: str | None,
    made: Sequence[App] = (),
    assist: AssistSetup | None = None,
) -> CompiledApps:
    """Decides whether what was read can run, for `check` too.

    `language` is the one to listen in. `made` are the apps that have no folder, such as the routines.
    """
    faults = faults + [fault for _, symbols in loaded for fault in symbols.faults]
    clashing = [app for app, _ in loaded if any(app.id == other.id for other in made)]
    faults += [
        Fault(Source(str(app.folder)), "this name is kept for what the settings define; rename the folder")
        for app in clashing
    ]
    if errors := [fault for fault in faults if not fault.warning]:
        raise FaultyFiles(errors)
    compiled = CompiledApps([*(app for app, _ in loaded), *made], packs, assist)
    wanted = {compiled.language_for(language)} if language else set()
    for code in wanted:
        found = [
            each
            for app, _ in loaded
            if app.translations
            for each in app.translations.add(app, code, quietly=True)
        ]
        if errors := [fault for fault in found if not fault.warning]:
            raise FaultyFiles(errors)
    # The shipped apps are known to compile, so English costs nothing where it is not spoken.
    written = {app.language for app, _ in loaded if not (wanted and is_shipped(app.folder))}
    compiled.check(written | wanted)
    return compiled


def read_apps(
    folders: Iterable[Path],
    packs: Packs,
    *,
    built_in_tools: Collection[str],
    sources: Sources,
    bindings: IntentBindings | None = None,
) -> tuple[list[tuple[App, SymbolTable]], list[Fault]]:
    """Each app as far as it could be read, with the table that holds its faults; and the folders' faults."""
    loaded: list[tuple[App, SymbolTable]] = []
    faults: list[Fault] = []
    seen: dict[str, Path] = {}
    for folder in folders:
        # A link's own name is kept: it is the way to load two apps whose folders are called the same.
        name = Path(os.path.abspath(folder)).name  # noqa: PTH100
        if name in seen and seen[name].resolve() == folder.resolve():
            continue
        try:
            paths = app_files(folder)
        except FaultyFiles as error:
            faults += error.faults
            continue
        if (first := seen.setdefault(name, folder)) is not folder:
            message = f"the app in {first} is called '{name}' too: rename one of the two folders"
            faults.append(Fault(Source(str(folder)), message))
        faults += passed_over(paths)
        symbols = SymbolTable(name)
        app = _read_app(folder, paths, symbols, sources, bindings)
        References(app, symbols, built_in_tools).check()
        symbols.faults += check_calls(app)
        loaded.append((app, symbols))
    return loaded, faults


@contextmanager
def _gathering(symbols: SymbolTable, *hidden: str) -> Iterator[None]:
    """Go on after a faulty file, which may have defined names of the `hidden` kinds."""
    try:
        yield
    except FaultyFiles as error:
        symbols.faults += error.faults
        symbols.unread.update(hidden)


def _read_app(
    folder: Path, paths: list[Path], symbols: SymbolTable, sources: Sources, bindings: IntentBindings | None
) -> App:
    files = AppFiles([path for path in paths if is_app_yaml(path)], symbols)
    language = symbols.language = files.setting("language")
    for name, entry, place in files.entries("classes"):
        symbols.classes[name] = build_class(entry, place, symbols, sources)
    for name, entry, place in files.entries("rules"):
        symbols.rules[name] = build_rule(entry, place, language)
    for name, entry, place in files.entries("intents"):
        symbols.intents[name] = build_intent(name, entry, place, language)
    if bindings:
        bindings.offer(symbols, sources)
    plans = {name: build_plan(name, spec, place, symbols) for name, spec, place in files.entries("plans")}
    snippets = build_snippets(files.entries("snippets"), symbols)
    charts = _charts(paths, symbols)
    flows: dict[str, Flow] = {}
    for flow, outcomes in _flows(files, paths, symbols):
        if first := flows.get(flow.name) or charts.get(flow.name):
            symbols.fault(flow.source, f"duplicate flow or chart '{flow.name}': it is also at {first.source}")
            continue
        flows[flow.name] = flow
        for plan in outcomes:
            if (other := plans.setdefault(plan.id, plan)) is not plan:
                symbols.fault(plan.source, f"duplicate plan '{plan.id}': it is also at {other.source}")
    if bindings:
        bindings.bind(plans.values(), symbols)
    skimmer: tuple[SkimmerRule, ...] = ()
    if folder / SKIMMER in paths:
        with _gathering(symbols):
            skimmer = read_skimmer(folder / SKIMMER, symbols.faults)
    return App(
        symbols.app,
        by_language(files.setting("name") or symbols.app, language),
        language,
        folder,
        symbols.classes,
        symbols.rules,
        symbols.intents,
        {name: responding(symbols.complete(plan), symbols) for name, plan in plans.items()},
        flows,
        charts,
        skimmer,
        _tools(folder, files, paths, symbols),
        files.setting("idle_seconds"),
        {name: {language: snippet} for name, snippet in snippets.items()},
        TranslationFolder(translations) if (translations := translations_in(folder)) else None,
    )


def _charts(paths: list[Path], symbols: SymbolTable) -> dict[str, Chart]:
    charts = {}
    for path in paths:
        if path.suffix == ".scxml":
            from assistant.apps.formats.scxml.reader import read_chart

            with _gathering(symbols, "state"):
                chart = read_chart(path)
                charts[chart.name] = chart
    return charts


def _flows(files: AppFiles, paths: list[Path], symbols: SymbolTable) -> list[tuple[Flow, list[Plan]]]:
    flows = []
    for name, spec, place in files.entries("flows"):
        builder = FlowBuilder(name, spec, place, symbols)
        flows.append((builder.build(), builder.plans))
    for path in paths:
        if path.name.endswith(contextflow.SUFFIX):
            with _gathering(symbols, "state", "plan", "variable"):
                flows.append(contextflow.read_contextflow(path, symbols.app, symbols.language))
    return flows


def _tools(folder: Path, files: AppFiles, paths: list[Path], symbols: SymbolTable) -> dict[str, DeclaredTool]:
    functions: dict[str, DeclaredTool] = {}
    if folder / TOOLS in paths:
        with _gathering(symbols, "tool"):
            functions = read_functions(folder / TOOLS)
    tools = dict(functions)
    for name, spec, place in files.entries("tools"):
        if tool := build_tool(name, spec, place, functions, symbols.faults):
            tools[name] = tool
        else:
            symbols.unread.add("tool")
    return tools
