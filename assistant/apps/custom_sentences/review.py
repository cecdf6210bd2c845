"""Names, by file and line, what in the custom sentences is faulty or works differently here."""

from collections.abc import Iterator

from assistant.apps.custom_sentences.bindings import ONLY_RESPONDS, IntentBindings, list_of, slots_in
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import Fault, did_you_mean
from assistant.language.assist import responses
from assistant.language.assist.documents import SentenceBlock, SentenceSet

_OF_DEVICES = ("domain", "device_class")


def review(bindings: IntentBindings, compiled: CompiledApps, *, has_home: bool) -> list[Fault]:
    custom, unbound = bindings.custom, [] if has_home else bindings.unbound()
    faults = []
    for language in custom.languages:
        if assist := compiled.grammar(language).assist:
            faults += assist.custom_faults()
        sentences = custom.sentences(language)
        for template in (each for each in sentences.responses.values() if each.source.file):
            if problem := responses.problem(template):
                faults.append(Fault(template.source, problem, warning=True))
    for _, sentences, block in custom.blocks():
        problems = list(_unsupported(sentences, block))
        if block.intent in unbound and block.intent != ONLY_RESPONDS:
            problems.append(
                f"no plan has '{block.intent}' among its events, and there is no home to handle it"
            )
        faults += (Fault(block.source, problem, warning=True) for problem in problems)
    return sorted({*custom.faults, *faults})


def _unsupported(sentences: SentenceSet, block: SentenceBlock) -> Iterator[str]:
    slots = list(slots_in(sentences, block))
    lists = filter(None, (list_of(sentences, block, slot) for slot in slots))
    given = {key for written in lists for value in written.values for key in value.context}
    given.update(_OF_DEVICES if any(slot.class_name == "name" for slot in slots) else ())
    for key in block.requires.keys() - given - block.slots.keys():
        yield f"no list of these sentences gives the context '{key}', so it is not required"
    known = [key for intent, key in sentences.responses if intent == block.intent]
    if block.response not in (*known, "default"):
        yield f"{block.intent} has no response '{block.response}'{did_you_mean(block.response, known)}"
