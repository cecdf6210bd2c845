"""Cards, buttons and quick replies, filled in and given the shape that they have in the turn record."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from assistant.dialogue import expressions
from assistant.dialogue.expressions import ExpressionError, FilterSet
from assistant.dialogue.model.app import MAX_CARDS
from assistant.dialogue.state.shared import Data


def render_entries(written: Any, variables: Mapping[str, Any], filters: FilterSet) -> list[Data]:
    if isinstance(written, str):
        return _shaped(expressions.fill(written, variables, filters))
    entries = []
    for entry in [written] if isinstance(written, Mapping) else written or ():
        if isinstance(entry, Mapping) and "each" in entry:
            each = entry["each"]
            items = (expressions.fill if "{{" in each else expressions.evaluate)(each, variables, filters)
            if not isinstance(items, list | None):
                raise ExpressionError(f"'each: {each}' gives no list")
            form = {key: value for key, value in entry.items() if key != "each"}
            for item in (items or [])[:MAX_CARDS]:
                entries.append(_filled(form, {**variables, "item": item}, filters))
        else:
            entries.append(_filled(entry, variables, filters))
    return _shaped(entries)


def _filled(entry: Any, variables: Mapping[str, Any], filters: FilterSet) -> Any:
    if not isinstance(entry, Mapping):
        return expressions.fill(entry, variables, filters)
    fillers: Data = {"url": _address, "image": _address, "buttons": render_entries}
    return {
        key: fillers.get(key, expressions.fill)(value, variables, filters) for key, value in entry.items()
    }


def _address(template: Any, variables: Mapping[str, Any], filters: FilterSet) -> str | None:
    """An expression may give the start of an address. Any other is one part of it, whatever it holds."""
    address = ""
    for index, piece in enumerate(expressions.pieces(expressions.as_text(template))):
        text = expressions.as_text(expressions.evaluate(piece, variables, filters)) if index % 2 else piece
        address += quote(text, safe="") if index % 2 and address and "urlencode" not in piece else text
    return address or None


def _shaped(entries: Any) -> list[Data]:
    if not isinstance(entries, list | None):
        raise ExpressionError("cards, buttons and quick replies must be lists")
    shaped = []
    for entry in entries or ():
        entry = entry if isinstance(entry, dict) else {"title": entry, "postback": entry}
        keys = ("title", "text", "image", "postback", "url")
        texts: Data = {key: expressions.as_text(entry[key]) for key in keys if entry.get(key) is not None}
        buttons = {"buttons": _shaped(entry["buttons"])} if entry.get("buttons") else {}
        shaped.append({"title": "", **texts, **buttons})
    return shaped
