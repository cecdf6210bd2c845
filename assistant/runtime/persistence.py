"""Keeps what the engine holds and what is stored the same, and finds the words for when they cannot be."""

import logging
from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import Any

from assistant.dialogue.engine import Engine
from assistant.dialogue.events import LOCAL, Effect, Event, Save, TurnResult, UserUtterance
from assistant.dialogue.state.shared import BELLS, RINGS
from assistant.runtime.storage import ERASED, RECOVERED, Storage, StorageError

log = logging.getLogger(__name__)


class StateSync:
    """Saves the engine's changes, and gives it those of other processes. Call it in `Storage.exclusive`."""

    def __init__(self, storage: Storage, engine: Engine, now: datetime) -> None:
        self._storage, self._engine = storage, engine
        self._readings, self._erased = 0, storage.documents.get(ERASED)
        self._unsaved: dict[str, Any] = {}
        """What timers changed while nothing could be saved."""
        self._read: dict[str, Any] = {}
        """The stored documents that those changes were made to."""
        self._trouble: str | None = None
        self._recovered: object = None
        self._notice: str | None = None
        """The reply that tells what has become of the stored data, and below, who has yet to hear it."""
        self._untold_here = self._untold_elsewhere = False
        self.catch_up(now)

    @property
    def erased_at(self) -> float | None:
        """When stored data was last erased, as far as the engine has taken it up."""
        return self._erased.get("at") if self._erased else None

    def catch_up(self, now: datetime) -> None:
        storage, shared = self._storage, self._engine.shared
        with suppress(StorageError):
            storage.load()
        if storage.readings != self._readings:
            self._take_up(now)
        trouble = f"store_{storage.trouble.cause}" if storage.trouble else None
        # Nobody can have written behind a lock, so what was read before it still holds.
        shared.unreadable = None if trouble == "store_locked" and storage.readings else trouble
        if trouble != self._trouble:
            self._trouble = trouble
            self._give_notice(trouble)
            if trouble:
                log.error("%s", storage.trouble)
            else:
                log.info("The stored data can be read again.")
        if (recovered := storage.documents.get(RECOVERED)) and recovered != self._recovered:
            self._recovered = recovered
            self._give_notice("store_recovered")
        if self._unsaved and not trouble:
            with suppress(StorageError):
                self._write({})

    def _take_up(self, now: datetime) -> None:
        documents = self._storage.documents
        if self._readings and documents.get(ERASED) != self._erased:
            self._unsaved = {}
            self._engine.forget(now, charts=bool(documents.get(ERASED, {}).get("all")))
        elif self._unsaved:
            self._unsaved = {k: v for k, v in self._unsaved.items() if documents.get(k) == self._read.get(k)}
        self._readings, self._erased, self._read = self._storage.readings, documents.get(ERASED), documents
        self._engine.shared.restore(documents | self._unsaved)

    def _give_notice(self, reply: str | None) -> None:
        self._notice = reply
        self._untold_here = self._untold_elsewhere = reply is not None

    def take_notice(self) -> str | None:
        """The built-in reply that the speaker should say unasked, once."""
        untold, self._untold_here = self._untold_here, False
        return self._notice if untold else None

    def save(self, effects: list[Effect], now: datetime, *, awaited: Container[Event]) -> list[Effect]:
        """The effects to carry out. A request that cannot be stored is undone; a timer rings all the same.

        `awaited` are the events whose senders would take the reply as a confirmation.
        """
        for save in (effect for effect in effects if isinstance(effect, Save)):
            try:
                self._write(dict(save.documents))
            except StorageError as error:
                log.error("%s", error)
                # A bell stops whatever the disk does.
                asked = save.documents.keys() - {BELLS, RINGS}
                if (
                    asked
                    and save.turn
                    and (save.turn.cause in awaited or isinstance(save.turn.cause, UserUtterance))
                ):
                    self._engine.shared.restore(self._storage.documents | self._unsaved)
                    reply = "not_saved" if error.cause == "unavailable" else f"store_{error.cause}"
                    return self._engine.not_saved(effects, now, reply)
                if self._storage.readings:
                    self._unsaved |= save.documents
        return effects

    def _write(self, documents: dict[str, Any]) -> None:
        self._storage.save(self._unsaved | documents)
        self._unsaved, self._read = {}, self._storage.documents

    def with_notice(self, effects: list[Effect], now: datetime, *, attended: bool) -> list[Effect]:
        """The first client to say something is told too. `attended` is whether anyone hears the speaker."""
        turn = effects[-1] if effects else None
        if not (self._notice and isinstance(turn, TurnResult) and isinstance(turn.cause, UserUtterance)):
            return effects
        if not turn.say:
            return effects
        if RECOVERED in self._storage.documents:
            with suppress(StorageError):
                self._write({RECOVERED: None})
        if not self._untold_elsewhere or (attended and turn.cause.conversation == LOCAL):
            return effects
        self._untold_elsewhere = False
        notice = self._engine.built_in(self._notice, turn.cause.conversation, now)
        notice = [speech for speech in notice if speech not in turn.say]
        return [*effects[:-1], *notice, replace(turn, say=[*turn.say, *notice])]
