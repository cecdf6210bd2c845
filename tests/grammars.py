"""Active grammars made of a few templates, with no app."""

from assistant.language.definitions import Template
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar, Namespace
from assistant.language.grammar.templates import BadTemplate


def grammar_of(pack, sentences, classes=None):
    """Each template is labelled by its text. Raises BadTemplate."""
    grammar, network = Grammar(pack), Network()
    scope = Namespace(grammar, classes or {}, {})
    for text in sentences:
        scope.add(network, text, Template(text))
    if grammar.faults:
        raise BadTemplate(grammar.faults[0].message)
    return ActiveGrammar(grammar, (network,))
