"""Plans, their beliefs and their actions as written, and their way into the model."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from assistant.apps.formats.yaml.fields import (
    Filled,
    Language,
    Many,
    PerLanguage,
    Seconds,
    Spec,
    TextOr,
    by_language,
    either,
    listed,
)
from assistant.apps.formats.yaml.tasks import (
    BeliefName,
    Prompt,
    TaskSpec,
    build_prompt,
    build_tasks,
    join_languages,
)
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model import app as model
from assistant.yamlfile import Document

_SWITCHES = ("yes", "no", "on", "off")


class EventSpec(Spec):
    timer: Filled = ""
    signal: Filled = ""

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if bool(self.timer) == bool(self.signal):
            raise ValueError("an event is an intent's name, {timer: NAME} or {signal: NAME}")
        return self


Events = Annotated[
    Many[TextOr[EventSpec]], Field(description="Intents by name, {timer: NAME} or {signal: NAME}.")
]
ClarificationTimes = Annotated[
    int, Field(ge=0, le=20, description="How often one question is asked at most.")
]
Listen = Annotated[Language | None, Field(description="Hear the answer in this language.")]

if TYPE_CHECKING:
    Confirm = bool | Prompt
else:
    Confirm = either(
        lambda value: "switch" if isinstance(value, bool) or value in _SWITCHES else "wording",
        switch=bool,
        wording=Prompt,
    )


class ContextSpec(Spec):
    name: Filled
    turns: int = Field(5, ge=1)
    seconds: Seconds = 300
    until: Literal["closed"] | None = None

    @model_validator(mode="after")
    def _one_lifetime(self) -> Self:
        if self.until and self.model_fields_set & {"turns", "seconds"}:
            raise ValueError("a context that lasts until closed takes no 'turns' or 'seconds'")
        return self


class BeliefSpec(Spec):
    class_name: Filled = Field("", alias="class", description="By default, that of the slot of this name.")
    need: model.Need = "optional"
    prompts: PerLanguage[Many[Prompt]] = Field([], description="Questions, of which one is chosen at random.")
    default: Any = None
    multivalue: bool | None = Field(None, description="Take a list of values, in spoken order.")
    homonym: bool = Field(False, description="Take every value that sounds like what was said.")
    remember: bool = Field(False, description="Keep the value from earlier in the conversation.")
    verbatim: bool = Field(False, description="Take free text as said, even if it holds a time or a place.")
    dictated: bool = Field(False, description="Take its answer as free text, even if that is a command.")
    listen: Listen = None


class ActionSpec(Spec):
    condition: Filled = Field("", description="A Jinja expression.")
    output_contexts: Many[TextOr[ContextSpec]] = Field([])
    tasks: list[TaskSpec] = Field([])


class PlanSpec(ActionSpec):
    """A plan with one action may hold that action's keys itself."""

    comment: str = ""
    function_name: PerLanguage[str] = Field("", description="How a question tells this plan from another.")
    priority: model.Priority = "medium"
    events: Events = Field([])
    input_contexts: Many[Filled] = Field([], description="All must be active.")
    states: Many[Filled] = Field([], description="Live only in these states, written chart.state.")
    except_states: Many[Filled] = Field([], description="Live only outside these states.")
    confirm: Confirm = Field(False, description="Ask before acting: true, or the question's wording.")
    irreversible: bool = Field(False, description="Wait for a full pause before acting.")
    beliefs: dict[BeliefName, BeliefSpec] = Field({})
    clarification_times: ClarificationTimes = 2
    clarification_context: Filled = Field("", description="Active while the plan's question is open.")
    on_unknown: Filled = Field(
        "", description="The plan for a request that names an unknown place or device."
    )
    actions: list[ActionSpec] = Field([], description="The first whose condition holds runs.")

    def placed_actions(self, place: Document) -> Iterator[tuple[ActionSpec, Document]]:
        if not self.actions:
            yield self, place
        for index, action in enumerate(self.actions):
            yield action, place.at("actions", index)


def build_events(events: Events) -> tuple[model.Trigger, ...]:
    triggers = (
        model.Trigger("intent", event)
        if isinstance(event, str)
        else model.Trigger("timer" if event.timer else "signal", event.timer or event.signal)
        for event in listed(events)
    )
    return tuple(dict.fromkeys(triggers))


def build_plan(name: str, spec: PlanSpec, place: Document, symbols: SymbolTable) -> model.Plan:
    """With its declared beliefs; `SymbolTable.complete` adds those that its intents extract."""
    for key in spec.model_fields_set & ActionSpec.model_fields.keys() if spec.actions else ():
        symbols.fault(
            place.source(key), f"'{key}' belongs inside one of the 'actions', as the plan has those"
        )
    events = build_events(spec.events)
    wording = (
        ()
        if isinstance(spec.confirm, bool)
        else build_prompt(spec.confirm, place.at("confirm"), symbols.language)
    )
    plan = model.Plan(
        symbols.app,
        name,
        events,
        tuple(_action(action, here, symbols.language) for action, here in spec.placed_actions(place)),
        {
            belief: _belief(belief, options, events, place.at("beliefs", belief), symbols)
            for belief, options in spec.beliefs.items()
        },
        comment=spec.comment,
        function_name=by_language(spec.function_name, symbols.language) if spec.function_name else {},
        priority=spec.priority,
        input_contexts=tuple(listed(spec.input_contexts)),
        states=tuple(listed(spec.states)),
        except_states=tuple(listed(spec.except_states)),
        confirm=spec.confirm is not False,
        confirm_prompt=wording,
        irreversible=spec.irreversible,
        clarification_times=spec.clarification_times,
        clarification_context=spec.clarification_context or None,
        on_unknown=spec.on_unknown or None,
        source=place.source(),
    )
    symbols.places[name] = place
    return plan


def _action(spec: ActionSpec, place: Document, language: str) -> model.Action:
    contexts = tuple(map(_context, listed(spec.output_contexts)))
    tasks = build_tasks(spec.tasks, place.at("tasks"), language)
    return model.Action(spec.condition or None, contexts, tasks, place.source("condition"))


def _context(spec: str | ContextSpec) -> model.OutputContext:
    if isinstance(spec, str):
        return model.OutputContext(spec)
    if spec.until:
        return model.OutputContext(spec.name, None, None)
    return model.OutputContext(spec.name, spec.turns, spec.seconds)


def _belief(
    name: str, spec: BeliefSpec, events: tuple[model.Trigger, ...], place: Document, symbols: SymbolTable
) -> model.Belief:
    class_name = (
        spec.class_name or symbols.extracted(events).get(name) or (name if symbols.has_class(name) else "")
    )
    if not class_name and spec.need != "optional":
        symbols.fault(
            place.source(), f"'{name}' needs a 'class' to be asked for: no intent of the plan has its slot"
        )
    return model.Belief(
        name,
        class_name or "text",
        spec.need,
        _prompts(spec, place.at("prompts"), symbols.language),
        spec.default,
        symbols.is_multivalue(class_name) if spec.multivalue is None else spec.multivalue,
        spec.homonym,
        spec.remember,
        spec.listen,
        place.source("class"),
        spec.verbatim,
        spec.dictated,
    )


def _prompts(spec: BeliefSpec, place: Document, language: str) -> tuple[tuple[model.Say, ...], ...]:
    """Languages may have different numbers of prompts: the shorter lists go round again."""
    written: dict[str, Any] = by_language(spec.prompts, language)
    choices = {code: listed(prompts) for code, prompts in written.items() if prompts}
    return tuple(
        join_languages(
            {code: (each[i % len(each)], place.at(code, i % len(each))) for code, each in choices.items()}
        )
        for i in range(max(map(len, choices.values()), default=0))
    )
