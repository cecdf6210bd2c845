"""The grammars that the examples are heard with, and what some words do in each."""

from contextlib import ExitStack
from functools import cache
from pathlib import Path

from assistant.language.grammar.active import ActiveGrammar
from benchmarks.accuracy.commands import home
from benchmarks.accuracy.orders import without_removed
from benchmarks.replays import assistant
from fitting.examples import Listener, Said

_QUESTIONS = """
name: Tickets
intents: {number: [book tickets], date: [book a day], confirmation: [book it all]}
plans:
  number:
    events: [number]
    beliefs: {count: {class: number, need: required, prompts: [How many]}}
    tasks: [say: Done]
  date: {events: [date], beliefs: {day: {class: date, need: required, prompts: [When]}}, tasks: [say: Done]}
  confirmation: {events: [confirmation], confirm: true, tasks: [say: Done]}
"""
_LEADS = {"number": ["book tickets"], "date": ["book a day"], "confirmation": ["book it all"]}


class Listeners:
    def __init__(self, data: Path, stack: ExitStack, language: str = "en") -> None:
        def barista() -> str:
            return (data.parent / "apps" / "barista" / "app.yaml").read_text(encoding="utf-8")

        apps = {
            "barista": lambda: {"app": barista()},
            "barista lacking": lambda: {"app": without_removed(barista())},
            "home": lambda: {"home": home(data, language)},
            "other home": lambda: {"home": home(data, "en")},
            **dict.fromkeys(_LEADS, lambda: {"app": f"language: {language}{_QUESTIONS}"}),
        }
        self._assistant = cache(
            lambda name: stack.enter_context(assistant(**apps[name](), language=language))
        )
        self.grammar, self.effect = cache(self._grammar), cache(self._effect)

    def _grammar(self, name: Listener) -> ActiveGrammar:
        self._assistant(name).typed(_LEADS.get(name, [""])[0])
        return self._assistant(name).runner.active_grammar()

    def _effect(self, name: Listener, text: str) -> tuple | None:
        """None if the words lead to nothing."""
        turn = self._assistant(name).typed(text, _LEADS.get(name, ()))
        if turn.outcome in ("not_understood", "silent"):
            return None
        return turn.plan, turn.outcome == "cancelled", turn.beliefs

    def expected(self, name: Listener, said: Said) -> tuple | None:
        return ("order", False, said) if isinstance(said, dict) else said and self.effect(name, said)
