"""Times and dates as expressions see them: plain data, and functions of it."""

from collections.abc import Callable
from datetime import datetime
from typing import Any


def moment(now: datetime) -> dict[str, Any]:
    """The value of `now`. Monday is weekday 0."""
    return {
        **{name: getattr(now, name) for name in ("year", "month", "day", "hour", "minute", "second")},
        "weekday": now.weekday(),
        "date": now.date().isoformat(),
        "time": f"{now:%H:%M}",
        "iso": now.isoformat(timespec="seconds"),
        "timestamp": now.timestamp(),
    }


FUNCTIONS: dict[str, Callable[..., Any]] = {}
"""Callable from a phrase's value, a condition and a reply."""
