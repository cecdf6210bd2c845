"""The answer to "what can I say"."""

from collections import Counter

from assistant.dialogue.nlu.compiled_apps import CompiledApps, IntentLabel, LanguageGrammar
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Question
from assistant.language.grammar.sampling import samples

SUGGESTIONS = 4


def suggestions(compiled: CompiledApps, conversation: Conversation, active: ActiveContexts) -> list[str]:
    """Answers to the open question; else live sentences, those of the present context first."""
    grammar, question = compiled.grammar(conversation.language), conversation.question
    asks = question and not question.flow
    found = _answers(grammar, question) if question and asks else _sentences(grammar, compiled, active)
    return list(filter(None, found))


def answers_to(compiled: CompiledApps, conversation: Conversation, question: Question) -> list[str]:
    """Examples, for a question that lists no choices."""
    grammar = compiled.grammar(conversation.language)
    if question.flow is None or question.flow not in conversation.flows:
        return _answers(grammar, question)
    app, flow = question.flow
    stage = f"{flow}.{conversation.flows[question.flow].stage}"
    return [
        grammar.sample(label)
        for label in compiled.intents
        if label.app.id == app and label.intent.sentences.get(grammar.language)
        if any(stage in plan.states for plan in label.plans)
    ]


def _answers(grammar: LanguageGrammar, question: Question) -> list[str]:
    """The other kinds of question name their answers themselves."""
    if question.kind != "belief" or not question.frame or not question.belief:
        return []
    belief = question.frame.plan.beliefs[question.belief]
    word_class = grammar.namespace(question.frame.app).word_class(belief.class_name)
    if word_class.example:
        return [word_class.example]
    return samples(word_class.network, SUGGESTIONS) if word_class.network else []


def _sentences(grammar: LanguageGrammar, compiled: CompiledApps, active: ActiveContexts) -> list[str]:
    ranks: dict[IntentLabel, tuple[int, int]] = {}
    offered = Counter[str]()
    for label in compiled.intents:
        live = list(filter(active.live, label.plans))
        if live and label.intent.sentences.get(grammar.language):
            # One from each app in turn, so that the first app does not take them all.
            offered[label.app.id] += 1
            ranks[label] = (-max(map(active.recency, live)), offered[label.app.id])
    return [grammar.sample(label) for label in sorted(ranks, key=ranks.__getitem__)[:SUGGESTIONS]]
