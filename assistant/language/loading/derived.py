"""The pack of a language that has none, from home-assistant-intents, CLDR and config/assist/words.yaml."""

from collections.abc import Mapping
from string import Template as Blanks
from typing import Any

from babel import Locale
from babel.lists import format_list
from babel.localedata import exists

from assistant.language import numbers
from assistant.language.assist.package import community_sentences
from assistant.language.assist.words import own_words, table, wordings
from assistant.language.codes import codes
from assistant.language.packs.pack import FALLBACK
from assistant.language.tokeniser import words

_UNITS = {"hour": 3600, "minute": 60, "second": 1}


def derived_pack(language: str) -> dict[str, Any]:
    """It is empty for a language that words.yaml lacks."""
    own = own_words(language)
    if "yes" not in own:
        return {}
    sentences, locale = community_sentences(language), _locale(language)
    cancel = [
        way
        for block in sentences.blocks
        if block.intent == "HassNevermind"
        for template in block.templates
        for way in wordings(template.text, sentences)
    ]
    polite = [" ".join(said) for said in map(words, sentences.skip_words) if said]
    joiners = [" ".join(said) for said in [words(format_list(["", ""], locale=locale))] if said]
    yes, no, undo = (own[key].split("|")[0] for key in ("yes", "no", "undo"))
    blanks = {name: error.text.strip().rstrip(".") for name, error in sentences.errors.items()}
    blanks |= {"ask": format_list([yes.capitalize(), no], "or", locale) + "?", "undo": undo.capitalize()}
    replies = {name: Blanks(text) for name, text in table()["replies"].items()}
    pack = _numbers(language, locale)
    pack["classes"]["yes_no"] = {f"({own['yes']})": "true", f"({own['no']})": "false"}
    return pack | {
        "examples": {"yes_no": yes},
        "phrases": {
            "please": polite,
            "and": joiners,
            "joiners": joiners,
            "cancel": cancel,
            "undo": [own["undo"]],
        },
        "replies": {
            name: text.substitute(blanks)
            for name, text in replies.items()
            if all(blanks.get(blank) for blank in text.get_identifiers())
        },
    }


def _locale(language: str) -> Locale:
    return Locale.parse(next(code for code in (*codes(language), FALLBACK) if exists(code)))


def _numbers(language: str, locale: Locale) -> dict[str, Any]:
    """Small numbers in every gender and case, as hassil takes them, and durations in CLDR's units."""
    known = codes(language)
    inflected = [name for name in numbers.rule_sets(known) if name.startswith("spellout-cardinal")]
    number: dict[str, str] = {"{number_words}|{digits}": ""}
    if point := numbers.decimal_word(known):
        number[f"{{number_words:whole}} {point} {{one_digit:tenths}}"] = "whole + tenths / 10"
    patterns: Mapping[str, Mapping[str, Mapping[str, str]]] = locale._data["unit_patterns"]
    durations = {
        " ".join(text.split()).replace("{0}", "{number}"): f"number * {seconds}"
        for unit, seconds in _UNITS.items()
        for text in patterns.get(f"duration-{unit}", {}).get("long", {}).values()
        if "{0}" in text
    }
    return {
        "decimal_mark": "," if locale.number_symbols["latn"]["decimal"] == "," else ".",
        "numbers": {"inflected": inflected, "hundreds": ["spellout-numbering"]},
        "ranges": {
            "number_words": {"cardinal": "0..1000", "inflected": "0..100", "hundreds": "1100..10000,100"},
            "one_digit": {"cardinal": "0..9"},
        },
        "classes": {"number": number, "duration": durations},
    }
