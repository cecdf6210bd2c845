"""One page's WebSocket: its messages both ways, and the limits on their pace."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import closing, suppress

from aiohttp import WSMsgType, web

from assistant.audio.streams import Captured
from assistant.errors import AssistantError
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.server import limits
from assistant.server.http.bodies import SoundBody, SoundNews
from assistant.server.http.sound.card import PageBlock, PageCard
from assistant.server.http.sound.session import BrowserSession
from assistant.server.limits import Refused, TooSlow

_NEWS_SECONDS = 5
"""A script cannot see pings, so it is sent empty news at least this often."""
_CLOCK_DRIFT = 0.01


class Pace:
    """Compares a page's sound with the server's clock."""

    def __init__(self) -> None:
        self._credit, self._at = float(limits.BURST_SECONDS), time.monotonic()
        self._least_delay = math.inf

    def lateness(self, stamp: float, seconds: float) -> float:
        """For how much longer than usual a block of this length was on its way."""
        now = time.monotonic()
        passed, self._at = now - self._at, now
        self._credit = min(self._credit + passed * (1 + _CLOCK_DRIFT), limits.BURST_SECONDS) - seconds
        if self._credit < 0:
            raise Refused("sound arrived faster than real time")
        self._least_delay = min(self._least_delay + passed * _CLOCK_DRIFT, now - stamp)
        return now - stamp - self._least_delay

    def excuse(self, seconds: float) -> None:
        """The server has kept the page's blocks waiting."""
        self._least_delay += seconds


class PageLink:
    """Belongs to the servers' thread. `may_listen` raises AssistantError if too many browsers do."""

    def __init__(
        self, runner: DialogueRunner, speech: SharedSpeech, given: SoundBody, may_listen: Callable[[], None]
    ) -> None:
        self.listening = False
        self._runner, self._may_listen = runner, may_listen
        self._events = asyncio.get_running_loop()
        self._outbox: asyncio.Queue[bytes | SoundNews] = asyncio.Queue()
        cancel = speech.settings.audio.echo_cancellation
        self.card = PageCard(given.rate, self._post, echo_cancellation=cancel)
        self.session = BrowserSession(
            runner,
            speech,
            given.conversation,
            self.card,
            show=lambda status: self._post(SoundNews.model_validate({"status": status})),
            failed=lambda: self.end("the assistant's sound failed; its log says why"),
        )
        self._pace = Pace()
        self._turned_away = self._late = False
        self._stalled = 0.0
        """Seconds in which the page had sound to play, and played none."""

    def end(self, reason: str) -> None:
        self._post(SoundNews(error=reason))

    async def serve(self, socket: web.WebSocketResponse) -> None:
        """Until either side ends it. Raises Refused for a page at fault."""
        tasks = [asyncio.create_task(each(socket)) for each in (self._read, self._write)]
        with closing(self.session):
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
        for task in done:
            task.result()

    def _post(self, message: bytes | SoundNews) -> None:
        with suppress(RuntimeError):  # the servers have stopped
            self._events.call_soon_threadsafe(self._outbox.put_nowait, message)

    async def _write(self, socket: web.WebSocketResponse) -> None:
        message: bytes | SoundNews = SoundNews(status="idle")
        while True:
            async with asyncio.timeout(limits.STALLED_SECONDS):
                await send(socket, message)
            if isinstance(message, SoundNews) and message.error:
                return
            message = SoundNews()
            with suppress(TimeoutError):
                async with asyncio.timeout(_NEWS_SECONDS):
                    message = await self._outbox.get()

    async def _read(self, socket: web.WebSocketResponse) -> None:
        while True:
            try:
                message = await socket.receive(1)
            except TimeoutError:
                self._count_stall(1)
                continue
            if message.type is WSMsgType.TEXT:
                raise Refused("only binary blocks are taken")
            if message.type is not WSMsgType.BINARY:
                return
            await self._take(PageBlock.read(message.data, self.card.size))
            await asyncio.sleep(0)  # a burst of blocks must not keep other clients waiting

    async def _take(self, block: PageBlock) -> None:
        seconds = self.card.size / self.card.mixer.rate
        lateness = self._pace.lateness(block.stamp, seconds)
        self._count_stall(None if block.played else seconds)
        if captured := self.card.take(block):
            await self._hear(captured, late=lateness > self._runner.settings.listening.max_age)
        else:
            self._turned_away = self._late = False
            self._switch_off()

    async def _hear(self, captured: Captured, *, late: bool) -> None:
        if self._turned_away:
            return
        try:
            if not self.listening:
                self._may_listen()
                self.listening = True
            if not self.session.ready:
                self.session.ready, began = True, time.monotonic()  # first, as a reload may come meanwhile
                self.session.listen(await asyncio.to_thread(self.session.load))
                self._pace.excuse(time.monotonic() - began)
        except AssistantError as error:
            self._turned_away, self.session.ready = True, False
            self._switch_off()
            self._post(SoundNews(deaf=str(error)))
            return
        late |= self._late and captured.held  # the rest of a request may mean something else on its own
        if not late:
            self.session.hear(captured)
        elif not self._late:
            self.session.break_off()
        self._late = late

    def _switch_off(self) -> None:
        if self.listening:
            self.listening = False
            self.session.switch_off()

    def _count_stall(self, seconds: float | None) -> None:
        """It is counted in what the page has had its chance to report, so a busy server does not blame it."""
        self._stalled = self._stalled + seconds if seconds and self.card.unplayed else 0
        if self._stalled >= limits.STALLED_SECONDS:
            raise TooSlow("the page does not play what it is sent")


async def send(socket: web.WebSocketResponse, message: bytes | SoundNews) -> None:
    if isinstance(message, bytes):
        await socket.send_bytes(message)
    else:
        await socket.send_str(message.model_dump_json(exclude_defaults=True))
