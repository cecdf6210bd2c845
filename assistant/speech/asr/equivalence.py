"""What both engines do with a parsed sentence: compare it with a rival, and make it a `Hypothesis`."""

from collections.abc import Hashable
from datetime import datetime
from itertools import groupby

from assistant.language import calendar
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import join
from assistant.speech.asr.recogniser import Certainty, Hypothesis

_ANY_MOMENT = calendar.moment(datetime(2000, 1, 1).astimezone())
"""Times and dates are only compared with each other."""


def semantic_key(prefix: PrefixState) -> Hashable:
    """Equal for two hypotheses if it does not matter which was said.

    Free text is not compared, and values that sound alike are the dialogue's to ask about.
    """
    parse, active_grammar = prefix.ending, prefix.active_grammar
    commands = groupby(zip(prefix.words, parse.roles, strict=True), lambda pair: pair[1] is Role.JOINER)
    values = set()
    for joiner, command in commands:
        said = list(command)
        if joiner or all(role is not Role.VALUE for _, role in said):
            continue
        parser = UtteranceParser(active_grammar.grammar, join(word for word, _ in said), _ANY_MOMENT)
        matches = [match for network in active_grammar.networks for match in parser.match(network)]
        if not matches:  # such as a number out of its range
            values |= {("", word) for word, role in said if role is Role.VALUE}
            continue
        slots = min(matches, key=lambda match: match.cost).fills
        listed = (slot for slot in slots if slot.word_class.kind != "text")
        values |= {(slot.name, repr(option.value)) for slot in listed for option in slot.options}
    return parse.sentences, frozenset(values)


def sentence_hypothesis(
    prefix: PrefixState,
    certainty: Certainty,
    *,
    text: str | None = None,
    transcript: str | None = None,
) -> Hypothesis:
    """The hypothesis for a whole sentence, by default in the grammar's spelling."""
    labels = [label for labels in prefix.ending.sentences for label in labels]
    return Hypothesis(
        text or join(prefix.words),
        certainty,
        complete=True,
        extendable=prefix.extendable,
        irreversible=any(map(prefix.active_grammar.irreversible, labels)),
        transcript=transcript,
        reversible=all(map(prefix.active_grammar.reversible, labels)),
    )
