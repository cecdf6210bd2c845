"""`assistant memory`: list or erase what is stored."""

import json
import shutil
import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from assistant.cli.options import load_settings
from assistant.cli.output import print_json, printable
from assistant.dialogue.state.shared import BELLS, RINGS, TIMERS
from assistant.errors import AssistantError, did_you_mean
from assistant.runtime.settings import Settings
from assistant.runtime.storage import ERASED, FILE, RECOVERED, Storage, StorageError

_APP_FILES = "files"
"""The first part of the path of an app's own folder."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "erase"], default="list")
    parser.add_argument("path", nargs="?", help="a part, such as profile, profile.pets or store.lists")
    parser.add_argument("--all", action="store_true", help="erase everything")


def run(args: Namespace) -> int:
    settings, erasing = load_settings(args), args.action == "erase"
    if erasing and not args.path and not args.all:
        raise AssistantError("Name what to erase, as `assistant memory` lists it, or give --all.")
    folder = settings.state
    with closing(Storage(folder if any(folder.glob(f"{FILE}*")) else None)) as storage, storage.exclusive():
        documents = _documents(storage, erasing_all=erasing and not args.path)
        facts = dict(fact for key, value in documents.items() for fact in _facts(_dotted(key), value))
        for path, files in _app_folders(folder).items():
            facts[path] = sorted(str(file.relative_to(files)) for file in files.rglob("*") if file.is_file())
        chosen = {path: value for path, value in facts.items() if _under(path, args.path)}
        if args.path and not chosen:
            raise AssistantError(f"Nothing is stored under '{args.path}'{did_you_mean(args.path, facts)}")
        if erasing:
            _erase(storage, settings, args.path)
    if args.json:
        print_json(chosen)
    elif erasing:
        print(f"Erased {len(chosen)} stored value{'' if len(chosen) == 1 else 's'}.")
    else:
        lines = [f"{path}: {json.dumps(value, ensure_ascii=False)}" for path, value in chosen.items()]
        print("\n".join(map(printable, lines)) or f"Nothing is stored in {folder}.")
    return 0


def _documents(storage: Storage, *, erasing_all: bool) -> dict[str, Any]:
    try:
        documents = storage.load()
    except StorageError as error:
        if not erasing_all or error.cause != "damaged":
            raise
        storage.remove_leftovers(and_the_file=True)
        documents = storage.load()
    return {
        k: value for k, value in documents.items() if k not in (ERASED, RECOVERED) and value not in ({}, [])
    }


def _app_folders(state: Path) -> dict[str, Path]:
    return {
        f"{_APP_FILES}.{each.name}": each for each in sorted(state.glob("apps/*/")) if any(each.iterdir())
    }


def _erase(storage: Storage, settings: Settings, part: str | None) -> None:
    # The copies go first: a kill in between must not leave one that could bring the words back.
    storage.remove_leftovers()
    kept = {key: _without(_dotted(key), value, part) for key, value in storage.documents.items()}
    # A timer that is due and not yet heard has left its app's list.
    kept[RINGS] = [
        ring for ring in kept.get(RINGS) or () if not _under(_dotted(TIMERS + ring["app"]), part)
    ] or None
    kept[BELLS] = None  # a satellite's bell repeats the words of its ring
    storage.save(kept | {ERASED: {"at": time.time(), "all": part is None}})
    folders = [folder for path, folder in _app_folders(settings.state).items() if _under(path, part)]
    if part is None and (replies := settings.cache / "replies").exists():
        folders.append(replies)
    try:
        for folder in folders:
            folder.unlink() if folder.is_symlink() else shutil.rmtree(folder)
    except OSError as error:
        raise AssistantError(f"Cannot erase {error.filename}: {error.strerror}. Delete it by hand.") from None


def _dotted(key: str) -> str:
    return key.replace("/", ".")


def _under(path: str, part: str | None) -> bool:
    return not part or f"{path}.".startswith(f"{part}.")


def _facts(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict) and value:
        for name, inner in value.items():
            yield from _facts(f"{path}.{name}", inner)
    else:
        yield path, value


def _without(path: str, value: Any, part: str | None) -> Any:
    """None if nothing is left. A map that is emptied goes too, since its name may be a user's words."""
    if _under(path, part):
        return None
    if not (isinstance(value, dict) and part and _under(part, path)):
        return value
    kept = {name: _without(f"{path}.{name}", inner, part) for name, inner in value.items()}
    return {name: inner for name, inner in kept.items() if inner is not None} or None
