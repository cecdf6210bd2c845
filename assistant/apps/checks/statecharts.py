"""Warnings about an app's charts: unreachable states, dead ends, and events that go nowhere."""

from collections.abc import Iterator

from assistant.apps.traversal import app_tasks
from assistant.dialogue.model.app import App, Fire
from assistant.dialogue.model.statechart import Chart, ChartState, Raise, Transition
from assistant.errors import Fault, did_you_mean


def check_charts(app: App) -> Iterator[Fault]:
    fires = [task for task, _ in app_tasks(app) if isinstance(task, Fire)]
    taken = {
        event for chart in app.charts.values() for _, each in _transitions(chart) for event in each.events
    }
    for fire in fires:
        if "{{" not in fire.event and not any(chart.takes(fire.event) for chart in app.charts.values()):
            message = f"no chart takes the event '{fire.event}'{did_you_mean(fire.event, taken)}"
            yield Fault(fire.source, message, warning=True)
    signals = {each.name for plan in app.plans.values() for each in plan.events if each.kind == "signal"}
    for chart in app.charts.values():
        yield from _unheard(chart, signals)
        yield from _unraised(chart, {fire.event for fire in fires})
        yield from _stranded(chart)


def _transitions(chart: Chart) -> Iterator[tuple[ChartState, Transition]]:
    return ((state, each) for state in chart.states.values() for each in state.transitions)


def _unheard(chart: Chart, signals: set[str]) -> Iterator[Fault]:
    for sent in chart.sent():
        is_raised = isinstance(sent, Raise)
        to_chart = isinstance(sent, Raise) or sent.to_chart
        if not (to_chart and chart.takes(sent.event)) and (is_raised or sent.event not in signals):
            takers = ["transition"] * to_chart + ["plan"] * (not is_raised)
            yield Fault(sent.source, f"no {' or '.join(takers)} takes the event '{sent.event}'", warning=True)


def _unraised(chart: Chart, fired: set[str]) -> Iterator[Fault]:
    if any("{{" in event for event in fired):
        return
    events = fired | {each.event for each in chart.sent() if isinstance(each, Raise) or each.to_chart}
    finals = [state.name for state in chart.states.values() if state.kind == "final"]
    events |= {"error.execution"} | {
        f"done.state.{each}" for name in finals for each in chart.ancestors(name)
    }
    for _, transition in _transitions(chart):
        if transition.events and not any(map(transition.takes, events)):
            name = transition.events[0]
            yield Fault(
                transition.source, f"nothing fires '{name}'{did_you_mean(name, events)}", warning=True
            )


def _stranded(chart: Chart) -> Iterator[Fault]:
    reached = _reachable(chart)
    for state in chart.states.values():
        if state.name not in reached:
            # Naming the outermost one says it all.
            if not state.parent or state.parent in reached:
                yield Fault(state.source, f"the state '{state.name}' is unreachable", warning=True)
        elif _is_dead_end(chart, state):
            message = f"the state '{state.name}' is a dead end: give it a transition, or make it <final>"
            yield Fault(state.source, message, warning=True)


def _reachable(chart: Chart) -> set[str]:
    """Supposing that any event may come and any guard hold."""
    reached: set[str] = set()
    entered: set[str] = set()
    waiting = [chart.root.initial.targets if chart.root.initial else ()]
    while waiting:
        targets = waiting.pop()
        path = {each for target in targets for each in (target, *chart.ancestors(target))}
        for name in path:
            state = chart.states[name]
            if name not in reached:
                reached.add(name)
                waiting += [transition.targets for transition in state.transitions]
            if state.kind == "parallel":
                others = [each for each in state.children if each not in path and each not in entered]
                waiting += [(each,) for each in others if not chart.states[each].is_history]
            if name in targets and name not in entered:
                entered.add(name)
                waiting += [state.initial.targets] if state.initial else []
    return reached


def _is_dead_end(chart: Chart, state: ChartState) -> bool:
    if state.children or state.kind == "final" or state.is_history:
        return False
    line = [state, *(chart.states[name] for name in chart.ancestors(state.name))]
    # A state that nothing could replace, such as a whole region, is not somewhere to be stuck.
    holders = [each for each in (*line[1:], chart.root) if each.kind != "parallel"]
    has_rival = any(len(each.children) > 1 for each in holders)
    return has_rival and not any(transition.targets for each in line for transition in each.transitions)
