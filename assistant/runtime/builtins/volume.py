"""The speaker's volume: kept across restarts, and held down in quiet hours."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from assistant.runtime.clock import Clock
from assistant.runtime.settings import VolumeSettings
from assistant.runtime.storage import Storage, StorageError
from assistant.tools import receipts

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

log = logging.getLogger(__name__)

KEY = "volume"
QUIETEST = 10
"""Turning it down stops here, so that a reply can still be heard. Silence has to be asked for."""

Status = dict[str, Any]
"""`percent`, `muted`, and while quiet hours hold it down, their `limit` and the time they last `until`."""


class Volume:
    def __init__(
        self, settings: VolumeSettings, storage: Storage, clock: Clock, mixer: "Mixer | None"
    ) -> None:
        self.settings = settings
        self._storage, self._clock, self._mixer = storage, clock, mixer
        self._lock = threading.RLock()
        self._stored: object = ()
        self._follow()
        storage.on_reading = self._follow
        if mixer:
            mixer.ceiling = self._ceiling

    def status(self) -> Status:
        status: Status = {"percent": self._percent, "muted": self._muted}
        if (quiet := self.settings.quiet_hours) and self._percent > self._ceiling():
            status |= {"limit": quiet.volume, "until": quiet.end.zfill(5)}
        return status

    def set(self, percent: float, muted: bool = False) -> Status:
        """Zero mutes, and so leaves a volume to come back to."""
        percent = min(round(percent), 100)
        return self._keep(percent, muted) if percent > 0 else self.mute()

    def change(self, by: float) -> Status:
        with self._current():
            # In quiet hours, "quieter" starts from what is heard.
            start = self._percent if by > 0 else min(self._percent, self._ceiling()) or self._percent
            percent = min(max(round(start + by), min(start, QUIETEST)), 100)
            return self._keep(percent, self._muted and by < 0)

    def mute(self, muted: bool = True) -> Status:
        with self._current():
            return self._keep(self._percent or QUIETEST, muted)

    def _follow(self) -> None:
        """Take up the stored volume, which another process may have set, or erased in whole or in part."""
        with self._lock:
            if (stored := self._storage.documents.get(KEY)) != self._stored:
                self._stored, parts = stored, stored if isinstance(stored, dict) else {}
                self._apply(parts.get("percent", self.settings.initial), parts.get("muted", False))

    @contextmanager
    def _current(self) -> Iterator[None]:
        with self._storage.exclusive(), self._lock:
            with suppress(StorageError):
                self._storage.load()
            yield

    def _keep(self, percent: int, muted: bool) -> Status:
        with self._current():
            receipts.reversed_by("volume.set", percent=self._percent, muted=self._muted)
            self._apply(percent, muted)
            try:
                self._storage.save({KEY: {"percent": percent, "muted": muted}})
                self._stored = self._storage.documents[KEY]
            except StorageError as error:  # a full disk must not keep the speaker loud
                log.error("%s The new volume holds only until a restart.", error)
            return self.status()

    def _apply(self, percent: int, muted: bool) -> None:
        self._percent, self._muted = percent, muted
        if self._mixer:
            self._mixer.volume = 0 if muted else percent

    def _ceiling(self) -> int:
        if not (quiet := self.settings.quiet_hours):
            return 100
        start, end, now = quiet.start.zfill(5), quiet.end.zfill(5), f"{self._clock.now():%H:%M}"
        inside = start <= now < end if start <= end else now >= start or now < end
        return quiet.volume if inside else 100
