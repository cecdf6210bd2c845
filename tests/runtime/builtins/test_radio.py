"""Radio stations, from a server on loopback."""

import threading
import time
from contextlib import suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO

import av
import numpy as np
import pytest

from assistant.audio.mixer import Mixer
from assistant.runtime.builtins import radio
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from tests.runtime.builtins.test_media import RATE, pitch, say


@cache
def encoded(container, codec, tone):
    wave = 0.5 * np.sin(2 * np.pi * tone * np.arange(4 * 48_000) / 48_000, dtype=np.float32)
    frame = av.AudioFrame.from_ndarray(wave[None].astype(np.float32), "fltp", "mono")
    frame.sample_rate, frame.pts = 48_000, 0
    with av.open(file := BytesIO(), "w", container) as output:
        stream = output.add_stream(codec, 48_000, layout="mono")
        output.mux([*stream.encode(frame), *stream.encode(None)])
    return file.getvalue()


PAGES = {
    "/mp3": lambda: encoded("mp3", "libmp3lame", 300)[1000:],  # joined in the middle of a frame
    "/ogg": lambda: encoded("ogg", "libopus", 400),
    "/aac": lambda: encoded("adts", "aac", 500),
    "/hls.m3u8": lambda: b"#EXTM3U\n#EXT-X-STREAM-INF:BANDWIDTH=1\nlow/list.m3u8\n",
    "/low/list.m3u8": lambda: b"#EXTM3U\n#EXT-X-TARGETDURATION:4\n#EXTINF:4,\n1.ts\n#EXT-X-ENDLIST\n",
    "/low/1.ts": lambda: encoded("mpegts", "aac", 600),
    "/frozen.m3u8": lambda: b"#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,\nlow/1.ts\n",
    "/listen.pls": lambda: b"[playlist]\r\nFile1=/ogg\r\n",
    "/page": lambda: b"<html>Listen live</html>",
}


class Station(BaseHTTPRequestHandler):
    def do_GET(self):
        path, _, query = self.path.partition("?")
        if path not in PAGES:
            self.send_error(404)
            return
        self.send_response(200)
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(PAGES[path]())
            if query == "hang":
                self.rfile.read(1)  # until the listener leaves

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def address():
    with ThreadingHTTPServer(("127.0.0.1", 0), Station) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def mixer():
    return Mixer(RATE)


def first_pitch(mixer):
    while not mixer.read(1).channels:
        assert mixer.busy("music")
        time.sleep(0.01)
    # Decoding is far quicker than playing, but half a second of it must have come.
    while (feed := mixer._queues["music"][0].blocks).unplayed < RATE // 2 and not feed.stopped:
        time.sleep(0.01)
    return pitch(mixer)


def play_out(mixer):
    while mixer.busy("music"):
        mixer.read(RATE)
        time.sleep(0.01)


@pytest.mark.parametrize(
    ("path", "tone"), [("/mp3", 300), ("/ogg", 400), ("/aac", 500), ("/hls.m3u8", 600), ("/listen.pls", 400)]
)
def test_a_station_plays_and_its_end_is_reported(speaker, mixer, address, path, tone):
    with speaker(radio={"Jazz FM": address + path}, mixer=mixer) as runner:
        assert say(runner, "play the radio") == "Playing Jazz FM."
        assert first_pitch(mixer) == tone
        play_out(mixer)
        assert say(runner) == "Jazz FM has stopped broadcasting."
        assert say(runner, "what's playing") == "Nothing is playing."


@pytest.mark.parametrize(
    ("path", "report"),
    [
        ("/gone", "Sorry, I cannot reach Jazz FM."),
        ("/page", "Sorry, Jazz FM sends nothing that I can play."),
        ("/mp3?hang", "I have lost the connection to Jazz FM."),
        ("/frozen.m3u8", "I have lost the connection to Jazz FM."),
    ],
)
def test_a_fault_is_reported_and_holds_up_nothing(speaker, mixer, address, monkeypatch, path, report):
    PAGES["/mp3"](), PAGES["/low/1.ts"]()
    monkeypatch.setattr(radio, "PATIENCE", 2 if "lost" in report else 60)
    with speaker(radio={"Jazz FM": address + path}, mixer=mixer) as runner:
        say(runner, "play jazz")
        assert say(runner, "what time is it") == "It's 8 AM."
        play_out(mixer)
        assert say(runner) == report


def test_stations_are_chosen_changed_and_taken_back(tmp_path, mixer, address):
    stations = {"Radio 3": f"{address}/mp3?hang", "Radio 4": f"{address}/ogg?hang"}
    settings = Settings(state=tmp_path, cache=tmp_path, radio=stations, meaning=False)
    with DialogueRunner(settings, ManualClock(), mixer=mixer) as runner:
        assert say(runner, "put the radio on") == "Which station: Radio 3 or Radio 4?"
        assert say(runner, "radio four") == "Playing Radio 4."
        assert say(runner, "tune to radio five") == "Sorry, I have no station called radio five."
        assert say(runner, "next station") == "Radio 3."
        assert first_pitch(mixer) == 300
        say(runner, "undo that")
        assert first_pitch(mixer) == 400
        say(runner, "pause")
        assert not mixer.queued("music")
        say(runner, "resume")
        assert first_pitch(mixer) == 400
        assert say(runner, "turn off the radio") == ""
        assert not mixer.queued("music")
        assert say(runner, "play the radio") == "Playing Radio 4."
