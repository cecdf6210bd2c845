"""What a conversation holds between turns, as plain data for a screen."""

from assistant.dialogue.nlg.suggestions import answers_to, suggestions
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.state.activation import ActiveContexts
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Name, Question
from assistant.dialogue.state.shared import Data, SharedState


def describe(compiled: CompiledApps, shared: SharedState, conversation: Conversation) -> Data:
    active, states = ActiveContexts.of(conversation, shared), innermost_states(shared, conversation)
    question, offer = conversation.question, conversation.current_offer(active.states)
    ended = [(app, f"{flow}.{stage}") for (app, flow), stage in conversation.ended.items()]
    return {
        "language": conversation.language,
        "question": question and _question(compiled, conversation, question),
        "offer": offer and offer.number,
        "suggestions": suggestions(compiled, conversation, active),
        "contexts": sorted({name for _, name in active.contexts}),
        "states": sorted({name for _, name in states}),
        "ringing": sorted({room for bell in shared.bells.ringing for room in bell.rooms}),
        "profile": shared.profile,
        "session": conversation.session,
        "live": [p.title for app in compiled.apps.values() for p in app.plans.values() if active.live(p)],
        "apps": {
            app: {
                "beliefs": conversation.beliefs.get(app, {}),
                "contexts": sorted(name for owner, name in active.contexts if owner == app),
                "states": sorted(name for owner, name in states if owner == app),
                "ended": sorted(name for owner, name in ended if owner == app),
            }
            for app in compiled.apps
        },
    }


def innermost_states(shared: SharedState, conversation: Conversation) -> list[Name]:
    charts = shared.charts.items()
    return [
        *((app, f"{name}.{state}") for (app, name), chart in charts for state in chart.innermost()),
        *((app, f"{name}.{state.stage}") for (app, name), state in conversation.flows.items()),
    ]


def _question(compiled: CompiledApps, conversation: Conversation, question: Question) -> Data:
    app, plan, beliefs = None, None, {}
    if frame := question.frame:
        app, plan, beliefs = frame.plan.app, frame.plan.id, dict(frame.values)
    elif flow := question.flow:
        app, beliefs = flow[0], conversation.beliefs.get(flow[0], {})
    state = conversation.flows.get(question.flow) if question.flow else None
    shown = [each["title"] for each in (*question.prompt.cards, *question.prompt.quick_replies)]
    listed = list(question.choices.names) if question.choices else shown
    return {
        "kind": question.kind,
        "app": app,
        "plan": plan,
        "stage": question.flow and state and f"{question.flow[1]}.{state.stage}",
        "belief": question.belief,
        "text": " ".join(speech.text for speech in question.prompt.speech),
        "choices": listed or answers_to(compiled, conversation, question),
        "beliefs": beliefs,
    }
