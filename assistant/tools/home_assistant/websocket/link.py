"""The lasting link to Home Assistant: a thread that connects, reconnects and carries the tools' calls."""

import asyncio
import logging
import threading
from collections.abc import Callable, Collection, Coroutine, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from assistant.tools.answers import ToolFailure
from assistant.tools.coroutines import Runner
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import UNAVAILABLE, EntityState, House
from assistant.tools.home_assistant.service import Outcome
from assistant.tools.secrets import secret

if TYPE_CHECKING:
    from assistant.tools.home_assistant.websocket.connection import Connection
    from assistant.tools.home_assistant.websocket.mirror import Mirror

T = TypeVar("T")

CONNECT_PATIENCE = 3.0
CALL_PATIENCE = 5.5
"""With the above and a check of exposure, within a tool's ten seconds: the app learns what was done."""
EXPOSURE_PATIENCE = 1.0
RETRY_SECONDS = (1, 2, 5, 10, 30)
CALLS_AT_ONCE = 32

_REFUSALS = {"auth_invalid": "token_refused", "unauthorized": "not_admin"}
_ADVICE = {
    "no_token": "there is no token in the credential or environment variable {secret}",
    "token_refused": "it refused the token in {secret}",
    "not_admin": "the token in {secret} is not an administrator's, so it cannot list the exposed entities",
}

log = logging.getLogger(__name__)


class Link:
    """`learnt` is called on the link's thread, each time that the house has been read."""

    def __init__(self, url: str, token_secret: str, house: House, learnt: Callable[[House], None]) -> None:
        self.house = house
        self._url, self._token_secret, self._learnt = url, token_secret, learnt
        self._mirror: Mirror | None = None
        self._fault: str | None = None
        self._tried = threading.Event()
        self._retry = asyncio.Event()
        self._runner = Runner(self._keep_connected())
        self._thread = threading.Thread(target=self._run, name="home assistant", daemon=True)
        self._thread.start()

    def reach(self) -> None:
        if self._mirror is None:
            self.retry()
            self._tried.wait(CONNECT_PATIENCE)
        self._connected()

    def retry(self) -> None:
        """Cut short the pause between two attempts to connect."""
        if self._mirror is None and self._tried.is_set():
            self._tried.clear()
            self._runner.loop.call_soon_threadsafe(self._retry.set)

    def state(self, entity: str) -> EntityState:
        mirror = self._mirror
        return mirror.states.get(entity, UNAVAILABLE) if mirror else UNAVAILABLE

    def hidden(self, entities: Collection[str]) -> set[str]:
        from assistant.tools.home_assistant.websocket.connection import CommandRefused

        try:
            return self._await(asyncio.wait_for(self._connected().hidden(entities), EXPOSURE_PATIENCE))
        except (OSError, CommandRefused):
            raise ToolFailure("unreachable") from None

    def call(self, calls: Sequence[ServiceCall], patience: float | None = None) -> list[Outcome]:
        return self._await(self._call(self._connected(), calls, patience or CALL_PATIENCE))

    def ask(self, asking: Callable[["Connection"], Coroutine[Any, Any, T]]) -> T:
        """For what is no service call. Raises ToolFailure."""
        from assistant.tools.home_assistant.websocket.connection import CommandRefused

        try:
            return self._await(asyncio.wait_for(asking(self._connected().connection), CALL_PATIENCE))
        except CommandRefused as error:
            log.warning("Home Assistant refused a command: %s", error.code)
            raise ToolFailure("refused") from None
        except OSError:
            raise ToolFailure("no_answer") from None

    def post(self, path: str, body: Any) -> Any:
        """For what only the REST API does. Raises ToolFailure."""
        import aiohttp

        async def posting() -> Any:
            headers = {"Authorization": f"Bearer {secret(self._token_secret)}"}
            async with aiohttp.request(
                "POST",
                self._url + path,
                json=body,
                headers=headers,
                allow_redirects=False,
                raise_for_status=True,
            ) as response:
                return await response.json()

        try:
            return self.ask(lambda _: posting())
        except aiohttp.ClientError:
            raise ToolFailure("refused") from None

    def close(self) -> None:
        self._runner.cancel()
        self._thread.join(0.5)

    def _connected(self) -> "Mirror":
        if (mirror := self._mirror) is None:
            raise ToolFailure(self._fault if self._fault in _ADVICE else "unreachable")
        return mirror

    def _await(self, work: Coroutine[Any, Any, T]) -> T:
        return asyncio.run_coroutine_threadsafe(work, self._runner.loop).result()

    async def _call(self, mirror: "Mirror", calls: Sequence[ServiceCall], patience: float) -> list[Outcome]:
        """Each apart, since Home Assistant tells only that one of several failed. None is ever sent again."""
        from assistant.tools.home_assistant.websocket.connection import CommandRefused

        places = asyncio.Semaphore(CALLS_AT_ONCE)
        deadline = asyncio.get_running_loop().time() + patience

        async def one(call: ServiceCall) -> Outcome:
            try:
                async with asyncio.timeout_at(deadline), places:
                    answer = await mirror.connection.ask(
                        "call_service",
                        domain=call.domain,
                        service=call.service,
                        service_data=call.data,
                        return_response=call.response,
                    )
            except CommandRefused as error:
                log.warning("Home Assistant refused %s.%s: %s", call.domain, call.service, error.code)
                return Outcome("refused")
            except OSError:
                return Outcome("no_answer")
            return Outcome(response=(answer or {}).get("response"))

        return await asyncio.gather(*map(one, calls))

    def _run(self) -> None:
        with self._runner, suppress(asyncio.CancelledError):
            self._runner.result()

    async def _keep_connected(self) -> None:
        from assistant.tools.home_assistant.websocket.connection import CommandRefused

        failures = 0
        while True:
            try:
                await self._follow()
                fault = "no_token"
            except CommandRefused as error:
                fault = _REFUSALS.get(error.code, f"it answered '{error.code}'; it may be too old")
            except Exception as error:  # whatever answers at that address may send anything
                fault = (str(error) if isinstance(error, OSError) else "") or type(error).__name__
            failures = 0 if self._mirror else min(failures + 1, len(RETRY_SECONDS) - 1)
            if fault != self._fault:
                advice = _ADVICE[fault].format(secret=self._token_secret) if fault in _ADVICE else fault
                log.warning("Cannot use Home Assistant at %s: %s", self._url, advice)
            self._mirror, self._fault = None, fault
            self._retry.clear()
            self._tried.set()
            # Home Assistant may ban an address for failed logins, so only a command or a reload tries again.
            with suppress(TimeoutError):
                pause = None if fault == "token_refused" else RETRY_SECONDS[failures]
                await asyncio.wait_for(self._retry.wait(), pause)
            self._tried.clear()

    async def _follow(self) -> None:
        """Returns if there is no token, and otherwise ends only by raising."""
        from assistant.tools.home_assistant.websocket.connection import connect
        from assistant.tools.home_assistant.websocket.mirror import Mirror

        if not (token := secret(self._token_secret)):
            return

        def learnt(house: House) -> None:
            if self._fault:
                log.info("Home Assistant answers again.")
            self._learnt(house)
            self.house, self._mirror, self._fault = house, mirror, None
            self._tried.set()

        async with connect(self._url, token) as connection:
            mirror = Mirror(connection, self.house, learnt)
            tasks = [asyncio.create_task(work) for work in (connection.read(), mirror.follow())]
            try:
                await asyncio.gather(*tasks)
            finally:
                for task in tasks:
                    task.cancel()
