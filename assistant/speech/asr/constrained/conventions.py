"""How a speech model writes one language, from that language's `recognition.yaml`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assistant.language.packs.shipped import read_shipped
from assistant.speech.asr.constrained.phonetic_distance import Phonetics


class WritingConventions(NamedTuple):
    """What a model may write that the grammar does not spell out."""

    punctuation: Sequence[str]
    abbreviations: Mapping[str, Sequence[str]]
    phonetics: Phonetics
    """For telling a misspelling from another word."""


def writing_conventions(language: str) -> WritingConventions:
    data = read_shipped(language, "recognition.yaml")
    phonetics = Phonetics(data.get("espeak"), data.get("confusable", ()))
    return WritingConventions(data.get("punctuation", ()), data.get("abbreviations", {}), phonetics)
