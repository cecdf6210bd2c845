"""Which process on a state folder sounds its timers, and whether they have been heard."""

import fcntl
import logging
from pathlib import Path
from typing import IO, TYPE_CHECKING

from assistant.dialogue.schedule import Duty, Schedule

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

log = logging.getLogger(__name__)

LOCK_FILE = "speaker.lock"
NOTICEABLE_SECONDS = 0.7


class Sounding:
    """The process with a speaker holds the lock file, which stays behind to say that there is a speaker."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / LOCK_FILE
        self._mixer: Mixer | None = None
        self._lock: IO[str] | None = None
        self._began: float | None = None
        self._leaving = False

    def use(self, mixer: "Mixer") -> None:
        """A sound card plays this mixer. It is read no faster than it is heard, and not at all while the
        card is away."""
        self._mixer = mixer
        try:
            self._lock = self._path.open("a")
        except OSError as error:
            log.warning("Cannot open %s (%s), so other processes may take its timers.", self._path, error)

    def leave(self) -> None:
        """The speaker is shutting down, so silence no longer means that all has been played."""
        self._leaving = True

    def close(self) -> None:
        if self._lock:
            self._lock.close()

    def insist(self, schedule: Schedule) -> None:
        """Before a step's speech is played: a timer's must be heard through a muted speaker."""
        if self._mixer and schedule.under_way and self._began is None:
            self._mixer.insistent, self._mixer.cut_off, self._began = True, False, self._mixer.announced

    def watch(self, schedule: Schedule) -> None:
        schedule.duty, mixer = self._duty(), self._mixer
        if not mixer or mixer.busy("speech", "alarm") or mixer.paused("speech") or self._leaving:
            return
        if schedule.playing:
            brief = self._began is not None and mixer.announced - self._began < NOTICEABLE_SECONDS
            schedule.played(heard=not (brief and mixer.cut_off))
        mixer.insistent, self._began = False, None

    def _duty(self) -> Duty:
        try:
            if self._mixer:
                if self._lock:
                    fcntl.flock(self._lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
                return "sound"
            with self._path.open() as lock:
                fcntl.flock(lock, fcntl.LOCK_SH | fcntl.LOCK_NB)
            return "stand_in"
        except BlockingIOError:
            return "none"
        except OSError:
            return "sound" if self._mixer else "show"
