"""Choose: decide what a dialogue act leads to, given the open questions.

It settles the questions that the act answers or cancels, and returns what comes next: the frame to fill,
other words to understand in place of these, or nothing.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from assistant.dialogue.events import Speak
from assistant.dialogue.nlu import acts
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.policy import slot_filling
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.state.conversation import PastTurn
from assistant.dialogue.state.questions import PlanFrame, Question, Reply
from assistant.language.parsing.matcher import SlotValue


class StandsFor(NamedTuple):
    """The utterance stands for other words: doubtful ones that it confirms, or a button's postback."""

    text: str
    postback: bool = False


class InPlaceOf(NamedTuple):
    """The frame is to run in place of that turn."""

    past: PastTurn
    frame: PlanFrame


Chosen = PlanFrame | StandsFor | InPlaceOf | acts.Undo | None
_CONTENTFUL = acts.Command | acts.Answer | acts.FollowUp | acts.Undo | acts.Choice | acts.CardChoice


def choose(turn: TurnContext, act: acts.DialogueAct, doubted: str | None) -> Chosen:
    """`doubted` is the utterance, if the recogniser was not sure of it."""
    questions = turn.conversation.questions
    if doubted and isinstance(act, acts.YesNo) and act.yes:
        act = None  # asking whether they said yes would never end
    if isinstance(act, acts.Answer) and act.guess is not None:
        _doubt(turn, act, "confirm_meant", act.guess)
        return None
    if isinstance(act, acts.FollowUp) and act.guess is not None:
        _doubt(turn, act, "confirm_meant", turn.result.heard, act.guess)
        return None
    if doubted and isinstance(act, _CONTENTFUL):
        if not any(question.times > question.most_times for question in questions):
            _doubt(turn, act, "confirm_heard", doubted)
            return None
        act = None
    if not isinstance(act, acts.Command | None):
        turn.result.why.append(act.reason)
    match act:
        case acts.Command() if act.corrects and len(act.candidates) == 1 and not act.absorbed:
            return _correct(turn, act.corrects, _frame(turn, act.candidates[0], act.request))
        case acts.Command():
            return choose_plan(turn, act)
        case acts.FollowUp():
            return _follow_up(turn, act)
        case acts.Undo():
            return act
        case acts.Answer(fills, corrects=corrects):
            return _answer(questions.pop(), fills, corrects=corrects)
        case acts.Choice(index):
            return _pick(turn, questions.pop(), index)
        case acts.YesNo(True, mere_acknowledgement=True) if (
            questions[-1].irreversible and questions[-1].interrupted
        ):
            turn.say_built_in("yes_or_no")
            return _unusable(turn)
        case acts.YesNo(yes):
            return _yes_or_no(turn, questions.pop(), yes)
        case acts.CardChoice(index):
            return _take_offer(turn, index)
        case acts.Unserved():
            _decline(turn, act)
        case acts.Repair("cancel"):
            # After "Cancel all alarms?", to say "Cancelled" would be untrue.
            _cancel(turn, "declined" if questions and questions[-1].kind == "confirm" else "cancelled")
        case acts.Repair("unsure"):
            return slot_filling.do_without(turn, questions.pop())
        case acts.Repair("repeat"):
            turn.result.outcome = "done"
            turn.say_again()
        case acts.Repair("help"):
            turn.result.outcome = "done"
            turn.say_suggestions()
        case _:
            return _unusable(turn)
    return None


def choose_plan(turn: TurnContext, command: acts.Command, *, follows: bool = False) -> PlanFrame | None:
    """A command that `follows` another in the same breath leaves the other's question open."""
    conversation, first = turn.conversation, command.candidates[0]
    if conversation.is_busy((first.plan.app, first.plan.flow or "")):
        turn.result.why.append(f"{first.plan.title} fits, but its flow is waiting for a tool")
        return None
    if command.unused:
        conversation.drop(*(each for each in conversation.questions if each.tentative and not follows))
        return _refuse(turn, command)
    top, questions = conversation.question, [each for each in conversation.questions if not each.flow]
    waiting = {
        each.frame.plan: each
        for each in questions
        if each.frame and not each.tentative and (each is top or each.attended)
    }
    again = next((candidate for candidate in command.candidates if candidate.plan in waiting), None)
    if again and waiting[again.plan].kind == "confirm" and not again.match.fills:
        conversation.drop(waiting[again.plan])  # asked for anew, it is about things as they are now
        again = None
    if again and command.guess is None and not command.absorbed:
        conversation.drop(waiting[again.plan], *(each for each in questions if each.tentative))
        return _answer(waiting[again.plan], again.match.fills)
    # "Stop" to a timer that rang since is not for the question. An irreversible one goes in any case.
    cancelled = (
        top
        if command.cancels and top and (top.irreversible or turn.active.recency(first.plan) < top.stamp)
        else None
    )
    # Nobody is waiting for a lapsed question, and a late "yes" must not answer an old one.
    conversation.drop(
        *(
            each
            for each in questions
            if not each.attended or each is cancelled or (_gives_way(each) and not follows)
        )
    )
    for each in conversation.questions:
        each.interrupted |= each.asked_at is not None
    turn.result.why.append(_why_chosen(command))
    if len(command.candidates) > 1:
        conversation.ask(slot_filling.which_plan(turn, command.candidates))
        return None
    frame = _frame(turn, first, command.request)
    frame.required = command.missing
    if command.absorbed:
        prompt = turn.replies.built_in("confirm_text", **command.absorbed._asdict())
    elif command.guess is not None:
        prompt = turn.replies.built_in("confirm_meant", sentence=command.guess)
    else:
        return frame
    conversation.ask(Question("confirm", prompt, frame, guessed=True))
    return None


def _refuse(turn: TurnContext, command: acts.Command) -> PlanFrame | None:
    """The app may have a plan of its own for a name that it does not know."""
    first = command.candidates[0]
    if command.unknown and first.plan.on_unknown:
        plan = turn.compiled.apps[first.plan.app].plans[first.plan.on_unknown]
        turn.result.why.append(f"{first.plan.title} does not know '{command.unknown}'")
        frame = _frame(turn, first._replace(plan=plan), command.request)
        frame.values["unknown"] = frame.said["unknown"] = command.unknown
        return frame
    turn.result.outcome = "not_understood"
    turn.say_built_in("cannot_qualify", words=command.unused)
    return None


def _why_chosen(command: acts.Command) -> str:
    titles = " and ".join(candidate.plan.title for candidate in command.candidates)
    if len(command.candidates) > 1:
        return f"{titles} tie: they fit the words equally, with the same priority and no newer context"
    if command.paraphrased:
        return f"the words fit no sentence as they stand, and were taken for {titles}"
    return f"the words are a sentence of {titles}"


def _gives_way(question: Question) -> bool:
    """To a command: a guess at once, and a question about something irreversible the second time."""
    return question.tentative or (question.irreversible and question.interrupted)


def _frame(turn: TurnContext, candidate: PlanMatch, request: str) -> PlanFrame:
    plan = candidate.plan
    frame = slot_filling.new_frame(turn, turn.compiled.apps[plan.app], plan)
    frame.request, frame.origin = request, candidate.match.origin
    slot_filling.take(frame, [fill for fill in candidate.match.fills if fill.name in plan.beliefs])
    return frame


def _follow_up(turn: TurnContext, act: acts.FollowUp) -> PlanFrame | InPlaceOf | None:
    """The plan starts afresh with the old values and the new, so it asks for its own confirmation again."""
    conversation, past = turn.conversation, act.past
    assert past.frame
    frame = replace(past.frame.copy(), asked={}, confirmed=False, request=act.request)
    frame.seen = frame.seen if frame.continuations else None
    slot_filling.take(frame, act.fills)
    if frame.origin and act.fills:
        frame.origin = frame.origin._replace(outdated=True)
    if act.corrects:
        return _correct(turn, past, frame)
    conversation.drop(*(each for each in conversation.questions if each.kind == "confirm"))
    return frame


def _correct(turn: TurnContext, past: PastTurn, frame: PlanFrame) -> InPlaceOf | None:
    conversation = turn.conversation
    if not turn.overtakes and past.can_be_taken_back(turn.shared):
        return InPlaceOf(past, frame)
    turn.say_built_in("cannot_take_back")
    prompt = turn.replies.built_in("confirm_meant", sentence=frame.request)
    conversation.ask(Question("confirm", prompt, frame, guessed=True))
    return None


def _doubt(
    turn: TurnContext, act: acts.DialogueAct, reply: str, text: str, sentence: str | None = None
) -> None:
    """Ask whether these words are right. Each doubt counts against the question that led to it."""
    conversation, frame = turn.conversation, None
    if isinstance(act, acts.Command) and len(act.candidates) == 1:
        frame = _frame(turn, act.candidates[0], act.request)
    turn.result.why.append("the words were doubtful")
    times = 1
    if (before := conversation.question) and before.doubted is not None:
        times += conversation.questions.pop().times
    elif before and not before.flow:
        before.times += 1
    prompt = turn.replies.built_in(reply, heard=text, sentence=sentence or text)
    conversation.ask(
        Question("confirm", prompt, frame, doubted=text, guessed=sentence is not None, times=times)
    )


def _answer(question: Question, fills: Sequence[SlotValue], *, corrects: bool = False) -> PlanFrame:
    """The question's frame, with these values. A correction or a new value costs no try."""
    frame = question.frame
    assert frame
    before = dict(frame.values)
    slot_filling.take(frame, fills)
    frame.request = ", ".join(
        [frame.request, *(fill.said for fill in fills if fill.said not in frame.request)]
    )
    free = corrects or frame.values != before or frame.alike
    if free and question.kind == "belief" and question.belief:
        frame.asked[question.belief] -= 1
    return frame


def _pick(turn: TurnContext, question: Question, index: int) -> PlanFrame:
    assert question.choices
    thing = question.choices.things[index]
    if question.frame and question.belief:
        slot_filling.choose_homonym(question.frame, question.belief, thing)
    return question.frame or _frame(turn, thing, turn.conversation.history[-1].heard)


def _yes_or_no(turn: TurnContext, question: Question, yes: bool) -> Chosen:
    if not yes:
        turn.note(question.frame)
        turn.result.outcome = "cancelled"
        if not turn.conversation.question:
            turn.say_built_in("declined")
        return None
    if question.doubted is not None:
        return StandsFor(question.doubted)
    if question.undoing:
        return acts.Undo(confirmed=True)
    if slot_filling.reworded(turn, question).speech != question.prompt.speech:
        turn.result.why.append("what the question was about has changed")
        turn.conversation.ask(question)
        return None
    if question.frame:
        question.frame.confirmed = not question.guessed
    return question.frame


def _take_offer(turn: TurnContext, index: int) -> StandsFor | None:
    conversation = turn.conversation
    assert conversation.offer
    offer = conversation.offer.choices.things[index]
    button = next((each for each in offer.get("buttons", ()) if "postback" in each), None)
    button = button or next(iter(offer.get("buttons", ())), offer)
    if "postback" in button:
        conversation.offer = None
        return StandsFor(button["postback"], postback=True)
    turn.result.outcome = "done"
    if "url" in button:
        turn.say_built_in("link")
    else:
        text = ". ".join(filter(None, (offer["title"], offer.get("text"))))
        turn.say(Reply((Speak(text, turn.language, conversation.id),)))
    return None


def _cancel(turn: TurnContext, reply: str) -> None:
    """With nothing open it says nothing: whoever said "stop" wanted quiet."""
    conversation = turn.conversation
    if question := conversation.question:
        turn.say_built_in(reply)
        turn.note(question.frame)
        conversation.drop(question)
        if question.flow:
            conversation.leave_stage(question.flow)
    conversation.offer = None
    turn.result.outcome = "cancelled"


def _decline(turn: TurnContext, act: acts.Unserved) -> None:
    turn.result.outcome = "not_understood"
    if name := act.nearest and act.nearest.function_name.get(turn.language):
        turn.say_built_in("cannot_but", name=name)
    elif act.subject:
        turn.say_built_in("cannot_help", subject=act.subject)
    else:
        turn.say_built_in("cannot_do")


def _unusable(turn: TurnContext) -> PlanFrame | None:
    conversation, question = turn.conversation, turn.conversation.question
    turn.result.why.append("no sentence of an active plan fits the words")
    if question is None or conversation.is_busy(question.flow):
        turn.result.outcome = "not_understood"
        turn.say_built_in("not_understood")
    elif question.kind == "belief":
        return _answer(conversation.questions.pop(), ())
    else:
        question.times += 1
        question.attended = True
        if question.times > question.most_times:
            _cancel(turn, "gave_up")
    return None
