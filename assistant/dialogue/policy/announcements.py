"""Speech and questions from outside, as plans, so that they get the same repairs as any other."""

from pathlib import Path

from assistant.dialogue.events import ANNOUNCEMENT, Announce
from assistant.dialogue.model.app import Action, App, Belief, Plan, Say
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.shared import Data
from assistant.language.definitions import ClassDefinition, Member

_NO_APP = ""
_CHOICES = "choices"


def as_plan(event: Announce, language: str) -> tuple[App, Plan, Data]:
    # The text goes in as a value, so that nothing in it is read as a template.
    speech = (Say({event.lang or language: "{{ announcement }}"}),)
    classes = {}
    if event.ask is None:
        plan = Plan(_NO_APP, ANNOUNCEMENT, actions=(Action(tasks=speech),))
    else:
        class_name = event.ask if isinstance(event.ask, str) else _CHOICES
        if not isinstance(event.ask, str):
            classes[_CHOICES] = {
                language: ClassDefinition(tuple(Member(text, (text,)) for text in event.ask))
            }
        plan = Plan(
            _NO_APP, ANNOUNCEMENT, beliefs={"answer": Belief("answer", class_name, "required", (speech,))}
        )
    return App(_NO_APP, {language: ""}, language, Path(), classes), plan, {"announcement": event.text}


def withdraw(conversation: Conversation) -> None:
    conversation.questions = [q for q in conversation.questions if not q.frame or q.frame.app.id != _NO_APP]
