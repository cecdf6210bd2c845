"""Arbitration between rooms: a request that two microphones hear is acted on once."""

import threading

from assistant.dialogue.events import UserUtterance
from assistant.language.tokeniser import words
from assistant.runtime.voice.turn_taking.addressee import is_echo

_TOGETHER_SECONDS = 1.0


class Arbiter:
    """The first room to finish has the request. That favours whichever heard a sure, whole sentence."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: dict[str, UserUtterance] = {}

    def grants(self, utterance: UserUtterance, *, insist: bool = False) -> bool:
        """Whether no other room has just taken these words. With `insist` they are granted anyway."""
        if (at := utterance.at) is None:
            return True
        with self._lock:
            self._latest = {room: other for room, other in self._latest.items() if at - (other.at or 0) < 60}
            rivals = [
                words(other.text)
                for room, other in self._latest.items()
                if room != utterance.conversation and abs(at - (other.at or 0)) < _TOGETHER_SECONDS
            ]
            if (
                rivals
                and not insist
                and (utterance.certainty != "sure" or is_echo(words(utterance.text), rivals))
            ):
                return False
            # The dialogue ignores most talk that is not addressed, which must not rob another room.
            if utterance.addressed or (utterance.certainty == "sure" and not utterance.follows):
                self._latest[utterance.conversation] = utterance
            return True
