from datetime import datetime
from pathlib import Path

import hypothesis
import pytest

from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings

hypothesis.settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
hypothesis.settings.load_profile("seeded")

SHARED = Path(__file__).resolve().parents[2] / "shared"


@pytest.fixture(scope="session")
def shared():
    """The folder of development recordings and example apps beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("the development data (../shared) is absent")
    return SHARED


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    """Tests share the installed models, but never the user's settings, stored data or cache."""
    with pytest.MonkeyPatch.context() as patch:
        for name in ("CONFIGURATION_DIRECTORY", "STATE_DIRECTORY", "CACHE_DIRECTORY"):
            patch.setenv(name, str(tmp_path_factory.mktemp(name.lower())))
        yield


@pytest.fixture(scope="session")
def shipped(tmp_path_factory):
    """All the shipped apps, compiled once."""
    with DialogueRunner(Settings(state=tmp_path_factory.mktemp("state")), ManualClock()) as runner:
        return runner.apps


@pytest.fixture
def speaker(shipped, tmp_path):
    """Opens a runner on the shipped apps. Two that are opened in turn share their stored data."""

    def open_runner(now="2027-01-02T08:00", *, mixer=None, **given):
        settings = Settings(
            state=tmp_path / "state", cache=tmp_path / "cache", **{"timezone": "UTC", **given}
        )
        clock = ManualClock(datetime.fromisoformat(now), settings.timezone)
        return DialogueRunner(settings, clock, mixer=mixer, offline=True, apps=shipped)

    return open_runner
