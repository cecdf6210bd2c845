"""One async call on an event loop of its own, which another thread can cancel."""

import asyncio
import threading
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Self


class _DaemonExecutor(ThreadPoolExecutor):
    """Python joins an ordinary executor's threads at exit, so a name look-up that hangs would block it."""

    def __init__(self) -> None:
        super().__init__()
        self._started: list[threading.Thread] = []

    def submit(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Future[Any]:
        future: Future[Any] = Future()
        future.set_running_or_notify_cancel()

        def run() -> None:
            try:
                future.set_result(function(*args, **kwargs))
            except BaseException as error:
                future.set_exception(error)

        self._started.append(thread := threading.Thread(target=run, daemon=True))
        thread.start()
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        # Waiting keeps the call counted against its tool for as long as one of these threads hangs.
        for thread in self._started if wait else ():
            thread.join()


class Runner:
    """Runs an async tool's coroutine."""

    def __init__(self, coroutine: Coroutine[Any, Any, Any]) -> None:
        self._runner = asyncio.Runner()
        self.loop = self._runner.get_loop()
        self.loop.set_default_executor(_DaemonExecutor())
        self._task = self.loop.create_task(coroutine)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._runner.close()

    def result(self) -> Any:
        return self.loop.run_until_complete(self._task)

    def cancel(self) -> None:
        with suppress(RuntimeError):  # the loop has closed meanwhile
            self.loop.call_soon_threadsafe(self._task.cancel)
