"""The way to be heard of a room that has a mixer of its own, as a browser does."""

from concurrent.futures import Future, InvalidStateError
from contextlib import suppress

from assistant.audio.mixer import Mixer
from assistant.audio.tones import ring
from assistant.dialogue.rooms import Sound
from assistant.runtime.rooms.sounding import NOTICEABLE_SECONDS


class MixerOutlet:
    """The mixer must be read no faster than it is heard, and already hold the speech when `play` is called.

    It does if a pipeline speaks the conversation's replies into it, since speech comes before its turn ends.
    """

    def __init__(self, mixer: Mixer) -> None:
        self._mixer = mixer
        self._playing: set[Future[bool]] = set()
        self._bell_ends = 0.0
        self._closed = False

    def play(self, sound: Sound) -> "Future[bool]":
        mixer, heard = self._mixer, Future[bool]()
        began, ends = mixer.announced, []
        self._playing.add(heard)
        heard.add_done_callback(self._playing.discard)

        def finished(whole: bool) -> None:
            ends.append(whole)
            if len(ends) == 1 + bool(sound.bell):
                _settle(heard, all(ends) or mixer.announced - began >= NOTICEABLE_SECONDS)

        mixer.play("speech", [], mixer.rate, finished)
        if sound.bell:
            # It is queued behind any bell that is ringing, which counts towards its length.
            begins = max(self._bell_ends, began) if mixer.busy("alarm") else began
            self._bell_ends = max(begins, began + sound.bell)
            mixer.play("alarm", ring(mixer.rate, self._bell_ends - begins), mixer.rate, finished)
        if self._closed:
            _settle(heard, False)
        return heard

    def hush(self) -> None:
        self._mixer.stop("alarm")

    def cut_speech(self) -> None:
        self._mixer.stop("speech")

    def close(self) -> None:
        """Nobody listens any more, so what is under way has not been heard."""
        self._closed = True
        for heard in self._playing.copy():
            _settle(heard, False)


def _settle(future: "Future[bool]", heard: bool) -> None:
    with suppress(InvalidStateError):
        future.set_result(heard)
