"""Opens the ports that the settings name, and serves them on a thread of its own."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack, ExitStack, closing
from functools import partial
from typing import Self

from assistant.errors import AssistantError
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import ServerSettings, Settings
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.server.access import Access
from assistant.server.conversations import Conversations
from assistant.server.http.tls import Certificate, MaybeEncrypted
from assistant.server.recordings import Recordings
from assistant.server.sockets import Gate, listen, url

log = logging.getLogger(__name__)


class Server:
    """Use it in a `with` block. Raises AssistantError for unsafe settings or a port that cannot be had."""

    def __init__(
        self,
        runner: DialogueRunner,
        settings: Settings,
        speech: SharedSpeech | None = None,
        reload_fault: Callable[[], str | None] = lambda: None,
    ) -> None:
        self._reload_fault = reload_fault
        self._faults: list[str] = []
        self._reloaded: Callable[[], object] = lambda: None
        self._runner, self._settings = runner, settings.server
        self._access = Access(settings.server)
        self._certificate = Certificate.of(settings.server)
        self._speech = speech or SharedSpeech.of(settings)
        self._recordings = Recordings(self._speech)
        self.http: socket.socket | None = None
        self.wyoming: socket.socket | None = None

    def __enter__(self) -> Self:
        address, ports = self._access.address, self._settings
        with ExitStack() as stack:
            stack.callback(self._recordings.close)
            if ports.http is not None:
                self.http = stack.enter_context(listen(address, ports.http, "--http"))
                self._runner.expect_browsers()
            if ports.wyoming is not None:
                self.wyoming = stack.enter_context(listen(address, ports.wyoming, "--wyoming"))
            started: Future[Callable[[], object]] = Future()
            thread = threading.Thread(
                target=lambda: asyncio.run(self._serve(started)), name="ports", daemon=True
            )
            thread.start()
            stop = started.result()
            stack.callback(thread.join)
            stack.callback(stop)
            self._open = stack.pop_all()
        if self.http:
            log.info("Console: %s/", url("https" if self._certificate else "http", self.http))
        if self._certificate and self._certificate.expiry:
            # The speaker must not lose its alarms for the console's sake.
            log.error("%s", self._certificate.expiry)
        if self.wyoming:
            log.info("Wyoming: %s", url("tcp", self.wyoming))
        return self

    def __exit__(self, *error: object) -> None:
        self._open.close()

    def reload(self, settings: Settings, speech: SharedSpeech | None = None) -> None:
        """A new token and hosts hold at once, and a certificate and peers from the next connection on."""
        self._speech = speech or self._speech.reloaded(settings)
        self._recordings.reload(self._speech)
        if _places(settings.server) != _places(self._settings):
            log.warning("The server's host and ports change only with a restart.")
        server, faults = settings.server.model_copy(update=_places(self._settings)), []
        # One after the other, so that a faulty certificate does not keep an old token alive.
        for adopt, kept in (self._adopt_access, "settings"), (self._adopt_certificate, "certificate"):
            try:
                adopt(server)
            except AssistantError as error:
                log.error("%s The server keeps its earlier %s.", error, kept)
                faults.append(str(error))
        self._faults = faults
        self._reloaded()

    def _adopt_access(self, settings: ServerSettings) -> None:
        self._access = Access(settings)

    def _adopt_certificate(self, settings: ServerSettings) -> None:
        if (certificate := Certificate.of(settings)) and certificate.expiry:
            raise AssistantError(certificate.expiry)
        self._certificate = certificate

    def _fault(self) -> str | None:
        return self._reload_fault() or "\n".join(self._faults) or None

    def _secured(self, protocol: Callable[[], asyncio.Protocol]) -> asyncio.Protocol:
        certificate = self._certificate
        return MaybeEncrypted(protocol, certificate.context) if certificate else protocol()

    async def _serve(self, started: "Future[Callable[[], object]]") -> None:
        events, stopping = asyncio.get_running_loop(), asyncio.Event()
        async with AsyncExitStack() as stack:
            try:
                await self._start(stack)
            except Exception as error:
                started.set_exception(error)
                return
            started.set_result(lambda: events.call_soon_threadsafe(stopping.set))
            await stopping.wait()

    async def _start(self, stack: AsyncExitStack) -> None:
        conversations = stack.enter_context(closing(Conversations(self._runner)))
        if self.http:
            from assistant.server.http.api import Api
            from assistant.server.http.history import History
            from assistant.server.http.sound.browsers import Browsers
            from assistant.server.http.website import Guard, website

            history = stack.enter_context(closing(History(self._runner)))
            api = Api(conversations, self._recordings, history, self._fault)
            guard = Guard(lambda: self._access, lambda: self._certificate is not None)
            browsers = Browsers(conversations, self._speech)

            def reloaded() -> None:
                guard.recheck()
                browsers.reload(self._speech)

            self._reloaded = partial(asyncio.get_running_loop().call_soon_threadsafe, reloaded)
            protocol = await stack.enter_async_context(
                website([*api.operations, *browsers.operations], guard)
            )
            await stack.enter_async_context(Gate(partial(self._secured, protocol)).open(self.http))
        if self.wyoming:
            from assistant.server.wyoming.services import WyomingServices

            gate = Gate(
                WyomingServices(conversations, self._recordings).protocol,
                lambda peer: self._access.admits(peer),
            )
            await stack.enter_async_context(gate.open(self.wyoming))


def _places(settings: ServerSettings) -> dict[str, object]:
    return settings.model_dump(include={"host", "http", "wyoming"})
