"""The music player: a queue of tracks on the mixer's music channel."""

import random
import threading
from collections.abc import Callable
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from assistant.dialogue.events import Event, Signal
from assistant.tools import receipts
from assistant.tools.music_library import FIELDS, Catalogue, Field, Library, Track

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

Status = dict[str, Any]
"""`state` and, unless that is "stopped", the track's `title`, `artist` and `album`."""
_State = Literal["playing", "paused", "stopped"]
_MARKS_KEPT = 20


class Player:
    """Raises the signals `music_started` and `music_ended`. A pause is neither."""

    def __init__(self, library: Library, mixer: "Mixer | None", post: Callable[[Event], None]) -> None:
        self.library = library
        self._mixer, self._post = mixer, post
        self._lock = threading.RLock()
        self._queue: list[Track] = []
        self._index = 0
        self._state: _State = "stopped"
        self._serial = 0
        """Counts starts and stops, so that word of a track that has since been replaced is ignored."""
        self._marks: dict[int, tuple[list[Track], int, _State]] = {}

    def reversibly(self, change: Callable[..., Status]) -> Callable[..., Status]:
        """As a tool that marks where the player was, for `return_to`."""

        @wraps(change)
        def tool(**arguments: Any) -> Status:
            with self._lock:
                before = (self._queue, self._index, self._state)
            status = change(**arguments)
            with self._lock:
                mark = max(self._marks, default=0) + 1
                self._marks[mark] = before
                self._marks.pop(mark - _MARKS_KEPT, None)
            receipts.reversed_by("music.return_to", mark=mark)
            return status

        return tool

    def return_to(self, mark: int) -> Status:
        """A track that was left starts again from its beginning."""
        with self._lock:
            queue, index, state = self._marks[mark]
            if state == "stopped":
                self.stop()
            elif self._state == "stopped" or queue is not self._queue or index != self._index:
                self._post(Signal("music_started"))
                self._queue = queue
                self._start(index)
            self._queue, self._index = queue, index
            return self.resume() if state == "playing" else self.pause()

    def play(self, title: str = "", artist: str = "", album: str = "", name: str = "") -> Status:
        """`name` may be any of the three. With nothing named, the whole library plays at random.

        The status gains `by`: the field that was found. Fails with no_folder, scanning, empty or not_found.
        """
        catalogue = self.library.awaited()
        if not catalogue.tracks:
            library = self.library
            raise LookupError(
                "no_folder" if not library.folder else "scanning" if library.scanning else "empty"
            )
        field, tracks = _choose(catalogue, str(title), str(artist), str(album), str(name))
        if field != "album":
            tracks = random.sample(tracks, 1 if field == "title" else len(tracks))
        with self._lock:
            self._queue = tracks
            self._post(Signal("music_started"))
            return self._start(0) | {"by": field}

    def next(self) -> Status:
        """Past the end of what was asked for, the library goes on at random."""
        with self._lock:
            if self._state == "stopped":
                return self.status()
            if self._index + 1 == len(self._queue):
                current = self._queue[-1]
                others = [track for track in self.library.catalogue.tracks if track != current] or [current]
                self._queue, self._index = [current, *random.sample(others, len(others))], 0
            return self._start(self._index + 1)

    def previous(self, tracks: int = 1) -> Status:
        """Go back this many tracks; 0 starts the current one again."""
        with self._lock:
            return self.status() if self._state == "stopped" else self._start(max(self._index - tracks, 0))

    def pause(self) -> Status:
        with self._lock:
            if self._state == "playing":
                self._state = "paused"
                if self._mixer:
                    self._mixer.pause("music")
            return self.status()

    def resume(self) -> Status:
        """After a stop, the track that was cut starts again."""
        with self._lock:
            if self._state == "stopped":
                if self._index == len(self._queue):
                    return self.status()
                self._post(Signal("music_started"))
                return self._start(self._index)
            self._state = "playing"
            if self._mixer:
                self._mixer.resume("music")
            return self.status()

    def stop(self) -> Status:
        with self._lock:
            if self._state != "stopped":
                self._state = "stopped"
                self._cut()
                self._post(Signal("music_ended"))
            return self.status()

    def status(self) -> Status:
        with self._lock:
            if self._state == "stopped":
                return {"state": self._state}
            return {"state": self._state} | {
                field: getattr(self._queue[self._index], field) for field in FIELDS
            }

    def _cut(self) -> None:
        self._serial += 1
        if self._mixer:
            self._mixer.stop("music")

    def _start(self, index: int) -> Status:
        self._cut()
        self._index, self._state = index, "playing"
        if self._mixer:
            from assistant.audio.files import read_blocks

            blocks = read_blocks(Path(self._queue[index].path), self._mixer.rate)
            self._mixer.play("music", blocks, self._mixer.rate, partial(self._finished, self._serial))
        return self.status()

    def _finished(self, serial: int, ran_to_its_end: bool) -> None:
        with self._lock:
            if serial != self._serial:
                return
            self._index += ran_to_its_end
            if ran_to_its_end and self._index < len(self._queue):
                self._start(self._index)
            else:
                self.stop()


def _choose(
    catalogue: Catalogue, title: str, artist: str, album: str, name: str
) -> tuple[Field | None, list[Track]]:
    wanted = title or album or name
    if not wanted and not artist:
        return None, catalogue.tracks
    fields: tuple[Field, ...] = ("title",) if title else ("album",) if album else FIELDS
    found = catalogue.find(wanted, fields, artist) if wanted else catalogue.find(artist, ["artist"])
    if not found and wanted and artist:  # the "by" may belong to the title: "Stand by Me"
        found = catalogue.find(f"{wanted} by {artist}", fields)
    if not found:
        raise LookupError("not_found")
    return found
