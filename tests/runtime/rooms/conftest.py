import pytest

from assistant.audio.mixer import Mixer
from tests.runtime.rooms.household import RATE, with_voice


@pytest.fixture
def loud(speaker):
    """As `speaker`, with a sound card that plays when the test reads it."""

    def open_loud(now="2027-01-04T08:00", **settings):
        mixer = Mixer(RATE)
        return with_voice(speaker(now, mixer=mixer, **settings), mixer)

    return open_loud
