"""How a speech model writes one language, from that language's `recognition.yaml`."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from assistant.language import phonemiser
from assistant.language.packs.shipped import read_shipped
from assistant.speech.asr.constrained.phonetic_distance import Phonetics
from assistant.speech.tts.normalisation import espeak_voice

_PUNCTUATION = (
    " ",
    ",",
    ".",
    "?",
    "!",
    "-",
    ":",
    "...",
    " -",
    "'",
    " ?",
    " !",
    " ¿",
    " ¡",
    "。",
    "，",
    "、",
    "？",
)
"""For a language that lists none. The apostrophe ends an elided word, and some marks follow a space."""
_CONFUSABLE = (
    "aæɐɑɒʌ",
    "eɛəɪiœø",
    "oɔʊuyøœ",
    "ptk",
    "bdgɡ",
    "pb",
    "td",
    "kɡ",
    "bvβ",
    "dð",
    "ɡɣ",
    "fθsʃ",
    "sz",
    "ʃʒ",
    "fv",
    "mnŋɲ",
    "rɾʁʀx",
    "ij",
    "uw",
)
"""Phonemes that are easily taken for each other in most languages."""


class WritingConventions(NamedTuple):
    """What a model may write that the grammar does not spell out."""

    punctuation: Sequence[str]
    abbreviations: Mapping[str, Sequence[str]]
    phonetics: Phonetics
    """For telling a misspelling from another word."""


def writing_conventions(language: str) -> WritingConventions:
    data = read_shipped(language, "recognition.yaml")
    phonetics = Phonetics(data.get("espeak") or _voice(language), data.get("confusable", _CONFUSABLE))
    return WritingConventions(data.get("punctuation", _PUNCTUATION), data.get("abbreviations", {}), phonetics)


def _voice(language: str) -> str | None:
    """None if espeak-ng lacks the language, whose words are then compared by their letters."""
    try:
        phonemiser.phonemes(voice := espeak_voice(language), "")
    except RuntimeError:
        return None
    return voice
