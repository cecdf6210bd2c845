"""Things to say, read off a network: for suggestions and for matching by meaning."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Mapping
from datetime import datetime
from heapq import heappop, heappush
from itertools import count as counter
from itertools import islice
from random import Random
from typing import NamedTuple

from assistant.language.calendar import moment
from assistant.language.definitions import Member
from assistant.language.grammar.automaton import Network, Slot
from assistant.language.grammar.compiler import ClassEntry
from assistant.language.tokeniser import join

Path = tuple[str | Slot, ...]

SOME_DAY = moment(datetime(2001, 1, 1))
"""For finding where an example has a time or a date, whichever it is."""
_LONGEST = 40
_WORDINGS = 4
_MOST_STATES = 20_000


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
        waiting.extend(
            (target, (*path, edge)) for edge, target in network.as_written(state) if edge is not None
        )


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
        return (
            label.spoken if isinstance(label, ClassEntry) and isinstance(label.meaning, Member) else say(path)
        )

    return list(dict.fromkeys(spoken(*found) for found in islice(paths(network), count)))


def wordings(path: Path) -> Iterator[str]:
    """The path with one example after another in its slots. Two slots of one class get different ones."""
    slots = [step for step in path if isinstance(step, Slot) and not (step.bounds or step.word_class.example)]
    for first in range(_WORDINGS):
        given: dict[str, str] = {}
        for slot in slots:
            network = slot.word_class.network
            known = samples(network, first + len(slots))[first:] if network else []
            given[slot.name] = next((each for each in known if each not in given.values()), "")
        yield say(path, given)


def varied(network: Network, count: int) -> list[Path]:
    """Up to `count` sentences that between them take as many of the network's ways as they can."""
    random, taken = Random(0), Counter[tuple[int, int]]()
    found: dict[Path, None] = {}
    for _ in range(count if network.edges[0] else 0):
        state, path = 0, list[str | Slot]()
        while (edges := network.edges[state]) and len(path) < _LONGEST:
            if state in network.final and random.random() < 0.5:
                break
            choice = min(range(len(edges)), key=lambda index: taken[state, index] + 2 * random.random())
            taken[state, choice] += 1
            edge, state = edges[choice]
            path += [edge] if edge else []
        found[tuple(path)] = None
    return [path for path in found if path]


def passable(network: Network, allowed: Callable[[str | Slot], bool]) -> bool:
    """Whether some sentence is made only of allowed words and slots."""
    waiting, seen = [0], {0}
    while waiting:
        state = waiting.pop()
        if state in network.final:
            return True
        for edge, target in network.edges[state]:
            if target not in seen and (edge is None or allowed(edge)):
                seen.add(target)
                waiting.append(target)
    return False


def closest(network: Network, names: Collection[str], liked: Collection[str] = ()) -> Path | None:
    """A sentence with slots for as many of these beliefs as it can, few others, and few words not `liked`."""
    order = counter()
    waiting: list[tuple[int, int, int, frozenset[str], Path]] = [(0, next(order), 0, frozenset(), ())]
    seen: set[tuple[int, frozenset[str]]] = set()
    best: tuple[int, Path] | None = None
    while waiting and len(seen) < _MOST_STATES:
        cost, _, state, given, path = heappop(waiting)
        if (state, given) in seen:
            continue
        seen.add((state, given))
        total = cost + 100_000 * (len(names) - len(given))
        if state in network.final and (best is None or total < best[0]):
            best = (total, path)
        for edge, target in network.as_written(state):
            wanted = isinstance(edge, Slot) and edge.name in names
            # An empty step costs a little, so that an optional word that is liked is kept.
            step = (
                0 if wanted or edge in liked else 1 if edge is None else 50 if isinstance(edge, str) else 5000
            )
            now = given | {edge.name} if wanted and isinstance(edge, Slot) else given
            heappush(waiting, (cost + step, next(order), target, now, (*path, edge) if edge else path))
    return best[1] if best else None


class Neighbours(NamedTuple):
    """A network's words and slots, and by belief the words that come just before and after it."""

    words: set[str]
    slots: dict[str, list[Slot]]
    before: defaultdict[str, set[str]]
    after: defaultdict[str, set[str]]


def neighbours(network: Network) -> Neighbours:
    found = Neighbours(set(), {}, defaultdict(set), defaultdict(set))
    for edge, target in (step for steps in network.edges for step in steps):
        if isinstance(edge, str):
            found.words.add(edge)
            for slot in network.node([target]).slots:
                found.before[slot.name].add(edge)
        elif edge:
            found.slots[edge.name] = list(dict.fromkeys([*found.slots.get(edge.name, ()), edge]))
            found.after[edge.name].update(network.node([target]).words)
    return found


def around_text(network: Network) -> tuple[set[str], set[str]]:
    """The words just before free text, and those just after it: "" if it may end a sentence."""
    before, after = set[str](), set[str]()
    for edge, target in (step for steps in network.edges for step in steps if step[0]):
        following = network.node([target])
        if isinstance(edge, str) and any(slot.word_class.kind == "text" for slot in following.slots):
            before.add(edge)
        elif isinstance(edge, Slot) and edge.word_class.kind == "text":
            after.update(following.words, [""] if following.accepts else [])
    return before, after
