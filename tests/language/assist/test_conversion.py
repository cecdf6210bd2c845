"""Our reading of an intent document, against hassil's own."""

from random import Random

import pytest
import yaml
from hassil import Intents, TextSlotList, recognize_all
from home_assistant_intents import get_intents

from assistant.language.assist.documents import SentenceSet
from assistant.language.assist.files import add_file
from assistant.language.assist.networks import AssistNetworks, AssistSource, HomeName
from assistant.language.assist.routes import Route
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar
from assistant.language.loading.packs import Packs
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import UtteranceParser
from tests.hassil_samples import sample

DEVICES = {"Lumbo": "light", "Kuvra": "cover", "Lokko": "lock", "Plomo": "media_player", "Skeno": "scene"}
HOME = {
    "name": [HomeName(name, (name,), {"domain": domain}) for name, domain in DEVICES.items()],
    "area": [HomeName("Kovar", ("Kovar",), {})],
    "floor": [HomeName("Mezlin", ("Mezlin",), {})],
}
LISTS = {
    key: TextSlotList.from_tuples([(each.id, each.id, each.context) for each in names])
    for key, names in HOME.items()
}
DOCUMENT = """
language: en
skip_words: [kindly, if you will]
expansion_rules:
  set: (set|put)
  level: "{level}[ ]%"
lists:
  level: {range: {from: 10, to: 50, step: 5, multiplier: -1}}
  heat: {range: {from: 5, to: 30, fractions: halves}}
  dish: {wildcard: true}
  drink:
    values:
      - tea
      - {in: "coffee[s]", out: bean, context: {hot: true}}
      - {in: (juice|squash), out: 7, context: {hot: false}}
intents:
  Dim:
    data:
      - sentences: ["<set> [the] {name} (to <level>;in {area})"]
        requires_context: {domain: light}
        slots: {fade: slow}
      - sentences: ["shut {name}[s]"]
        excludes_context: {domain: [lock, scene]}
  Warm:
    data:
      - sentences: ["warm {drink:what} to {heat} degrees", "warm {drink:what} for {1..9:minutes} minutes"]
        excludes_context: {hot: false}
      - sentences: ["<set> {dish} on {drink}", "cook {dish}"]
        expansion_rules: {set: place}
        lists: {drink: {values: [low, high]}}
"""


def networks(language, sentences):
    """Each intent is its own label, and each slot its own belief."""
    routes = [Route(intent, "", "") for intent in {block.intent for block in sentences.blocks}]
    custom = any(block.is_custom for block in sentences.blocks)
    grammar, source = Grammar(Packs()[language]), AssistSource(lambda: sentences, routes, HOME, custom=custom)
    return grammar, AssistNetworks(grammar, source, Network(), lambda route: route.intent, lambda *_: False)


def ours(compiled, text):
    grammar, assist = compiled
    parser = UtteranceParser(grammar, text)
    return {
        match.label: {fill.name: fill.options[0].value for fill in match.fills}
        for match in assist.match(parser) + assist.match_custom(parser)
        if match.cost - match.text_cost < SOUND
    }


def hassils(intents, text):
    """By intent, every reading. The room that the words are said in is no slot of ours."""
    found = {}
    for result in recognize_all(
        text, intents, LISTS, intent_context={"area": "here"}, language=intents.language
    ):
        slots = {name: e.value.strip() if e.is_wildcard else e.value for name, e in result.entities.items()}
        found.setdefault(result.intent.name, []).append({k: v for k, v in slots.items() if v != "here"})
    return found


def samples(intents, random, count):
    blocks = [(name, block) for name, intent in intents.intents.items() for block in intent.data]
    for name, block in random.choices(blocks, k=count):
        try:
            yield name, sample(intents, block, LISTS, random)
        except IndexError:
            continue


@pytest.mark.parametrize("language", ["fr", "pl", "zh-CN"])
def test_what_hassil_reads_in_the_package_is_read_alike(language):
    data, compared = get_intents(language), 0
    intents, compiled = Intents.from_dict(data), networks(language, SentenceSet().add(data))
    for intent, text in samples(intents, Random(0), 60):
        # An elided article stays with our free text.
        if (readings := hassils(intents, text).get(intent)) and "'zorblat" not in text:
            assert ours(compiled, text).get(intent) in readings, text
            compared += 1
    assert compared > 30
    assert compiled[0].faults == []


def test_a_users_document_takes_and_refuses_what_hassil_does(tmp_path):
    (file := tmp_path / "own.yaml").write_text(DOCUMENT)
    add_file(sentences := SentenceSet(), file, faults := [])
    intents, compiled, random = (
        Intents.from_dict(yaml.safe_load(DOCUMENT)),
        networks("en", sentences),
        Random(0),
    )
    others = [*DEVICES, "juice", "coffees", "tea", "12", "15", "20.5", "20.3", "55", "set", "place", "high"]
    refused = 0
    for _, text in samples(intents, random, 300):
        said = text.split()
        place = random.randrange(len(said))
        said[place : place + 1] = random.choice(
            [[said[place]], [], [random.choice(others)], ["kindly", said[place]]]
        )
        text = " ".join(said)
        found, readings = ours(compiled, text), hassils(intents, text)
        assert found.keys() == readings.keys(), text
        for intent, slots in found.items():
            # A skip word at the edge of free text is part of it only for hassil.
            assert slots in readings[intent] or ("kindly" in text and "dish" in slots), text
        refused += not found
    assert 60 < refused < 240
    assert faults == compiled[0].faults == []


def test_a_later_document_adds_to_lists_and_replaces_rules(tmp_path):
    sentences = SentenceSet().add(yaml.safe_load(DOCUMENT))
    (file := tmp_path / "more.yaml").write_text(
        "lists: {drink: {values: [milk]}}\nexpansion_rules: {set: dim}"
    )
    add_file(sentences, file, [])
    compiled = networks("en", sentences)
    assert [ours(compiled, f"warm {each} to 20 degrees")["Warm"]["what"] for each in ("tea", "milk")] == [
        "tea",
        "milk",
    ]
    assert [bool(ours(compiled, f"{verb} Lumbo in Kovar to 10%")) for verb in ("dim", "set")] == [True, False]


def test_faults_have_their_lines_and_the_rest_is_read(tmp_path):
    (file := tmp_path / "own.yaml").write_text(
        "lists:\n"
        "  size: {range: {from: 9, to: 1}}\n"
        "intents:\n"
        "  Greet:\n"
        "    data:\n"
        "      - sentences:\n"
        "          - hello {nobody}\n"
        "          - hello (there\n"
        "          - good day\n"
    )
    add_file(sentences := SentenceSet(), file, faults := [])
    compiled = networks("en", sentences)
    assert ours(compiled, "good day") == {"Greet": {}}
    found = {fault.source.line: fault.message for fault in faults + compiled[0].faults}
    assert list(found) == [2, 7, 8]
    assert "empty" in found[2] and "unknown list 'nobody'" in found[7] and "brackets" in found[8]
