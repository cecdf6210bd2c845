"""Runs tools beside the dialogue, which therefore goes on listening whatever a tool does.

Each call has a daemon thread, and an event loop of its own if it is async, so one that hangs holds up
neither another tool nor the exit. A thread cannot be stopped: a plain function that overruns keeps its
place until it returns, and a tool with all its places taken fails at once.
"""

import inspect
import logging
import threading
import traceback
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from assistant.dialogue.events import CallTool, ToolResult
from assistant.dialogue.model.app import App
from assistant.dialogue.model.tools import DEFAULT_TIMEOUT, CommandTool, DeclaredTool, HttpRequest
from assistant.errors import Source
from assistant.tools import answers, receipts, secrets
from assistant.tools.answers import ToolFailure

MAX_CALLS = 16
"""Of one tool at a time."""
MAX_ERROR_LENGTH = 300

_log = logging.getLogger(__name__)


class Toolbox:
    """`data` is the state folder. `offline` fails HTTP and command tools, for conversation tests."""

    def __init__(
        self,
        apps: Iterable[App],
        built_in: Mapping[str, Callable[..., Any]],
        *,
        data: Path,
        now: Callable[[], datetime],
        offline: bool = False,
    ) -> None:
        self._apps = {app.id: app for app in apps}
        self._built_in, self._data, self._now, self._offline = built_in, data, now, offline
        self._jobs: list[_Job] = []

    def start(self, call: CallTool, done: Callable[[ToolResult], None]) -> None:
        """Returns at once. `done` is called once, from any thread, within the tool's timeout."""
        self._jobs = [job for job in self._jobs if job.is_running()]
        try:
            tool = self._find(call)
            if sum(job.tool == tool for job in self._jobs) >= MAX_CALLS:
                raise ToolFailure(f"{MAX_CALLS} earlier calls have not returned")
        except ToolFailure as failure:
            done(replace(_failed(call, failure), reversals=()))
        else:
            self._jobs.append(_Job(call, tool, partial(self._perform, tool, call, self._now()), done))

    def close(self) -> None:
        """Fail the calls under way, and stop those that can be stopped."""
        for job in self._jobs:
            job.abandon("the assistant is stopping")
        for job in self._jobs:
            job.wait_if_stoppable()

    def _find(self, call: CallTool) -> DeclaredTool:
        app = self._apps.get(call.app)
        if app and (tool := app.tools.get(call.tool)):
            if self._offline and not callable(tool.work):
                raise ToolFailure(
                    f"a test makes no real call; give the turn `tools: {{{call.tool}: RESULT}}`"
                )
            return tool
        if call.tool not in self._built_in:
            raise ToolFailure("there is no such tool")
        work = self._built_in[call.tool]
        return DeclaredTool(call.tool, work, getattr(work, "timeout", DEFAULT_TIMEOUT))

    def _perform(self, tool: DeclaredTool, call: CallTool, now: datetime) -> Any:
        # asyncio and aiohttp are slow to import, and most apps need neither.
        if isinstance(tool.work, HttpRequest):
            from assistant.tools import http_tool

            return http_tool.send(tool.work, call.arguments)
        if isinstance(tool.work, CommandTool):
            from assistant.tools import command_tool

            return command_tool.run(tool.work, call.arguments, self._apps[call.app].folder)
        parameters = inspect.signature(tool.work).parameters
        defaulted = {name for name, each in parameters.items() if each.default is not each.empty}
        # A belief without a value leaves the parameter to its default.
        arguments = {k: v for k, v in call.arguments.items() if v is not None or k not in defaulted}
        supplied = {"data_folder": self._data / "apps" / call.app, "now": now, "language": call.language}
        supplied |= {"satellite": call.satellite, "this_room": dict(call.room)}
        supplied = {name: value for name, value in supplied.items() if name in parameters}
        if "data_folder" in supplied:
            (self._data / "apps" / call.app).mkdir(mode=0o700, parents=True, exist_ok=True)
        return tool.work(**supplied | arguments)


class _Job:
    def __init__(
        self, call: CallTool, tool: DeclaredTool, work: Callable[[], Any], done: Callable[[ToolResult], None]
    ) -> None:
        self.tool = tool
        self._call, self._work, self._done = call, work, done
        self._built_in = tool.source == Source()
        self._answered = threading.Lock()
        self._receipt = receipts.Receipt()
        self._cancel: Callable[[], None] | None = None
        late = f"no answer within {tool.timeout:g} seconds"
        self._deadline = threading.Timer(tool.timeout, self.abandon, [late])
        self._deadline.daemon = True
        self._thread = threading.Thread(target=self._run, name=f"tool {call.tool}", daemon=True)
        self._deadline.start()
        self._thread.start()

    def is_running(self) -> bool:
        return self._thread.is_alive()

    def abandon(self, reason: str) -> None:
        self._receipt.lasting = True  # it may yet do anything
        self._answer(error=ToolFailure(reason))
        if self._cancel:
            self._cancel()

    def wait_if_stoppable(self) -> None:
        if self._cancel:
            self._thread.join(0.5)

    def _run(self) -> None:
        receipts.begin(self._receipt)
        try:
            value = self._work()
            if inspect.iscoroutine(value):
                from assistant.tools.coroutines import Runner

                with Runner(value) as runner:
                    self._cancel = runner.cancel
                    if self._answered.locked():
                        runner.cancel()
                    value = runner.result()
            value = answers.plain(value)
        except BaseException as error:  # a tool may even call sys.exit()
            self._answer(error=error)
        else:
            self._answer(value)

    def _answer(self, value: Any = None, error: BaseException | None = None) -> None:
        if self._answered.acquire(blocking=False):
            self._deadline.cancel()
            call = self._call
            result = ToolResult(call.call, value) if error is None else _failed(call, error, self.tool.source)
            receipt = self._receipt
            reversals = tuple(receipt.reversals) if self._built_in and not receipt.lasting else None
            self._done(replace(result, services=tuple(receipt.services), reversals=reversals))


def _failed(call: CallTool, error: BaseException, source: Source | None = None) -> ToolResult:
    # An exception's own words may repeat what was said, so the log gets its type and its place instead.
    reason = str(error) if isinstance(error, ToolFailure) else type(error).__name__
    frames = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [Source(file, line) for file, line in frames if source and file == source.file]
    place = f" at {own[-1]}" if own else ""
    # A KeyError or an IndexError is Python's word on a bug. Any other LookupError is the tool's on a miss.
    missed = isinstance(error, LookupError) and not isinstance(error, KeyError | IndexError)
    level = logging.DEBUG if missed else logging.WARNING
    _log.log(level, "The tool %s of %s failed%s: %s", call.tool, call.app, place, reason)
    text = secrets.hide(str(error) or reason, secrets.spellings())
    return ToolResult(call.call, error=text[:MAX_ERROR_LENGTH])
