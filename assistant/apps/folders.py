"""Which folders are apps, which of their files are read, and which only look as if they were."""

from collections.abc import Iterator
from os import walk
from pathlib import Path

from assistant import yamlfile
from assistant.apps.formats.yaml.app_file import SECTIONS
from assistant.apps.formats.yaml.fields import language_code
from assistant.errors import Fault, FaultyFiles, Source
from assistant.resources import CONFIG

SKIMMER = "skimmer.json"
TOOLS = "tools.py"
CUSTOM_SENTENCES = "custom_sentences"
TRANSLATIONS = "translations"

_YAML = (".yaml", ".yml")
_OTHER_FORMATS = (".scxml", ".contextflow.xml")


def _visible(folder: Path) -> list[Path]:
    """Editors and macOS leave hidden companions beside the files that they save."""
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _files_below(folder: Path) -> Iterator[Path]:
    for parent, folders, names in walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(parent, name) for name in sorted(names) if not name.startswith("."))


def _is_test(path: Path) -> bool:
    return path.name.lower().endswith(tuple(f".test{suffix}" for suffix in _YAML))


def _has_sections(path: Path, *, if_unreadable: bool) -> bool:
    try:
        return not SECTIONS.keys().isdisjoint(yamlfile.read(path, []).names())
    except FaultyFiles:
        return if_unreadable


def is_app_yaml(path: Path) -> bool:
    """Other programs call their files *.yml too, so one of those must look like part of an app."""
    if _is_test(path) or path.suffix.lower() not in _YAML:
        return False
    return path.suffix == ".yaml" or _has_sections(path, if_unreadable=True)


def _holds_app(paths: list[Path]) -> bool:
    return any(is_app_yaml(path) or path.name == SKIMMER for path in paths)


def is_shipped(folder: Path) -> bool:
    return folder.resolve().parent == (CONFIG / "apps").resolve()


def apps_in(folder: Path) -> list[Path]:
    """The apps in a folder of apps; any other path is taken for an app itself."""
    try:
        paths = _visible(folder)
        inner = [] if _holds_app(paths) else [p for p in paths if p.is_dir() and _holds_app(_visible(p))]
    except OSError:
        inner = []
    return inner or [folder]


def app_files(folder: Path) -> list[Path]:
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
    raise FaultyFiles([Fault(Source(str(folder)), problem)])


def tests_in(folder: Path) -> list[Path]:
    return list(filter(_is_test, _files_below(folder)))


def language_of(path: Path) -> str | None:
    """That of `translations/de.yaml`, and of tests such as `translations/de.test.yaml`."""
    if path.absolute().parent.name != TRANSLATIONS or path.suffix.lower() not in _YAML:
        return None
    try:
        return language_code(path.name.partition(".")[0] if _is_test(path) else path.stem)
    except ValueError:
        return None


def translations_in(folder: Path) -> dict[str, Path]:
    """By language."""
    paths = _visible(folder / TRANSLATIONS) if (folder / TRANSLATIONS).is_dir() else []
    return {code: path for path in reversed(paths) if not _is_test(path) and (code := language_of(path))}


def app_of(test: Path) -> Path:
    """The nearest folder, from the test's own upwards, that holds an app."""
    folders = (test.parent, *test.resolve().parents[1:])
    for folder in folders[bool(language_of(test)) :]:
        try:
            paths = _visible(folder)
        except OSError:
            break
        if any(p.name == SKIMMER or (is_app_yaml(p) and _has_sections(p, if_unreadable=True)) for p in paths):
            return folder
    return test.parent


def passed_over(paths: list[Path]) -> Iterator[Fault]:
    """A warning for each of an app's own files that adds nothing, though its author will think it does."""
    for path in paths:
        name = path.name.lower().removesuffix(".txt")
        if path.suffix.lower() in _YAML and _is_empty(path):
            problem = "this file is empty"
        elif path.suffix.lower() in _YAML and not (is_app_yaml(path) or _is_test(path)):
            problem = f"this file is not read, as it has none of {', '.join(SECTIONS)}"
        elif name != path.name and (name in (SKIMMER, TOOLS) or name.endswith((*_YAML, *_OTHER_FORMATS))):
            if path.suffix.lower() in _YAML or path.name.endswith(_OTHER_FORMATS):
                continue
            problem = f"this file is not read: rename it to {name}"
        else:
            continue
        yield Fault(Source(str(path)), problem, warning=True)


def misplaced(folder: Path) -> Iterator[Fault]:
    """A warning for each part of an app that lies in a subfolder."""
    translations = translations_in(folder).values()
    for path in _files_below(folder):
        is_yaml = path.suffix.lower() in _YAML and not _is_test(path)
        if is_yaml and path.parent == folder / TRANSLATIONS:
            if path not in translations:
                message = "this file is not read: a language has one file, named like de.yaml or pt-BR.yaml"
                yield Fault(Source(str(path)), message, warning=True)
            elif _is_empty(path):
                yield Fault(Source(str(path)), "this file is empty", warning=True)
        elif path.is_relative_to(folder / CUSTOM_SENTENCES):
            continue
        elif path.parent != folder and (
            path.name.endswith((SKIMMER, *_OTHER_FORMATS))
            or (is_yaml and _has_sections(path, if_unreadable=False))
        ):
            yield Fault(Source(str(path)), f"this file is not read: move it up into {folder}", warning=True)


def _is_empty(path: Path) -> bool:
    try:
        lines = (line.strip() for line in yamlfile.read_text(path).splitlines())
    except FaultyFiles:
        return False
    return all(line in ("", "---") or line.startswith("#") for line in lines)
