"""The turns of a ring: where its timer was set, and on the speaker if nobody heard it there."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from assistant.dialogue.events import LOCAL, Speak
from assistant.dialogue.model.app import Trigger
from assistant.dialogue.policy import agenda, closing, tool_calls
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Reply
from assistant.dialogue.state.shared import Data
from assistant.dialogue.state.timer import Ring, Timer


@dataclass(frozen=True)
class Raised:
    """A ring's turn that has ended."""

    turn: TurnContext
    before: Conversation
    stamp: int
    """The conversation's at its end."""
    speech: list[Speak]
    """Without the open question."""

    @property
    def asks(self) -> bool:
        """Whether it opened a question, and did not only return to one."""
        return any(question.stamp > self.before.stamp for question in self.turn.conversation.questions)


def take(turn: TurnContext, ring: Ring) -> Steps[Raised]:
    conversation, room = turn.conversation, ring.timer.room
    before, turn.ring = conversation.copy(), ring
    if room.language in turn.compiled.languages:
        turn.own_language = room.language
    if room.kind and not turn.room.kind:
        turn.room = replace(room, name=room.name or turn.room.name)
    if ring.sound:
        _sound_again(turn, ring.timer.app, ring.sound)
    else:
        yield from _run_plans(turn, ring.timer)
    wants_answer = turn.bell or conversation.question is not None
    if wants_answer and before.last_active is None and turn.language != conversation.language:
        # Nobody is talking there, so "stop" is listened for in the language that it rang in.
        conversation.language, conversation.preferred = turn.language, None
    turn.own_language = None
    closing.close(turn)
    asked = conversation.question.prompt.speech if conversation.question else ()
    return Raised(turn, before, conversation.stamp, [each for each in turn.reply.speech if each not in asked])


def relay(turn: TurnContext, ring: Ring, raised: Raised) -> None:
    """No plan runs again. The speaker says the same words, and takes over what the first turn opened."""
    first = raised.turn
    turn.ring, turn.result.app, turn.result.plan = ring, first.result.app, first.result.plan
    turn.result.outcome = "failed" if first.result.outcome == "failed" else "done"
    turn.result.beliefs = first.result.beliefs
    turn.result.why.append(f"nobody could hear it in {first.conversation.id}")
    if first.room.name:
        turn.say_built_in("from_room", room=first.room.name)
    else:
        turn.say_built_in("from_elsewhere")
    turn.say(Reply(tuple(replace(each, conversation=LOCAL) for each in raised.speech)))
    if first.bell:
        tool_calls.start_bell(turn, first.bell.owner, first.bell.seconds)
    _take_over(turn, ring.timer.app, raised)
    closing.close(turn)


def _take_over(turn: TurnContext, app: str, raised: Raised) -> None:
    here, there, before = turn.conversation, raised.turn.conversation, raised.before
    opened, delay = range(before.stamp + 1, raised.stamp + 1), turn.time - raised.turn.time
    here.involve(turn.compiled.apps[app], turn.time)
    here.beliefs[app] = there.beliefs.get(app, {})
    here.session = here.session | _changes(before.session, there.session)
    for name, context in there.contexts.items():
        if context.stamp in opened:
            expires = context.expires and context.expires + delay
            here.contexts[name] = replace(context, stamp=here.next_stamp(), expires=expires)
    # A question moves, since it must not be answered twice.
    for question in [each for each in there.questions if each.stamp in opened]:
        if question.flow:
            here.leave_stage(question.flow)
            here.flows[question.flow] = replace(there.flows.pop(question.flow), stamp=here.next_stamp())
        there.drop(question)
        here.ask(replace(question, asked_at=None))


def _changes(before: Data, after: Data) -> Data:
    return {name: value for name, value in after.items() if before.get(name) != value}


def _run_plans(turn: TurnContext, timer: Timer) -> Steps[None]:
    due = datetime.fromtimestamp(timer.due, turn.now.tzinfo).isoformat(timespec="seconds")
    late = max(0, int(turn.time - timer.due))
    about = {"name": timer.name, "id": timer.id, "due": due, "late": late, "room": timer.room.data()}
    app, beliefs = turn.compiled.apps[timer.app], {**timer.beliefs, "timer": about}
    yield from agenda.raise_event(turn, [app], Trigger("timer", timer.name), beliefs)
    yield from agenda.run_consequences(turn)


def _sound_again(turn: TurnContext, app: str, sound: dict[str, Any]) -> None:
    if sound["bell"] is not None:
        tool_calls.start_bell(turn, **sound["bell"])
    turn.result.app, turn.result.outcome = app, "done"
    turn.say(Reply(tuple(Speak(text, lang, turn.conversation.id) for text, lang in sound["say"])))
