"""The turn that an utterance takes. It runs one way: understand, choose, fill, act, reply."""

from dataclasses import replace
from itertools import count

from assistant.dialogue.events import Speak, UserUtterance
from assistant.dialogue.model.app import Requests
from assistant.dialogue.nlu import acts, skimmer
from assistant.dialogue.nlu.commands import MAX_COMMANDS
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy import agenda, choice, closing
from assistant.dialogue.policy.admission import MAX_CHARACTERS, is_for_us, is_only_symbols, takes_button
from assistant.dialogue.policy.general_questions import answering, screening
from assistant.dialogue.policy.repair import correction, history, resumption, undo
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.conversation import PastTurn
from assistant.dialogue.state.questions import PlanFrame, Reply
from assistant.language import calendar

_QUOTED = 60
_Next = PlanFrame | choice.InPlaceOf | acts.Undo | None


def take(turn: TurnContext, spoken: UserUtterance) -> Steps[None]:
    conversation = turn.conversation
    if spoken.offer is not None and not takes_button(turn, spoken):
        return
    if is_only_symbols(spoken):
        _answer_symbols(turn, spoken.text)
        return
    utterance = yield from resumption.settle(turn, spoken)
    if utterance is None or not is_for_us(turn, utterance):
        return
    turn.result.heard, stamp = utterance.text, conversation.stamp
    turn.cuts_in = any(past.kind == "general_question" for past in conversation.history[-1:])
    act = yield from _serve(turn, utterance.text, utterance)
    if isinstance(act, acts.Politeness):
        return
    # A further command in the same breath is understood only now, as the first may have made it live.
    for served in count(1):
        if not (isinstance(act, acts.Command) and act.rest):
            break
        if served == MAX_COMMANDS:
            turn.say_built_in("step_not_understood", command=act.rest[:_QUOTED])
            break
        act = yield from _serve(turn, act.rest)
    closing.close(turn)
    conversation.age_contexts(stamp)
    if isinstance(act, acts.GeneralQuestion):
        yield from answering.answer(turn, act.text)


def _answer_symbols(turn: TurnContext, text: str) -> None:
    """An open question is asked again, and loses none of its tries."""
    turn.result.heard, turn.result.outcome = text, "not_understood"
    turn.result.why.append("there are no words in it, and sentences are matched by their words")
    turn.say_built_in("not_understood")
    closing.close(turn)


def _serve(turn: TurnContext, text: str, utterance: UserUtterance | None = None) -> Steps[acts.DialogueAct]:
    """Take one request through to its action. Only the first of a breath has the `utterance`."""
    past = history.begin(turn, text)
    with turn.noting(past.changes):
        act, chosen = _choose_first(turn, utterance) if utterance else _choose_next(turn, text)
    if isinstance(act, acts.Politeness):
        return act
    turn.conversation.last_active = turn.time
    kept: PastTurn | None
    match chosen:
        case choice.InPlaceOf(corrected, frame):
            past = replace(history.with_choice(turn, past, act, frame), kind="correction")
            kept = yield from correction.correct(turn, past, corrected, frame)
        case acts.Undo():
            kept = replace(past, kind="undo")
            yield from turn.recording(undo.undo(turn, chosen), past.changes)
        case _ if isinstance(act, acts.GeneralQuestion):
            kept = replace(past, kind="general_question")
        case _:
            kept = history.with_choice(turn, past, act, chosen)
            yield from turn.recording(agenda.fill_or_run(turn, chosen), past.changes)
    yield from turn.recording(_serve_routines(turn), past.changes)
    yield from turn.recording(agenda.run_consequences(turn), past.changes)
    if kept:
        yield from history.end(turn, kept)
    return act


def _serve_routines(turn: TurnContext) -> Steps[None]:
    """Each command asks what it would ask if it were said, and one that fails does not stop the rest."""
    while turn.requests:
        routine = turn.requests.pop(0)
        for text in routine.commands:
            act = _understand(turn, text)
            if isinstance(act, acts.Command) and act.guess is None and not act.unused:
                yield from agenda.fill_or_run(turn, choice.choose_plan(turn, act, follows=True))
                turn.requests += [Requests((act.rest,))] if act.rest else []
            else:
                turn.result.outcome = "failed"
                turn.say_built_in("step_not_understood", command=text)
            yield from _serve_routines(turn)
        if routine.reply:
            turn.say(Reply((Speak(routine.reply, turn.language, turn.conversation.id, fixed=True),)))


def _choose_first(turn: TurnContext, utterance: UserUtterance) -> tuple[acts.DialogueAct, _Next]:
    _skim(turn, utterance.transcript or utterance.text)
    act = _understand_reply(turn, utterance.text)
    if isinstance(act, acts.Politeness):
        return act, None
    if question := screening.admitted(turn, utterance, act):
        return screening.accept(turn, question), None
    doubted = _is_doubted(utterance, act)
    chosen = choice.choose(turn, act, doubted=utterance.text if doubted else None)
    if doubted and isinstance(act, acts.Command):
        act = replace(act, rest="")
    while isinstance(chosen, choice.StandsFor):
        if chosen.postback:
            _skim(turn, chosen.text)
        act = _understand(turn, chosen.text[:MAX_CHARACTERS])
        act = replace(act, guess=None) if isinstance(act, acts.FollowUp) else act
        chosen = choice.choose(turn, act, doubted=None)
    return act, chosen


def _choose_next(turn: TurnContext, text: str) -> tuple[acts.DialogueAct, _Next]:
    act = _understand(turn, text)
    if isinstance(act, acts.Command):
        return act, choice.choose_plan(turn, act, follows=True)
    turn.say_built_in("not_understood")
    return None, None


def _is_doubted(utterance: UserUtterance, act: acts.DialogueAct) -> bool:
    """A transcript that fits a sentence is one that the recogniser has weighed and turned down.

    Of words that fit no sentence it can give nothing but a transcript, so their meaning is taken on trust.
    That takes a clear transcript, unless the words lead to a question or a refusal in any case.
    """
    if utterance.certainty == "sure":
        return False
    if not (isinstance(act, acts.Command | acts.Answer | acts.FollowUp) and act.paraphrased):
        return True
    refused = isinstance(act, acts.Command) and bool(act.unused)
    return not (utterance.clear or refused or act.guess is not None)


def _skim(turn: TurnContext, text: str) -> None:
    for app in turn.compiled.apps.values():
        for path, value in skimmer.skim(app.skimmer, text[:MAX_CHARACTERS], turn.result.problems):
            turn.conversation.involve(app, turn.time)
            Variables(turn, app).write(path, value)


def _understand(turn: TurnContext, text: str) -> acts.DialogueAct:
    interpreter = Interpreter(turn.compiled, turn.conversation, turn.active, turn.fallback)
    return interpreter.understand(text, calendar.moment(turn.now), turn.result.why)


def _understand_reply(turn: TurnContext, text: str) -> acts.DialogueAct:
    """Asked "did you say Paris?", people answer the first question again. A mere guess is not pressed."""
    act, questions = _understand(turn, text), turn.conversation.questions
    if not questions:
        return act
    answers_beneath = questions[-1].doubted and len(questions) > 1 and isinstance(act, acts.Command | None)
    if answers_beneath or (act is None and questions[-1].guessed):
        questions.pop()
        return _understand(turn, text)
    return act
