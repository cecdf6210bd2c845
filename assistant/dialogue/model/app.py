"""The one model that every app format loads into.

Strings called templates are literal except inside ``{{ }}``; conditions are Jinja expressions (see
`expressions`). Names are the app's own: the engine keys everything by ``(app.id, name)``.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, Protocol

from assistant.dialogue.model.skimmer import SkimmerRule
from assistant.dialogue.model.statechart import Chart
from assistant.dialogue.model.tools import DeclaredTool
from assistant.errors import Fault, Source
from assistant.language.definitions import ClassDefinition, Template

Localised = Mapping[str, str]
"""Text by language. Text written without one is filed under the app's, or under its `lang`."""

Priority = Literal["lowest", "low", "medium", "high", "highest"]
Need = Literal["required", "try", "optional"]

END = "end"
BACKTRACK = "backtrack"
MAX_CARDS = 10


@dataclass(frozen=True, kw_only=True)
class Task:
    """One step of an action. `when` is its `if`."""

    when: str | None = None
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Say(Task):
    """Speak in the listening language if `text` has it, else in the first language that it has.

    `cards` and `quick_replies` are plain data with templates inside, shaped as in the turn record, or a
    lone ``{{ x }}`` that gives such data. An entry with the key ``each`` (an expression) is repeated for
    every element of that list, which it sees as ``item``.
    """

    text: Localised
    cards: Any = ()
    layout: Literal["vertical", "horizontal"] = "vertical"
    quick_replies: Any = ()
    other_wordings: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """By language. Each is as likely to be spoken as `text`."""
    translated: Mapping[str, tuple[Any, Any]] = field(default_factory=dict)
    """By language, the cards and the quick replies in a translation's words."""

    def wordings(self) -> list[str]:
        return [*self.text.values(), *(text for texts in self.other_wordings.values() for text in texts)]


@dataclass(frozen=True)
class Set(Task):
    """Write values."""

    values: Mapping[str, Any]
    """By dotted path: a belief's name, or something under session, profile or store. `none` removes.
    A key after the first may be a template."""


@dataclass(frozen=True)
class Close(Task):
    """End a context."""

    context: str


@dataclass(frozen=True)
class Fire(Task):
    """Send an event to the app's charts."""

    event: str
    data: Mapping[str, Any] = field(default_factory=dict)
    """Written `with`. A chart reads it as `_event.data`."""


@dataclass(frozen=True)
class Run(Task):
    """Go on with another plan."""

    plan: str
    beliefs: Mapping[str, Any] = field(default_factory=dict)
    """Written `with`: values that the plan starts with. It collects the rest anew."""


@dataclass(frozen=True)
class StartTimer(Task):
    """Raise the app's `{timer: name}` event after `seconds`, or `at` a local ISO date and time.

    Timers of one name are told apart by `id`; starting one again replaces it. Conditions and replies see
    the app's running timers, soonest first, as ``timers``: maps of `name`, `id`, `remaining` (whole
    seconds), `due` (local ISO), `with` and `room`. The plan of the event gets the `with` values as beliefs,
    and ``timer``: a map of `name`, `id`, `due`, `late` (seconds) and `room`.
    """

    name: str
    seconds: Any = None
    at: str | None = None
    id: Any = None
    beliefs: Mapping[str, Any] = field(default_factory=dict)
    recurrence: Any = None
    room: Any = None
    """Where it rings, if not in the conversation that starts it."""
    """A `Recurrence` as data, or a template that gives one or nothing."""


@dataclass(frozen=True)
class CancelTimer(Task):
    name: str
    id: Any = None
    """One or a list; without any, every timer of that name."""


@dataclass(frozen=True)
class Call(Task):
    """`on_error` tasks see the reason as ``error``; without any, the language pack's apology is spoken."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    into: str | None = None
    on_error: tuple[Task, ...] = ()


@dataclass(frozen=True)
class SwitchLanguage(Task):
    language: str


@dataclass(frozen=True)
class Repeat(Task):
    """Say the last reply again, as "say that again" does."""


@dataclass(frozen=True)
class Respond(Task):
    """Speak the response that was written for the custom sentence that ran the plan."""


@dataclass(frozen=True)
class Suggest(Task):
    """Say what can be said now, as "what can I say" does."""


@dataclass(frozen=True)
class Requests(Task):
    """Serve these commands as if the user had said them, and then speak `reply` as it is."""

    commands: tuple[str, ...]
    reply: str = ""


@dataclass(frozen=True)
class Goto(Task):
    """Enter a stage, END or BACKTRACK, starting the flow if it is not running. Always an action's last."""

    flow: str
    stage: str


@dataclass(frozen=True)
class OutputContext:
    name: str
    turns: int | None = 5
    seconds: float | None = 300
    """Both are None for `until: closed`."""


@dataclass(frozen=True)
class Action:
    """One way for a plan to act. The first whose condition holds is taken."""

    condition: str | None = None
    output_contexts: tuple[OutputContext, ...] = ()
    tasks: tuple[Task, ...] = ()
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Belief:
    """A slot of a plan: a value to collect, and how to ask for it."""

    name: str
    class_name: str
    need: Need = "optional"
    prompts: tuple[tuple[Say, ...], ...] = ()
    """One is chosen at random; each may be several `say` tasks."""
    default: Any = None
    multivalue: bool = False
    homonym: bool = False
    remember: bool = False
    listen: str | None = None
    source: Source = field(default=Source(), compare=False)
    verbatim: bool = False
    """Its free text is taken as said, with no question about a time or the like in it."""
    dictated: bool = False
    """Its answer is free text even if it reads like a command."""


@dataclass(frozen=True)
class Trigger:
    """An event that sets a plan off."""

    kind: Literal["intent", "timer", "signal"]
    name: str


@dataclass(frozen=True)
class Keys:
    """A gate on what was said in this utterance or is in `session`: all are present, or any is missing."""

    names: tuple[str, ...]
    present: bool


@dataclass(frozen=True, eq=False)
class Plan:
    """A flow's entry, a stage's outcome and a ContextFlow `trans` are plans too: see the last fields."""

    app: str
    id: str
    events: tuple[Trigger, ...] = ()
    actions: tuple[Action, ...] = ()
    beliefs: Mapping[str, Belief] = field(default_factory=dict)
    """The declared ones in order, then those that its intents extract, with their class's defaults."""
    comment: str = ""
    function_name: Localised = field(default_factory=dict)
    priority: Priority = "medium"
    input_contexts: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    """Live in any of these: `chart.state`, `flow.stage`, or a flow's bare name for all its stages."""
    except_states: tuple[str, ...] = ()
    confirm: bool = False
    confirm_prompt: tuple[Say, ...] = ()
    """The wording of the yes-or-no question, if the author gave one."""
    irreversible: bool = False
    """Its sentences are never ended early."""
    clarification_times: int = 2
    clarification_context: str | None = None
    on_unknown: str | None = None
    """The plan to run instead if the request names a place or a device that this one's classes lack."""
    source: Source = field(default_factory=Source)

    flow: str | None = None
    """In a flow only what is said overwrites a belief, and a bare name falls back to `session`."""
    keys: Keys | None = None
    depth: int = 0
    """Of a flow's plans that fit, the deepest wins (entry 0, whole flow 1, stage 2), then `keys` decide."""
    order: int = 0
    """Then the lowest wins; if several remain, the user is asked."""

    @property
    def title(self) -> str:
        return f"{self.app}.{self.id}"


@dataclass(frozen=True)
class Stage:
    """One step of a flow: it speaks its goal, and waits for an outcome."""

    name: str
    tasks: tuple[Task, ...] = ()
    """Run on entry, never on return."""
    shortcuts: tuple[tuple[str, str], ...] = ()
    """(condition, plan) of the outcomes reached by a condition alone, checked before the goal is spoken."""
    goal: tuple[Say, ...] = ()
    final: bool = False
    """The flow ends once the goal is spoken."""
    tools: tuple[str, ...] = ()
    """Tools that only the stages which list them may call."""
    external: bool = False
    """Entering it remembers where the flow was, for BACKTRACK."""
    listen: str | None = None
    clarification_times: int = 2
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Flow:
    name: str
    stages: Mapping[str, Stage]
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Intent:
    """By language. An outcome's `description` is an intent that has only examples."""

    name: str
    sentences: Mapping[str, tuple[Template, ...]] = field(default_factory=dict)
    examples: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    source: Source = field(default=Source(), compare=False)


@dataclass(frozen=True)
class Snippet:
    """Text or data with templates inside, which expressions read by name. It is filled in as it is read."""

    value: Any
    source: Source = field(default=Source(), compare=False)
    parameters: tuple[str, ...] = ()
    """With any, it is a filter rather than a variable, and sees nothing else."""


class Translations(Protocol):
    """The languages that an app can gain. Reading them from files is the loader's business."""

    languages: tuple[str, ...]

    def add(self, app: "App", language: str, *, quietly: bool = False) -> list[Fault]:
        """Add the language to the app's maps by language, unless that is done or the faults forbid it."""


@dataclass(frozen=True, eq=False)
class App:
    id: str
    """The folder's name."""
    name: Localised
    language: str
    folder: Path
    classes: Mapping[str, Mapping[str, ClassDefinition]] = field(default_factory=dict)
    """By name, then by language. A class that lacks a language lends it the app's own."""
    rules: Mapping[str, Mapping[str, Template]] = field(default_factory=dict)
    """Parts of sentences, written ``<name>``: by name, then by language."""
    intents: Mapping[str, Intent] = field(default_factory=dict)
    plans: Mapping[str, Plan] = field(default_factory=dict)
    flows: Mapping[str, Flow] = field(default_factory=dict)
    charts: Mapping[str, Chart] = field(default_factory=dict)
    skimmer: tuple[SkimmerRule, ...] = ()
    tools: Mapping[str, DeclaredTool] = field(default_factory=dict)
    idle_seconds: float = 300
    snippets: Mapping[str, Mapping[str, Snippet]] = field(default_factory=dict)
    """By name, then by language."""
    translations: Translations | None = None
