"""A running server on loopback, and clients that call it as Home Assistant and automations do."""

import asyncio
import io
import json
import re
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path

import numpy as np
import soundfile
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.client import AsyncTcpClient

from assistant.runtime.clock import Clock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import ServerSettings, Settings
from assistant.runtime.voice.shared_speech import SharedSpeech
from assistant.server.ports import Server
from tests.room import speech, voices
from tests.running import ASSISTANT, Running

CAFE = Path(__file__).parent / "apps" / "cafe"
FLIGHTS = Path(__file__).parents[2] / "examples" / "flight_booking"
LOOPBACK = "127.0.0.1"
WAV = {"Content-Type": "audio/wav"}


@contextmanager
def served(state, *, apps=(CAFE,), recognisers=None, **given):
    """`given` holds settings, and those of the server."""
    server = {name: given.pop(name) for name in given.keys() & ServerSettings.model_fields}
    ports = ServerSettings(**{"http": 0, "wyoming": 0, **server})
    settings = Settings(**{"apps": apps, "state": state, "meaning": False, "server": ports, **given})
    shared = recognisers and SharedSpeech(settings, recognisers, voices())
    with DialogueRunner(settings, Clock()) as runner, Server(runner, settings, shared) as running:
        runner.start()
        yield Client(
            running.http.getsockname()[1], running.wyoming.getsockname()[1], runner, running, settings
        )


@contextmanager
def started(command, app, state, *options, environment=None):
    (settings := state / "settings.yaml").write_text(
        "{meaning: false, listening: {max_age: 60, timeout: 60}}"
    )
    common = ["--http", "0", "--wyoming", "0", "--app", app, "--state", state, "--config", settings]
    with Running([*ASSISTANT, command, *common, *options], environment) as assistant:
        lines = map(assistant.await_log, ("Console", "Wyoming"))
        yield assistant, Client(*(int(re.search(r"127\.0\.0\.1:(\d+)", line)[1]) for line in lines))


def spoken(text):
    """With the silence that a satellite sends before and after."""
    return speech(0.5, text, 0.75)


def encoded(samples, kind="WAV"):
    soundfile.write(file := io.BytesIO(), samples, 16000, format=kind)
    return file.getvalue()


def pcm(samples, width=2, channels=1):
    whole = (np.repeat(samples, channels).clip(-1, 0.999).astype(np.float64) * 2**31).astype("<i4")
    kept = whole.view(np.uint8).reshape(-1, 4)[:, -width:]
    return (kept ^ 0x80 if width == 1 else kept).tobytes()


def audio_events(data, rate=16000, width=2, channels=1, chunk=2048):
    chunks = (AudioChunk(rate, width, channels, data[at : at + chunk]) for at in range(0, len(data), chunk))
    return [AudioStart(rate, width, channels), *chunks, AudioStop()]


class Client:
    def __init__(self, http, wyoming, runner=None, server=None, settings=None):
        self.http, self.wyoming = http, wyoming
        self.runner, self.server, self.settings = runner, server, settings
        self.url = f"http://{LOOPBACK}:{http}/"

    @contextmanager
    def open(self, method, path, body=None, headers=None):
        if isinstance(body, dict):
            body, headers = json.dumps(body), {"Content-Type": "application/json", **(headers or {})}
        with closing(HTTPConnection(LOOPBACK, self.http, timeout=90)) as connection:
            connection.request(method, path, body, headers or {})
            with connection.getresponse() as response:
                yield response

    def request(self, method, path, body=None, headers=None):
        with self.open(method, path, body, headers) as response:
            return response.status, json.load(response)

    def post(self, operation, **body):
        status, answer = self.request("POST", f"/api/{operation}", body)
        assert status == 200, answer
        return answer

    def get(self, operation):
        status, answer = self.request("GET", f"/api/{operation}")
        assert status == 200, answer
        return answer

    @contextmanager
    def turns(self):
        with self.open("GET", "/api/turns") as response:
            yield (json.loads(line[6:]) for line in response if line.startswith(b"data: "))

    def connect(self, port, source=LOOPBACK):
        return socket.create_connection((LOOPBACK, port), source_address=(source, 0))

    def exchange(self, *events):
        """One connection and one reply."""

        async def talk():
            async with AsyncTcpClient(LOOPBACK, self.wyoming) as client:
                for event in events:
                    await client.write_event(event.event())
                return await client.read_event()

        return asyncio.run(asyncio.wait_for(talk(), 90))

    def handle(self, text, conversation="one", language="en"):
        return self.exchange(Transcript(text, {"conversation_id": conversation}, language))

    def transcribe(self, samples):
        event = self.exchange(Transcribe(language="en"), *audio_events(pcm(samples)))
        assert event.type == "transcript", event
        return event.data["text"]
