"""The operations of the HTTP API."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from aiohttp import web

from assistant.audio.files import BadAudioFile, read_microphones
from assistant.audio.samples import LISTENING_RATE, NOTHING, Samples
from assistant.dialogue import events
from assistant.dialogue.events import Announce, Hangup, TurnResult, UserUtterance, Withdraw
from assistant.errors import did_you_mean
from assistant.server import limits
from assistant.server.conversations import Conversations, Turns
from assistant.server.http.bodies import (
    Apps,
    AskBody,
    AskResult,
    ConversationBody,
    ConversationState,
    EmptyBody,
    HistoryBody,
    RecentTurns,
    Record,
    SayBody,
    SignalBody,
    TextBody,
)
from assistant.server.http.history import History, is_stale
from assistant.server.http.openapi import EVENTS, Operation
from assistant.server.http.outline import outlines
from assistant.server.limits import Refused, StaleButton
from assistant.server.recordings import Recordings

Json = dict[str, Any]
_HEARTBEAT_SECONDS = 15
_NO_EVENT = ":\n\n"


class Api:
    """Each operation is a method, whose docstring is its OpenAPI description."""

    def __init__(
        self,
        conversations: Conversations,
        recordings: Recordings,
        history: History,
        fault: Callable[[], str | None],
    ) -> None:
        self._history, self._fault = history, fault
        self._conversations, self._recordings = conversations, recordings
        self._runner = conversations.runner
        self._compiled, self._reloads = self._runner.compiled, 0
        self._asking: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self.operations = [
            Operation("POST", self.text, TextBody, Record),
            Operation("POST", self.audio, ConversationBody, Record, upload=True),
            Operation("POST", self.say, SayBody, Record),
            Operation("POST", self.ask, AskBody, AskResult),
            Operation("POST", self.signal, SignalBody, Record),
            Operation("POST", self.stop, ConversationBody, EmptyBody),
            Operation("POST", self.hangup, ConversationBody, EmptyBody),
            Operation("GET", self.state, ConversationBody, ConversationState),
            Operation("GET", self.history, HistoryBody, RecentTurns),
            Operation("GET", self.apps, ConversationBody, Apps),
            Operation("GET", self.turns, EmptyBody, Record, stream="events"),
        ]

    async def text(self, given: TextBody) -> Json:
        """Handle text as if it were heard.

        With `offer` it is the press of a button, which is refused with 409 once the dialogue has moved on.
        """
        offer = None if given.offer is None else self._history.offer_number(given.offer)
        if mixer := self._conversations.mixers.get(given.conversation):
            mixer.stop("speech")  # whoever types or clicks in a browser has read the reply
        turn = await self._conversations.turn(
            UserUtterance(given.text, offer=offer, conversation=given.conversation)
        )
        if is_stale(turn):
            raise StaleButton
        return self._history.record(turn)

    async def audio(self, given: ConversationBody, file: bytes) -> Json:
        """Hear one utterance in a WAV, FLAC, Ogg or MP3 file, and handle it."""
        samples = await asyncio.to_thread(_decoded, file)
        heard = await self._recordings.hear(samples, self._runner.active_grammar(given.conversation))
        return self._history.record(
            await self._conversations.turn(replace(heard, conversation=given.conversation))
        )

    async def say(self, given: SayBody) -> Json:
        """Say something aloud."""
        event = Announce(given.text, given.lang, conversation=given.conversation)
        return self._history.record(await self._conversations.turn(event))

    async def ask(self, given: AskBody) -> AskResult:
        """Ask a question aloud, and wait for the answer.

        The questions of one conversation are asked one after another.
        """
        answers = given.answers if isinstance(given.answers, str) else tuple(given.answers)
        event = Announce(given.text, given.lang, answers, conversation=given.conversation)
        try:
            async with (
                asyncio.timeout(given.wait),
                self._asking.setdefault(given.conversation, asyncio.Lock()),
            ):
                turn = await self._answered(event)
        except TimeoutError:
            return AskResult(outcome="unanswered", answer=None)
        if turn.app is None and "answer" in turn.beliefs:
            return AskResult(outcome="answered", answer=turn.beliefs["answer"])
        return AskResult(outcome="cancelled", answer=None)

    async def _answered(self, event: Announce) -> TurnResult:
        with self._conversations.following() as turns:
            try:
                return await turns.end_of(await self._conversations.turn(event))
            except asyncio.CancelledError:
                self._runner.post(Withdraw(conversation=event.conversation))
                raise

    async def signal(self, given: SignalBody) -> Json:
        """Raise a signal.

        The outcome is `silent` if no active plan takes it.
        """
        apps = self._runner.compiled.apps
        if given.app is not None and given.app not in apps:
            raise Refused(f"unknown app '{given.app}'{did_you_mean(given.app, apps)}")
        event = events.Signal(given.name, given.beliefs, given.app, conversation=given.conversation)
        with self._conversations.following() as turns:
            turn = await self._conversations.turn(event)
            with suppress(TimeoutError):
                turn = await asyncio.wait_for(turns.end_of(turn), given.wait)
        return self._history.record(turn)

    async def stop(self, given: ConversationBody) -> EmptyBody:
        """Stop what is ringing or being said in a conversation's room."""
        self._runner.post(events.StopRinging(conversation=given.conversation))
        await self._conversations.describe(given.conversation)  # it is behind the event in the queue
        # Only now, or a ring that is cut off in its first moment would count as unheard and come again.
        if mixer := self._conversations.mixer_of(given.conversation):
            mixer.stop("speech", "alarm")
        return EmptyBody()

    async def hangup(self, given: ConversationBody) -> EmptyBody:
        """End a conversation: its question, beliefs, contexts, session and turns are forgotten."""
        self._conversations.hang_up(given.conversation)
        self._history.clear(given.conversation)
        return EmptyBody()

    async def state(self, given: ConversationBody) -> Json:
        """Read what a conversation holds now."""
        described = await self._conversations.describe(given.conversation)
        return described | {
            "offer": self._history.offer_name(described["offer"]),
            "conversations": self._conversations.names,
            "revision": self._revision(),
        }

    async def history(self, given: HistoryBody) -> Json:
        """Read a conversation's recent turns, and its state.

        The turns are kept in memory only, until a restart, a hangup or an erasing of stored data.
        """
        state = await self.state(given)
        recent = self._history.recent(given.conversation, given.run, given.after)
        rooms = map(
            self._runner.rooms.__getitem__, [given.conversation, *recent["conversations"], *state["ringing"]]
        )
        names = {room.id: room.name for room in rooms if room.name}
        return recent | {"state": state, "names": names, "fault": self._fault(), "longest_text": limits.TEXT}

    async def apps(self, given: ConversationBody) -> Apps:
        """List the apps with their plans, charts and flows.

        The examples are in the conversation's language.
        """
        revision, language = self._revision(), self._runner.active_grammar(given.conversation).language
        return Apps(revision=revision, apps=await asyncio.to_thread(outlines, self._compiled, language))

    async def turns(self, given: EmptyBody, request: web.Request) -> web.StreamResponse:
        """Follow the turns of all conversations.

        Each server-sent event holds one record. The stream ends for a reader that falls far behind.
        """
        response = web.StreamResponse(headers={"Content-Type": EVENTS, "X-Accel-Buffering": "no"})
        with self._conversations.following() as turns, suppress(OSError):
            await response.prepare(request)
            while event := await self._next_event(turns):
                async with asyncio.timeout(limits.IDLE_SECONDS):
                    await response.write(event.encode())
        return response

    async def _next_event(self, turns: Turns) -> str | None:
        try:
            turn = await asyncio.wait_for(turns.next(), _HEARTBEAT_SECONDS)
        except TimeoutError:
            return _NO_EVENT
        if turn is None:
            return None
        if isinstance(turn.cause, Hangup) or is_stale(turn):
            return _NO_EVENT
        return f"data: {json.dumps(self._history.record(turn))}\n\n"

    def _revision(self) -> int:
        if self._compiled is not self._runner.compiled:
            self._compiled, self._reloads = self._runner.compiled, self._reloads + 1
        return self._reloads


def _decoded(file: bytes) -> Samples:
    """A small file can hold hours of silence, so the length is checked while it is decoded."""
    blocks, length = [], 0
    try:
        for block in read_microphones(Path("the audio"), content=file):
            blocks.append(block)
            length += len(block)
            limits.check_length(length / LISTENING_RATE)
    except BadAudioFile as error:
        raise Refused(str(error)) from None
    return np.concatenate(blocks or [NOTHING])
