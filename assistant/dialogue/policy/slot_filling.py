"""Collecting a plan's beliefs, and wording the questions on the way."""

from collections.abc import Sequence
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.model.app import Belief, Plan
from assistant.dialogue.nlu import answers
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.dialogue.policy.turn_context import TurnContext, Variables
from assistant.dialogue.state.activation import PlanMatch
from assistant.dialogue.state.conversation import PlanFrame, Question, Reply
from assistant.language.parsing.matcher import Option, SlotValue
from assistant.language.tokeniser import words

MAX_CHOICES = 10


class GaveUp(Exception):
    """A required belief was asked for as often as the plan allows."""


def take(request: PlanFrame, fills: Sequence[SlotValue]) -> None:
    """Put what was said into the request, in place of what it had for those beliefs."""
    for name in dict.fromkeys(fill.name for fill in fills):
        own = [fill for fill in fills if fill.name == name]
        said = [fill.options for fill in own]
        if request.plan.beliefs[name].multivalue and own[0].word_class.kind == "text":
            items = (item.strip() for fill in own for item in fill.said.replace("、", ",").split(","))
            said = [(Option(item),) for item in items if item]
        request.said[name] = ", ".join(fill.said for fill in own)
        settle(request, name, said)
        request.confirmed = False


def settle(request: PlanFrame, name: str, said: list[tuple[Option, ...]]) -> None:
    """Give the belief its value, unless it must first be asked which of some values was meant."""
    belief = request.plan.beliefs[name]
    said = [tuple(sorted(options, key=_sort_key)) for options in said]
    request.values.pop(name, None)
    request.alike.pop(name, None)
    if not belief.homonym and any(len(options) > 1 for options in said):
        request.alike[name] = said
        return
    values = [option.value for options in said for option in options]
    request.values[name] = values if belief.homonym or belief.multivalue else values[0]


def choose_homonym(request: PlanFrame, name: str, option: Option) -> None:
    said = list(request.alike[name])
    said[next(index for index, options in enumerate(said) if len(options) > 1)] = (option,)
    settle(request, name, said)


def _sort_key(option: Option) -> tuple[str, str]:
    text = option.label or str(option.value)
    return text.casefold(), text


def variables_of(scene: TurnContext, request: PlanFrame) -> Variables:
    variables = Variables(scene, request.app, in_flow=request.plan.flow is not None)
    for name in request.plan.beliefs:
        variables.beliefs.pop(name, None)
        variables.said.pop(name, None)
    variables.beliefs |= request.values
    variables.said |= request.said
    return variables


def next_question(scene: TurnContext, request: PlanFrame) -> Question | None:
    """What must be asked before the plan can act. Once nothing is, the request has its defaults too."""
    plan = request.plan
    for name, said in request.alike.items():
        return _which_value(scene, request, name, next(options for options in said if len(options) > 1))
    for name, belief in plan.beliefs.items():
        left_out = name in request.required and belief.need == "optional" and belief.default is None
        need = "required" if left_out else belief.need
        if name in request.values or need == "optional":
            continue
        if request.asked.get(name, 0) < plan.clarification_times:
            request.asked[name] = request.asked.get(name, 0) + 1
            return Question("belief", _prompt(scene, request, belief), request, name, language=belief.listen)
        if need == "required":
            raise GaveUp
    for name, belief in plan.beliefs.items():
        if name not in request.values and belief.default is not None:
            default = variables_of(scene, request).fill(belief.default)
            listed = (belief.multivalue or belief.homonym) and not isinstance(default, list)
            if default is not None:
                request.values[name] = [default] if listed else default
    if plan.confirm and not request.confirmed:
        return Question("confirm", _confirmation(scene, request), request)
    return None


def _prompt(scene: TurnContext, request: PlanFrame, belief: Belief) -> Reply:
    variables = variables_of(scene, request)
    for prompt in scene.random.sample(belief.prompts, len(belief.prompts)):
        if (reply := scene.word(prompt, variables)).speech:
            return reply
    return scene.stock("which_belief", belief=belief.name.replace("_", " "))


def _confirmation(scene: TurnContext, request: PlanFrame) -> Reply:
    plan = request.plan
    if plan.confirm_prompt:
        return scene.word(plan.confirm_prompt, variables_of(scene, request))
    if plan.function_name:
        return scene.stock("confirm_plan", name=localise(plan.function_name, scene.language)[1])
    return scene.stock("confirm")


def _which_value(scene: TurnContext, request: PlanFrame, name: str, options: tuple[Option, ...]) -> Question:
    options = options[:MAX_CHOICES]
    spellings = [words(option.spelling) for option in options]
    spelled = len(set(spellings)) == len(options) and not any(option.label for option in options)
    if spelled:
        names = [", ".join("-".join(word.upper()) for word in spelling) for spelling in spellings]
    else:
        names = [option.label or expressions.as_text(option.value) for option in options]
    language = request.plan.beliefs[name].listen
    grammar = scene.compiled.grammar(language or scene.language)
    choices = answers.choices(grammar, options, names, counted=len(options), spelled=spelled)
    return Question(
        "homonym", scene.stock("which_value", choices=names), request, name, choices, language=language
    )


def which_plan(scene: TurnContext, candidates: list[PlanMatch]) -> Question:
    """By function name, or by app name where those are equal."""
    apps = scene.compiled.apps
    candidates = sorted(candidates, key=lambda c: (list(apps).index(c.plan.app), c.plan.source))[:MAX_CHOICES]
    plans = [candidate.plan for candidate in candidates]
    app_names = [localise(apps[plan.app].name, scene.language)[1] for plan in plans]
    given = [localise(plan.function_name, scene.language)[1] if plan.function_name else "" for plan in plans]
    if len(set(given)) == 1 and len(set(app_names)) == len(plans):
        reply, names = "which_app", app_names
    else:
        names = [name or _plain_id(plan) for name, plan in zip(given, plans, strict=True)]
        for others in (app_names, list(map(_plain_id, plans))):
            names = _told_apart(names, others)
        reply = "which_plan"
    choices = answers.choices(scene.compiled.grammar(scene.language), candidates, names, counted=len(names))
    return Question("plan", scene.stock(reply, choices=names), choices=choices)


def _plain_id(plan: Plan) -> str:
    return plan.id.rpartition(".")[2].replace("_", " ")


def _told_apart(names: list[str], others: list[str]) -> list[str]:
    pairs: list[tuple[str, Any]] = list(zip(names, others, strict=True))
    return [
        f"{name} ({other})" if names.count(name) > pairs.count((name, other)) else name
        for name, other in pairs
    ]
