"""App folders into the model.

Every stage goes on past a fault with whatever could be read, so that one run reports them all.
"""

import gc
import os
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from assistant.apps.checks.flows import check_calls
from assistant.apps.checks.references import References
from assistant.apps.formats import contextflow
from assistant.apps.formats.python_tools import read_functions
from assistant.apps.formats.skimmer import read_skimmer
from assistant.apps.formats.yaml.app_file import AppFiles
from assistant.apps.formats.yaml.fields import by_language
from assistant.apps.formats.yaml.flows import FlowBuilder
from assistant.apps.formats.yaml.plans import build_plan
from assistant.apps.formats.yaml.tools import build_tool
from assistant.apps.formats.yaml.vocabulary import build_class, build_intent, build_rule
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model.app import App, Flow, Plan
from assistant.dialogue.model.skimmer import SkimmerRule
from assistant.dialogue.model.statechart import Chart
from assistant.dialogue.model.tools import DeclaredTool
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import Fault, FaultyFiles, Source
from assistant.language.definitions import Member
from assistant.language.loading.packs import Packs

Sources = Mapping[str, Sequence[Member]]

SKIMMER = "skimmer.json"
TOOLS = "tools.py"


def load_apps(
    folders: Iterable[Path], packs: Packs, *, built_in_tools: Collection[str], sources: Sources
) -> CompiledApps:
    """Raises FaultyFiles if an app cannot run. Parts that are only dead are left to `review`."""
    # Loading makes many objects and no garbage, so searching for some would only add a fifth to its time.
    gc.disable()
    try:
        loaded, faults = read_apps(folders, packs, built_in_tools=built_in_tools, sources=sources)
        faults += [fault for _, symbols in loaded for fault in symbols.faults]
        if errors := [fault for fault in faults if not fault.warning]:
            raise FaultyFiles(errors)
        compiled = CompiledApps([app for app, _ in loaded], packs)
        compiled.check({app.language for app, _ in loaded})
    finally:
        gc.enable()
    return compiled


def read_apps(
    folders: Iterable[Path], packs: Packs, *, built_in_tools: Collection[str], sources: Sources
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
            paths = _app_files(folder)
        except FaultyFiles as error:
            faults += error.faults
            continue
        if (first := seen.setdefault(name, folder)) is not folder:
            message = f"the app in {first} is called '{name}' too: rename one of the two folders"
            faults.append(Fault(Source(str(folder)), message))
        symbols = SymbolTable(name)
        app = _read_app(folder, paths, symbols, sources)
        References(app, symbols, built_in_tools).check()
        symbols.faults += check_calls(app)
        loaded.append((app, symbols))
    return loaded, faults


def _is_yaml(path: Path) -> bool:
    return path.suffix == ".yaml" and not path.name.endswith(".test.yaml")


def _visible(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden companions beside the files that they save."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _holds_app(paths: list[Path]) -> bool:
    return any(_is_yaml(path) or path.name == SKIMMER for path in paths)


def apps_in(folder: Path) -> list[Path]:
    """The apps in a folder of apps; any other path is taken for an app itself."""
    try:
        paths = _visible(folder)
        inner = [] if _holds_app(paths) else [p for p in paths if p.is_dir() and _holds_app(_visible(p))]
    except OSError:
        inner = []
    return inner or [folder]


def _app_files(folder: Path) -> list[Path]:
    try:
        paths = _visible(folder)
    except FileNotFoundError:
        problem = "there is no such app folder; 'assistant new' starts an app"
    except NotADirectoryError:
        problem = f"an app is a folder, not a file: name {folder.parent} instead"
    except OSError as error:
        problem = f"cannot read this folder: {error.strerror}"
    else:
        if _holds_app(paths):
            return paths
        problem = "this folder holds no app: it has no *.yaml file"
        if (inner := apps_in(folder)) != [folder]:
            problem += f"; name the apps inside it, such as {inner[0]}"
        elif any(path.suffix == ".yml" for path in paths):
            problem += "; rename *.yml to *.yaml"
    raise FaultyFiles([Fault(Source(str(folder)), problem)])


@contextmanager
def _gathering(symbols: SymbolTable, *hidden: str) -> Iterator[None]:
    """Go on after a faulty file, which may have defined names of the `hidden` kinds."""
    try:
        yield
    except FaultyFiles as error:
        symbols.faults += error.faults
        symbols.unread.update(hidden)


def _read_app(folder: Path, paths: list[Path], symbols: SymbolTable, sources: Sources) -> App:
    files = AppFiles([path for path in paths if _is_yaml(path)], symbols)
    language = symbols.language = files.setting("language")
    for name, entry, place in files.entries("classes"):
        symbols.classes[name] = build_class(entry, place, symbols, sources)
    for name, entry, place in files.entries("rules"):
        symbols.rules[name] = build_rule(entry, place, language)
    for name, entry, place in files.entries("intents"):
        symbols.intents[name] = build_intent(name, entry, place, language)
    plans = {name: build_plan(name, spec, place, symbols) for name, spec, place in files.entries("plans")}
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
        {name: symbols.complete(plan) for name, plan in plans.items()},
        flows,
        charts,
        skimmer,
        _tools(folder, files, paths, symbols),
        files.setting("idle_seconds"),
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
