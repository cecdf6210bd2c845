"""An app's plans and charts, as the console shows them."""

from collections import defaultdict

from assistant.apps.graph import Diagram, DiagramNode, diagram
from assistant.dialogue.model.app import App, Plan
from assistant.dialogue.nlu.compiled_apps import CompiledApps, IntentLabel, LanguageGrammar
from assistant.language.grammar.automaton import Slot
from assistant.language.grammar.sampling import SOME_DAY, closest, paths
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words
from assistant.server.http.bodies import AppOutline, ChartOutline, PlanOutline


def outlines(compiled: CompiledApps, language: str) -> list[AppOutline]:
    """Examples are in this language, where the app speaks it."""
    intents: dict[Plan, list[IntentLabel]] = defaultdict(list)
    for label in compiled.intents:
        for plan in label.plans:
            intents[plan].append(label)

    def plan_outline(app: App, plan: Plan) -> PlanOutline:
        speaks = any(language in each.intent.sentences for each in intents[plan])
        return _plan(plan, intents[plan], compiled.grammar(language if speaks else app.language))

    return [
        _app(app, [plan_outline(app, plan) for plan in app.plans.values()]) for app in compiled.apps.values()
    ]


def _app(app: App, plans: list[PlanOutline]) -> AppOutline:
    drawn = diagram(app)
    groups = [node for node in drawn.nodes.values() if node.kind == "group" and node.parent is None]
    return AppOutline(id=app.id, name=drawn.title, plans=plans, charts=[_chart(drawn, g) for g in groups])


def _plan(plan: Plan, intents: list[IntentLabel], grammar: LanguageGrammar) -> PlanOutline:
    language = grammar.language
    sentences = [_example(each, grammar) for each in intents if each.intent.sentences.get(language)]
    examples = [text for each in intents for text in each.intent.examples.get(language, ())]
    templates = [one.text for each in intents for one in each.intent.sentences.get(language, ())]
    return PlanOutline(
        id=plan.id,
        comment=plan.comment,
        example=next(filter(None, [*sentences, *examples]), None),
        keywords=sorted(set(words(" ".join([plan.function_name.get(language, ""), *templates, *examples])))),
        events=[f"{each.kind} {each.name}" for each in plan.events if each.kind != "intent"],
        needs=_needs(plan),
    )


def _example(label: IntentLabel, grammar: LanguageGrammar) -> str:
    """One of the author's examples that is also a sentence; else a sentence with the examples' words."""
    network = grammar.network_of(label.app, [label.intent])
    examples = label.intent.examples.get(grammar.language, ())
    for text in examples:
        if UtteranceParser(grammar, text, SOME_DAY).match(network):
            return text
    named = [plan.function_name.get(grammar.language, "") for plan in label.plans]
    liked = words(" ".join([grammar.sample(label), *named]))
    slots = [step.name for step in next(paths(network), (None, ()))[1] if isinstance(step, Slot)]
    path = closest(grammar.network_of(label.app, [label.intent], 1), slots, liked)
    return grammar.worded(label, path) if path else grammar.sample(label)


def _needs(plan: Plan) -> list[str]:
    return [
        *(f"after {name}" for name in plan.input_contexts),
        # A stage's outcome has the stage in its name.
        *(f"in {name}" for name in plan.states if not plan.id.startswith(f"{name}.")),
        *(f"not in {name}" for name in plan.except_states),
    ]


def _chart(drawn: Diagram, group: DiagramNode) -> ChartOutline:
    def inside(node: DiagramNode) -> bool:
        return node is group or (node.parent is not None and inside(drawn.nodes[node.parent]))

    nodes = {name: node for name, node in drawn.nodes.items() if inside(node)}
    edges = [edge for edge in drawn.edges if edge.origin in nodes and edge.target in nodes]
    return ChartOutline(name=group.label, nodes=list(nodes.values()), edges=edges)
