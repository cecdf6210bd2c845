"""Tasks and prompts as written, and their way into the model."""

from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.apps.formats.yaml.cards import Buttons, Cards, CardSpec, Layout, button_data, card_data
from assistant.apps.formats.yaml.fields import (
    Filled,
    Language,
    Many,
    PerLanguage,
    Spec,
    TextOr,
    Wordings,
    by_language,
    either,
    listed,
)
from assistant.dialogue import expressions
from assistant.dialogue.model import app as model
from assistant.errors import did_you_mean
from assistant.language.recurrence import Recurrence
from assistant.yamlfile import Document

MEMORIES = ("session", "profile", "store")
RESERVED = (*MEMORIES, "said", "now")
"""The variables that no belief may hide."""


def _belief_name(name: str) -> str:
    if name in RESERVED:
        raise ValueError(f"'{name}' is a built-in variable, so a belief needs another name")
    if not name.isidentifier():
        raise ValueError(f"a belief's name is letters, digits and underscores, unlike '{name}'")
    return name


def memory_path(path: str) -> str:
    root, _, rest = path.partition(".")
    if root not in MEMORIES:
        meant = "".join(f"; did you mean '{close}.{rest}'?" for close in get_close_matches(root, MEMORIES, 1))
        raise ValueError(f"'{path}' is not under session, profile or store{meant}")
    if not all(rest.split(".")):
        raise ValueError(f"name a place under {root}, such as {root}.colour")
    return path


def _target(path: str) -> str:
    try:
        shape = "{{ }}".join(expressions.pieces(path)[::2])
    except expressions.ExpressionError as error:
        raise ValueError(str(error)) from None
    if "{{" in shape.partition(".")[0]:
        raise ValueError(f"only a key under session, profile or store can be computed, unlike '{path}'")
    memory_path(shape) if "." in shape or shape in MEMORIES else _belief_name(shape)
    return path


def _duration(value: Any) -> Any:
    if isinstance(value, str) and "{{" in value:
        return value
    if isinstance(value, bool) or not isinstance(value, int | float) or value < 0:
        raise ValueError(f"expected a number of seconds or a {{{{ template }}}}, not '{value}'")
    return value


BeliefName = Annotated[str, AfterValidator(_belief_name)]
Target = Annotated[str, AfterValidator(_target)]


class _Task(Spec):
    when: Filled = Field("", alias="if", description="Run this task only if the expression holds.")


class SaySpec(_Task):
    say: PerLanguage[Wordings] = Field(description="Text to speak, or a list to choose from at random.")
    lang: Language | None = Field(None, description="The language of the text, if not the app's.")
    cards: PerLanguage[Cards] = Field([])
    layout: Layout | None = None
    quick_replies: PerLanguage[Buttons] = Field([])

    @model_validator(mode="after")
    def _one_language(self) -> Self:
        if self.lang and isinstance(self.say, dict):
            raise ValueError("'lang' is for plain text: a map of languages needs none")
        return self


class SetSpec(_Task):
    set: dict[Target, Any] = Field(description="Write beliefs, or places under session, profile or store.")


class CloseSpec(_Task):
    close: Filled = Field(description="End a context.")


class FireSpec(_Task):
    fire: Filled = Field(description="Send an event to the app's charts.")
    data: dict[str, Any] = Field({}, alias="with", description="What the charts read as _event.data.")


class RunSpec(_Task):
    run: Filled = Field(description="Go on with that plan.")
    beliefs: dict[BeliefName, Any] = Field({}, alias="with", description="Beliefs that it starts with.")


def _recurrence(written: Any) -> Any:
    """What holds a template is checked when the timer is started."""
    if written is None or "{{" not in str(written):
        Recurrence.read({"start": datetime.min, **written} if isinstance(written, dict) else written)
    elif isinstance(written, dict):
        for key in written.keys() - Recurrence.model_fields.keys():
            raise ValueError(f"unknown key '{key}'{did_you_mean(key, Recurrence.model_fields)}")
    return written


class StartTimerSpec(_Task):
    start_timer: Filled = Field(description="Raise the app's {timer: NAME} event later.")
    seconds: Annotated[Any, AfterValidator(_duration)] = None
    at: Filled = Field("", description="A local date and time, such as 2027-01-02T08:00.")
    recurrence: Annotated[Any, AfterValidator(_recurrence)] = Field(
        None, description="A rule in local time, such as {every: week, weekdays: [1], times: ['19:00']}."
    )
    id: Any = Field(None, description="Tells timers of one name apart.")
    room: Any = Field(None, description="Where it rings, if not here: a room's ID, or another timer's room.")
    beliefs: dict[BeliefName, Any] = Field({}, alias="with", description="Beliefs for the event's plan.")

    @model_validator(mode="after")
    def _one_moment(self) -> Self:
        if (self.seconds is None) != bool(self.at) and (self.at or not self.recurrence):
            raise ValueError("'start_timer' takes either 'seconds' or 'at'")
        return self


class CancelTimerSpec(_Task):
    cancel_timer: Filled = Field(description="Stop the timers of that name.")
    id: Any = Field(None, description="Stop only this one.")


class CallSpec(_Task):
    call: Filled = Field(description="A function of tools.py, a built-in tool, or one under `tools`.")
    arguments: dict[str, Any] = Field({}, alias="with")
    into: Target = Field("", description="Where the result goes.")
    on_error: "list[TaskSpec]" = Field([], description="Tasks to run instead of the rest if the tool fails.")


class SwitchLanguageSpec(_Task):
    switch_language: Filled = Field(description="Listen and answer in that language from now on.")


class RepeatSpec(_Task):
    repeat: Literal[True] = Field(description="Say the last reply again.")


class SuggestSpec(_Task):
    suggest: Literal[True] = Field(description="Give examples of what can be said now.")


_KINDS = {
    "say": SaySpec,
    "set": SetSpec,
    "close": CloseSpec,
    "fire": FireSpec,
    "run": RunSpec,
    "start_timer": StartTimerSpec,
    "cancel_timer": CancelTimerSpec,
    "call": CallSpec,
    "switch_language": SwitchLanguageSpec,
    "repeat": RepeatSpec,
    "suggest": SuggestSpec,
}


def _kind(task: Any) -> str | None:
    keys: list[str] = (
        [key.lower() for key in task if key not in ("if", "with")] if isinstance(task, dict) else []
    )
    if len(kinds := [key for key in keys if key in _KINDS]) == 1:
        return kinds[0]
    close = (kind for key in keys for kind in get_close_matches(key, _KINDS, 1))
    return None if kinds else next(close, None)


if TYPE_CHECKING:
    TaskSpec = _Task
else:
    TaskSpec = either(_kind, f"a task is a map with exactly one of {', '.join(_KINDS)}", **_KINDS)

Prompt = PerLanguage[Many[TextOr[SaySpec]]]
"""A question or a goal: text, or one or several `say` tasks."""


def build_tasks(specs: list[TaskSpec], place: Document, language: str) -> tuple[model.Task, ...]:
    """`place` is the list, and `language` the app's."""
    tasks: list[model.Task] = []
    for index, spec in enumerate(specs):
        here = place.at(index)
        tasks += _says(spec, here, language) if isinstance(spec, SaySpec) else [_task(spec, here, language)]
    return tuple(tasks)


def _task(spec: TaskSpec, place: Document, language: str) -> model.Task:
    common: dict[str, Any] = {"when": spec.when or None, "source": place.source()}
    match spec:
        case SetSpec():
            return model.Set(spec.set, **common)
        case CloseSpec():
            return model.Close(spec.close, **common)
        case FireSpec():
            return model.Fire(spec.fire, spec.data, **common)
        case RunSpec():
            return model.Run(spec.run, spec.beliefs, **common)
        case StartTimerSpec():
            return model.StartTimer(
                spec.start_timer,
                spec.seconds,
                spec.at or None,
                spec.id,
                spec.beliefs,
                spec.recurrence,
                spec.room,
                **common,
            )
        case CancelTimerSpec():
            return model.CancelTimer(spec.cancel_timer, spec.id, **common)
        case CallSpec():
            on_error = build_tasks(spec.on_error, place.at("on_error"), language)
            return model.Call(spec.call, spec.arguments, spec.into or None, on_error, **common)
        case RepeatSpec():
            return model.Repeat(**common)
        case SuggestSpec():
            return model.Suggest(**common)
    assert isinstance(spec, SwitchLanguageSpec)
    return model.SwitchLanguage(spec.switch_language, **common)


def _says(spec: str | SaySpec, place: Document, language: str) -> list[model.Say]:
    if isinstance(spec, str):
        return [model.Say({language: spec}, source=place.source())]
    written: dict[str, Wordings] = by_language(spec.say, spec.lang or language)
    text = {code: listed(each)[0] for code, each in written.items()}
    others = {code: tuple(rest) for code, each in written.items() if (rest := listed(each)[1:])}
    cards: dict[str, Cards] = by_language(spec.cards, language)
    replies: dict[str, Buttons] = by_language(spec.quick_replies, language)
    versions = {}
    for code in cards | replies:
        shown = cards.get(code, next(iter(cards.values())))
        layout = next((card.layout for card in shown if isinstance(card, CardSpec) and card.layout), None)
        say = model.Say(
            text,
            card_data(shown),
            spec.layout or layout or "vertical",
            button_data(replies.get(code, next(iter(replies.values())))),
            others,
            when=spec.when or None,
            source=place.source(),
        )
        versions[code] = [say]
    return _one_of(versions)


def _one_of(versions: dict[str, list[model.Say]]) -> list[model.Say]:
    """The listening language's version, or else the first."""
    first, *others = versions
    if not others:
        return versions[first]
    gates = {first: f"language not in {others}"} | {code: f"language == '{code}'" for code in others}
    return [
        replace(say, when=f"{gates[code]} and ({say.when})" if say.when else gates[code])
        for code, says in versions.items()
        for say in says
    ]


def build_prompt(spec: Prompt, place: Document, language: str) -> tuple[model.Say, ...]:
    versions: dict[str, Many[TextOr[SaySpec]]] = by_language(spec, language)
    return join_languages({code: (parts, place.at(code)) for code, parts in versions.items()})


def join_languages(versions: dict[str, tuple[Prompt, Document]]) -> tuple[model.Say, ...]:
    """One prompt from its version in each language."""
    texts = {code: text for code, (text, _) in versions.items() if isinstance(text, str)}
    if len(texts) == len(versions):
        return (model.Say(texts, source=next(iter(versions.values()))[1].source()),)
    says = {}
    for code, (parts, place) in versions.items():
        if isinstance(parts, dict):
            says[code] = list(build_prompt(parts, place, code))
        else:
            says[code] = [
                say for i, part in enumerate(listed(parts)) for say in _says(part, place.at(i), code)
            ]
    return tuple(_one_of(says))
