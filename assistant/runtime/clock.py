"""The runtime's clock: the wall's, or one that a replay or a test moves."""

import time
from contextlib import suppress
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from tzlocal import get_localzone, reload_localzone

from assistant.errors import AssistantError
from assistant.language.calendar import ZoneInCountry

_SMALLEST_JUMP = 2.0
_ZONE_CHECK_SECONDS = 2.0


def _zone(name: str | None) -> tzinfo:
    try:
        return ZoneInfo(name) if name else get_localzone()
    except (ZoneInfoNotFoundError, ValueError):
        raise AssistantError(
            f"The time zone {name or 'of this machine'} is unknown. "
            "Set `timezone` to a name such as Europe/Paris."
        ) from None


class Clock:
    """The wall clock, in the named zone or the machine's. With `start`, local time, it runs from there."""

    def __init__(self, start: datetime | None = None, zone: str | None = None) -> None:
        self._checked = time.monotonic()
        self.move(zone, None)
        self._offset = 0.0 if start is None else self._timestamp(start) - time.time()
        self._lead = time.time() - time.monotonic()

    def move(self, zone: str | None, country: str | None) -> None:
        """To the named zone, or the machine's."""
        self.named_zone, self._country = zone, country
        self.zone = ZoneInCountry(_zone(zone), country) if country else _zone(zone)

    def follow_machine(self) -> None:
        """Take up a change of the machine's zone, which nothing announces."""
        if self.named_zone is None and time.monotonic() - self._checked >= _ZONE_CHECK_SECONDS:
            self._checked = time.monotonic()
            time.tzset()
            # Halfway through the change there may be no zone.
            with suppress(ZoneInfoNotFoundError, ValueError, OSError, AssistantError):
                reload_localzone()
                self.move(None, self._country)

    def _timestamp(self, moment: datetime) -> float:
        return (moment if moment.tzinfo else moment.replace(tzinfo=self.zone)).timestamp()

    def time(self) -> float:
        return time.time() + self._offset

    def now(self) -> datetime:
        return datetime.fromtimestamp(self.time(), self.zone)

    def take_jump(self) -> float:
        """How far the clock was stepped since this was last asked, as when a Pi first reaches the network."""
        before, self._lead = self._lead, time.time() - time.monotonic()
        return self._lead - before if abs(self._lead - before) >= _SMALLEST_JUMP else 0


class ManualClock(Clock):
    def __init__(self, start: datetime | None = None, zone: str | None = None) -> None:
        super().__init__(None, zone)
        self._time = time.time() // 1 if start is None else self._timestamp(start)
        self._jump = 0.0

    def time(self) -> float:
        return round(self._time, 6)  # as fine as a datetime, so that both tell the same time

    def advance(self, seconds: float) -> None:
        self._time += seconds

    def jump_to(self, moment: datetime) -> None:
        self._jump += self._timestamp(moment) - self._time
        self._time = self._timestamp(moment)

    def take_jump(self) -> float:
        jump, self._jump = self._jump, 0.0
        return jump
