"""From words that were heard to what they would do."""

from collections.abc import Hashable, Mapping
from itertools import groupby

from assistant.language.matcher import Reading
from assistant.language.words import join
from assistant.speech.recogniser import Certainty, Hearing
from assistant.speech.walk import Position, Role


def meaning(position: Position) -> Hashable:
    """Equal for two hearings if it does not matter which was said. Free text is not compared."""
    path, listening = position.ending, position.listening
    commands = groupby(zip(position.words, path.roles, strict=True), lambda pair: pair[1] is Role.JOINER)
    values = set()
    for joiner, command in commands:
        said = list(command)
        if joiner or all(role is not Role.VALUE for _, role in said):
            continue
        reading = Reading(listening.grammar, join(word for word, _ in said))
        matches = [match for network in listening.networks for match in reading.match(network)]
        if not matches:  # a date, which needs the clock, or a number out of its range
            values |= {("", word) for word, role in said if role is Role.VALUE}
            continue
        fills = min(matches, key=lambda match: match.cost).fills
        values |= {(f.name, repr(f.options[0].value)) for f in fills if f.word_class.kind != "text"}
    return path.sentences, frozenset(values)


def understood(
    position: Position,
    certainty: Certainty,
    evidence: Mapping[str, float],
    *,
    text: str | None = None,
    transcript: str | None = None,
) -> Hearing:
    """The hearing of a whole sentence, by default in the grammar's spelling."""
    labels = [label for labels in position.ending.sentences for label in labels]
    return Hearing(
        text or join(position.words),
        certainty,
        complete=True,
        extendable=position.extendable,
        patient=any(map(position.listening.patient, labels)),
        transcript=transcript,
        evidence=evidence,
    )
