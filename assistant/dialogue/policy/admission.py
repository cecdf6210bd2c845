"""Whether an utterance gets a turn at all."""

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.nlu import acts
from assistant.dialogue.nlu.follow_ups import reference
from assistant.dialogue.nlu.interpreter import Interpreter
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.language import calendar
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words

MAX_CHARACTERS = 1000


def takes_button(turn: TurnContext, utterance: UserUtterance) -> bool:
    """Whether the button is still on offer. Pressing it uses the offer up, so a second press is stale."""
    offer = turn.conversation.current_offer(turn.active.states)
    postbacks = [each.get("postback") for each in offer.choices.things] if offer else []
    if not offer or offer.number != utterance.offer or utterance.text not in postbacks:
        turn.result.why.append("the button is no longer on offer")
        return False
    turn.conversation.offer = None
    return True


def is_only_symbols(utterance: UserUtterance) -> bool:
    """Typed text such as an emoji. A recogniser's lone full stop is silence."""
    typed = utterance.addressed and utterance.certainty == "sure" and utterance.transcript is None
    text = utterance.text.strip()
    return typed and 0 < len(text) <= MAX_CHARACTERS and not words(text)


def is_for_us(turn: TurnContext, utterance: UserUtterance) -> bool:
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
        case acts.Command(candidates) as act:
            leans = not utterance.follows or _leans_on_last_turn(turn, utterance.text, act)
            return leans and not candidates[0].match.bare and not _is_only_a_name(turn, act)
        case acts.FollowUp() as act:
            return not act.paraphrased and act.guess is None
        case acts.Undo() as act:
            return not act.guessed and turn.conversation.topic is not None
        case acts.Repair(kind):
            return kind != "cancel" or bool(question and not question.flow)
        case act:
            return isinstance(act, acts.Answer | acts.Choice | acts.CardChoice)


def _is_only_a_name(turn: TurnContext, command: acts.Command) -> bool:
    """To Home Assistant that is a command, but people also just mention things."""
    origin, articles = (
        command.candidates[0].match.origin,
        turn.compiled.packs[turn.language].phrases["articles"],
    )
    name = words(origin.said.get("name", "")) if origin else ()
    return bool(name) and set(words(command.request)) <= {*name, *articles}


def _leans_on_last_turn(turn: TurnContext, text: str, command: acts.Command) -> bool:
    """A sentence that stands by itself needs the wake phrase even just after a reply: anybody may say it."""
    grammar, past = turn.compiled.grammar(turn.language), turn.conversation.topic
    parser, plan = UtteranceParser(grammar, text, calendar.moment(turn.now)), command.candidates[0].plan
    leads = (span for name in ("joiners", "correction", "ellipsis") for span in parser.locate_phrases(name))
    if any(span.start == 0 for span in leads):
        return True
    if past is None or past.frame is None:
        return False
    needs_its_context = turn.active.recency(plan) > past.before.stamp
    return needs_its_context or (
        plan.app == past.frame.app.id and reference.gap(parser, grammar, fits=True) is not None
    )
