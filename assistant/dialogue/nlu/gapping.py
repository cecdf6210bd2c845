"""Gapping: words that leave out the verb of the request before them.

Some of Home Assistant's sentences have no verb, and turn on what they name. After "turn off the lamp", that
is not what "and the kettle" asks for.
"""

from collections.abc import Callable

from assistant.dialogue.model.app import Plan
from assistant.dialogue.nlu.acts import Command
from assistant.language.tokeniser import split

_VERBLESS = "HassTurnOn"
_LEADING, _TRAILING = 3, 1
"""The most words that a verb is taken to have, before and after its object."""


def may_lack_a_verb(command: Command) -> bool:
    return all(each.match.origin and each.match.origin.intent == _VERBLESS for each in command.candidates)


def with_verb_of(
    request: str, plan: Plan, command: Command, read: Callable[[str], Command | None]
) -> Command | None:
    """The command's words between the first and last words of the request, if that asks for its plan."""
    said = split(request)
    if not may_lack_a_verb(command) or command.candidates[0].plan is plan:
        return None
    for leading in range(min(_LEADING + 1, len(said))):
        for trailing in range(not leading, _TRAILING + 1):
            head, tail = request[: said[leading].start], request[said[-1].start :] if trailing else ""
            found = read(f"{head}{command.request} {tail}".strip())
            if found and found.candidates[0].plan is plan and not found.candidates[0].match.text_words:
                return found
    return None
