"""Random sentences of a hassil document, drawn from hassil's own reading of it."""

from hassil import RangeSlotList, TextSlotList
from hassil.expression import Alternative, ListReference, Permutation, RuleReference, TextChunk
from hassil.util import check_excluded_context, check_required_context

FREE_TEXT = "zorblat"


def sample(intents, block, lists, random):
    """`lists` are the home's. Raises IndexError if a list has nothing that suits the block."""

    def suits(value):
        required = check_required_context(block.requires_context, value.context, allow_missing_keys=True)
        return required and check_excluded_context(block.excludes_context, value.context)

    def say(part):
        if isinstance(part, TextChunk):
            return part.original_text or part.text
        if isinstance(part, RuleReference):
            return say({**intents.expansion_rules, **block.expansion_rules}[part.rule_name].expression)
        if isinstance(part, ListReference):
            if part.is_inline_range:
                return str(random.randint(*part.get_inline_range()[:2]))
            found = {**intents.slot_lists, **lists, **block.slot_lists}[part.list_name]
            if isinstance(found, TextSlotList):
                return say(random.choice(list(filter(suits, found.values))).text_in)
            if isinstance(found, RangeSlotList):
                return str(random.choice(range(found.start, found.stop + 1, found.step)[1:30]))
            return FREE_TEXT
        if isinstance(part, Alternative):
            return say(random.choice(part.items))
        if isinstance(part, Permutation):
            return " ".join(map(say, random.sample(part.items, len(part.items))))
        return "".join(map(say, part.items))

    return " ".join(say(random.choice(block.sentences).expression).split())
