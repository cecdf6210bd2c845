"""The loaded apps, with their sentences compiled for each language that is listened to."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any, Protocol, TypeVar, cast
from weakref import WeakKeyDictionary

from assistant.dialogue.expressions import FilterSet
from assistant.dialogue.model.app import App, Intent, Plan, Trigger
from assistant.dialogue.model.side_effects import only_reads
from assistant.errors import Fault, FaultyFiles
from assistant.language import calendar
from assistant.language.assist.networks import AssistNetworks
from assistant.language.assist.routes import Route
from assistant.language.assist.setup import AssistSetup
from assistant.language.codes import base_language
from assistant.language.definitions import Template
from assistant.language.grammar.automaton import Network
from assistant.language.grammar.compiler import Grammar, Namespace
from assistant.language.grammar.sampling import SOME_DAY, paths, say, wordings
from assistant.language.grammar.sampling import Path as SentencePath
from assistant.language.grammar.templates import BadTemplate
from assistant.language.packs.formatting import Filters
from assistant.language.packs.names import LooseNames
from assistant.language.packs.pack import Pack
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.parsing.times import has_am_pm
from assistant.language.tokeniser import split

T = TypeVar("T")
FILTERS = (*Filters.NAMES, "has_am_pm", "named", "same_name")
"""Those that every language has."""


def localise(by_language: Mapping[str, T], language: str) -> tuple[str, T]:
    """The version in this language if there is one, else that for all its regions, else the first."""
    code = language if language in by_language else language.partition("-")[0]
    return (code, by_language[code]) if code in by_language else next(iter(by_language.items()))


class PackSource(Protocol):
    """Gives each language's pack. Reading them from files is the caller's business."""

    def __getitem__(self, language: str, /) -> Pack: ...


@dataclass(frozen=True, eq=False)
class IntentLabel:
    """The label of an intent's sentences, with the plans that it triggers."""

    app: App
    intent: Intent
    plans: tuple[Plan, ...]

    @cached_property
    def only_reads(self) -> bool:
        return all(only_reads(self.app, plan) for plan in self.plans)


def _has_beliefs(label: Hashable, names: Collection[str]) -> bool:
    return isinstance(label, IntentLabel) and any(plan.beliefs.keys() >= set(names) for plan in label.plans)


class LanguageGrammar(Grammar):
    """All that can be said in one language."""

    def __init__(self, compiled: "CompiledApps", language: str) -> None:
        super().__init__(compiled.packs[language])
        self.language = language
        self.sentences, self._answers = Network(), compiled.assist.answers
        self.unsure = self.phrases("unsure")
        self.repairs = self.phrases("cancel", "repeat", "help", "undo")
        self.positions = self.phrases("choose", "last")
        self.declines = self.phrases("declines", "cancel")
        self.corrections = self.phrases("correction")
        self.acknowledgements = self.phrases("acknowledgements")
        self.yes_or_no = Network()
        self.built_ins.add(self.yes_or_no, "yes_no", Template("{yes_no}"))
        self._derived: WeakKeyDictionary[App | Plan, dict[Hashable, Any]] = WeakKeyDictionary()
        self._samples: dict[IntentLabel, str] = {}
        self._namespaces = {app: self._namespace(app) for app in compiled.apps.values()}
        for label in compiled.intents:
            many = {
                name for plan in label.plans for name, belief in plan.beliefs.items() if belief.multivalue
            }
            for template in label.intent.sentences.get(language, ()):
                self._namespaces[label.app].add(self.sentences, label, template, many)
        source = compiled.assist.source(language)
        self.assist = (
            AssistNetworks(self, source, self.sentences, compiled.label_of, _has_beliefs) if source else None
        )
        """Home Assistant's sentences, under the same labels as the apps' own."""
        borrowed = (self.assist.commands, self.assist.custom) if self.assist else ()
        self.commands = (self.sentences, *(each for each in borrowed if each is not None))
        """The networks that a recogniser listens for requests in."""

    def derived(self, make: Callable[..., T], owner: App | Plan, *given: Hashable) -> T:
        """`make(self, owner, *given)`, worked out once, and dropped with the grammar or the owner."""
        known, key = self._derived.setdefault(owner, {}), (make, *given)
        if key not in known:
            known[key] = make(self, owner, *given)
        return cast(T, known[key])

    def namespace(self, app: App) -> Namespace:
        return self._namespaces.get(app) or self._namespace(app)

    def _namespace(self, app: App) -> Namespace:
        classes = {name: localise(versions, self.language)[1] for name, versions in app.classes.items()}
        rules = {name: localise(versions, self.language)[1] for name, versions in app.rules.items()}
        neutral = self._answers.get(app.id, {})
        classes |= {name: neutral[name] for name in neutral if self.language not in app.classes[name]}
        return Namespace(self, classes, rules)

    def network_of(self, app: App, intents: Iterable[Intent], first: int | None = None) -> Network:
        """The sentences of some intents alone, or the first few of each."""
        network = Network()
        for intent in intents:
            for template in intent.sentences.get(self.language, ())[:first]:
                self.namespace(app).add(network, intent.name, template)
        return network

    def sample(self, label: IntentLabel) -> str:
        """The shortest way of saying the intent's first sentence."""
        if label not in self._samples:
            first = next(paths(self.network_of(label.app, [label.intent], 1)), None)
            self._samples[label] = self.worded(label, first[1]) if first else self._borrowed_sample(label)
        return self._samples[label]

    def _borrowed_sample(self, label: IntentLabel) -> str:
        return self.assist.sample(label) if self.assist and not self.sentences.final else ""

    def worded(self, label: IntentLabel, path: SentencePath) -> str:
        """A path through the intent's first sentence, with values that its classes accept."""
        network = self.network_of(label.app, [label.intent], 1)
        fitting = (each for each in wordings(path) if UtteranceParser(self, each, SOME_DAY).match(network))
        text = label.intent.sentences[self.language][0].text
        written = {word.text: text[word.start : word.end] for word in split(text)}
        return " ".join(written.get(word, word) for word in next(fitting, say(path)).split())

    def compile_classes(self) -> None:
        """Also those that no sentence uses, for the faults in them."""
        for app, namespace in self._namespaces.items():
            for name, versions in app.classes.items():
                if self.language in versions:
                    try:
                        namespace.word_class(name)
                    except BadTemplate as error:
                        self.faults.append(Fault(versions[self.language].source, str(error)))


class CompiledApps:
    """A language is compiled when it is first listened to; `check` compiles some ahead, for their faults."""

    def __init__(self, apps: Iterable[App], packs: PackSource, assist: AssistSetup | None = None) -> None:
        self.apps = {app.id: app for app in apps}
        self.packs, self.assist = packs, assist or AssistSetup()
        self._grammars: dict[str, LanguageGrammar] = {}
        self._filters: dict[str, FilterSet] = {}
        self._translated: set[str] = set()
        self._triggered: dict[tuple[str, Trigger], list[Plan]] = {}
        for app in self.apps.values():
            for plan in app.plans.values():
                for trigger in dict.fromkeys(plan.events):
                    self._triggered.setdefault((app.id, trigger), []).append(plan)
        self.intents = [
            IntentLabel(app, intent, self.triggered(app.id, Trigger("intent", name)))
            for app in self.apps.values()
            for name, intent in app.intents.items()
        ]
        spoken = (language for label in self.intents for language in label.intent.sentences)
        offered = (
            code for app in self.apps.values() if app.translations for code in app.translations.languages
        )
        self.languages = list(
            dict.fromkeys([*(app.language for app in self.apps.values()), *spoken, *offered])
        )
        """Those in which some app can be spoken to."""
        self._labels = {label.plans: label for label in reversed(self.intents)}
        if (household := self.assist.language) and base_language(household) not in self.languages:
            self.languages += [household] * (household not in self.languages)
        self.skims = any(app.skimmer for app in self.apps.values())

    def triggered(self, app: str, trigger: Trigger) -> tuple[Plan, ...]:
        return tuple(self._triggered.get((app, trigger), ()))

    def label_of(self, route: Route) -> IntentLabel | None:
        """That of an intent which triggers the route's plan alone. None if the plan is not loaded."""
        app = self.apps.get(route.app) if route.app else None
        if app is None or (plan := app.plans.get(route.plan)) is None:
            return None
        return self._labels.setdefault((plan,), IntentLabel(app, Intent(route.intent), (plan,)))

    def language_for(self, wanted: str, otherwise: str | None = None) -> str:
        """The language to listen in: the wanted one, unless no app speaks it."""
        for language in (wanted, base_language(wanted)):
            if language in self.languages:
                return language
        return otherwise or next(iter(self.languages), wanted)

    def translate(self, language: str) -> None:
        """Have the apps' translations into this language read, the first time that it is used."""
        if language not in self._translated:
            for app in self.apps.values():
                if app.translations:
                    app.translations.add(app, language)
            # One app's file for a region must not leave the other apps deaf there.
            for label in self.intents if (wider := base_language(language)) != language else ():
                for versions in (label.intent.sentences, label.intent.examples):
                    if wider in versions:
                        cast(dict[str, Any], versions).setdefault(language, versions[wider])
            self._translated.add(language)

    def grammar(self, language: str) -> LanguageGrammar:
        if language not in self._grammars:
            self.translate(language)
            self._grammars[language] = LanguageGrammar(self, language)
        return self._grammars[language]

    def filters(self, language: str) -> FilterSet:
        if language not in self._filters:
            self.translate(language)
            # Caches keep filters past a reload, so these must not hold on to the apps' own grammar.
            built_in = cache(partial(Grammar, self.packs[language]))
            settles_half = calendar.or_none(lambda said: has_am_pm(built_in(), said))
            names = cache(partial(LooseNames, self.packs[language]))
            own: dict[str, Callable[..., Any]] = {
                "has_am_pm": settles_half,
                "named": calendar.or_none(lambda *given, **keywords: names().named(*given, **keywords)),
                "same_name": calendar.or_none(lambda one, other: names().same_name(one, other)),
            }
            self._filters[language] = FilterSet({**self.packs[language].filters, **own})
        return self._filters[language]

    def check(self, languages: Iterable[str] | None = None) -> None:
        """Raise FaultyFiles for bad templates and unknown classes, in these languages or in all."""
        faults = []
        for language in self.languages if languages is None else languages:
            grammar = self.grammar(language)
            grammar.compile_classes()
            faults += grammar.faults
        if faults:
            raise FaultyFiles(faults)
