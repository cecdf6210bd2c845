"""The one place that touches python-statemachine, which selects transitions and orders exits and entries.

The library's own SCXML reader is not used: it keeps no line numbers, changes the working directory and
sleeps through a delayed send. Its classes are built here from a `Chart` instead, and call back for every
guard and block of executable content.
"""

from collections.abc import Callable
from typing import Any

import statemachine
from statemachine.engines.base import StateTransition
from statemachine.engines.sync import SyncEngine
from statemachine.factory import StateMachineMetaclass
from statemachine.orderedset import OrderedSet

from assistant.dialogue.model.statechart import ROOT, Block, Chart, ChartEvent, ChartState, Transition

# The library makes attributes of the names of states and events, so a state called `history` or an event
# called `send` would break it. These prefixes keep them out of its way.
_STATE = "#"
_EVENT = "!"

Memento = tuple[Any, dict[str, Any]]


def _event_name(event: str | None) -> str:
    return str(event or "").removeprefix(_EVENT).replace(f"done.state.{_STATE}", "done.state.")


class _Transition(statemachine.transition.Transition):
    written: Transition

    def match(self, event: str) -> bool:
        name = _event_name(event)
        return name != f"done.state.{ROOT}" and self.written.takes(name)


class _Engine(SyncEngine):
    """The library compares every transition with every other and with every active state, which takes
    seconds with a hundred parallel regions. These give the same results in time linear in the regions."""

    def _exits(self, transition: statemachine.transition.Transition) -> list[statemachine.State]:
        if not transition.targets:
            return []
        if (domain := self.get_transition_domain(transition)) is None:
            return list(self.sm.configuration)
        found, active = [domain], self.sm._config.states
        for state in found:
            found += (child for child in state.states if child in active)
        return found[1:]

    def _compute_exit_set(self, transitions: list[statemachine.transition.Transition]) -> Any:
        return OrderedSet(StateTransition(each, state) for each in transitions for state in self._exits(each))

    def _filter_conflicting_transitions(self, transitions: Any) -> Any:
        kept = OrderedSet[statemachine.transition.Transition]()
        leaving: dict[statemachine.State, statemachine.transition.Transition] = {}
        for transition in transitions:
            exits = self._exits(transition)
            rivals = {leaving[state] for state in exits if state in leaving and leaving[state] in kept}
            if all(transition.source.is_descendant(rival.source) for rival in rivals):
                for rival in rivals:
                    kept.discard(rival)
                kept.add(transition)
                leaving |= dict.fromkeys(exits, transition)
        return kept


class _StateChart(statemachine.StateChart[Any]):
    catch_errors_as_events = False

    def _get_engine(self) -> _Engine:
        return _Engine(self)

    @property
    def configuration(self) -> OrderedSet[statemachine.State]:
        # SCXML settles a conflict between parallel regions by document order; the library, by order of entry.
        return OrderedSet(sorted(self._config.states, key=lambda state: state.document_order))

    @configuration.setter
    def configuration(self, states: OrderedSet[statemachine.State]) -> None:
        self._config.states = states


class ChartMachine:
    """`allows` and `execute` are given the event in hand. It starts on its first `send`."""

    def __init__(
        self,
        chart: Chart,
        allows: Callable[[Transition, ChartEvent], bool],
        execute: Callable[[Block, ChartEvent], None],
    ) -> None:
        self._chart, self._allows, self._execute = chart, allows, execute
        self._states: dict[str, statemachine.State] = {}
        # Waiting in a state outside the chart lets the first entry actions raise events like any others.
        waiting = statemachine.State(initial=True)
        waiting.to(self._state(chart.root), event="*")
        for state in (chart.root, *chart.states.values()):
            for transition in filter(None, (state.initial, *state.transitions)):
                self._connect(state, transition)
        checks = ("validate_disconnected_states", "validate_trap_states", "validate_final_reachability")
        attributes = {"waiting": waiting, _STATE: self._states[ROOT], **dict.fromkeys(checks, False)}
        built = StateMachineMetaclass("Chart", (_StateChart,), attributes)
        for order, name in enumerate((ROOT, *chart.states)):
            # The library's own numbering interleaves the children of siblings, and the initial transitions
            # that it adds would keep the content of ours from running.
            made = self._states[name]
            made.document_order = order
            made.transitions.transitions = [t for t in made.transitions if isinstance(t, _Transition)]
        self._machine: _StateChart = built()

    def send(self, event: str, data: Any = None) -> None:
        """Take an external event. From within `execute`, it is taken once the chart has come to rest."""
        self._machine.send(_EVENT + event, payload=data)

    def raise_(self, event: str, data: Any = None) -> None:
        self._machine.raise_(_EVENT + event, payload=data)

    def active(self) -> frozenset[str]:
        values = self._machine.configuration_values
        return frozenset(value[1:] for value in values if value.startswith(_STATE)) - {ROOT}

    def memento(self) -> Memento:
        return self._machine.current_state_value, dict(self._machine.history_values)

    def restore(self, memento: Memento) -> None:
        self._machine.current_state_value, self._machine.history_values = memento

    def _state(self, state: ChartState) -> Any:
        name = _STATE + state.name
        made: statemachine.State
        if state.is_history:
            made = statemachine.HistoryState(name, type="shallow" if state.kind == "history" else "deep")
        else:
            children = [self._state(self._chart.states[child]) for child in state.children]
            made = statemachine.State(
                name,
                final=state.kind == "final",
                parallel=state.kind == "parallel",
                states=[child for child in children if not child.is_history],
                history=[child for child in children if child.is_history],
                enter=self._running(*state.on_entry),
                exit=self._running(*state.on_exit),
            )
        self._states[state.name] = made._set_id(name)
        return made

    def _connect(self, state: ChartState, transition: Transition) -> None:
        def guard(event: str | None, payload: Any = None) -> bool:
            return self._allows(transition, ChartEvent(_event_name(event), payload))

        is_default = transition is state.initial
        made = _Transition(
            self._states[state.name],
            [self._states[target] for target in transition.targets],
            event="*" if transition.events else None,
            internal=transition.internal,
            initial=is_default and not state.is_history,
            cond=None if is_default else guard,
            on=self._running(transition.block),
        )
        made.written = transition
        self._states[state.name].transitions.add_transitions(made)

    def _running(self, *blocks: Block) -> Callable[..., None] | None:
        def run(event: str | None, payload: Any = None) -> None:
            for block in blocks:
                self._execute(block, ChartEvent(_event_name(event), payload))

        return run if any(blocks) else None
