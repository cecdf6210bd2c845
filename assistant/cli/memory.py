"""`assistant memory`: list or erase what is stored."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from assistant.cli.options import load_settings
from assistant.dialogue.state.shared import assign
from assistant.errors import AssistantError, did_you_mean
from assistant.runtime.storage import FILE, Storage


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("action", nargs="?", choices=["list", "erase"], default="list")
    parser.add_argument("path", nargs="?", help="a part, such as profile, profile.pets or store.lists")
    parser.add_argument("--all", action="store_true", help="erase everything")


def run(args: Namespace) -> int:
    folder = load_settings(args).state
    with closing(Storage(folder if (folder / FILE).exists() else None)) as storage:
        documents = {key: value for key, value in storage.load().items() if value not in ({}, [])}
        facts = dict(fact for key, value in documents.items() for fact in _facts(_dotted(key), value))
        chosen = {path: value for path, value in facts.items() if not args.path or _under(path, args.path)}
        if args.path and not chosen:
            raise AssistantError(f"Nothing is stored under '{args.path}'{did_you_mean(args.path, facts)}")
        if args.action == "erase":
            if not args.path and not args.all:
                raise AssistantError("Name what to erase, as `assistant memory` lists it, or give --all.")
            storage.save(dict(_without(documents, args.path)))
    if args.json:
        print(json.dumps(chosen, ensure_ascii=False))
    elif args.action == "erase":
        print(f"Erased {len(chosen)} stored value{'' if len(chosen) == 1 else 's'}.")
    else:
        lines = [f"{path}: {json.dumps(value, ensure_ascii=False)}" for path, value in chosen.items()]
        print("\n".join(lines) or f"Nothing is stored in {folder}.")
    return 0


def _dotted(key: str) -> str:
    return key.replace("/", ".")


def _under(path: str, part: str) -> bool:
    return f"{path}.".startswith(f"{part}.")


def _facts(path: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from _facts(f"{path}.{name}", inner)
    else:
        yield path, value


def _without(documents: dict[str, Any], part: str | None) -> Iterator[tuple[str, Any]]:
    for key, value in documents.items():
        if part is None or _under(_dotted(key), part):
            yield key, None
        elif _under(part, _dotted(key)):
            yield key, assign(value, part.removeprefix(f"{_dotted(key)}.").split("."), None)
