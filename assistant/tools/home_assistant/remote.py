"""The home at an address. Its names are cached, so that the assistant starts while Home Assistant is down."""

import logging
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import EntityState, House
from assistant.tools.home_assistant.service import Answer, Outcome

if TYPE_CHECKING:
    from assistant.tools.home_assistant.websocket.link import Link

_CACHED = TypeAdapter(House)

log = logging.getLogger(__name__)


class RemoteHome:
    """It connects when first needed. `changed` is called, from another thread, when the house has."""

    def __init__(self, url: str, token_secret: str, cache: Path, changed: Callable[[], None]) -> None:
        self._url, self._token_secret, self._changed = url, token_secret, changed
        self._file = cache / f"home-{sha256(url.encode()).hexdigest()[:16]}.json"
        self._link: Link | None = None
        self._starting = threading.Lock()
        try:
            self.house = _CACHED.validate_json(self._file.read_bytes())
        except (OSError, ValueError):
            self.house = House()

    def start(self) -> None:
        """With nothing cached, the first command would not be understood: wait a little for the names."""
        if self.house.entities:
            self.link.retry()
        else:
            with suppress(ToolFailure):
                self.reach()

    @property
    def link(self) -> "Link":
        from assistant.tools.home_assistant.websocket.link import Link

        with self._starting:
            self._link = self._link or Link(self._url, self._token_secret, self.house, self._learnt)
            return self._link

    def reach(self) -> None:
        self.link.reach()

    def state(self, entity: str) -> EntityState:
        return self.link.state(entity)

    def hidden(self, entities: Collection[str]) -> set[str]:
        return self.link.hidden(entities)

    def call(self, calls: Sequence[ServiceCall], patience: float | None = None) -> list[Outcome]:
        return self.link.call(calls, patience)

    def calendar_events(self, calendar: str, start: datetime, end: datetime) -> list[Answer]:
        span = {"start": start.isoformat(), "end": end.isoformat()}
        found = self.link.ask(
            lambda to: to.first_event("calendar/event/subscribe", entity_id=calendar, **span)
        )
        return list(found["events"] or ())

    def delete_event(self, calendar: str, uid: str) -> None:
        self.link.ask(lambda to: to.ask("calendar/event/delete", entity_id=calendar, uid=uid))

    def handle_intent(self, intent: str, slots: Answer, language: str) -> str:
        request = {"name": intent, "data": slots, "language": language, "assistant": "conversation"}
        answer = self.link.post("/api/intent/handle", request)
        if answer.get("response_type") == "error":
            raise ToolFailure("refused")
        return str(answer.get("speech", {}).get("plain", {}).get("speech") or "")

    def close(self) -> None:
        if self._link:
            self._link.close()

    def _learnt(self, house: House) -> None:
        if house == self.house:
            return
        self.house = house
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self._file.parent, prefix="home-", delete=False) as draft:
                draft.write(_CACHED.dump_json(house))
            Path(draft.name).replace(self._file)
        except OSError as error:
            log.warning("Cannot cache the home's names in %s: %s", self._file.parent, error.strerror)
        self._changed()
