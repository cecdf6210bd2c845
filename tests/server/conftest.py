import pytest

from tests.room import recognisers
from tests.server.clients import served


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("ASSISTANT_TOKEN", raising=False)


@pytest.fixture
def client(tmp_path):
    with served(tmp_path, recognisers=recognisers()) as client:
        yield client
