"""Things to say, read off a network: for suggestions and for matching by meaning."""

from collections import deque
from collections.abc import Iterator, Mapping
from itertools import islice

from assistant.language.automaton import Network, Slot
from assistant.language.definitions import Member
from assistant.language.grammar import Way
from assistant.language.words import join

Path = tuple[str | Slot, ...]


def paths(network: Network) -> Iterator[tuple[object, Path]]:
    """Labels and their sentences, shortest first. Each state is passed once, so this ends quickly."""
    waiting: deque[tuple[int, Path]] = deque([(0, ())])
    seen = set()
    while waiting:
        state, path = waiting.popleft()
        if state in seen:
            continue
        seen.add(state)
        if state in network.final and path:
            yield network.labels[state], path
        empty = [(target, path) for edge, target in network.edges[state] if edge is None]
        waiting.extendleft(reversed(empty))
        waiting.extend((target, (*path, edge)) for edge, target in network.edges[state] if edge is not None)


def say(path: Path, given: Mapping[str, str] | None = None) -> str:
    """The path in words, with each slot as given, or as an example of its class."""
    return join(
        step if isinstance(step, str) else (given or {}).get(step.name) or _example(step) for step in path
    )


def _example(slot: Slot) -> str:
    if slot.bounds:
        return str(slot.bounds[len(slot.bounds) // 2])
    if slot.word_class.example:
        return slot.word_class.example
    network = slot.word_class.network
    return next(iter(samples(network, 1)), slot.name) if network else slot.name.replace("_", " ")


def samples(network: Network, count: int) -> list[str]:
    def spoken(label: object, path: Path) -> str:
        return label.spoken if isinstance(label, Way) and isinstance(label.meaning, Member) else say(path)

    return list(dict.fromkeys(spoken(*found) for found in islice(paths(network), count)))
