"""The built-in tools calendar.*, over the calendars that Home Assistant exposes."""

from collections.abc import Callable
from datetime import date, datetime, timedelta
from typing import Any

from assistant.tools import receipts
from assistant.tools.answers import ToolFailure
from assistant.tools.home_assistant.actions import ServiceCall
from assistant.tools.home_assistant.house import Entity, tidy
from assistant.tools.home_assistant.service import Answer, Home, HomeTools

MAX_EVENTS = 1000
_CREATES, _DELETES = 1, 2
"""Among a calendar's supported features."""


class CalendarTools:
    """They fail as the home's tools do, or with no_calendar."""

    def __init__(self, home: Home, tools: HomeTools) -> None:
        self._home, self._tools = home, tools
        self.tools: dict[str, Callable[..., Any]] = {
            f"calendar.{tool.__name__}": tool for tool in (self.calendars, self.events, self.add, self.remove)
        }

    def calendars(self) -> list[Answer]:
        """Each with whether it `adds` and `removes` events."""
        return [
            {
                "id": each.id,
                "name": each.name,
                "adds": self._can(each.id, _CREATES),
                "removes": self._can(each.id, _DELETES),
            }
            for each in self._chosen(None)
        ]

    def events(self, now: datetime, first: str, last: str, calendar: str | None = None) -> Answer:
        """The `events` that touch these days, soonest first, and the calendars that were `unread`."""
        start, end = _moment(first, now), _moment(last, now) + timedelta(1)
        span = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
        chosen = self._chosen(calendar)
        asked = [each.id for each in chosen if self._home.state(each.id).state != "unavailable"]
        calls = [ServiceCall("calendar", "get_events", {"entity_id": each, **span}, True) for each in asked]
        answers = {
            each: (outcome.response or {}).get(each) or {}
            for each, outcome in zip(asked, self._tools.perform(calls), strict=True)
            if not outcome.failure
        }
        if not answers:
            raise ToolFailure("unavailable")
        found = {}
        for event in (event for answer in answers.values() for event in answer.get("events", ())):
            begins, ends, summary = (
                _moment(event["start"], now),
                _moment(event["end"], now),
                tidy(event.get("summary")),
            )
            if begins < end and (ends > start or begins >= start) and event.get("status") != "cancelled":
                # A shared event is in several calendars.
                found[begins, ends, summary] = {
                    "summary": summary,
                    "start": f"{begins:%Y-%m-%dT%H:%M}",
                    "end": f"{ends:%Y-%m-%dT%H:%M}",
                    "all_day": _is_date(event["start"]),
                }
        unread = [each.name for each in chosen if each.id not in answers]
        return {"events": [found[key] for key in sorted(found)[:MAX_EVENTS]], "unread": unread}

    def add(self, now: datetime, calendar: str, summary: str, start: str, seconds: float = 3600) -> bool:
        """`start` is a local date and time, or a date for the whole day. False if it is there already."""
        begins, summary = _moment(start, now), tidy(summary)
        there = self.events(now, start[:10], start[:10], calendar)["events"]
        if any((each["summary"], each["start"]) == (summary, f"{begins:%Y-%m-%dT%H:%M}") for each in there):
            return False
        if _is_date(start):
            span = {"start_date": start, "end_date": (begins + timedelta(1)).date().isoformat()}
        else:
            # Home Assistant wants one offset for both, even where the clocks change between them.
            ends = datetime.fromisoformat(begins.isoformat()) + timedelta(seconds=seconds)
            span = {"start_date_time": begins.isoformat(), "end_date_time": ends.isoformat()}
        lasting = receipts.current().lasting
        self._tools.call("calendar.create_event", calendar, {"summary": summary, **span})
        if self._can(calendar, _DELETES):
            receipts.current().lasting = lasting
            receipts.reversed_by("calendar.remove", calendar=calendar, summary=summary, start=start)
        return True

    def remove(self, now: datetime, calendar: str, summary: str, start: str) -> None:
        """Only an event that does not repeat."""
        self._chosen(calendar)
        begins = _moment(start, now)
        # A day either side, as Home Assistant may be in another zone.
        around = self._home.calendar_events(calendar, begins - timedelta(1), begins + timedelta(2))
        for event in around:
            same = event.get("summary") == summary and _moment(event["start"], now) == begins
            if same and event.get("uid") and not (event.get("rrule") or event.get("recurrence_id")):
                receipts.current().services.append(
                    {"service": "calendar.delete_event", "entity_id": calendar, "summary": summary}
                )
                receipts.current().lasting = True
                self._home.delete_event(calendar, event["uid"])
                return
        raise ToolFailure("absent")

    def _chosen(self, calendar: str | None) -> list[Entity]:
        self._home.reach()
        known = [each for each in self._home.house.find("calendar") if calendar in (None, each.id)]
        hidden = self._home.hidden([each.id for each in known])
        if not (exposed := [each for each in known if each.id not in hidden]):
            raise ToolFailure("no_calendar")
        return exposed

    def _can(self, calendar: str, feature: int) -> bool:
        return bool((self._home.state(calendar).attributes.get("supported_features") or 0) & feature)


def _is_date(written: Any) -> bool:
    return len(str(written)) == len(date.min.isoformat())


def _moment(written: str, now: datetime) -> datetime:
    """A date begins at the speaker's midnight, and a time with no zone is the speaker's."""
    moment = datetime.fromisoformat(written)
    return moment.astimezone(now.tzinfo) if moment.tzinfo else moment.replace(tzinfo=now.tzinfo)
