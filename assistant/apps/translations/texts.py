"""The texts that an app speaks or shows, which a translation finds by their wording."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from assistant.apps.traversal import app_tasks
from assistant.dialogue import expressions
from assistant.dialogue.expressions import STRING
from assistant.dialogue.model.app import App, Say
from assistant.errors import Source

_CODE = re.compile(rf"\{{\{{(?:{STRING}|.)*?\}}\}}|\{{%(?:{STRING}|.)*?%\}}", re.DOTALL)
_LITERAL = re.compile(rf"(?P<name>(?:[=!]=|attribute=|attr\((?:{STRING}),|\w[(\[])\s*)?(?P<text>{STRING})")
_LETTER = re.compile(r"[^\W\d_]")
_SHOWN = ("title", "text", "postback", "buttons")


def key(text: str) -> str:
    """How a text is folded over lines does not count."""
    return " ".join(text.split())


def has_words(text: str) -> bool:
    """`{{ due | time }}.` has none, and nor has a literal that only names or compares something."""
    literals = (found for code in _CODE.findall(text) for found in _LITERAL.finditer(code))
    said = [_CODE.sub("", text), *(found["text"] for found in literals if not found["name"])]
    return any(map(_LETTER.search, said))


def code_in(text: str) -> str:
    return " ".join(_CODE.findall(text))


def says(app: App, language: str) -> Iterator[Say]:
    """The tasks in the app's own language that can run in this one."""
    for task, _ in app_tasks(app):
        if isinstance(task, Say) and app.language in task.text and _can_run(task, language):
            yield task


def _can_run(task: Say, language: str) -> bool:
    """Prompts and cards that are written for each language become tasks with a condition on it."""
    gate = (task.when or "").partition(" and (")[0]
    if not re.fullmatch(r"language (not in \[[\w', -]*\]|== '[\w-]*')", gate):
        return True
    return bool(expressions.evaluate(gate, {"language": language}))


def reworded(shown: Any, reword: Callable[[str], str]) -> Any:
    """Cards or buttons, with other words."""
    if isinstance(shown, str):
        return reword(shown)
    if isinstance(shown, Mapping):
        return {name: reworded(part, reword) if name in _SHOWN else part for name, part in shown.items()}
    return tuple(reworded(part, reword) for part in shown)


def _shown(shown: Any) -> Iterator[str]:
    if isinstance(shown, str):
        yield shown
    else:
        for part in (shown.get(name, ()) for name in _SHOWN) if isinstance(shown, Mapping) else shown:
            yield from _shown(part)


def shows_own_words(say: Say, language: str) -> bool:
    """Whether it has cards or buttons, other than those that the app wrote for this language."""
    return bool(say.cards or say.quick_replies) and f"language == '{language}'" not in (say.when or "")


def untranslated(app: App, language: str) -> Iterator[tuple[str, Source]]:
    """Every text that the app's own files do not give in this language, in the order of the plans."""
    for plan in app.plans.values():
        if app.language in plan.function_name and language not in plan.function_name:
            yield plan.function_name[app.language], plan.source
    for say in says(app, language):
        if language not in say.text:
            yield say.text[app.language], say.source
        if shows_own_words(say, language):
            yield from ((text, say.source) for text in _shown((say.cards, say.quick_replies)))
    for versions in app.classes.values():
        if (own := versions.get(app.language)) and language not in versions:
            yield from ((member.label, own.source) for member in own.written if member.label)
