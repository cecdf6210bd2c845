"""Wyoming's speech-to-text and handle services, on one port."""

import asyncio
from collections.abc import Collection
from contextlib import ExitStack, suppress
from dataclasses import replace
from importlib.metadata import version
from typing import Any
from uuid import uuid4

import numpy as np
from pydantic import BaseModel, Field, ValidationError
from wyoming.asr import Transcript
from wyoming.error import Error
from wyoming.event import Event, Eventable, async_write_event
from wyoming.handle import Handled, NotHandled
from wyoming.info import AsrModel, AsrProgram, Attribution, HandleModel, HandleProgram, Info
from wyoming.ping import Pong

from assistant.dialogue.events import UserUtterance
from assistant.language.codes import base_language
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.settings import NAME
from assistant.server import limits
from assistant.server.conversations import SATELLITES, Conversations
from assistant.server.limits import Refused
from assistant.server.pcm import Format, PcmStream
from assistant.server.recordings import Recording, Recordings
from assistant.server.wyoming.framing import read_event
from assistant.server.wyoming.transcripts import KeptUtterance, Transcripts, for_any, wording

_LINGER_SECONDS = 2
_LONGEST_ENTITY_ID = 255


class _Context(BaseModel, extra="allow"):
    conversation_id: str | None = Field(default=None, max_length=limits.NAME // 2)
    device_id: str | None = Field(default=None, max_length=limits.NAME)
    satellite_id: str | None = Field(default=None, max_length=_LONGEST_ENTITY_ID)


class _Request(BaseModel):
    language: str | None = Field(default=None, max_length=limits.NAME)
    context: _Context | None = None


class _Words(_Request):
    text: str = Field(max_length=limits.TEXT)


def info(languages: Collection[str], heard: Collection[str]) -> Info:
    about: dict[str, Any] = {
        "name": NAME,
        "attribution": Attribution(NAME, ""),
        "installed": True,
        "description": "An offline voice assistant",
        "version": version(NAME),
    }
    return Info(
        asr=[AsrProgram(**about, models=[AsrModel(**about, languages=sorted(heard))])],
        handle=[
            HandleProgram(
                **about,
                models=[HandleModel(**about, languages=sorted(languages))],
                supports_home_control=True,
            )
        ],
    )


class WyomingServices:
    def __init__(self, conversations: Conversations, recordings: Recordings) -> None:
        self._shared = conversations, recordings, Transcripts()
        self._tasks: set[asyncio.Task[None]] = set()

    def protocol(self) -> asyncio.Protocol:
        return asyncio.StreamReaderProtocol(asyncio.StreamReader(limits.JSON_BYTES), self._connected)

    def _connected(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection = WyomingConnection(writer.get_extra_info("peername")[0], *self._shared)
        self._tasks.add(task := asyncio.create_task(connection.serve(reader, writer)))
        task.add_done_callback(self._tasks.discard)


class WyomingConnection:
    """One client. Home Assistant connects anew for every request, so little is kept here."""

    def __init__(
        self, peer: str, conversations: Conversations, recordings: Recordings, transcripts: Transcripts
    ) -> None:
        self._peer = peer
        self._conversations, self._recordings, self._transcripts = conversations, recordings, transcripts
        self._runner = conversations.runner
        self._prefix = f"wyoming/{peer}/"
        self._own_id = uuid4().hex[:12]
        self._request = _Request()
        self._audio: tuple[PcmStream, Recording] | None = None
        self._open = ExitStack()

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            with self._open:
                while True:
                    async with asyncio.timeout(limits.IDLE_SECONDS):
                        event = await read_event(reader)
                    if reply := await self._answer(event):
                        async with asyncio.timeout(limits.IDLE_SECONDS):
                            await async_write_event(reply.event(), writer)
        except (EOFError, OSError):
            pass
        except ValidationError as error:
            await _refuse(Refused.of(error), reader, writer)
        except Refused as error:
            await _refuse(error, reader, writer)
        finally:
            writer.close()

    async def _answer(self, event: Event) -> Eventable | None:
        """Events of other kinds are dropped, as the protocol asks."""
        match event.type:
            case "describe":
                languages = self._runner.compiled.languages
                return info(languages, [each for each in languages if self._recordings.can_hear(each)])
            case "ping":
                return Pong(event.data.get("text"))
            case "transcribe":
                self._forget_audio()
                self._request = _Request.model_validate(event.data)
            case "audio-start":
                self._start(Format.model_validate(event.data))
            case "audio-chunk":
                form = Format.model_validate(event.data)
                stream, recording = self._audio or self._start(form)
                if form != stream.format:
                    raise Refused("the audio's rate, width or channels changed in the middle")
                recording.add(stream.convert(event.payload or b""))
            case "audio-stop":
                return await self._transcribe()
            case "transcript":
                return await self._handle(_Words.model_validate(event.data))
        return None

    def _language(self, request: _Request) -> str | None:
        known = self._runner.compiled.languages
        if request.language and not {request.language, base_language(request.language)} & set(known):
            raise Refused(f"no app speaks '{request.language}'; there is {', '.join(sorted(known))}")
        return request.language

    def _conversation(self, context: _Context) -> str | None:
        """A satellite is a room, with one conversation. Home Assistant's own IDs for it come and go."""
        if context.satellite_id and context.satellite_id.startswith(SATELLITES):
            return context.satellite_id
        satellite = self._runner.rooms.satellite_on(context.device_id)
        return satellite or (context.conversation_id and self._prefix + context.conversation_id)

    def _steering(self) -> ActiveGrammar:
        language = self._language(self._request)
        if named := self._request.context and self._conversation(self._request.context):
            return self._runner.active_grammar(named, language)
        names = [name for name in self._conversations.names if name.startswith((self._prefix, SATELLITES))]
        others = [self._runner.active_grammar(name) for name in names]
        # The latest conversation is the likeliest to go on unasked, by its contexts or its cards.
        likely = [each for age, each in enumerate(others) if each.question or not age]
        return for_any(self._runner.active_grammar(self._prefix, language), likely)

    def _start(self, form: Format) -> tuple[PcmStream, Recording]:
        self._forget_audio()
        self._audio = PcmStream(form), self._open.enter_context(self._recordings.open(self._steering()))
        return self._audio

    def _forget_audio(self) -> None:
        self._open.close()
        self._audio = None

    async def _transcribe(self) -> Transcript:
        if self._audio is None:
            return Transcript("")
        stream, recording = self._audio
        recording.add(stream.finish())
        heard = await recording.finish()
        self._forget_audio()
        if heard.text:
            self._transcripts.keep(
                self._peer, KeptUtterance(heard, recording.active_grammar, recording.blocks)
            )
        context = self._request.context and self._request.context.model_dump(exclude_none=True)
        return Transcript(wording(heard), context or None, recording.active_grammar.language)

    async def _handle(self, words: _Words) -> Handled | NotHandled:
        context = words.context or _Context()
        context.conversation_id = context.conversation_id or self._own_id
        name, language = self._conversation(context) or self._prefix, self._language(words)
        heard = UserUtterance(words.text)
        if kept := self._transcripts.claim(self._peer, words.text):
            heard = kept.heard
            if not kept.suits(own := self._runner.active_grammar(name, language)):
                heard = await self._recordings.hear(np.concatenate(kept.blocks), own)
        turn = await self._conversations.turn(
            replace(heard, conversation=name, language=language, satellite=context.device_id)
        )
        if turn.outcome == "asked":
            self._conversations.await_answer(name)
        text = " ".join(speech.text for speech in turn.say)
        if turn.outcome in ("not_understood", "failed"):
            return NotHandled(text, context.model_dump(exclude_unset=True))
        return Handled(
            text, context.model_dump(exclude_unset=True), continue_conversation=turn.outcome == "asked"
        )


async def _refuse(error: Refused, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        async with asyncio.timeout(_LINGER_SECONDS):
            await async_write_event(Error(str(error), error.code).event(), writer)
            writer.write_eof()
            # Closing on unread bytes resets the connection, and the client would never see the reason.
            while await reader.read(limits.JSON_BYTES):
                pass
