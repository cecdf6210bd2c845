"""Fill: collect a plan's beliefs in its frame, and word the questions on the way."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.model.app import App, Belief, Plan
from assistant.dialogue.nlg.assist_replies import AssistReplies
from assistant.dialogue.nlu import answers
from assistant.dialogue.nlu.compiled_apps import IntentLabel, localise
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.policy.turn_context import TurnContext
from assistant.dialogue.policy.variables import Variables
from assistant.dialogue.state.questions import PlanFrame, Question, Reply
from assistant.dialogue.state.shared import Data
from assistant.language.parsing.matcher import Option, SlotValue
from assistant.language.tokeniser import words

MAX_CHOICES = 10
MAX_EXAMPLES = 4


class GaveUp(Exception):
    """A required belief was asked for as often as the plan allows."""


def new_frame(turn: TurnContext, app: App, plan: Plan, given: Data | None = None) -> PlanFrame:
    """With the beliefs that the plan does not collect anew."""
    known, said = turn.conversation.beliefs.get(app.id, {}), turn.conversation.said.get(app.id, {})
    if plan.flow:
        known = {**turn.conversation.session, **known}
    kept = [name for name, belief in plan.beliefs.items() if (plan.flow or belief.remember) and name in known]
    values = {name: known[name] for name in kept} | {n: v for n, v in (given or {}).items() if v is not None}
    return PlanFrame(app, plan, values, {name: said[name] for name in kept if name in said})


def take(frame: PlanFrame, fills: Sequence[SlotValue]) -> None:
    """Put what was said into the frame, in place of what it had for those beliefs."""
    for name in dict.fromkeys(fill.name for fill in fills):
        own = [fill for fill in fills if fill.name == name]
        said = [fill.options for fill in own]
        if frame.plan.beliefs[name].multivalue and own[0].word_class.kind == "text":
            items = (item.strip() for fill in own for item in fill.said.replace("、", ",").split(","))
            said = [(Option(item),) for item in items if item]
        frame.said[name] = ", ".join(fill.said for fill in own)
        settle(frame, name, said)
        frame.confirmed = False


def settle(frame: PlanFrame, name: str, said: list[tuple[Option, ...]]) -> None:
    """Give the belief its value, unless it must first be asked which of some values was meant."""
    belief = frame.plan.beliefs[name]
    said = [tuple(sorted(options, key=_sort_key)) for options in said]
    frame.values.pop(name, None)
    frame.alike.pop(name, None)
    if not belief.homonym and any(len(options) > 1 for options in said):
        frame.alike[name] = said
        return
    values = [option.value for options in said for option in options]
    frame.values[name] = values if belief.homonym or belief.multivalue else values[0]


def choose_homonym(frame: PlanFrame, name: str, option: Option) -> None:
    said = list(frame.alike[name])
    said[next(index for index, options in enumerate(said) if len(options) > 1)] = (option,)
    settle(frame, name, said)


def _sort_key(option: Option) -> tuple[str, str]:
    text = option.label or str(option.value)
    return text.casefold(), text


def bind(turn: TurnContext, frame: PlanFrame) -> None:
    """Keep the beliefs that the frame's question is about. In a flow, whatever was said last counts."""
    conversation, app = turn.conversation, frame.app.id
    if frame.seen is None and (frame.plan.confirm or not frame.plan.flow):
        frame.seen = tuple(table.get(app, {}) for table in conversation.by_app)


@contextmanager
def as_when_asked(turn: TurnContext, frame: PlanFrame) -> Iterator[None]:
    """Give the app the beliefs that it had when the frame asked. Newer ones return afterwards."""
    conversation, app = turn.conversation, frame.app.id
    if frame.seen is None:
        yield
        return
    tables = conversation.by_app
    new = [
        {k: v for k, v in now.get(app, {}).items() if k not in then}
        for now, then in zip(tables, frame.seen, strict=True)
    ]
    for table, then, since in zip(tables, frame.seen, new, strict=True):
        # A plan that only lacked a belief may read what was said meanwhile.
        table[app] = then if frame.plan.confirm or frame.continuations else since | then
    try:
        yield
    finally:
        for table, since in zip(conversation.by_app, new, strict=True):
            table[app] = since | table.get(app, {})


def reworded(turn: TurnContext, question: Question) -> Reply:
    """A plan's confirmation with the stored data as it is now, so a yes can be checked against its words."""
    if question.worded_with is None or question.frame is None:
        return question.prompt
    seed, now = question.worded_with
    turn = replace(turn, seed=seed, now=now, conversation=turn.conversation.copy())
    with as_when_asked(turn, question.frame):
        return _confirmation(turn, question.frame)


def variables_of(turn: TurnContext, frame: PlanFrame) -> Variables:
    variables = Variables(turn, frame.app, in_flow=frame.plan.flow is not None)
    for name in frame.plan.beliefs:
        variables.beliefs.pop(name, None)
        variables.said.pop(name, None)
    variables.beliefs |= frame.values
    variables.said |= frame.said
    return variables


def next_question(turn: TurnContext, frame: PlanFrame) -> Question | None:
    """What must be asked before the plan can act. Once nothing is, the frame has its defaults too."""
    plan = frame.plan
    for name, said in frame.alike.items():
        return _which_value(turn, frame, name, next(options for options in said if len(options) > 1))
    for name, belief in plan.beliefs.items():
        left_out = name in frame.required and belief.need == "optional" and belief.default is None
        need = "required" if left_out else belief.need
        if name in frame.values or need == "optional":
            continue
        if frame.asked.get(name, 0) < plan.clarification_times:
            frame.asked[name] = frame.asked.get(name, 0) + 1
            return Question("belief", _prompt(turn, frame, belief), frame, name, language=belief.listen)
        if need == "required":
            raise GaveUp
    for name, belief in plan.beliefs.items():
        if name not in frame.values and belief.default is not None:
            default = variables_of(turn, frame).fill(belief.default)
            listed = (belief.multivalue or belief.homonym) and not isinstance(default, list)
            if default is not None:
                frame.values[name] = [default] if listed else default
    if plan.confirm and not frame.confirmed:
        # A copy of the turn starts its random choices afresh, as `reworded` will.
        prompt = _confirmation(replace(turn), frame)
        return Question("confirm", prompt, frame, worded_with=(turn.seed, turn.now))
    return None


def do_without(turn: TurnContext, question: Question) -> PlanFrame:
    """The user cannot answer, so asking again is of use only along with the values to choose from."""
    frame, name = question.frame, question.belief
    assert frame and name
    belief, times = frame.plan.beliefs[name], frame.plan.clarification_times
    versions = frame.app.classes.get(belief.class_name)
    members = localise(versions, turn.language)[1].members if versions else ()
    values = [member.spoken[0] for member in members if member.spoken][:MAX_EXAMPLES]
    if belief.need != "try" and values and frame.asked[name] < times:
        turn.say(turn.replies.built_in("help", sentences=values))
    else:
        frame.asked[name] = times
    return frame


def _prompt(turn: TurnContext, frame: PlanFrame, belief: Belief) -> Reply:
    variables = variables_of(turn, frame)
    if borrowed := AssistReplies(turn.replies, frame, variables).prompt(chain(*belief.prompts)):
        return borrowed
    for prompt in turn.random.sample(belief.prompts, len(belief.prompts)):
        if (reply := turn.replies.render(frame.app, prompt, variables)).speech:
            return reply
    return turn.replies.built_in("which_belief", belief=belief.name.replace("_", " "))


def _confirmation(turn: TurnContext, frame: PlanFrame) -> Reply:
    plan = frame.plan
    if borrowed := AssistReplies(turn.replies, frame, variables_of(turn, frame)).confirmation(
        plan.confirm_prompt
    ):
        return borrowed
    if plan.confirm_prompt:
        return turn.replies.render(frame.app, plan.confirm_prompt, variables_of(turn, frame))
    if plan.function_name:
        return turn.replies.built_in("confirm_plan", name=localise(plan.function_name, turn.language)[1])
    return turn.replies.built_in("confirm")


def _which_value(turn: TurnContext, frame: PlanFrame, name: str, options: tuple[Option, ...]) -> Question:
    options = options[:MAX_CHOICES]
    spellings = [words(option.spelling) for option in options]
    spelled = len(set(spellings)) == len(options) and not any(option.label for option in options)
    if spelled:
        names = [", ".join("-".join(word.upper()) for word in spelling) for spelling in spellings]
    else:
        names = [option.label or expressions.as_text(option.value) for option in options]
    language = frame.plan.beliefs[name].listen
    grammar = turn.compiled.grammar(language or turn.language)
    choices = answers.choices(grammar, options, names, counted=len(options), spelled=spelled)
    return Question(
        "homonym",
        turn.replies.built_in("which_value", choices=names),
        frame,
        name,
        choices,
        language=language,
    )


def which_plan(turn: TurnContext, candidates: list[PlanMatch]) -> Question:
    """By function name, or by app name where those are equal."""
    apps = turn.compiled.apps
    candidates = sorted(candidates, key=lambda c: (list(apps).index(c.plan.app), c.plan.source))[:MAX_CHOICES]
    plans = [candidate.plan for candidate in candidates]
    app_names = [localise(apps[plan.app].name, turn.language)[1] for plan in plans]
    given = [localise(plan.function_name, turn.language)[1] if plan.function_name else "" for plan in plans]
    grammar = turn.compiled.grammar(turn.language)
    for index, (plan, match, _) in enumerate(candidates):
        if match.origin and turn.language not in plan.function_name and isinstance(match.label, IntentLabel):
            given[index] = grammar.sample(match.label) or given[index]
    if len(set(given)) == 1 and len(set(app_names)) == len(plans):
        reply, names = "which_app", app_names
    else:
        names = [name or _plain_id(plan) for name, plan in zip(given, plans, strict=True)]
        for others in (app_names, list(map(_plain_id, plans))):
            names = _told_apart(names, others)
        reply = "which_plan"
    choices = answers.choices(grammar, candidates, names, counted=len(names))
    return Question("plan", turn.replies.built_in(reply, choices=names), choices=choices)


def _plain_id(plan: Plan) -> str:
    return plan.id.rpartition(".")[2].replace("_", " ")


def _told_apart(names: list[str], others: list[str]) -> list[str]:
    pairs: list[tuple[str, Any]] = list(zip(names, others, strict=True))
    return [
        f"{name} ({other})" if names.count(name) > pairs.count((name, other)) else name
        for name, other in pairs
    ]
