"""Keeps what rings in the rooms in step with the dialogue's bells."""

from typing import TYPE_CHECKING

from assistant.dialogue.events import LOCAL
from assistant.dialogue.state.bells import Bell, Bells
from assistant.runtime.rooms.registry import Rooms

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer


class Ringer:
    """It starts and stops the speaker's bell. Another room's starts with its ring."""

    def __init__(self, mixer: "Mixer | None", rooms: Rooms) -> None:
        self._mixer, self._rooms = mixer, rooms
        self._known: list[Bell] = []

    def follow(self, bells: Bells) -> None:
        before, self._known = self._known, bells.own
        was, now = ({bell.key for bell in each} for each in (before, self._known))
        stopped = {room for b in before if b.key not in now and bells.time < b.until for room in b.rooms}
        for room in stopped.difference(*(bell.rooms for bell in self._known)):
            self._rooms.hush(room)
        here = [bell for bell in self._known if LOCAL in bell.rooms]
        started = any(bell.key not in was for bell in here)
        if (mixer := self._mixer) and (started or (LOCAL in stopped and mixer.busy("alarm"))):
            from assistant.audio.tones import ring

            mixer.stop("alarm")
            if here:
                mixer.play("alarm", ring(mixer.rate, max(b.until for b in here) - bells.time), mixer.rate)
