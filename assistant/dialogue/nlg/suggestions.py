"""The answer to "what can I say"."""

from collections import Counter

from assistant.dialogue.nlu.compiled_apps import Phrasebook, Sentences
from assistant.dialogue.policy.turn_context import Scene
from assistant.dialogue.state.activation import Gates
from assistant.dialogue.state.conversation import Question, Reply
from assistant.language.grammar.sampling import samples

SUGGESTIONS = 4


def suggest(scene: Scene) -> Reply:
    """Answers to the open question; else live sentences, those of the present context first."""
    book, question = scene.repertoire.phrasebook(scene.language), scene.conversation.question
    found = list(filter(None, _answers(book, question) if question else _sentences(book, scene)))
    return scene.stock("help", sentences=found) if found else Reply()


def _answers(book: Phrasebook, question: Question) -> list[str]:
    """The other kinds of question name their answers themselves."""
    if question.kind != "belief" or not question.request or not question.belief:
        return []
    belief = question.request.plan.beliefs[question.belief]
    word_class = book.scope(question.request.app).word_class(belief.class_name)
    if word_class.example:
        return [word_class.example]
    return samples(word_class.network, SUGGESTIONS) if word_class.network else []


def _sentences(book: Phrasebook, scene: Scene) -> list[str]:
    gates = Gates.of(scene.conversation, scene.household)
    ranks: dict[Sentences, tuple[int, int]] = {}
    offered = Counter[str]()
    for label in scene.repertoire.intents:
        live = list(filter(gates.live, label.plans))
        if live and label.intent.sentences.get(book.language):
            # One from each app in turn, so that the first app does not take them all.
            offered[label.app.id] += 1
            ranks[label] = (-max(map(gates.recency, live)), offered[label.app.id])
    return [book.sample(label) for label in sorted(ranks, key=ranks.__getitem__)[:SUGGESTIONS]]
