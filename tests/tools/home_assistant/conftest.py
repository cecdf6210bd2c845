from contextlib import ExitStack, closing
from queue import SimpleQueue

import pytest

from assistant.runtime.builtins.home_assistant import HomeService
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.websocket import link, mirror
from tests.tools.home_assistant.mock import TOKEN, MockHome


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setenv("HOME_ASSISTANT_TOKEN", TOKEN)
    monkeypatch.setattr(mirror, "SETTLE_SECONDS", 0.01)
    for name in ("CONNECT_PATIENCE", "EXPOSURE_PATIENCE"):
        monkeypatch.setattr(link, name, 60)  # the mock always answers, however busy the machine is
    with closing(MockHome()) as hub:
        hub.add_area("Kitchen", aliases=["galley"])
        hub.add_area("Hall")
        hub.add("light.desk", "Desk Lamp", entry={"area_id": "kitchen"})
        hub.add("light.hall", "Hall Lamp", entry={"area_id": "hall"})
        hub.add("light.secret", "Secret Lamp", entry={"area_id": "kitchen"}, exposed=False)
        hub.add("lock.front", "Front Door", "locked", registered=False)
        hub.add("todo.shopping", "Shopping", "0")
        yield hub


@pytest.fixture
def settings(hub, tmp_path):
    own = {"url": hub.url, "area": "galley", "shopping_list": "todo.shopping"}
    return Settings(home_assistant=own, state=tmp_path / "state", cache=tmp_path / "cache", meaning=False)


@pytest.fixture
def connect(settings):
    """Opens the service. Its `changes` gets an entry whenever it asks for the apps to be reloaded."""
    with ExitStack() as stack:

        def opened():
            changes = SimpleQueue()
            service = stack.enter_context(closing(HomeService(settings, lambda: changes.put(True))))
            service.changes = changes
            service.start()
            service.sources()
            return service

        yield opened
