"""From words that were heard to what they would do."""

from collections.abc import Hashable, Mapping
from datetime import datetime
from itertools import groupby

from assistant.language import calendar
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.parsing.prefix_parser import PrefixState, Role
from assistant.language.tokeniser import join
from assistant.speech.asr.recogniser import Certainty, Hypothesis

_ANY_MOMENT = calendar.moment(datetime(2000, 1, 1).astimezone())
"""Times and dates are only compared with each other."""


def semantic_key(position: PrefixState) -> Hashable:
    """Equal for two hearings if it does not matter which was said.

    Free text is not compared, and values that sound alike are the dialogue's to ask about.
    """
    path, active_grammar = position.ending, position.active_grammar
    commands = groupby(zip(position.words, path.roles, strict=True), lambda pair: pair[1] is Role.JOINER)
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
        fills = min(matches, key=lambda match: match.cost).fills
        listed = (fill for fill in fills if fill.word_class.kind != "text")
        values |= {(fill.name, repr(option.value)) for fill in listed for option in fill.options}
    return path.sentences, frozenset(values)


def understood(
    position: PrefixState,
    certainty: Certainty,
    evidence: Mapping[str, float],
    *,
    text: str | None = None,
    transcript: str | None = None,
) -> Hypothesis:
    """The hearing of a whole sentence, by default in the grammar's spelling."""
    labels = [label for labels in position.ending.sentences for label in labels]
    return Hypothesis(
        text or join(position.words),
        certainty,
        complete=True,
        extendable=position.extendable,
        irreversible=any(map(position.active_grammar.irreversible, labels)),
        transcript=transcript,
        evidence=evidence,
    )
