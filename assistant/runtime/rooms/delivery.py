"""Takes a turn that nobody in its room began to that room, and tells the schedule whether it was heard."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from contextvars import copy_context
from typing import TYPE_CHECKING, NamedTuple

from assistant.dialogue.events import LOCAL, Event, Tick, TurnResult, UserUtterance
from assistant.dialogue.rooms import Sound
from assistant.dialogue.schedule import Schedule
from assistant.runtime.rooms.registry import Rooms, settled
from assistant.tools import receipts

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

log = logging.getLogger(__name__)


class _UnderWay(NamedTuple):
    schedule: Schedule
    ring: str
    room: str
    heard: "Future[bool]"
    deadline: float


class Delivery:
    """Belongs to the dialogue's thread."""

    def __init__(self, rooms: Rooms, mixer: "Mixer | None", post: Callable[[Event], None]) -> None:
        self._rooms, self._mixer, self._post = rooms, mixer, post
        self._under_way: list[_UnderWay] = []

    def send(self, turn: TurnResult, schedule: Schedule, time: float) -> None:
        """The calls that this makes on the home are added to the turn."""
        room, awaited = turn.cause.conversation, self._rooms.told.pop(turn.cause, None)
        sound = Sound(tuple(turn.say), turn.bell, turn.outcome == "asked")
        if isinstance(turn.cause, UserUtterance) or (room == LOCAL and not awaited):
            return
        if not (awaited or turn.ring or sound.speech):
            return
        heard = self._on_speaker(sound) if room == LOCAL else copy_context().run(self._play, turn, sound)
        if awaited:
            heard.add_done_callback(lambda _: awaited.set_result(heard.result()))
        if turn.ring:
            self._under_way.append(_UnderWay(schedule, turn.ring, room, heard, time + sound.longest))
            heard.add_done_callback(lambda _: self._post(Tick()))

    def watch(self, time: float) -> None:
        """A room that never says how it went counts as one where nobody heard."""
        for each in [each for each in self._under_way if each.heard.done() or time > each.deadline]:
            self._under_way.remove(each)
            each.schedule.delivered(each.ring, heard=each.heard.done() and each.heard.result())

    def _play(self, turn: TurnResult, sound: Sound) -> "Future[bool]":
        receipts.begin(receipt := receipts.Receipt())
        try:
            heard = self._rooms.play(turn.cause.conversation, sound)
        except Exception:  # the ring must still come to the speaker
            log.exception("A room could not be reached.")
            return settled(heard=False)
        turn.services += receipt.services
        return heard

    def _on_speaker(self, sound: Sound) -> "Future[bool]":
        if not self._mixer or not min(self._mixer.volume, self._mixer.ceiling()):
            return settled(heard=self._rooms.attended and not self._mixer)
        from assistant.runtime.rooms.mixer_outlet import MixerOutlet

        return MixerOutlet(self._mixer).play(sound)
