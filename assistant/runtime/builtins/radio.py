"""A radio station's stream, fetched and decoded on a thread of its own.

FFmpeg only decodes. Python fetches everything, an HLS stream's parts included, because the FFmpeg in PyAV's
wheels does not find the system's certificates.
"""

import logging
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from http.client import HTTPException
from itertools import chain
from typing import TYPE_CHECKING, Any, Literal
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

import av

from assistant.audio.samples import Samples
from assistant.tools import playlists

if TYPE_CHECKING:
    from assistant.audio.mixer import Feed

log = logging.getLogger(__name__)

Trouble = Literal["unreachable", "unplayable", "stalled", "ended"]

PATIENCE = 15.0
"""Seconds without new sound, after which a stream has stalled. An HLS part may last ten."""
AHEAD = 15
"""Seconds of sound that are kept ready."""
BLOCK_SECONDS = 0.25
_FORMATS = "mp3,aac,loas,ogg,flac,wav,hls,mpegts,mov"
_LISTINGS = (b"[playlist]", b"#extm3u", b"http://", b"https://")
_LONGEST_LISTING = 1 << 16


class RadioStream:
    """Writes to the feed until that is stopped. If the sound gives out first, `failed` is told why, and the
    feed is closed behind what is left to play."""

    def __init__(
        self, name: str, url: str, feed: "Feed", rate: int, failed: Callable[[Trouble], None]
    ) -> None:
        self._name, self._url, self._feed, self._rate, self._failed = name, url, feed, rate, failed
        self._deadline = time.monotonic() + PATIENCE
        self._cause: Exception | None = None
        self._sounded = False
        threading.Thread(target=self._run, name="radio", daemon=True).start()

    def _run(self) -> None:
        try:
            for block in self._blocks():
                self._feed.write(block)
                self._sounded = True
                while self._feed.unplayed > AHEAD * self._rate:
                    time.sleep(BLOCK_SECONDS)
                self._deadline = time.monotonic() + PATIENCE
        except Exception as error:  # whatever answers at that address may send anything
            self._cause = self._cause or error
        if not self._feed.stopped:
            trouble = self._trouble()
            # The address may hold a listener's key, and FFmpeg's messages repeat it.
            reason = getattr(self._cause, "reason", None) or type(self._cause).__name__
            log.warning("The station %s: %s%s", self._name, trouble, f" ({reason})" if self._cause else "")
            self._failed(trouble)
        self._feed.close()

    def _trouble(self) -> Trouble:
        if self._sounded:
            return "stalled" if self._cause else "ended"
        fetching = isinstance(self._cause, OSError | HTTPException) and not isinstance(
            self._cause, av.FFmpegError
        )
        return "unreachable" if fetching else "unplayable"

    def _blocks(self) -> Iterator[Samples]:
        with ExitStack() as stack:
            source = stack.enter_context(_Download(self._url, self._guarded))
            if source.start.lower().lstrip(b"\xef\xbb\xbf \r\n").startswith(_LISTINGS):
                source.start += source.response.read(_LONGEST_LISTING)
                if b"#EXT-X-" not in source.start:  # not HLS: it only names the stream
                    address = urljoin(source.name, playlists.entries(source.start)[0])
                    source = stack.enter_context(_Download(address, self._guarded))
            container = av.open(
                source,
                "r",
                options={
                    "format_whitelist": _FORMATS,
                    "http_persistent": "0",
                    "http_multiple": "0",
                    "probesize": "32768",
                },
                io_open=lambda url, flags, options: (
                    self._guarded(lambda: _Download(url, self._guarded)) or _Nothing()
                ),
                timeout=PATIENCE,
            )
            stack.callback(container.close)
            yield from self._decoded(container)

    def _decoded(self, container: Any) -> Iterator[Samples]:
        shape, resampler = None, av.AudioResampler()
        for packet in container.demux(container.streams.audio[0]):
            try:
                frames = packet.decode()
            except av.InvalidDataError:  # a stream is joined in the middle of a frame
                continue
            for frame in frames:
                done = []
                if shape != (shape := (frame.format.name, frame.layout.name, frame.sample_rate)):
                    done = resampler.resample(None)
                    resampler = av.AudioResampler(
                        "fltp", "stereo", self._rate, round(BLOCK_SECONDS * self._rate)
                    )
                frame.pts = None
                yield from (each.to_ndarray().mean(axis=0) for each in chain(done, resampler.resample(frame)))

    def _guarded(self, fetch: Callable[[], Any]) -> Any:
        """FFmpeg calls it, so it gives None in place of raising."""
        try:
            if time.monotonic() > self._deadline:
                raise TimeoutError
            return None if self._feed.stopped else fetch()
        except (OSError, HTTPException, ValueError) as error:
            self._cause = self._cause or error
            return None


class _Download:
    """An HTTP answer as a file that cannot seek."""

    def __init__(self, url: str, guarded: Callable[[Callable[[], Any]], Any]) -> None:
        if urlsplit(url).scheme not in ("http", "https"):
            raise ValueError("not a web address")
        self._guarded = guarded
        self.response = urlopen(Request(url, headers={"User-Agent": "edge-assistant"}), timeout=PATIENCE)
        self.name: str = self.response.url
        self.start: bytes = self.response.read(16)

    def read(self, size: int) -> bytes:
        taken, self.start = self.start[:size], self.start[size:]
        return taken or self._guarded(lambda: self.response.read1(size)) or b""

    def close(self) -> None:
        self.response.close()

    def __enter__(self) -> "_Download":
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


class _Nothing:
    def read(self, size: int) -> bytes:
        return b""

    def close(self) -> None:
        """There is nothing to let go of."""
