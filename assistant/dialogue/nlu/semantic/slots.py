"""Finds an intent's slot values in an utterance that fits none of its sentences."""

from dataclasses import dataclass, field

from assistant.dialogue.nlu.semantic.profile import IntentProfile
from assistant.language.parsing.lattice import SOUND
from assistant.language.parsing.matcher import Option, SlotValue, UtteranceParser, within
from assistant.language.tokeniser import is_digits


@dataclass
class FoundSlots:
    """The values of one intent's slots that were found among the words."""

    fills: list[SlotValue] = field(default_factory=list)
    refused: list[SlotValue] = field(default_factory=list)
    """Numbers outside a slot's range."""
    spare: list[SlotValue] = field(default_factory=list)
    """Values for beliefs that already have one."""
    unsure: bool = False
    """A value might belong to another belief, or be more or less than was taken."""


def listed_values(profile: IntentProfile, parser: UtteranceParser) -> FoundSlots:
    """The values of the intent's classes, each given to the belief that its place suggests."""
    said, neighbours = [word.text for word in parser.lattice.words], profile.neighbours
    result = FoundSlots()
    found: dict[range, dict[str, SlotValue]] = {}
    for name, slots in neighbours.slots.items():
        for slot in (slot for slot in slots if slot.word_class.kind != "text"):
            for fill, cost in parser.find(slot.word_class, name):
                own = {said[index] for index in fill.span}
                # Such words are a value only just before what follows it: "my to do list".
                placed = len(own) > 1 and (neighbours.after[name] - profile.stop_words) & {
                    *said[fill.span.stop :][:1]
                }
                if cost >= SOUND or (own <= profile.stop_words and not placed):
                    continue
                # The "than" of "brighter than the lamp" is not that of "other than the lamp".
                if name in profile.exceptions and not any(
                    span.stop <= fill.span.start for span in parser.locate_phrases("exception_qualifiers")
                ):
                    continue
                if within(fill.options[0].value, slot.bounds):
                    found.setdefault(fill.span, {}).setdefault(name, fill)
                else:
                    result.refused.append(fill)
    spans: list[range] = []
    for span in sorted(found, key=lambda span: (-len(span), span.start)):
        if all(span.stop <= other.start or other.stop <= span.start for other in spans):
            spans.append(span)

    beliefs = [belief for plan in profile.label.plans for belief in plan.beliefs.values()]
    many = {belief.name for belief in beliefs if belief.multivalue}
    required = {belief.name for belief in beliefs if belief.need == "required"}

    def support(name: str, span: range) -> int:
        """The words beside it; where those leave it open, a value is for what cannot be done without."""
        before, after = said[span.start - 1 : span.start], said[span.stop : span.stop + 1]
        beside = len(neighbours.before[name] & {*before}) + len(neighbours.after[name] & {*after})
        return 2 * beside + (name in required)

    fills: list[SlotValue] = []
    while spans:
        free = {
            span: sorted(
                (
                    (support(name, span), name)
                    for name in found[span]
                    if name in many or all(name != f.name for f in fills)
                ),
                key=lambda option: -option[0],
            )
            for span in spans
        }
        span = max(spans, key=lambda span: (_lead(free[span]), -span.start))
        spans.remove(span)
        if (
            free[span]
            and not free[span][0][0]
            and said[span.start : span.stop][0] in profile.thesaurus.pronouns
            and len(span) == 1
        ):
            continue  # "set one for me"
        after_name = any(other.stop == span.start for other in found)
        if (
            free[span]
            and after_name
            and free[span][0][0] < 2
            and is_digits(said[span.start])
            and len(span) == 1
            and span.stop == len(said)
        ):
            continue  # "lamp 3" is another lamp
        if free[span]:
            fills.append(found[span][free[span][0][1]])
            # A bare number could be of anything: "three coins" are not three sides.
            stray = fills[-1].word_class.name == "number" and free[span][0][0] < 2
            result.unsure |= stray or _lead(free[span]) == 0
        else:
            result.spare.append(next(iter(found[span].values())))
            result.unsure = True
    result.fills = sorted(fills, key=lambda fill: fill.span.start)
    return result


def free_text(
    profile: IntentProfile, parser: UtteranceParser, uncovered: list[int], taken: set[int], found: FoundSlots
) -> SlotValue | None:
    """The last run of uncovered words as a text belief, if it follows a word that such a belief follows."""
    said, neighbours = [word.text for word in parser.lattice.words], profile.neighbours
    texts = [s for slots in neighbours.slots.values() for s in slots if s.word_class.kind == "text"]
    if not uncovered or len({slot.name for slot in texts}) != 1:
        return None
    if any(fill.name == texts[0].name for fill in found.fills):
        return None
    before, after = profile.around_text
    runs = [range(uncovered[0], uncovered[0] + 1)]
    for index in uncovered[1:]:
        between = range(runs[-1].stop, index)
        joined = all(said[i] in profile.stop_words - before and i not in taken for i in between)
        runs.append(range(runs.pop().start if joined else index, index + 1))
    barred = {*profile.phrases["negations"], *profile.phrases["question_words"]}
    barred.update(word for word in said if is_digits(word))
    for span in reversed(runs):
        start = span.start
        while start and said[start - 1] in profile.stop_words - before:
            start -= 1
        if start and said[start - 1] in before and barred.isdisjoint(said[start : span.stop]):
            rest = [said[index] for index in range(span.stop, len(said)) if index not in taken]
            found.unsure |= start != span.start or [*rest, ""][0] not in after
            # Text that the intent can do without is as likely a sign that it is the wrong intent.
            found.unsure |= not profile.needs(texts[0].name)
            value = parser.lattice.said(span)
            return SlotValue(texts[0].name, (Option(value),), value, span, texts[0].word_class)
    return None


def _lead(options: list[tuple[int, str]]) -> int:
    """How clearly the first is the best; one that has no rival is clear."""
    return options[0][0] - options[1][0] if len(options) > 1 else 6
