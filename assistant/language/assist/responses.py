"""Words a response, which is a Jinja template written for Home Assistant."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime
from functools import lru_cache
from typing import Any

from assistant.language.assist.documents import SentenceSet
from assistant.language.assist.routes import IntentMatch
from assistant.language.assist.words import wordings
from assistant.language.definitions import Template

_GIVEN = {"slots", "state", "query", "state_attr", "now"}
_STATE_LISTS = re.compile(r"\{(\w+):state\}")


@lru_cache(maxsize=256)
def _compiled(text: str) -> Callable[..., str]:
    """With the library that they are written for: they use Python's methods, which minijinja lacks."""
    from jinja2.sandbox import SandboxedEnvironment

    return SandboxedEnvironment().from_string(text).render


def problem(template: Template) -> str | None:
    """Why a user's response cannot be worded here, if it cannot."""
    from jinja2 import TemplateError, meta
    from jinja2.sandbox import SandboxedEnvironment

    try:
        lacking = meta.find_undeclared_variables(SandboxedEnvironment().parse(template.text)) - _GIVEN
    except TemplateError as error:
        return f"this response cannot be spoken: {error}"
    return f"this response cannot be spoken: only Home Assistant has '{min(lacking)}'" if lacking else None


def _state_word(sentences: SentenceSet, state: str) -> str:
    """How the language's own questions say it."""
    texts = (t.text for block in sentences.blocks if block.intent == "HassGetState" for t in block.templates)
    for name in dict.fromkeys(name for text in texts for name in _STATE_LISTS.findall(text)):
        for value in sentences.lists[name].values if name in sentences.lists and name[:3] != "bs_" else ():
            if value.phrase.value == f'"{state}"':
                return next(iter(wordings(value.phrase.template.text, sentences)), state)
    return state


def _state(sentences: SentenceSet, reading: Mapping[str, Any]) -> dict[str, Any]:
    """One of `home.read`'s readings, in the shape of Home Assistant's states."""
    state, unit = str(reading.get("state")), reading.get("unit_of_measurement")
    return {
        **reading,
        "entity_id": reading.get("id"),
        "state_with_unit": f"{state} {unit}" if unit else _state_word(sentences, state),
        "attributes": {"temperature_unit": "°", **reading},
    }


def render(
    sentences: SentenceSet,
    template: Template | None,
    match: IntentMatch | None,
    given: Mapping[str, Any],
    now: datetime,
) -> str | None:
    """None if there is no such response, or it cannot be worded from these values.

    `given` may hold further `slots`, the `devices` that were acted on or read, and the `wanted` state.
    """
    if template is None:
        return None
    states = [_state(sentences, reading) for reading in given.get("devices") or ()]
    wanted = str(given.get("wanted") or "").lower()
    matched = [each for each in states if not wanted or str(each["state"]).lower() == wanted]
    slots = {
        "time": now.time(),
        "date": now.date(),
        "area": next((each.get("area") for each in states), None) if match and match.here else None,
        **(match.said if match else {}),
        **(given.get("slots") or {}),
    }
    by_id = {each["entity_id"]: each for each in states}
    values = {
        **given,
        "now": lambda: now,
        "state_attr": lambda entity, name: by_id.get(entity, {}).get(name),
        "slots": {name: value for name, value in slots.items() if value is not None},
        "state": next(iter(matched + states), given.get("state")),
        "query": {"matched": matched, "unmatched": [each for each in states if each not in matched]},
    }
    try:
        return " ".join(_compiled(template.text)(values).split())
    except Exception:  # a template may raise whatever Python can
        return None
