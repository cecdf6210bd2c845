"""An app's dialogue as nodes and edges, drawn from the loaded model, and as Mermaid."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from assistant.apps.flow_paths import all_tasks, exits, origin, plan_tasks
from assistant.dialogue.model.app import BACKTRACK, END, App, Close, Fire, Flow, Plan, Run, StartTimer, Task
from assistant.dialogue.model.statechart import ROOT, Chart, Send

Kind = Literal["plan", "context", "group", "parallel", "state", "final", "history", "start", "mark"]


@dataclass(frozen=True)
class DiagramNode:
    id: str
    label: str
    kind: Kind
    parent: str | None = None
    state: str | None = None
    """Its name among the turn record's `states`."""


@dataclass(frozen=True)
class DiagramEdge:
    origin: str
    target: str
    label: str = ""
    dotted: bool = False
    """A condition of being live, not a step."""


@dataclass
class Diagram:
    title: str
    nodes: dict[str, DiagramNode] = field(default_factory=dict)
    edges: list[DiagramEdge] = field(default_factory=list)

    def add(self, node: DiagramNode) -> str:
        return self.nodes.setdefault(node.id, node).id


def diagram(app: App) -> Diagram:
    drawn = Diagram(app.name.get(app.language, app.id))
    for chart in app.charts.values():
        _draw_chart(drawn, chart)
    for flow in app.flows.values():
        _draw_flow(drawn, app, flow)
    for plan in app.plans.values():
        _draw_plan(drawn, app, plan)
    drawn.edges = [
        e for e in dict.fromkeys(drawn.edges) if e.origin in drawn.nodes and e.target in drawn.nodes
    ]
    return drawn


def _state(owner: str, name: str = "") -> str:
    return f"state:{owner}.{name}" if name else f"state:{owner}"


def _draw_chart(drawn: Diagram, chart: Chart) -> None:
    drawn.add(DiagramNode(_state(chart.name), chart.name, "group"))
    for state in chart.states.values():
        kind: Kind = "group" if state.children else "state"
        label = state.name
        if state.is_history:
            kind, label = "history", f"{'H*' if state.kind == 'deep history' else 'H'} {state.name}"
        elif state.kind == "final" or (state.kind == "parallel" and state.children):
            kind = "final" if state.kind == "final" else "parallel"
        parent = _state(chart.name, state.parent or ROOT)
        drawn.add(
            DiagramNode(_state(chart.name, state.name), label, kind, parent, f"{chart.name}.{state.name}")
        )
    for state in (chart.root, *chart.states.values()):
        here = _state(chart.name, state.name)
        if state.initial:
            start = here if state.is_history else drawn.add(DiagramNode(f"start:{here}", "", "start", here))
            drawn.edges += [
                DiagramEdge(start, _state(chart.name, target)) for target in state.initial.targets
            ]
        for transition in state.transitions:
            targets = [_state(chart.name, target) for target in transition.targets] or [here]
            drawn.edges += [DiagramEdge(here, target, transition.label) for target in targets]


def _draw_flow(drawn: Diagram, app: App, flow: Flow) -> None:
    group = drawn.add(DiagramNode(_state(flow.name), flow.name, "group"))
    for name, stage in flow.stages.items():
        kind: Kind = "final" if stage.final else "state"
        drawn.add(DiagramNode(_state(flow.name, name), name, kind, group, f"{flow.name}.{name}"))
    for plan, target in exits(app, flow):
        if target in (END, BACKTRACK):
            drawn.add(DiagramNode(_state(flow.name, target), target, "mark", group))
        if not plan.depth:
            drawn.add(DiagramNode(_place(plan), "", "start", group))
        elif not origin(plan):
            drawn.add(DiagramNode(_place(plan), "any stage", "mark", group))
        drawn.edges.append(DiagramEdge(_place(plan), _state(flow.name, target), _outcome(plan)))
    for name, stage in flow.stages.items():
        drawn.edges += _effects(drawn, app, _state(flow.name, name), list(all_tasks(stage.tasks)))


def _place(plan: Plan) -> str:
    """A flow's plans are drawn as arrows, so what they do is drawn from where those begin."""
    if not plan.flow:
        return f"plan:{plan.id}"
    if stage := origin(plan):
        return _state(plan.flow, stage)
    return f"{'any' if plan.depth else 'start'}:{_state(plan.flow)}"


def _outcome(plan: Plan) -> str:
    if (stage := origin(plan)) and plan.function_name:
        return plan.id.removeprefix(f"{plan.flow}.{stage}.")
    label = " or ".join(trigger.name for trigger in plan.events)
    if plan.keys:
        names = (" and " if plan.keys.present else " or ").join(plan.keys.names)
        label += f" [{'with' if plan.keys.present else 'without'} {names}]"
    return label


def _draw_plan(drawn: Diagram, app: App, plan: Plan) -> None:
    here = _place(plan)
    if not plan.flow:
        drawn.add(DiagramNode(here, plan.id, "plan"))
    for name in plan.input_contexts:
        drawn.edges.append(DiagramEdge(_context(drawn, name), here, dotted=True))
    if not plan.depth:
        drawn.edges += [DiagramEdge(_state(name), here, dotted=True) for name in plan.states]
        drawn.edges += [DiagramEdge(_state(name), here, "except", dotted=True) for name in plan.except_states]
    for action in plan.actions:
        drawn.edges += [DiagramEdge(here, _context(drawn, each.name)) for each in action.output_contexts]
    if plan.clarification_context:
        drawn.edges.append(DiagramEdge(here, _context(drawn, plan.clarification_context), "while asking"))
    if plan.on_unknown and plan.on_unknown in app.plans:
        drawn.edges.append(DiagramEdge(here, _place(app.plans[plan.on_unknown]), "unknown name"))
    drawn.edges += _effects(drawn, app, here, list(plan_tasks(plan)))
    signals = {trigger.name for trigger in plan.events if trigger.kind == "signal"}
    for chart in app.charts.values():
        sent = [each.event for each in chart.sent() if isinstance(each, Send) and each.event in signals]
        drawn.edges += [DiagramEdge(_state(chart.name), here, f"signal {event}") for event in sent]


def _context(drawn: Diagram, name: str) -> str:
    return drawn.add(DiagramNode(f"context:{name}", name, "context"))


def _effects(drawn: Diagram, app: App, here: str, tasks: list[Task]) -> Iterator[DiagramEdge]:
    for task in tasks:
        match task:
            case Close(context):
                yield DiagramEdge(here, _context(drawn, context), "close")
            case Run(name) if name in app.plans:
                yield DiagramEdge(here, _place(app.plans[name]), "run")
            case Fire(event):
                takers = [chart.name for chart in app.charts.values() if chart.takes(event)]
                yield from (DiagramEdge(here, _state(name), f"fire {event}") for name in takers)
            case StartTimer(name):
                for plan in app.plans.values():
                    if any((each.kind, each.name) == ("timer", name) for each in plan.events):
                        yield DiagramEdge(here, _place(plan), f"timer {name}")


_SHAPES: dict[Kind, str] = {
    "plan": "[{}]",
    "context": "{{{{{}}}}}",
    "state": "({})",
    "final": "((({})))",
    "history": "(({}))",
    "start": "(({}))",
    "mark": "([{}])",
}


def mermaid(*apps: App) -> str:
    """One flowchart; several apps each get a box. Ids are made up, so any name is only ever a label."""
    lines = ["flowchart TD"]
    for number, app in enumerate(apps):
        drawn = diagram(app)
        body = _lines(drawn, prefix=f"a{number}n" if len(apps) > 1 else "n")
        lines += _indent(_box(f"a{number}", drawn.title, body) if len(apps) > 1 else body)
    return "\n".join(lines)


def _lines(drawn: Diagram, prefix: str) -> list[str]:
    ids = {name: f"{prefix}{number}" for number, name in enumerate(drawn.nodes)}
    children: dict[str | None, list[DiagramNode]] = {}
    for node in drawn.nodes.values():
        children.setdefault(node.parent, []).append(node)

    def inside(parent: str | None) -> Iterator[str]:
        for node in children.get(parent, ()):
            if node.kind in _SHAPES:
                yield ids[node.id] + _SHAPES[node.kind].format(_quoted(node.label))
            else:
                label = f"{node.label} (parallel)" if node.kind == "parallel" else node.label
                yield from _box(ids[node.id], label, list(inside(node.id)))

    lines = list(inside(None))
    for edge in drawn.edges:
        label = f"|{_quoted(edge.label)}|" if edge.label else ""
        lines.append(f"{ids[edge.origin]} {'-.->' if edge.dotted else '-->'}{label} {ids[edge.target]}")
    return lines


def _box(name: str, label: str, body: Sequence[str]) -> list[str]:
    return [f"subgraph {name}[{_quoted(label)}]", *_indent(body), "end"]


def _indent(lines: Sequence[str]) -> list[str]:
    return [f"  {line}" for line in lines]


def _quoted(label: str) -> str:
    """Mermaid reads HTML, Markdown, maths and icons in a label; as entity codes they are only characters."""
    characters = (each if each.isalnum() or each in " _.,-[]()" else f"#{ord(each)};" for each in label)
    return f'"{"".join(characters) or " "}"'
