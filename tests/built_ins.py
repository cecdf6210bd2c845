"""Reads words as a value of a built-in class, the way a sentence that is only that slot would."""

from datetime import datetime
from functools import cache

from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.language.calendar import moment
from assistant.language.loading.packs import Packs
from assistant.language.parsing.matcher import UtteranceParser
from tests.grammars import grammar_of

PACKS = Packs()
SATURDAY_MORNING = datetime(2027, 1, 2, 8, 0)


@cache
def _active_grammar(pack, template):
    return grammar_of(pack, [template])


def beliefs(pack, template, said, now=SATURDAY_MORNING):
    """The slots' values, or None where the words do not fit."""
    active_grammar = _active_grammar(pack, template)
    matches = UtteranceParser(active_grammar.grammar, said, moment(now)).match(active_grammar.networks[0])
    return {fill.name: fill.options[0].value for fill in matches[0].fills} if matches else None


def value(language, class_name, said, now=SATURDAY_MORNING):
    return (beliefs(PACKS[language], f"{{{class_name}}}", said, now) or {}).get(class_name)


@cache
def filters(language):
    return CompiledApps([], PACKS).filters(language)
