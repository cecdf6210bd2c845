"""Checks of an app's flows, and of its calls against the tools that they name."""

import inspect
from collections.abc import Iterable, Iterator, Mapping

from assistant.apps.flow_paths import all_tasks, exits, origin, plan_tasks
from assistant.apps.traversal import app_tasks
from assistant.dialogue.model.app import BACKTRACK, END, App, Call, Flow, Plan, Task
from assistant.dialogue.model.tools import SUPPLIED, CommandTool, DeclaredTool, HttpRequest
from assistant.errors import Fault, did_you_mean


def check_flows(app: App) -> Iterator[Fault]:
    """Warnings: stages that cannot be reached or left, and conditions that will not choose an outcome."""
    for flow in app.flows.values():
        yield from _stranded(app, flow)
    yield from _rivals(app)


def check_calls(app: App) -> Iterator[Fault]:
    """Errors: a call from the wrong stage, or with the wrong arguments."""
    yield from _stage_only(app)
    for task, _ in app_tasks(app):
        if isinstance(task, Call) and task.tool in app.tools:
            yield from _arguments(task, app.tools[task.tool])


def _closure(start: Iterable[str], steps: Mapping[str, set[str]]) -> set[str]:
    found, waiting = set(), list(start)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += steps.get(name, ())
    return found


def _stranded(app: App, flow: Flow) -> Iterator[Fault]:
    entries: set[str] = set()
    onward: dict[str, set[str]] = {}
    backward: dict[str, set[str]] = {}
    for plan, target in exits(app, flow):
        if name := origin(plan):
            onward.setdefault(name, set()).add(target)
            backward.setdefault(target, set()).add(name)
        else:
            entries.add(target)
    stages = flow.stages.values()
    reached = _closure(entries, onward)
    ending = _closure([END, BACKTRACK, *(stage.name for stage in stages if stage.final)], backward)
    aside = _closure((stage.name for stage in stages if stage.external), onward)
    for stage in stages:
        if stage.name not in reached:
            problem = "is unreachable"
        elif stage.name not in ending:
            problem = "is a dead end: nothing leads from it to the end of the flow"
        elif BACKTRACK in onward.get(stage.name, ()) and stage.name not in aside:
            problem = "backtracks, but no external stage leads to it"
        else:
            continue
        yield Fault(stage.source, f"'{flow.name}.{stage.name}' {problem}", warning=True)


def _rivals(app: App) -> Iterator[Fault]:
    """A condition chooses among one plan's actions, never among plans, though it reads as if it might."""
    first: dict[object, Plan] = {}
    for plan in filter(origin, app.plans.values()):
        for event in plan.events:
            rank = plan.states, plan.depth, plan.order, plan.priority, plan.input_contexts, plan.except_states
            other = first.setdefault((event, rank), plan)
            if other is not plan and any(action.condition for action in (*plan.actions, *other.actions)):
                message = (
                    f"the outcome on line {other.source.line} also takes '{event.name}', so the user will be "
                    "asked which is meant: make them one outcome with 'actions', each with its 'to'"
                )
                yield Fault(plan.source, message, warning=True)


def _stage_only(app: App) -> Iterator[Fault]:
    owners: dict[str, list[str]] = {}
    callers: list[tuple[str | None, Iterable[Task]]] = []
    for flow in app.flows.values():
        for stage in flow.stages.values():
            callers.append((f"{flow.name}.{stage.name}", all_tasks(stage.tasks)))
            for tool in stage.tools:
                owners.setdefault(tool, []).append(f"{flow.name}.{stage.name}")
    callers += [(origin(plan) and plan.states[0], plan_tasks(plan)) for plan in app.plans.values()]
    for caller, tasks in callers:
        for task in tasks:
            if isinstance(task, Call) and task.tool in owners and caller not in owners[task.tool]:
                where = " and ".join(owners[task.tool])
                yield Fault(task.source, f"the tool '{task.tool}' may be called only in the stage {where}")


def _arguments(call: Call, tool: DeclaredTool) -> Iterator[Fault]:
    if isinstance(tool.work, HttpRequest | CommandTool):
        return
    parameters = inspect.signature(tool.work).parameters.values()
    named = {
        each.name: each for each in parameters if each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    }
    takes_any = any(each.kind == each.VAR_KEYWORD for each in parameters)
    unknown = [] if takes_any else [name for name in call.arguments if name not in named]
    for name in unknown:
        yield Fault(call.source, f"{tool.name}() has no parameter '{name}'{did_you_mean(name, named)}")
    for name, parameter in named.items():
        if parameter.default is parameter.empty and name not in (*call.arguments, *SUPPLIED) and not unknown:
            yield Fault(call.source, f"{tool.name}() needs '{name}', which the call does not give it")
