"""The turns that no utterance begins: a timer's, a signal's and an announcement's."""

from collections.abc import Iterable

from assistant.dialogue.events import Announce
from assistant.dialogue.model.app import App, Trigger
from assistant.dialogue.policy import agenda, announcements, closing, slot_filling
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.shared import Data


def trigger(turn: TurnContext, apps: Iterable[App], event: Trigger, beliefs: Data) -> Steps[None]:
    yield from agenda.raise_event(turn, apps, event, beliefs)
    yield from agenda.run_consequences(turn)
    closing.close(turn)


def announce(turn: TurnContext, event: Announce) -> Steps[None]:
    yield from agenda.fill_or_run(
        turn, slot_filling.new_frame(turn, *announcements.as_plan(event, turn.language))
    )
    yield from agenda.run_consequences(turn)
    closing.close(turn)
