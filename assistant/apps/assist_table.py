"""Binds Home Assistant's sentences to the shipped apps, by the tables in `config/assist/`."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

import yaml

from assistant.apps.custom_sentences.bindings import DoorTest, IntentBindings
from assistant.apps.custom_sentences.folders import CustomSentences
from assistant.apps.folders import CUSTOM_SENTENCES, is_shipped
from assistant.language.assist.networks import AssistSource, HomeName
from assistant.language.assist.package import package_language
from assistant.language.assist.routes import Route
from assistant.language.assist.setup import AssistSetup, ReplyCase
from assistant.language.assist.words import FOLDER, mentions, own_words
from assistant.language.codes import base_language
from assistant.language.definitions import ClassDefinition, Member, Phrase, Template
from assistant.language.packs.shipped import shipped_file

NAMES_SOURCE = "home.names"


@cache
def _table(name: str) -> dict[str, Any]:
    table: dict[str, Any] = yaml.load((FOLDER / name).read_bytes(), yaml.CSafeLoader)
    return table


def shipped_routes() -> list[Route]:
    return [
        Route(
            intent,
            app=row["plan"].partition(".")[0],
            plan=row["plan"].partition(".")[2],
            beliefs=row.get("set", {}),
            slots=row.get("with", ()),
            domains=row.get("domain", ()),
            condition=row.get("if"),
            also=row.get("also", False),
            command=row.get("command"),
        )
        for intent, rows in _table("intents.yaml").items()
        for row in rows
    ]


def intent_bindings(
    household: Path | None, folders: Sequence[Path], names_a_door: DoorTest
) -> IntentBindings:
    """Of the household's custom sentences, and of those that lie in these apps."""
    inner = (folder / CUSTOM_SENTENCES for folder in folders if (folder / CUSTOM_SENTENCES).is_dir())
    custom = CustomSentences([*filter(None, [household]), *inner])
    return IntentBindings(custom, _table("intents.yaml").keys() if custom.languages else (), names_a_door)


def assist_setup(
    household: str, folders: Iterable[Path], sources: Mapping[str, Sequence[Member]], bindings: IntentBindings
) -> AssistSetup:
    """A user's own app gets none of it, even if it is called like a shipped one."""
    shipped = {folder.name for folder in folders if is_shipped(folder)}
    # A route whose app is absent stays, leading nowhere, or its sentences would take the next.
    routes = [route if route.app in shipped else replace(route, app="") for route in shipped_routes()]
    custom, serves = bindings.custom, any(route.app for route in routes)
    if not (serves or custom.languages):
        return AssistSetup()
    names = defaultdict(list)
    for member in sources.get(NAMES_SOURCE, ()):
        context = dict(member.value)
        names[context.pop("list")].append(HomeName(context.pop("id"), member.spoken, context))

    def source(language: str) -> AssistSource | None:
        """Only in the languages whose words for a door the home knows."""
        if base_language(language) == base_language(household):
            language = household
        elif not (shipped_file(language, "pack.yaml") or custom.has(language)):
            return None
        is_home = partial(mentions, language, "home")

        def is_zone(text: str) -> bool:
            return is_home(text) or mentions(language, "zones", text) or "zones" not in own_words(language)

        functions: dict[str, Callable[..., bool]] = {"is_home": is_home, "is_zone": is_zone}
        return AssistSource(
            partial(custom.sentences, language),
            [*bindings.routes, *routes],
            names,
            functions,
            custom.has(language),
        )

    wording = _table("replies.yaml")
    return AssistSetup(
        household if (serves and package_language(household)) or custom.has(household) else None,
        routes,
        source,
        {
            title: list(map(_case, cases))
            for title, cases in wording["replies"].items()
            if title.split(".")[0] in shipped
        },
        wording["questions"],
        {
            app: {name: _class(ways) for name, ways in classes.items()}
            for app, classes in wording["answers"].items()
            if app in shipped
        },
    )


def _class(ways: Mapping[str, str]) -> ClassDefinition:
    return ClassDefinition(phrases=tuple(Phrase(Template(text), value) for text, value in ways.items()))


def _case(row: Mapping[str, Any]) -> ReplyCase:
    return ReplyCase(row.get("if"), row.get("error"), row.get("with", {}), row.get("say", ReplyCase.say))
