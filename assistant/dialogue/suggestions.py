"""The answer to "what can I say"."""

from assistant.dialogue import answers
from assistant.dialogue.conversation import Reply
from assistant.dialogue.gates import Gates
from assistant.dialogue.repertoire import Sentences
from assistant.dialogue.scene import Scene
from assistant.language.samples import samples

SUGGESTIONS = 4


def suggest(scene: Scene) -> Reply:
    """Answers to the open question; else live sentences, those of the present context first."""
    book, question = scene.repertoire.phrasebook(scene.language), scene.conversation.question
    if question:
        if question.kind == "belief" and question.request and question.belief:
            request = question.request
            belief = request.plan.beliefs[question.belief]
            network = book.scope(request.app).word_class(belief.class_name).network
            found = samples(network, SUGGESTIONS) if network else []
        else:
            found = samples(answers.yes_or_no(book), 2) if question.kind == "confirm" else []
    else:
        gates = Gates.of(scene.conversation, scene.household)
        ranked = []
        for label in scene.repertoire.intents:
            live = [plan for plan in label.plans if gates.live(plan)]
            if live and label.intent.sentences.get(book.language):
                ranked.append((-max(map(gates.recency, live)), label))
        turns: dict[str, int] = {}
        order: list[tuple[int, int, int, Sentences]] = []
        for recency, label in ranked:
            # One from each app in turn, so that the first app does not take them all.
            turns[label.app.id] = turns.get(label.app.id, 0) + 1
            order.append((recency, turns[label.app.id], len(order), label))
        found = [book.sample(label) for *_, label in sorted(order)[:SUGGESTIONS]]
    found = list(filter(None, found))
    return scene.stock("help", sentences=found) if found else Reply()
