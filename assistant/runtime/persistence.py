"""Keeps what the engine holds and what is stored the same."""

import logging
from contextlib import suppress
from datetime import datetime

from assistant.dialogue.engine import Engine
from assistant.dialogue.events import Effect, Save, UserUtterance
from assistant.runtime.storage import Storage, StorageError

log = logging.getLogger(__name__)


class StateSync:
    """Saves the engine's changes, and gives it those of other processes."""

    def __init__(self, storage: Storage, engine: Engine) -> None:
        self._storage, self._engine = storage, engine
        self._load()

    def _load(self) -> None:
        self._stored = self._storage.load()
        self._engine.shared.restore(self._stored)

    def catch_up(self) -> None:
        """`assistant memory erase` may have run meanwhile; what it erased must not be written back."""
        with suppress(StorageError):
            if self._storage.changed_elsewhere():
                self._load()

    def save(self, effects: list[Effect], now: datetime) -> list[Effect]:
        """The effects to carry out. A request that cannot be stored is undone; a timer rings all the same."""
        for save in (effect for effect in effects if isinstance(effect, Save)):
            try:
                self._storage.save(save.documents)
            except StorageError as error:
                log.error("%s", error)
                if save.turn and isinstance(save.turn.cause, UserUtterance):
                    self._engine.shared.restore(self._stored)
                    return self._engine.not_saved(effects, now)
            self._stored |= save.documents
        return effects
