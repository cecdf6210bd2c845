"""A microphone and a speaker made of a private PulseAudio server, for tests and benchmarks.

    with VirtualDevice(echo=0.5) as device:
        child = subprocess.Popen(["assistant", "run"], env=device.environment)
        ...
        start = device.say(samples, 16_000)         # returns when it has all been played
        reply = device.speaker.first_sound(after=start + speech_seconds, timeout=10)
        device.speaker.quiet_for(0.5)               # wait for the reply to end
        audio = device.speaker.between(reply, time.monotonic())

Times are `time.monotonic()` at the device. `kill`, `start`, `freeze` and `thaw` unplug it, plug it in and
hang it. The program under test must be another process, as ALSA reads its configuration once.
"""

import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import soxr

AVAILABLE = all(map(shutil.which, ("pulseaudio", "pacat", "pactl")))
MISSING = "needs the packages pulseaudio, pulseaudio-utils and libasound2-plugins"
RATE = 16_000
"""Of the recordings."""

_CHUNK = RATE // 200
_ALSA = """
pcm.default {{
    type asym
    capture.pcm {{ type pulse server "{server}" device "mic.monitor" }}
    playback.pcm {{ type pulse server "{server}" device "spk" }}
}}
"""


class Recording:
    """All that passes one side of the device, in chunks of 5 ms with their times."""

    def __init__(self):
        self._chunks = []
        self._grown = threading.Condition()

    def take(self, stream):
        with stream:
            while len(data := stream.read(_CHUNK * 4)) == _CHUNK * 4:
                with self._grown:
                    self._chunks.append((time.monotonic() - _CHUNK / RATE, np.frombuffer(data, np.float32)))
                    self._grown.notify_all()

    def chunks(self, start, end=float("inf")):
        recent = []
        for at, chunk in reversed(self._chunks):
            if at < start:
                break
            if at < end:
                recent.append((at, chunk))
        return recent[::-1]

    def between(self, start, end=float("inf")):
        return np.concatenate([np.zeros(0, np.float32), *(chunk for _, chunk in self.chunks(start, end))])

    def first_sound(self, after, timeout=10, level=0.003):
        """When the first sound after that time began, waiting for it if need be. None if there is none."""
        found = self._follow(after, timeout, lambda at, chunk: np.abs(chunk).max() > level)
        return found and found[0] + np.argmax(np.abs(found[1]) > level) / RATE

    def quiet_for(self, seconds, timeout=60, level=0.003):
        """Wait until this much silence has passed. Returns when it began."""
        quiet = []

        def long_enough(at, chunk):
            quiet[:] = [] if np.abs(chunk).max() > level else [*quiet, at]
            return len(quiet) * _CHUNK >= seconds * RATE

        assert self._follow(time.monotonic(), timeout, long_enough), "the sound never stopped"
        return quiet[0]

    def reach(self, moment, timeout=30):
        assert self._follow(moment, timeout, lambda at, chunk: True), "the virtual device is not running"

    def _follow(self, start, timeout, wanted):
        deadline = time.monotonic() + timeout
        with self._grown:
            index = len(self._chunks) - len(self.chunks(start))
        while True:
            with self._grown:
                if index == len(self._chunks) and not self._grown.wait(deadline - time.monotonic()):
                    return None
            at, chunk = self._chunks[index]
            if at >= start and wanted(at, chunk):
                return at, chunk
            if at > deadline:
                return None
            index += 1


class VirtualDevice:
    """`echo` is the gain with which the speaker reaches the microphone."""

    def __init__(self, *, rate=48_000, channels=2, echo=0.0):
        self._format = f"rate={rate} channels={channels} norewinds=1"
        self._echo = echo
        self._processes = []
        self.microphone, self.speaker = Recording(), Recording()

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="sound-"))  # short, as a socket's path must be
        server = f"unix:{self._folder}/s"
        (self._folder / "alsa.conf").write_text(_ALSA.format(server=server))
        (self._folder / "client.conf").write_text(f"autospawn = no\ncookie-file = {self._folder}/cookie\n")
        self.variables = {
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),
            "PULSE_CLIENTCONFIG": str(self._folder / "client.conf"),
            "PULSE_SERVER": server,
        }
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def environment(self):
        """For a process that should take this as its only sound device."""
        return os.environ | self.variables

    def start(self):
        socket = self._folder / "s"
        socket.unlink(missing_ok=True)
        modules = [
            f"module-null-sink sink_name=mic {self._format}",
            f"module-null-sink sink_name=spk {self._format}",
            "module-remap-source master=mic.monitor source_name=input",  # Chromium takes no monitor
            f"module-native-protocol-unix socket={socket} auth-anonymous=1 auth-cookie-enabled=0",
        ]
        flags = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm=yes"]
        private = dict.fromkeys(("HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), str(self._folder))
        self._server = self._spawn(
            ["pulseaudio", *flags, *(f"--load={module}" for module in modules)], private
        )
        while subprocess.run(["pactl", "info"], env=self.environment, capture_output=True).returncode:
            assert self._server.poll() is None, "pulseaudio did not start"
            time.sleep(0.02)
        self._control("set-default-sink", "spk")
        self._control("set-default-source", "input")
        for name, recording in ("mic", self.microphone), ("spk", self.speaker):
            command = [*_pacat(RATE, 5), "--record", f"--device={name}.monitor"]
            recorder = self._spawn(command, stdout=subprocess.PIPE)
            threading.Thread(target=recording.take, args=[recorder.stdout], daemon=True).start()
        for recording in self.microphone, self.speaker:
            recording.reach(time.monotonic())
        if self._echo:
            runner = ["source=spk.monitor", "sink=mic", "latency_msec=40", "adjust_time=0"]
            self._control("load-module", "module-loopback", *runner)
            stream = self._control("list", "short", "sink-inputs").split()[0]
            self._control("set-sink-input-volume", stream, f"{self._echo:.4f}")

    def kill(self):
        while self._processes:
            process = self._processes.pop(0)
            process.kill()
            process.wait()

    def freeze(self):
        self._server.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._server.send_signal(signal.SIGCONT)

    def say(self, samples, rate=RATE):
        """Play mono floats into the microphone, to the end. Returns when the first sample got there."""
        began = time.monotonic()
        samples = np.asarray(samples, np.float32)
        # The padding keeps the end from being cut off with the connection.
        data = np.pad(samples, (0, rate // 20)).tobytes()
        subprocess.run([*_pacat(rate, 200), "--device=mic"], input=data, env=self.environment, check=True)
        self.microphone.reach(time.monotonic() + 0.02)
        chunks = self.microphone.chunks(began)
        heard, sought = np.concatenate([chunk for _, chunk in chunks]), soxr.resample(samples, rate, RATE)
        size = len(heard) + len(sought)
        likeness = np.fft.irfft(np.fft.rfft(heard, size) * np.fft.rfft(sought, size).conj(), size)
        offset = int(np.argmax(likeness[: len(heard)]))
        # A chunk can be stamped late but never early, so the earliest estimate is the truest.
        return min(at - (number * _CHUNK - offset) / RATE for number, (at, _) in enumerate(chunks))

    def _spawn(self, command, variables=None, stdout=subprocess.DEVNULL):
        environment = self.environment | (variables or {})
        self._processes.append(
            subprocess.Popen(command, env=environment, stdout=stdout, stderr=subprocess.DEVNULL)
        )
        return self._processes[-1]

    def _control(self, *arguments):
        return subprocess.check_output(["pactl", *arguments], env=self.environment, text=True)


def _pacat(rate, latency_ms):
    return [
        "pacat",
        "--raw",
        "--format=float32le",
        "--channels=1",
        f"--rate={rate}",
        f"--latency-msec={latency_ms}",
    ]
