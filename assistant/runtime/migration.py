"""Brings stored documents of format 1 to format 2.

Format 2 adds `local` and `recurrence` to a timer. In format 1 the alarms app kept a repeating alarm's `time`
and `days` among its beliefs, and restarted it at each ring. Every other document stays as it is.
"""

import re
from collections.abc import Mapping
from typing import Any

_ALARMS = "timers/alarms"
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d(?= )")


def from_format_1(documents: Mapping[str, Any]) -> dict[str, Any]:
    """The documents that change."""
    return {_ALARMS: list(map(_alarm, documents[_ALARMS]))} if documents.get(_ALARMS) else {}


def _alarm(timer: dict[str, Any]) -> dict[str, Any]:
    beliefs = timer["with"]
    if timer["name"] != "alarm" or beliefs.keys() != {"time", "days", "every", "message"}:
        return timer  # a snoozed one, or one for some time from now
    alarm = {**timer, "with": {"message": beliefs["message"]}}
    if beliefs["days"]:
        # The schedule starts the rule at `due`, which keeps a ring that was skipped left out.
        return {
            **alarm,
            "recurrence": {"every": "week", "weekdays": beliefs["days"], "times": [beliefs["time"]]},
        }
    local = _LOCAL_TIME.match(timer["id"])
    return {**alarm, "local": f"{local[0]}:00"} if local else alarm
