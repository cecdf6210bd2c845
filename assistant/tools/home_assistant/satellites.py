"""A voice satellite's way to be heard: Home Assistant's `assist_satellite` actions.

Home Assistant has no action that rings. `announce` plays a chime and the words, so a bell is that, repeated.
"""

import threading
import time
from concurrent.futures import Future

from assistant.dialogue.rooms import Sound
from assistant.tools import receipts
from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import SATELLITE, UNAVAILABLE
from assistant.tools.home_assistant.service import Home

PAUSE_SECONDS = 6.0
"""Between two announcements of a bell: time to say the wake word."""
BUSY_SECONDS = 10.0
"""An announcement ends whatever the satellite is doing, so somebody who is talking to it gets this long."""
SHORTEST_SECONDS, MOST_LETTERS_A_SECOND = 0.3, 30
"""No voice is quicker than this."""

_BUSY = ("listening", "processing", "responding")
_STARTS_CONVERSATIONS = 2


class SatelliteOutlet:
    """Each sound has a thread. They take turns, as Home Assistant refuses a satellite that is announcing."""

    def __init__(self, home: Home, entity: str) -> None:
        self._home, self._entity = home, entity
        self._turn = threading.Lock()
        self._hushed = threading.Event()
        self._closed = False

    def play(self, sound: Sound) -> "Future[bool]":
        heard, call = Future[bool](), self._call_for(sound)
        hushed = self._hushed if sound.bell else threading.Event()
        if sound.text and self._state != UNAVAILABLE.state:
            receipts.current().services.append({"service": f"{call.domain}.{call.service}", **call.data})

        def work() -> None:
            outcome = False
            try:
                outcome = bool(sound.text) and self._repeat(sound, call, hushed) and not self._closed
            finally:
                heard.set_result(outcome)

        threading.Thread(target=work, name="satellite", daemon=True).start()
        return heard

    def hush(self) -> None:
        hushed, self._hushed = self._hushed, threading.Event()
        hushed.set()

    def cut_speech(self) -> None:
        """No action does that."""

    def close(self) -> None:
        self._closed = True
        self._hushed.set()

    @property
    def _state(self) -> str:
        return self._home.state(self._entity).state

    def _call_for(self, sound: Sound) -> ServiceCall:
        features = self._home.state(self._entity).attributes.get("supported_features") or 0
        if sound.asks and not sound.bell and features & _STARTS_CONVERSATIONS:
            service, words = "start_conversation", "start_message"
        else:
            service, words = "announce", "message"
        return ServiceCall(SATELLITE, service, {"entity_id": self._entity, words: sound.text})

    def _repeat(self, sound: Sound, call: ServiceCall, hushed: threading.Event) -> bool:
        ends = time.monotonic() + sound.bell
        while True:
            with self._turn:
                patient_until = time.monotonic() + BUSY_SECONDS
                while self._state in _BUSY and time.monotonic() < patient_until and not hushed.wait(0.1):
                    pass
                if not (hushed.is_set() or self._is_played(sound, call)):
                    return False
            if hushed.wait(min(PAUSE_SECONDS, ends - time.monotonic())) or time.monotonic() >= ends:
                return True

    def _is_played(self, sound: Sound, call: ServiceCall) -> bool:
        """The call returns when the satellite has played it. One that is unavailable is passed over."""
        try:
            self._home.reach()
            before, began = self._home.state(self._entity), time.monotonic()
            if before.state == UNAVAILABLE.state or self._home.call([call], sound.speaking)[0].failure:
                return False
        except ToolFailure:
            return False
        # If the voice fails, a Wyoming satellite responds with no sound and is idle again at once.
        responded = self._home.state(self._entity) is not before
        shortest = SHORTEST_SECONDS + len(sound.text) / MOST_LETTERS_A_SECOND
        empty = responded and time.monotonic() - began < shortest
        return not empty and self._state != UNAVAILABLE.state
