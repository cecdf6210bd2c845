"""The music player: a queue of tracks, or a radio station, on the mixer's music channel."""

import random
import threading
from collections.abc import Callable, Collection, Mapping
from functools import partial, wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from assistant.dialogue.events import Event, Signal
from assistant.language.packs.names import loose_names
from assistant.language.packs.pack import FALLBACK
from assistant.tools import receipts
from assistant.tools.music_library import FIELDS, Catalogue, Field, Library, Track

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer

Status = dict[str, Any]
"""`state` and, unless that is "stopped", the track's `title`, `artist` and `album`."""
_State = Literal["playing", "paused", "stopped"]
_MARKS_KEPT = 20


class Player:
    """Raises the signals `music_started` and `music_ended`, of which a pause is neither, and `radio_failed`.

    A station is a queue of one track, whose path is its address.
    """

    def __init__(self, library: Library, mixer: "Mixer | None", post: Callable[[Event], None]) -> None:
        self.library = library
        self.stations: Mapping[str, str] = {}
        """Addresses, by name."""
        self._trouble: str | None = None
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

    def play(
        self,
        title: str = "",
        artist: str = "",
        album: str = "",
        name: str = "",
        playlist: str = "",
        shuffle: bool = False,
    ) -> Status:
        """`name` may be any of the others, or a station. With nothing named, all plays at random.

        The status gains `by`: what was found. Fails with no_folder, scanning, empty, not_found or, for a
        playlist with nothing to play, no_tracks.
        """
        try:
            by, tracks, found = self._find(str(title), str(artist), str(album), str(name), str(playlist))
        except LookupError:
            if artist or not _only(name, self.stations):
                raise
            return self.tune(name)
        if shuffle or by not in ("album", "playlist"):
            tracks = random.sample(tracks, 1 if by == "title" else len(tracks))
        return self._begin(tracks) | {"by": by} | found

    def tune(self, station: str = "") -> Status:
        """With none named, the first. Fails with no_stations or not_found."""
        if not self.stations:
            raise LookupError("no_stations")
        if not (name := _only(station, self.stations) if station else next(iter(self.stations))):
            raise LookupError("not_found")
        return self._begin([Track(self.stations[name], name)]) | {"by": "station"}

    def names(self) -> dict[str, list[str]]:
        return {"playlists": sorted(self.library.catalogue.playlists), "stations": list(self.stations)}

    def _begin(self, tracks: list[Track]) -> Status:
        with self._lock:
            self._queue = tracks
            self._post(Signal("music_started"))
            return self._start(0)

    def _find(
        self, title: str, artist: str, album: str, name: str, playlist: str
    ) -> tuple[str | None, list[Track], Status]:
        catalogue = self.library.awaited()
        if not catalogue.tracks:
            library = self.library
            raise LookupError(
                "no_folder" if not library.folder else "scanning" if library.scanning else "empty"
            )
        if not playlist:
            try:
                return *_choose(catalogue, title, artist, album, name), {}
            except LookupError:
                playlist = "" if artist else name
        if not (found := _only(playlist, catalogue.playlists)):
            raise LookupError("not_found")
        if not catalogue.playlists[found]:
            raise LookupError("no_tracks")
        return "playlist", catalogue.playlists[found], {"playlist": found}

    def next(self) -> Status:
        """Past the end of what was asked for, the library goes on at random."""
        with self._lock:
            if self._state == "stopped":
                return self.status()
            if self._on_air:
                return self._turn_dial(1)
            if self._index + 1 == len(self._queue):
                current = self._queue[-1]
                others = [track for track in self.library.catalogue.tracks if track != current] or [current]
                self._queue, self._index = [current, *random.sample(others, len(others))], 0
            return self._start(self._index + 1)

    def previous(self, tracks: int = 1) -> Status:
        """Go back this many tracks; 0 starts the current one again."""
        with self._lock:
            if self._state == "stopped":
                return self.status()
            return self._turn_dial(-tracks) if self._on_air else self._start(max(self._index - tracks, 0))

    def pause(self) -> Status:
        with self._lock:
            if self._state == "playing":
                self._state = "paused"
                if self._on_air:
                    self._cut()  # a broadcast does not wait
                elif self._mixer:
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
            if self._state == "paused" and self._on_air:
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

    @property
    def _on_air(self) -> bool:
        return self._queue[self._index].path.startswith(("http://", "https://"))

    def _turn_dial(self, steps: int) -> Status:
        names, current = list(self.stations), self._queue[self._index].title
        return (
            self.tune(names[(names.index(current) + steps) % len(names)])
            if current in names
            else self.status()
        )

    def _cut(self) -> None:
        self._serial += 1
        if self._mixer:
            self._mixer.stop("music")

    def _start(self, index: int) -> Status:
        self._cut()
        self._index, self._state = index, "playing"
        self._trouble = None
        if self._mixer and self._on_air:
            from assistant.runtime.builtins.radio import RadioStream

            station, rate = self._queue[index], self._mixer.rate
            feed = self._mixer.feed("music", rate, partial(self._finished, self._serial))
            RadioStream(station.title, station.path, feed, rate, partial(self._failed, self._serial))
        elif self._mixer:
            from assistant.audio.files import read_blocks

            blocks = read_blocks(Path(self._queue[index].path), self._mixer.rate)
            self._mixer.play("music", blocks, self._mixer.rate, partial(self._finished, self._serial))
        return self.status()

    def _failed(self, serial: int, trouble: str) -> None:
        """It is reported once the sound that had come has been played."""
        with self._lock:
            if serial == self._serial:
                self._trouble = trouble

    def _finished(self, serial: int, ran_to_its_end: bool) -> None:
        with self._lock:
            if serial != self._serial:
                return
            if self._on_air:
                self.stop()
                if ran_to_its_end:
                    beliefs = {"station": self._queue[self._index].title, "trouble": self._trouble}
                    self._post(Signal("radio_failed", beliefs))
                return
            self._index += ran_to_its_end
            if ran_to_its_end and self._index < len(self._queue):
                self._start(self._index)
            else:
                self.stop()


def _only(said: str, names: Collection[str]) -> str | None:
    found = loose_names(FALLBACK).matching(said, names) if said and names else []
    return found[0] if len(found) == 1 else None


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
