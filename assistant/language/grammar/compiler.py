"""One language's grammar: its classes and sentence templates, compiled into networks of words."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from hassil.expression import Expression, Sequence, TextChunk
from hassil.parse_expression import parse_sentence

from assistant.errors import Fault, did_you_mean
from assistant.language.definitions import BUILT_IN_CLASSES, ClassDefinition, Member, Phrase, Template
from assistant.language.grammar.automaton import Network, WordClass
from assistant.language.grammar.templates import BadTemplate, Reference, TemplateCompiler, parse
from assistant.language.packs.pack import Pack
from assistant.language.phonemiser import Lexicon
from assistant.language.tokeniser import words

MAX_CLASS_DEPTH = 20

TEXT = WordClass("text", "text")
DIGITS = WordClass("digits", "digits")
NOTHING = ClassDefinition()


@lru_cache(maxsize=256)
def _parsed(part: str) -> Expression:
    return parse_sentence(part).expression


@dataclass(frozen=True, eq=False)
class ClassEntry:
    """The label of a sentence in a class's network: a member as it is said, or a phrase."""

    meaning: Member | Phrase
    spoken: str = ""


class Grammar:
    """What all apps share in one language. Faults in templates gather in `faults`.

    It defines what may surround a sentence, for both the matcher and the prefix parser:

        openers* sentence closers* [joiner openers* sentence closers*]

    with fillers anywhere.
    """

    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.lexicon = Lexicon(pack.voice)
        self.faults: list[Fault] = []
        self.built_ins = Namespace(self, {}, {}, built_in=True)
        self.fillers = frozenset(word for filler in pack.phrases["fillers"] for word in words(filler))
        """Single words that may stand anywhere."""
        self.kept_phrases = cache(self.phrases)

    def phrases(self, *names: str) -> Network:
        """A network of the pack's phrases, labelled by these names."""
        network = Network()
        for name in names:
            for text in self.pack.phrases[name]:
                self.built_ins.add(network, name, Template(text))
        return network

    @cached_property
    def openers(self) -> Network:
        """Any number of these may come before a sentence; before free text, only those labelled `please`."""
        return self.phrases("please", "openers", "joiners")

    @cached_property
    def closers(self) -> Network:
        """Any number of these may come after a sentence; after free text, only those labelled `please`."""
        return self.phrases("please", "closers")

    @cached_property
    def asides(self) -> Network:
        """Words that ask for nothing, wherever they stand. Only matching by meaning passes over them."""
        return self.phrases("asides")

    @cached_property
    def joiners(self) -> Network:
        """One of these stands between two commands said in one breath."""
        return self.phrases("joiners")


class Namespace:
    """The classes and rules that some templates may name: an app's, over the built-in ones."""

    def __init__(
        self,
        grammar: Grammar,
        classes: Mapping[str, ClassDefinition],
        rules: Mapping[str, Template],
        *,
        built_in: bool = False,
    ) -> None:
        self.grammar = grammar
        self.rules = grammar.pack.rules if built_in else rules
        self._own = classes
        self._built_in = built_in
        self._compiled = {"text": TEXT, "digits": DIGITS} if built_in else {}
        self._compiling: list[str] = []

    def add(self, network: Network, label: Hashable, template: Template, many: Collection[str] = ()) -> None:
        try:
            self._layer(network, label).expression(parse(template.text), self._class_of, self.rules, many)
        except BadTemplate as error:
            self.grammar.faults.append(Fault(template.source, str(error)))

    def add_own(self, network: Network, label: Hashable, *parts: str, many: Collection[str] = ()) -> None:
        """Add a template that the engine has made from the pack's phrases, whatever its length.

        The parts follow one another. Parsing is slow, so one that comes often should be a part by itself.
        """
        template = Sequence([each for part in parts if part for each in (_parsed(part), TextChunk(" "))])
        self._layer(network, label).expression(template, self._class_of, self.grammar.pack.rules, many)

    def add_literal(self, network: Network, label: Hashable, text: str, *, respell: bool = True) -> None:
        """Add words that are not a template, whatever brackets they hold."""
        if said := words(text):
            self._layer(network, label).literal(said, respell)

    def word_class(self, name: str) -> WordClass:
        """Raises BadTemplate."""
        if name in self._compiled:
            return self._compiled[name]
        definitions = self.grammar.pack.classes if self._built_in else self._own
        if name not in definitions and not self._built_in and name in BUILT_IN_CLASSES:
            return self.grammar.built_ins.word_class(name)
        if name not in definitions and name not in BUILT_IN_CLASSES:
            raise BadTemplate(
                f"unknown class '{name}'{did_you_mean(name, [*definitions, *BUILT_IN_CLASSES])}"
            )
        if name in self._compiling:
            raise BadTemplate(f"the class '{name}' contains itself")
        if len(self._compiling) >= MAX_CLASS_DEPTH:
            raise BadTemplate(f"classes may nest at most {MAX_CLASS_DEPTH} deep")
        self._compiling.append(name)
        self._compiled[name] = self._compile(name, definitions.get(name, NOTHING))
        self._compiling.pop()
        return self._compiled[name]

    def _class_of(self, slot: Reference) -> WordClass:
        return (self.grammar.built_ins if slot.bounds else self).word_class(slot.class_name)

    def _compile(self, name: str, definition: ClassDefinition) -> WordClass:
        network = Network()
        for member in definition.members:
            for spoken in member.spoken:
                entry = ClassEntry(member, spoken)
                self.add_literal(network, entry, spoken, respell=not self._built_in)
                if self._built_in:
                    # These are ranges of numbers, and people say small ones far more often.
                    network.weights[entry] = 1 / (abs(member.value) + 10)
                elif other := self.grammar.pack.with_other_ordinal(spoken):
                    self.add_literal(network, entry, other)
        for phrase in definition.phrases:
            self.add(network, ClassEntry(phrase), phrase.template)
        example = self.grammar.pack.examples.get(name) if self._built_in else None
        return WordClass(name, "built_in" if self._built_in else "listed", network, example)

    def _layer(self, network: Network, label: Hashable) -> TemplateCompiler:
        return TemplateCompiler(network, label, self.grammar.pack, self.grammar.lexicon)
