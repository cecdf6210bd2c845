"""The one bell that timers and alarms share."""

import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from assistant.dialogue.events import Event, Signal
from assistant.runtime.clock import Clock

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

LONGEST = 3600


class Ringer:
    """When one owner stops the bell that another also rang, the signal `ringing_ended` says so."""

    def __init__(self, clock: Clock, mixer: "Mixer | None", post: Callable[[Event], None]) -> None:
        self._clock, self._mixer, self._post = clock, mixer, post
        self._lock = threading.Lock()
        self._until: dict[str, float] = {}

    def start(self, owner: str, seconds: float = 120) -> None:
        """Ring until stopped, or for this long. It never shortens another owner's ringing."""
        with self._lock:
            now = self._clock.time()
            self._until[owner] = now + min(seconds, LONGEST)
            if self._mixer:
                from assistant.audio.tones import ring

                rate, seconds = self._mixer.rate, min(max(self._until.values()) - now, LONGEST)
                self._mixer.stop("alarm")
                self._mixer.play("alarm", ring(rate, seconds), rate)

    def stop(self, owner: str) -> bool:
        """Whether it was ringing."""
        with self._lock:
            ringing = {name for name, until in self._until.items() if until > self._clock.time()}
            self._until.clear()
            if self._mixer:
                self._mixer.stop("alarm")
        if ringing - {owner}:
            self._post(Signal("ringing_ended"))
        return bool(ringing)
