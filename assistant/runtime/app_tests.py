"""The conversations in *.test.yaml files."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, RootModel, model_validator

from assistant import yamlfile
from assistant.dialogue.events import Outcome, QuestionKind, Signal, TurnResult, UserUtterance
from assistant.errors import Fault, Source
from assistant.language import ngrams
from assistant.language.packs.pack import Pack
from assistant.language.tokeniser import words
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner

MAX_WAIT = 400 * 86_400
MAX_TIMERS_IN_A_WAIT = 10_000

Wait = Annotated[float, Field(ge=0, le=MAX_WAIT)]
_STEPS = ("user", "audio", "wait", "restart", "now", "signal")


class Step(BaseModel):
    """What happens in one turn of a test, and what is expected of it."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    user: str | None = None
    typed: bool = False
    """Not spoken even under `--spoken`, because the words alone cannot carry what is tested."""
    audio: Path | None = None
    wait: Wait | None = None
    restart: Wait | None = None
    """Be switched off for this many seconds."""
    now: datetime | None = None
    """Step the clock."""
    signal: str | None = None
    tools: dict[str, Any] = {}

    heard: str | None = None
    woke: bool | None = None
    app: str | None = None
    plan: str | None = None
    outcome: Outcome | None = None
    question: QuestionKind | None = None
    guessed: bool | None = None
    replaces: bool | None = None
    beliefs: dict[str, Any] | None = None
    say: str | list[str] | None = None
    """A list allows any one of its entries."""
    langs: list[str] | None = None
    mentions: list[str] | str = []
    cards: list[Any] | None = None
    layout: str | None = None
    quick_replies: list[Any] | None = None
    contexts: list[str] | None = None
    states: list[str] | None = None
    profile: dict[str, Any] | None = None
    session: dict[str, Any] | None = None
    ran: list[str] | None = None
    services: list[dict[str, Any]] | None = None
    """What the stand-in home was asked to do."""

    @model_validator(mode="after")
    def _one_step(self) -> Self:
        if sum(getattr(self, name) is not None for name in _STEPS) != 1:
            raise ValueError(f"a turn needs exactly one of {', '.join(_STEPS)}")
        return self


class TestFile(RootModel[dict[str, Annotated[list[Step], Field(min_length=1)]]]):
    __test__ = False


Conversation = list[tuple[Source, Step]]
Hear = Callable[[DialogueRunner, str | Path], list[TurnResult]]
"""The turns that some words, or a recording, lead to."""


def read(file: Path) -> Iterator[tuple[str, Conversation]]:
    """Raises FaultyFiles."""
    document = yamlfile.read(file)
    for title, steps in document.validate(TestFile).root.items():
        yield title, [(document.source(title, index), step) for index, step in enumerate(steps)]


def play(
    conversation: Conversation, runner: DialogueRunner, hear: Hear, *, spoken: bool = False
) -> Fault | None:
    """The first turn that goes otherwise than expected. `hear` takes recordings and, if `spoken`, words."""
    for source, step in conversation:
        runner.stand_ins = step.tools
        if step.audio or (spoken and step.user and not step.typed):
            turns = hear(runner, Path(source.file).parent / step.audio if step.audio else step.user or "")
        else:
            turns = _take(step, runner)
        found = _merged(turns, runner)
        plain = partial(_as_spoken, pack=runner.active_grammar().grammar.pack) if spoken else str
        expected = step.model_dump(exclude_unset=True, exclude={*_STEPS, "typed", "tools", "mentions"})
        if isinstance(step.say, list) and any(_fits(_spaced(each), found["say"], plain) for each in step.say):
            del expected["say"]
        wrong = [
            f"{key}: expected {value!r}, got {found.get(key)!r}"
            for key, value in expected.items()
            if not _fits(_comparable(key, value), _comparable(key, found.get(key)), plain)
        ]
        mentions = [step.mentions] if isinstance(step.mentions, str) else step.mentions
        wrong += [
            f"{text!r} is not mentioned in {found['say']!r}"
            for text in mentions
            if plain(text) not in plain(found["say"])
        ]
        if wrong:
            heard = [f"heard {found['heard']!r}"] if spoken or step.audio else []
            return Fault(
                source, "\n    ".join([*wrong, *heard, *found.get("problems", ()), *found.get("why", ())])
            )
    return None


def _take(step: Step, runner: DialogueRunner) -> list[TurnResult]:
    clock = runner.clock
    assert isinstance(clock, ManualClock)
    turns = []
    if step.user is not None:
        return runner.settle(UserUtterance(step.user))
    if step.signal:
        return runner.settle(Signal(step.signal))
    if step.now:
        clock.jump_to(step.now)
    if step.restart is not None:
        clock.advance(step.restart)
        runner.reset(keep_stored=True)
    end = clock.time() + (step.wait or 0)
    for _ in range(MAX_TIMERS_IN_A_WAIT):
        due = runner.next_due()
        if due is None or due >= end:
            break
        clock.advance(max(0, due - clock.time()))
        turns += runner.settle()
    clock.advance(end - clock.time())
    return turns + runner.settle()


def _merged(turns: list[TurnResult], runner: DialogueRunner) -> dict[str, Any]:
    """The step's own turn, or else its last, with all that was said and the state at the end."""
    own = [turn for turn in turns if isinstance(turn.cause, UserUtterance) and turn.outcome != "silent"]
    record = (own or turns or [TurnResult(UserUtterance(""))])[-1].record()
    state = runner.describe()
    runner.settle()
    record |= {key: state.result()[key] for key in ("contexts", "states", "profile", "session")}
    speech = [speak for turn in turns for speak in turn.say]
    return record | {
        "say": " ".join(speak.text for speak in speech),
        "services": [call for turn in turns for call in turn.services],
        "langs": [speak.lang for speak in speech],
    }


def _spaced(text: str | None) -> str:
    return " ".join((text or "").split())


def _comparable(key: str, value: Any) -> Any:
    return _spaced(value) if key == "say" and not isinstance(value, list) else value


def _as_spoken(text: str, pack: Pack) -> str:
    """Speech has no case, no punctuation and no digits."""
    return " ".join(part for word in words(text) for part in ngrams.spoken(word, pack))


def _fits(expected: Any, found: Any, plain: Callable[[str], str]) -> bool:
    if isinstance(expected, dict):
        return isinstance(found, dict | None) and all(
            _fits(v, (found or {}).get(k), plain) for k, v in expected.items()
        )
    if isinstance(expected, list):
        pairs = (
            zip(expected, found, strict=True)
            if isinstance(found, list) and len(found) == len(expected)
            else None
        )
        return pairs is not None and all(_fits(one, other, plain) for one, other in pairs)
    if isinstance(expected, str) and isinstance(found, str):
        return plain(expected) == plain(found)
    return bool(expected == found) and isinstance(expected, bool) == isinstance(found, bool)
