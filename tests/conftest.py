from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("seeded")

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
