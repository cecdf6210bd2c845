"""Which plans are live: those whose contexts and states are active."""

from collections.abc import Mapping
from dataclasses import dataclass

from assistant.dialogue.model.app import Plan
from assistant.dialogue.state.bells import RINGING_ANYWHERE
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Name
from assistant.dialogue.state.shared import SharedState

_NEXT_TIMERS = 20


@dataclass(frozen=True)
class ActiveContexts:
    """The active contexts and states at one moment, each with a stamp that is higher the later it began."""

    contexts: Mapping[Name, int]
    states: Mapping[Name, int]
    stored: tuple[object, ...] = ()
    """The profile, the stores and the timers' beliefs at that moment, whose words the recogniser favours."""
    ringing: bool = False

    @classmethod
    def of(cls, conversation: Conversation, shared: SharedState) -> "ActiveContexts":
        states: dict[Name, int] = {}
        for (app, chart), running in shared.charts.items():
            states |= {(app, f"{chart}.{state}"): 0 for state in running.active()}
        for (app, flow), state in conversation.flows.items():
            states |= {(app, flow): state.stamp, (app, f"{flow}.{state.stage}"): state.stamp}
        beliefs = [timer.beliefs for timers in shared.timers.values() for timer in timers[:_NEXT_TIMERS]]
        stored = shared.profile, *shared.stores.values(), beliefs
        return cls(conversation.active_contexts(), states, stored, bool(shared.bells.ringing))

    def closed(self, plan: Plan) -> str | None:
        """Why the plan is not live; None if it is."""
        for context in plan.input_contexts:
            if (plan.app, context) not in self.contexts and not (
                self.ringing and context == RINGING_ANYWHERE
            ):
                return f"needs the context {context}"
        if plan.states and not any((plan.app, state) in self.states for state in plan.states):
            return f"is live only in {' or '.join(plan.states)}"
        for state in plan.except_states:
            if (plan.app, state) in self.states:
                return f"is not live in {state}"
        return None

    def live(self, plan: Plan) -> bool:
        return self.closed(plan) is None

    def recency(self, plan: Plan) -> int:
        stamps = [self.contexts.get((plan.app, name), 0) for name in plan.input_contexts]
        return max([0, *stamps, *(self.states.get((plan.app, name), 0) for name in plan.states)])
