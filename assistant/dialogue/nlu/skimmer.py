"""The Skimmer: facts that a user mentions by the way."""

from collections.abc import Iterable, Iterator
from typing import Any

import regex

from assistant.dialogue.model.skimmer import GROUP, SkimmerRule, normalised

TIMEOUT = 0.05
"""Seconds for one rule on one utterance."""
_LISTING = regex.compile(r"\(\?P?<(\w+)>([^()]+)\)")


def skim(rules: Iterable[SkimmerRule], text: str, problems: list[str]) -> Iterator[tuple[str, Any]]:
    """The path and value of each rule that fits."""
    text = normalised(text)
    for rule in rules:
        try:
            found = rule.pattern.search(text, timeout=TIMEOUT)
        except TimeoutError:
            problems.append(f"{rule.source}: the pattern took too long and was skipped")
            continue
        # A group that took no part in the match must not wipe out what is known.
        if found and ((value := _substitute(rule.value, _groups(found))) != "" or rule.value == ""):
            yield rule.path, value


def _groups(found: regex.Match[str]) -> dict[str, str | None]:
    """A group that lists its words gives them as listed, since a transcript's capitals are accidental."""
    groups = found.groupdict()
    for name, choices in _LISTING.findall(found.re.pattern):
        said = (groups.get(name) or "").casefold()
        if listed := [choice for choice in choices.split("|") if choice.casefold() == said]:
            groups[name] = listed[0]
    return groups


def _substitute(value: Any, groups: dict[str, str | None]) -> Any:
    if isinstance(value, str):
        return GROUP.sub(lambda name: groups.get(name[1]) or "", value)
    if isinstance(value, dict):
        return {key: _substitute(item, groups) for key, item in value.items()}
    return [_substitute(item, groups) for item in value] if isinstance(value, list) else value
