from functools import cache

import numpy as np
import pytest

from assistant.runtime.settings import Settings
from assistant.speech.catalogue import Models
from assistant.speech.engines import Recognisers
from assistant.speech.voices import Voices
from tests.server.clients import served


@pytest.fixture(autouse=True)
def no_token(monkeypatch):
    monkeypatch.delenv("ASSISTANT_TOKEN", raising=False)


@pytest.fixture(scope="session")
def recognisers():
    return Recognisers(Settings().models, {})


@pytest.fixture
def client(tmp_path, recognisers):
    with served(tmp_path, recognisers=recognisers) as client:
        yield client


@pytest.fixture(scope="session")
def spoken():
    """Piper's voice at 16 kHz, with the silence that a satellite sends before and after."""
    voices = Voices(Models(Settings().models), repeatable=True)
    return cache(lambda text: np.pad(voices.whole(text, "en", 16000), (8000, 12000)))
