from datetime import datetime

import pytest

from assistant.runtime.clock import ManualClock
from assistant.runtime.loop import Loop
from assistant.runtime.settings import Settings


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """All the shipped apps, compiled once."""
    with Loop(Settings(state=tmp_path_factory.mktemp("state")), ManualClock()) as loop:
        return loop.repertoire


@pytest.fixture
def speaker(shipped, tmp_path):
    """Opens a loop on the shipped apps. Two that are opened in turn share their stored data."""

    def open_loop(now="2027-01-02T08:00", *, mixer=None, **given):
        settings = Settings(
            state=tmp_path / "state", cache=tmp_path / "cache", **{"timezone": "UTC", **given}
        )
        clock = ManualClock(datetime.fromisoformat(now), settings.timezone)
        return Loop(settings, clock, mixer=mixer, offline=True, repertoire=shipped)

    return open_loop
