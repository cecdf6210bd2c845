"""`flows:` as written, and its way into the model: stages, and a plan for every way into one."""

from dataclasses import replace
from typing import Annotated

from pydantic import Field

from assistant.apps.formats.yaml.fields import Filled, Many, PerLanguage, Spec, by_language, listed
from assistant.apps.formats.yaml.plans import (
    ActionSpec,
    ClarificationTimes,
    Events,
    Listen,
    PlanSpec,
    build_plan,
)
from assistant.apps.formats.yaml.tasks import Prompt, TaskSpec, build_prompt, build_tasks
from assistant.apps.symbols import SymbolTable
from assistant.dialogue.model.app import BACKTRACK, END, Flow, Goto, Intent, Plan, Stage, Trigger
from assistant.errors import did_you_mean
from assistant.yamlfile import Document

Description = Annotated[
    PerLanguage[Many[Filled]], Field(description="What the user says, matched by meaning.")
]
Destination = Annotated[Filled, Field(description="A stage, end or backtrack.")]


class OutcomeActionSpec(ActionSpec):
    to: Destination = ""


class OutcomeSpec(PlanSpec):
    description: Description = []
    to: Destination = ""
    actions: list[OutcomeActionSpec] = []  # type: ignore[assignment]


class StageSpec(Spec):
    comment: str = ""
    goal: Prompt = Field([], description="Spoken when the stage is entered or returned to.")
    tasks: list[TaskSpec] = Field([], description="Run when the stage is entered, never on a return.")
    outcomes: dict[Filled, OutcomeSpec] = {}
    tools: Many[Filled] = Field([], description="Tools that only this stage may call.")
    events: Events = []
    description: Description = []
    listen: Listen = None
    clarification_times: ClarificationTimes | None = None


class FlowSpec(PlanSpec):
    """The plan that starts the flow, and its stages."""

    description: Description = []
    start: Filled = Field("", description="The first stage; by default the first one written.")
    outcomes: dict[Filled, OutcomeSpec] = Field({}, description="Open in every stage.")
    stages: dict[Filled, StageSpec] = Field(min_length=1)


class FlowBuilder:
    """After `build`, `plans` holds the flow's plans. Its descriptions go to the symbol table's intents."""

    def __init__(self, name: str, spec: FlowSpec, place: Document, symbols: SymbolTable) -> None:
        self._name, self._spec, self._place, self._symbols = name, spec, place, symbols
        self.plans: list[Plan] = []

    def build(self) -> Flow:
        spec, place = self._spec, self._place
        start = spec.start or next(iter(spec.stages))
        if start in (END, BACKTRACK):
            self._symbols.fault(place.source("start"), "a flow starts with one of its stages")
        entry = self._plan(self._name, spec, spec.description, place)
        self._add(entry, [self._goto(start, place.at("start"))] * len(entry.actions))
        stages = {
            name: self._stage(name, each, place.at("stages", name)) for name, each in spec.stages.items()
        }
        return Flow(self._name, stages, place.source())

    def _stage(self, name: str, spec: StageSpec, place: Document) -> Stage:
        if name in (END, BACKTRACK):
            self._symbols.fault(
                place.source(), f"'{name}' has a meaning after 'to', so a stage needs another name"
            )
        if external := bool(spec.events or spec.description):
            way_in = PlanSpec.model_construct(events=spec.events, comment=spec.comment)
            plan = self._plan(f"{self._name}.{name}", way_in, spec.description, place)
            self._add(replace(plan, states=(self._name,), depth=1), [self._goto(name, place)])
        outcomes = [(key, each, place.at("outcomes", key), 2) for key, each in spec.outcomes.items()]
        outcomes += [
            (key, each, self._place.at("outcomes", key), 1)
            for key, each in self._spec.outcomes.items()
            if spec.outcomes and key not in spec.outcomes
        ]
        shortcuts = [self._outcome(name, *outcome) for outcome in outcomes]
        times = spec.clarification_times
        return Stage(
            name,
            build_tasks(spec.tasks, place.at("tasks"), self._symbols.language),
            tuple(filter(None, shortcuts)),
            build_prompt(spec.goal, place.at("goal"), self._symbols.language) if spec.goal else (),
            final=not spec.outcomes,
            external=external,
            listen=spec.listen,
            clarification_times=self._spec.clarification_times if times is None else times,
            tools=tuple(listed(spec.tools)),
            source=place.source(),
        )

    def _outcome(
        self, stage: str, name: str, spec: OutcomeSpec, place: Document, depth: int
    ) -> tuple[str, str] | None:
        """Add its plan, and give its shortcut if a condition alone reaches it."""
        plan = self._plan(f"{self._name}.{stage}.{name}", spec, spec.description, place)
        if plan.states:
            self._symbols.fault(
                place.source("states"), "an outcome is live in its stage; use 'except_states'"
            )
        gotos = []
        for action, here in spec.placed_actions(place):
            own = action.to if isinstance(action, OutcomeActionSpec) else ""
            if not (own or spec.to):
                self._symbols.fault(
                    here.source(), f"the outcome '{name}' needs 'to': a stage, end or backtrack"
                )
            gotos.append(self._goto(own or spec.to or END, (here if own else place).at("to")))
        if not plan.events and depth == 1 and stage in {goto.stage for goto in gotos}:
            return None  # The condition would hold again on arrival, for ever.
        function_name = plan.function_name or {self._symbols.language: name}
        self._add(
            replace(plan, states=(f"{self._name}.{stage}",), depth=depth, function_name=function_name), gotos
        )
        if plan.events:
            return None
        conditions = [action.condition for action in plan.actions]
        if not any(conditions):
            self._symbols.fault(
                place.source(), f"the outcome '{name}' needs 'events', a 'description' or a 'condition'"
            )
        return " or ".join(f"({condition or 'true'})" for condition in conditions), plan.id

    def _plan(self, name: str, spec: PlanSpec, description: Description, place: Document) -> Plan:
        plan = build_plan(name, spec, place, self._symbols)
        if not description:
            return plan
        versions: dict[str, Many[str]] = by_language(description, self._symbols.language)
        examples = {language: tuple(listed(texts)) for language, texts in versions.items()}
        self._symbols.intents[name] = Intent(name, examples=examples, source=place.source("description"))
        return replace(plan, events=(*plan.events, Trigger("intent", name)))

    def _goto(self, stage: str, place: Document) -> Goto:
        known = [*self._spec.stages, END, BACKTRACK]
        if stage not in known:
            self._symbols.fault(place.source(), f"unknown stage '{stage}'{did_you_mean(stage, known)}")
        return Goto(self._name, stage, source=place.source())

    def _add(self, plan: Plan, gotos: list[Goto]) -> None:
        actions = [replace(a, tasks=(*a.tasks, goto)) for a, goto in zip(plan.actions, gotos, strict=True)]
        self.plans.append(replace(plan, actions=tuple(actions), flow=self._name))
