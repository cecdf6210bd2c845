"""Words a response, which is a Jinja template written for Home Assistant."""

import re
from collections.abc import Mapping
from datetime import datetime
from functools import partial
from typing import Any

from minijinja import Environment, TemplateError

from assistant.language.assist.documents import SentenceSet
from assistant.language.assist.routes import IntentMatch
from assistant.language.assist.words import wordings
from assistant.language.definitions import Template

_FUEL = 100_000
_PYTHON_COLON = re.compile(r":(\s*-?%\})")
"""Jinja lets a statement end in a colon, and minijinja does not."""
_STATE_LISTS = re.compile(r"\{(\w+):state\}")


def _number(kind: type, value: Any, default: Any = 0) -> Any:
    """Jinja's `int` and `float`, which give a default for "five"."""
    try:
        return kind(float(value))
    except (TypeError, ValueError):
        return default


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
    jinja = Environment(
        filters={"int": partial(_number, int), "float": partial(_number, float)},
        globals={"state_attr": lambda entity, name: by_id.get(entity, {}).get(name)},
        undefined_behavior="chainable",
        fuel=_FUEL,
        debug=False,
    )
    values = {
        **given,
        "slots": {name: value for name, value in slots.items() if value is not None},
        "state": next(iter(matched + states), given.get("state")),
        "query": {"matched": matched, "unmatched": [each for each in states if each not in matched]},
    }
    try:
        return " ".join(
            jinja.render_str(_PYTHON_COLON.sub(r"\1", template.text), "response", **values).split()
        )
    except (TemplateError, TypeError, ValueError):
        return None
