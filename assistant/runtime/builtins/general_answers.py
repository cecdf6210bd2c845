"""Fetches the answers to general questions, each on a thread of its own, and posts their sentences."""

import logging
import threading
from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from assistant.dialogue.events import CallTool, ToolResult
from assistant.language.packs.questions import question_forms
from assistant.runtime.settings import GeneralQuestionSettings
from assistant.tools.answers import ToolFailure

log = logging.getLogger(__name__)


def asking(
    settings: GeneralQuestionSettings,
    language: str,
    say: Callable[[str], None],
    *,
    question: str,
    date: str,
    earlier: Sequence[Sequence[str]] = (),
) -> Coroutine[Any, Any, None]:
    """These arguments are all that the server learns."""
    # aiohttp is slow to import, and most households never need it.
    from assistant.tools.language_model.completions import ModelServer

    forms = question_forms(language)
    assert forms
    server = ModelServer(**settings.model_dump())
    return server.answer(forms.instructions.format(date=date), earlier, question, say)


class GeneralAnswers:
    """`post` is called from the fetching threads. A call ends in a final result, unless it is dropped."""

    def __init__(self, post: Callable[[ToolResult], None]) -> None:
        self._post = post
        self._lock = threading.Lock()
        self._cancels: dict[int, Callable[[], None]] = {}
        """By call, for those that are still wanted."""

    def start(self, call: CallTool, settings: GeneralQuestionSettings) -> None:
        self._cancels[call.call] = lambda: None
        threading.Thread(target=self._fetch, args=(call, settings), name="answer", daemon=True).start()

    def drop(self, call: int) -> None:
        """Closes the connection, which makes the server stop working on it."""
        with self._lock:
            if cancel := self._cancels.pop(call, None):
                cancel()

    def close(self) -> None:
        for call in list(self._cancels):
            self.drop(call)

    def _fetch(self, call: CallTool, settings: GeneralQuestionSettings) -> None:
        from assistant.tools.coroutines import Runner

        def say(sentence: str) -> None:
            self._report(ToolResult(call.call, sentence, partial=True))

        with Runner(asking(settings, call.language, say, **call.arguments)) as runner:
            with self._lock:
                if call.call in self._cancels:
                    self._cancels[call.call] = runner.cancel
                else:
                    runner.cancel()
            apology = None
            try:
                runner.result()
            except BaseException as error:  # a cancellation is no Exception
                apology = "late_answer" if isinstance(error, TimeoutError) else "no_answer"
                if call.call in self._cancels:
                    log.warning("A general question failed: %s", describe(error, settings))
            # Closing the runner waits for a name look-up that hangs, and the reply must not.
            self._report(ToolResult(call.call, error=apology))
            self._cancels.pop(call.call, None)

    def _report(self, result: ToolResult) -> None:
        with self._lock:
            if result.call in self._cancels:
                self._post(result)


def describe(error: BaseException, settings: GeneralQuestionSettings) -> str:
    """With nothing in it that was asked or answered."""
    if isinstance(error, TimeoutError):
        return f"the server was too slow for a `timeout` of {settings.timeout:g} seconds"
    return str(error) if isinstance(error, ToolFailure) else type(error).__name__
