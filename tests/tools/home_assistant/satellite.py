"""Two Wyoming peers for the real Home Assistant, on loopback: a satellite, and the voice that it plays."""

import asyncio
import socket
import threading
from contextlib import suppress

from wyoming.audio import AudioChunk
from wyoming.event import async_read_event, async_write_event
from wyoming.info import Attribution, Info, Satellite, TtsProgram, TtsVoice
from wyoming.ping import Pong
from wyoming.pipeline import PipelineStage, RunPipeline
from wyoming.snd import Played

from tests.server.clients import audio_events, pcm

RATE = 16_000
ABOUT = {"attribution": Attribution("", ""), "installed": True, "description": None, "version": None}


class Peer:
    def __init__(self, info):
        self._info, self._writers = info, set()
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=self._loop.run_forever, daemon=True).start()
        listener = socket.create_server(("127.0.0.1", 0))
        self.address = {"host": "127.0.0.1", "port": listener.getsockname()[1]}
        self._server = self._run(asyncio.start_server(self._serve, sock=listener))

    def close(self):
        for each in (self._server, *self._writers):
            self._loop.call_soon_threadsafe(each.close)

    def _run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(60)

    async def _serve(self, reader, writer):
        self._writers.add(writer)
        with suppress(OSError, EOFError):
            while event := await async_read_event(reader):
                known = {"describe": [self._info], "ping": [Pong(event.data.get("text"))]}
                await self._send(known.get(event.type) or self._answer(event, writer) or [], writer)
        self._writers.discard(writer)
        writer.close()

    async def _send(self, events, writer, after=0):
        await asyncio.sleep(after)
        for event in events:
            await async_write_event(event.event(), writer)


class Voice(Peer):
    """While it is `broken` it hangs up without a sound."""

    def __init__(self, voices):
        self._voices, self.texts, self.broken = voices, [], False
        voice = TtsVoice("plain", **ABOUT, languages=["en"])
        super().__init__(Info(tts=[TtsProgram("voice", **ABOUT, voices=[voice])]))

    def _answer(self, event, writer):
        if event.type != "synthesize":
            return None
        if self.broken:
            return writer.close()
        self.texts.append(event.data["text"])
        return audio_events(pcm(self._voices.whole(event.data["text"], "en", RATE)))


class VoiceSatellite(Peer):
    """It takes as long to play a sound as the sound lasts. `played` has the seconds of each."""

    def __init__(self, name):
        self.played, self.connection, self._seconds = [], None, 0
        super().__init__(Info(satellite=Satellite(name, **ABOUT, area="Kitchen")))

    def hear(self, samples):
        """As after its own wake word."""
        run = RunPipeline(start_stage=PipelineStage.ASR, end_stage=PipelineStage.TTS)
        self._run(self._send([run, *audio_events(pcm(samples))[1:]], self.connection))

    def _answer(self, event, writer):
        if event.type == "run-satellite":
            self.connection = writer
        elif event.type == "audio-chunk":
            self._seconds += AudioChunk.from_event(event).seconds
        elif event.type == "audio-stop":
            self.played.append(self._seconds)
            self._playing = asyncio.create_task(self._send([Played()], writer, after=self._seconds))
            self._seconds = 0
