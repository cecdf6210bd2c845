"""The turn that an utterance takes. It runs one way: understand, choose, fill, act, reply."""

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.nlu import acts, skimmer
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy import agenda, choice, closing
from assistant.dialogue.policy.turn_context import Steps, TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.language import calendar
from assistant.language.tokeniser import words

MAX_CHARACTERS = 1000


def take(turn: TurnContext, utterance: UserUtterance) -> Steps[None]:
    conversation, text = turn.conversation, utterance.text
    if not _is_for_us(turn, utterance):
        return
    turn.result.heard = text
    _skim(turn, utterance.transcript or text)
    act = _understand_reply(turn, text)
    if isinstance(act, acts.Politeness):
        return
    stamp, conversation.last_active = conversation.stamp, turn.time

    doubted = _is_doubted(utterance, act)
    chosen = choice.choose(turn, act, doubted=text if doubted else None)
    while isinstance(chosen, choice.StandsFor):
        if chosen.postback:
            _skim(turn, chosen.text)
        act, doubted = _understand(turn, chosen.text[:MAX_CHARACTERS]), False
        chosen = choice.choose(turn, act, doubted=None)
    yield from agenda.fill_or_run(turn, chosen)

    # A further command in the same breath is understood only now, as the first may have made it live.
    while isinstance(act, acts.Command) and act.rest and not doubted:
        act = _understand(turn, act.rest)
        if isinstance(act, acts.Command):
            yield from agenda.fill_or_run(turn, choice.choose_plan(turn, act, follows=True))
        else:
            turn.say_built_in("not_understood")

    yield from agenda.run_consequences(turn)
    closing.close(turn)
    conversation.age_contexts(stamp)


def _is_doubted(utterance: UserUtterance, act: acts.DialogueAct) -> bool:
    """A transcript that fits a sentence is one that the recogniser has weighed and turned down.

    Of words that fit no sentence it can give nothing but a transcript, so their meaning is taken on trust.
    """
    paraphrased = isinstance(act, acts.Command | acts.Answer) and act.paraphrased
    return utterance.certainty != "sure" and not paraphrased


def _is_for_us(turn: TurnContext, utterance: UserUtterance) -> bool:
    """Without a wake phrase, only a live sentence that was clearly heard is."""
    if len(utterance.text) > MAX_CHARACTERS:
        if utterance.addressed:
            turn.result.why.append(f"an utterance may have at most {MAX_CHARACTERS} characters")
            turn.result.outcome = "not_understood"
            turn.say_built_in("not_understood")
        return False
    if not words(utterance.text):
        return False
    if utterance.addressed:
        return True
    if utterance.certainty != "sure":
        return False
    interpreter, question = (
        Interpreter(turn.compiled, turn.conversation, turn.active),
        turn.conversation.question,
    )
    match interpreter.understand(utterance.text, calendar.moment(turn.now), []):
        case acts.Command(candidates):
            return not candidates[0].match.bare
        case acts.Repair(kind):
            return kind != "cancel" or bool(question and not question.flow)
        case act:
            return isinstance(act, acts.Answer | acts.Choice | acts.CardChoice)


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
