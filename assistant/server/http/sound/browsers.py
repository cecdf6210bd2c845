"""The operations that make a browser a room."""

import asyncio
from contextlib import suppress

from aiohttp import web

from assistant.dialogue.events import LOCAL
from assistant.runtime.settings import RoomSettings
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.server import limits
from assistant.server.conversations import Conversations
from assistant.server.http.bodies import EmptyBody, Household, RoomBody, RoomOutline, SoundBody, SoundNews
from assistant.server.http.openapi import Operation
from assistant.server.http.sound.card import HEADER, block_size
from assistant.server.http.sound.link import PageLink, send
from assistant.server.limits import Refused, Unavailable

PROTOCOL = "sound"
_CLOSING_SECONDS = 1


class Browsers:
    """Belongs to the servers' thread. As in `Api`, an operation's docstring is its OpenAPI description."""

    def __init__(self, conversations: Conversations, speech: SharedSpeech) -> None:
        self._conversations, self._runner, self._speech = conversations, conversations.runner, speech
        self._links: dict[str, PageLink] = {}
        self.operations = [
            Operation("GET", self.rooms, EmptyBody, Household),
            Operation("POST", self.room, RoomBody, RoomOutline),
            Operation("GET", self.sound, SoundBody, SoundNews, stream="socket"),
        ]

    def reload(self, speech: SharedSpeech) -> None:
        self._speech = speech
        for link in self._links.values():
            link.session.reload(speech)

    async def rooms(self, given: EmptyBody) -> Household:
        """List the rooms that can be heard now, and what a room may choose from."""
        runner, wake = self._runner, self._speech.settings.wake
        return Household(
            rooms=[
                RoomOutline(**room.data()) for room in runner.rooms.all() if room.id != LOCAL or runner.mixer
            ],
            languages=runner.compiled.languages,
            areas=sorted(area.name for area in runner.rooms.home().house.areas.values() if not area.rooms),
            wake=wake.phrase if wake.enabled else None,
        )

    async def room(self, given: RoomBody) -> RoomOutline:
        """Give a conversation a name, a language and an area, until a restart.

        The settings' `rooms` go before these. A change of language ends the dialogue that is under way.
        """
        runner, name = self._runner, self._own(given.conversation)
        before, described = runner.rooms[name], runner.rooms.described
        spoken = runner.active_grammar(name).language
        described.pop(name, None)
        if given.name or given.language or given.area:
            described[name] = RoomSettings.model_construct(**given.model_dump(exclude={"conversation"}))
            for oldest in list(described)[: -limits.CONVERSATIONS]:
                del described[oldest]
        if (room := runner.rooms[name]).language != before.language:
            wanted = runner.compiled.language_for(room.language or runner.settings.language)
            if wanted != spoken:
                self._conversations.hang_up(name)
            if link := self._links.get(name):
                link.session.reload(self._speech)
        return RoomOutline(**room.data())

    async def sound(self, given: SoundBody, request: web.Request) -> web.WebSocketResponse:
        """Be a conversation's microphone and speaker, over a WebSocket.

        A block is `128 * ceil(rate / 4000)` samples, mono, of 16 bits. All numbers are little-endian.

        The server sends blocks to play as binary messages, at most 8 ahead, and news as text. The client
        sends one binary message for each block's time in which it played a block or its microphone was on,
        and one more when the microphone goes off. That holds its clock in seconds as a double, 16 bits of
        flags (1: it played a block, 2: the button to talk is held), and the microphone's block if it is on.

        A browser cannot set `Authorization`, so it offers the subprotocols `sound` and `bearer.HEX`, with
        the token in hexadecimal. A new socket for a conversation replaces the one before.
        """
        socket = web.WebSocketResponse(
            protocols=[PROTOCOL],
            compress=False,
            heartbeat=limits.PING_SECONDS,
            max_msg_size=HEADER.size + 2 * block_size(given.rate) + 1,
        )
        offered = request.headers.get("Sec-WebSocket-Protocol", PROTOCOL).split(",")
        # aiohttp would log an offer that it cannot meet, with the token in it.
        if PROTOCOL not in map(str.strip, offered) or not socket.can_prepare(request):
            raise Refused(f"this address takes only a WebSocket, with the subprotocol '{PROTOCOL}'")
        self._own(given.conversation)
        await socket.prepare(request)
        with suppress(OSError):
            try:
                await self._serve(given, socket)
            except Refused as error:  # a script is told nothing of a handshake that fails
                async with asyncio.timeout(_CLOSING_SECONDS):
                    await send(socket, SoundNews(error=str(error)))
            async with asyncio.timeout(_CLOSING_SECONDS):
                await socket.close()
        if request.transport:
            request.transport.abort()
        return socket

    async def _serve(self, given: SoundBody, socket: web.WebSocketResponse) -> None:
        name, mixers = given.conversation, self._conversations.mixers
        if earlier := self._links.get(name):
            earlier.end("another page has taken this room's sound")
        elif len(self._links) >= limits.BROWSERS:
            raise Unavailable(f"{limits.BROWSERS} browsers have their sound on already")
        link = self._links[name] = PageLink(self._runner, self._speech, given, self._may_listen)
        mixers[name] = link.card.mixer
        try:
            await link.serve(socket)
        finally:
            if self._links.get(name) is link:
                del self._links[name], mixers[name]

    def _may_listen(self) -> None:
        if sum(link.listening for link in self._links.values()) >= limits.LISTENING_BROWSERS:
            raise Unavailable(f"{limits.LISTENING_BROWSERS} browsers are listening already.")

    def _own(self, conversation: str) -> str:
        if (kind := self._runner.rooms[conversation].kind) not in (None, "browser"):
            raise Refused(f"that conversation is a {kind}'s; choose another name")
        return conversation
