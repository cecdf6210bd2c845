"""Names that an app uses but does not define, and expressions that cannot run. These stop it loading.

The checks read the finished model, so they hold for every file format alike.
"""

from collections.abc import Collection, Iterator, Mapping
from graphlib import CycleError, TopologicalSorter
from typing import Any

from assistant.apps.formats.yaml.tasks import RESERVED
from assistant.apps.symbols import SymbolTable
from assistant.apps.traversal import app_tasks, templates
from assistant.dialogue import expressions
from assistant.dialogue.model.app import (
    App,
    Call,
    CancelTimer,
    Close,
    Fire,
    Plan,
    Run,
    Say,
    Set,
    Snippet,
    StartTimer,
    SwitchLanguage,
    Task,
)
from assistant.dialogue.model.statechart import ACTIVE
from assistant.dialogue.model.tools import UndoCall
from assistant.dialogue.nlg import spoken_text
from assistant.dialogue.nlu.compiled_apps import FILTERS, localise
from assistant.errors import Fault, Source, did_you_mean
from assistant.language.definitions import BUILT_IN_CLASSES

_MAX_SUGGESTIONS = 100
"""Each one searches all the names of its kind, so without a cap the cost would be quadratic."""
_MAX_SNIPPET_DEPTH = 12


def _is_signalled(plan: Plan) -> bool:
    return any(event.kind == "signal" for event in plan.events)


def _filters_within(data: Any) -> set[str]:
    if isinstance(data, str):
        return expressions.filters_in(data)
    parts = data.values() if isinstance(data, Mapping) else data if isinstance(data, list) else ()
    return {name for part in parts for name in _filters_within(part)}


class References:
    """Checks that all that one app names exists."""

    def __init__(self, app: App, symbols: SymbolTable, built_in_tools: Collection[str]) -> None:
        self._app, self._symbols = app, symbols
        self._tasks = list(app_tasks(app))
        self._suggestions = 0
        self._known: dict[str, Collection[str]] = {
            "class": {*app.classes, *BUILT_IN_CLASSES},
            "intent": app.intents,
            "plan": app.plans,
            "tool": {*app.tools, *built_in_tools},
            "state": set(self._states()),
            "variable": {*expressions.RESERVED, *self._beliefs()},
        }
        self._filters: Collection[str] = FILTERS

    def check(self) -> None:
        self._check_templates()
        self._check_snippets(self._app.language)
        for plan in self._app.plans.values():
            self._check_plan(plan)
        for task, owner in self._tasks:
            self._check_task(task, owner)
        for flow in self._app.flows.values():
            for stage in flow.stages.values():
                for condition, name in stage.shortcuts:
                    self._condition(condition, self._app.plans[name].source, None)
                for tool in stage.tools:
                    self._require("tool", tool, stage.source)
        for undo in (tool.undo for tool in self._app.tools.values() if tool.undo):
            self._require("tool", undo.tool, undo.source)
            self._check_undo_arguments(undo)
        for chart in self._app.charts.values():
            own = {*chart.data, ACTIVE, "_event", "_name"}
            for expression in chart.expressions:
                names = self._names(expression.code, expression.source, is_text=False)
                self._variables(names - own, expression.source, None, False)

    def check_language(self, language: str, texts: list[tuple[str, Source]]) -> None:
        """What a translation adds. Any of its texts may be a card's, which sees `item`."""
        self._check_templates(language)
        self._check_snippets(language)
        signalled = (plan for plan in self._app.plans.values() if _is_signalled(plan))
        plan = next(signalled, None)
        for text, source in texts:
            self._variables(self._names(text, source, is_text=True, spoken=True), source, plan, True)

    def _check_snippets(self, language: str) -> None:
        taken, reads = {*expressions.RESERVED, *self._beliefs()}, {}
        snippets = {name: localise(versions, language)[1] for name, versions in self._app.snippets.items()}
        filters = {name for name, snippet in snippets.items() if snippet.parameters}
        self._filters, self._known["variable"] = (*FILTERS, *filters), taken | (snippets.keys() - filters)
        for name, snippet in snippets.items():
            names, source = self._names_within(snippet.value, snippet.source), snippet.source
            reads[name] = filters & _filters_within(snippet.value)
            if snippet.parameters:
                self._check_filter(name, snippet, names)
                continue
            if name in taken:
                self._symbols.fault(source, f"'{name}' is a variable, so a snippet needs another name")
            reads[name] |= names - filters
            if language in self._app.snippets[name]:
                self._variables(names, source, None, False)
        depths: dict[str, int] = {}
        try:
            for name in TopologicalSorter(reads).static_order():
                depths[name] = max((depths[each] + 1 for each in reads.get(name, ())), default=0)
                if depths[name] == _MAX_SNIPPET_DEPTH + 1:
                    message = f"snippets may read one another at most {_MAX_SNIPPET_DEPTH} deep"
                    self._symbols.fault(snippets[name].source, message)
        except CycleError as error:
            circle = error.args[1]
            message = f"these snippets read one another in a circle: {', '.join(circle[1:])}"
            self._symbols.fault(snippets[circle[0]].source, message)

    def _check_filter(self, name: str, snippet: Snippet, names: set[str]) -> None:
        if name in FILTERS or not expressions.unknown_filters(f"none | {name}"):
            self._symbols.fault(snippet.source, f"'{name}' is a filter, so a snippet needs another name")
        for other in sorted(names.difference(snippet.parameters)):
            message = f"'{other}' is not a parameter of the snippet '{name}', which sees nothing else"
            self._symbols.fault(snippet.source, message)

    def _names_within(self, data: Any, source: Source) -> set[str]:
        if isinstance(data, str):
            return self._names(data, source, is_text=True, spoken=True)
        parts = data.values() if isinstance(data, Mapping) else data if isinstance(data, list) else ()
        return {name for part in parts for name in self._names_within(part, source)}

    def _states(self) -> Iterator[str]:
        for name, chart in self._app.charts.items():
            yield from (f"{name}.{state}" for state in chart.states)
        for name, flow in self._app.flows.items():
            yield from (name, *(f"{name}.{stage}" for stage in flow.stages))

    def _beliefs(self) -> Iterator[str]:
        """A belief stays readable until the conversation ends, so any plan may read any other's."""
        paths = [rule.path for rule in self._app.skimmer]
        for plan in self._app.plans.values():
            yield from plan.beliefs
            if any(event.kind == "timer" for event in plan.events):
                yield "timer"
        for chart in self._app.charts.values():
            yield from (name for sent in chart.sent() for name, _ in sent.data.params)
        for task, _ in self._tasks:
            if isinstance(task, Run | StartTimer):
                yield from task.beliefs
            elif isinstance(task, Set):
                paths += task.values
            elif isinstance(task, Call):
                paths += filter(None, (task.into, "error" if task.on_error else None))
        for path in paths:
            root, _, rest = path.partition(".")
            yield rest.partition(".")[0] if root == "session" and self._app.flows else root

    def _is_unknown(self, kind: str, name: str) -> bool:
        stray = kind == "variable" and name in self._symbols.stray_names
        return name not in self._known[kind] and kind not in self._symbols.unread and not stray

    def _unknown(self, kind: str, name: str) -> str:
        self._suggestions += 1
        known = [*self._known[kind], *self._symbols.stray_names] if kind == "variable" else self._known[kind]
        hint = did_you_mean(name, known) if self._suggestions <= _MAX_SUGGESTIONS else ""
        return f"unknown {kind} '{name}'{hint}"

    def _require(self, kind: str, name: str, source: Source) -> None:
        if self._is_unknown(kind, name):
            self._symbols.fault(source, self._unknown(kind, name))

    def _check_templates(self, only: str | None = None) -> None:
        for language, template, phrase in templates(self._app):
            if only not in (None, language):
                continue
            slots = self._symbols.references(template, language)
            for slot in slots:
                self._require("class", slot.class_name, template.source)
                if slot.name in RESERVED and not phrase:
                    message = (
                        f"'{slot.name}' is a built-in variable: write {{{slot.class_name}:another_name}}"
                    )
                    self._symbols.fault(template.source, message)
            if phrase and phrase.value:
                known = {"now", "said", *(slot.name for slot in slots)}
                for name in self._names(phrase.value, template.source, is_text=False) - known:
                    message = f"unknown variable '{name}'{did_you_mean(name, known)}"
                    self._symbols.fault(template.source, message)

    def _check_plan(self, plan: Plan) -> None:
        intents = [event.name for event in plan.events if event.kind == "intent"]
        for kind, key, names in (
            ("intent", "events", intents),
            ("state", "states", plan.states),
            ("state", "except_states", plan.except_states),
            ("plan", "on_unknown", filter(None, [plan.on_unknown])),
        ):
            for name in names:
                if self._is_unknown(kind, name):
                    self._require(kind, name, self._symbols.mention(plan, key, name))
        if (other := self._app.plans.get(plan.on_unknown or "")) and "unknown" not in other.beliefs:
            message = f"the plan '{other.id}' needs the belief 'unknown', which is given the name"
            self._symbols.fault(self._symbols.mention(plan, "on_unknown", other.id), message)
        extracted = self._symbols.extracted(plan.events)
        for belief in plan.beliefs.values():
            if belief.class_name != extracted.get(belief.name):
                self._require("class", belief.class_name, belief.source)
            self._data(belief.default, belief.source, plan)
        for action in plan.actions:
            self._condition(action.condition, action.source, plan)

    def _check_task(self, task: Task, plan: Plan | None) -> None:
        self._condition(task.when, task.source, plan)
        data: Any = None
        match task:
            case Say():
                for text in task.wordings():
                    names = self._names(text, task.source, is_text=True, spoken=True)
                    self._variables(names, task.source, plan, False)
                self._data([task.cards, task.quick_replies], task.source, plan, repeatable=True)
                return
            case Set():
                data = list(task.values.items())
            case Fire():
                data = [task.event, task.data]
            case Run():
                self._require("plan", task.plan, task.source)
                data = task.beliefs
            case StartTimer():
                data = [task.name, task.seconds, task.at, task.id, task.beliefs, task.recurrence, task.room]
            case CancelTimer():
                data = [task.name, task.id]
            case Close():
                data = task.context
            case Call():
                self._require("tool", task.tool, task.source)
                self._tool_variables(task)
                data = [task.arguments, task.into]
            case SwitchLanguage():
                data = task.language
        self._data(data, task.source, plan)

    def _check_undo_arguments(self, undo: UndoCall) -> None:
        """Their names are those of whichever call is being reversed, so only the syntax is checked."""
        for text in (value for value in undo.arguments.values() if isinstance(value, str)):
            self._names(text, undo.source, is_text=True)

    def _tool_variables(self, call: Call) -> None:
        tool = self._app.tools.get(call.tool)
        for name in sorted(tool.variables - set(call.arguments)) if tool else ():
            if self._is_unknown("variable", name):
                message = f"the tool '{call.tool}' uses '{name}', which the call does not give it"
                hint = did_you_mean(name, [*call.arguments, *self._known["variable"]])
                self._symbols.fault(call.source, message + hint)

    def _data(
        self, data: Any, source: Source, plan: Plan | None, *, repeatable: bool = False, item: bool = False
    ) -> None:
        if isinstance(data, str):
            if "{{" in data:
                self._variables(self._names(data, source, is_text=True), source, plan, item)
        elif isinstance(data, Mapping | list | tuple):
            if repeatable and isinstance(data, Mapping) and "each" in data:
                names = self._names(data["each"], source, is_text="{{" in data["each"])
                self._variables(names, source, plan, item)
                item = True
            for value in data.values() if isinstance(data, Mapping) else data:
                self._data(value, source, plan, repeatable=repeatable, item=item)

    def _condition(self, condition: str | None, source: Source, plan: Plan | None) -> None:
        if condition and condition.lstrip().startswith("{{"):
            self._symbols.fault(source, "a condition is an expression already: remove the {{ }} round it")
        elif condition:
            self._variables(self._names(condition, source, is_text=False), source, plan, False)

    def _names(self, code: str, source: Source, *, is_text: bool, spoken: bool = False) -> set[str]:
        try:
            if spoken:
                parts, names = spoken_text.code(code), set(spoken_text.names(code))
            else:
                parts = expressions.pieces(code)[1::2] if is_text else (code,)
                names = {name for part in parts for name in expressions.names(part)}
        except expressions.ExpressionError as error:
            self._symbols.fault(source, str(error))
            return set()
        known = self._filters
        for part in parts if "snippet" not in self._symbols.unread else ():
            # Trying the pack's own filters would import their libraries.
            for name in set(expressions.unknown_filters(part) if "|" in part else ()) - set(known):
                self._symbols.fault(source, f"unknown filter '{name}'{did_you_mean(name, known)}")
        return names

    def _variables(self, names: set[str], source: Source, plan: Plan | None, item: bool) -> None:
        for name in names:
            if self._is_unknown("variable", name) and not (item and name == "item"):
                # A signal brings beliefs from outside, which the app need not declare.
                signalled = plan is not None and _is_signalled(plan)
                self._symbols.faults.append(Fault(source, self._unknown("variable", name), warning=signalled))
