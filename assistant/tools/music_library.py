"""The songs in a folder, known by their tags or else by their file names."""

import json
import logging
import os
import re
import threading
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from difflib import get_close_matches
from os.path import normpath
from pathlib import Path
from typing import Literal, NamedTuple

from assistant.language.definitions import Member
from assistant.tools import playlists
from assistant.tools.music_names import numbers_in, sayings, spoken_key, written_key

log = logging.getLogger(__name__)

Field = Literal["title", "artist", "album"]
FIELDS: tuple[Field, ...] = ("artist", "album", "title")

SUFFIXES = frozenset({".wav", ".flac", ".ogg", ".oga", ".opus", ".mp3"})
MAX_MEMBERS = 1000
"""Of each field, in the grammar. The other names are found by searching for free text."""
MAX_NAME = 120
SCAN_PATIENCE = 5.0
"""How long a request waits for the first scan, in seconds."""

_TRACK_NUMBER = re.compile(r"^(0\d+[\s.-]+|\d{1,3}\s*[.-]\s+)")


class Track(NamedTuple):
    path: str
    title: str
    artist: str = ""
    album: str = ""
    position: int = 0
    """On its album."""


class Catalogue:
    """What one scan found. It never changes, so any thread may search it."""

    def __init__(
        self, tracks: Sequence[Track] = (), playlists: Mapping[str, list[Track]] | None = None
    ) -> None:
        self.playlists = dict(playlists or {})
        self.tracks = sorted(tracks, key=lambda track: (track.album, track.position, track.path))
        self._index: dict[Field, dict[str, list[Track]]] = {field: {} for field in FIELDS}
        for track in self.tracks:
            for field in FIELDS:
                if key := written_key(getattr(track, field)):
                    self._index[field].setdefault(key, []).append(track)
        self._spoken = {
            field: {spoken_key(key): tracks for key, tracks in index.items()}
            for field, index in self._index.items()
        }

    def members(self, field: Field) -> list[Member]:
        groups = sorted(self._index[field].values(), key=len, reverse=True)[:MAX_MEMBERS]
        names = (getattr(tracks[0], field) for tracks in groups)
        return [Member(name, sayings(name)) for name in names]

    def find(self, name: str, fields: Sequence[Field], artist: str = "") -> tuple[Field, list[Track]] | None:
        """The tracks of that name, by that artist. A name as written beats one that is merely close.

        Names that differ by a number are never close.
        """
        among = self
        if artist:
            found = self.find(artist, ["artist"])
            among = Catalogue(found[1] if found else ())
        spoken = spoken_key(name)
        for indexes, key in ((among._index, written_key(name)), (among._spoken, spoken)):
            for field in fields:
                if key in indexes[field]:
                    return field, indexes[field][key]
        numbers = numbers_in(spoken)
        for field in fields:
            index = among._spoken[field]
            if close := get_close_matches(
                spoken, [key for key in index if numbers_in(key) == numbers], 1, 0.85
            ):
                return field, index[close[0]]
        return None


class Library:
    """Scans in the background, so that no size of folder delays the start."""

    def __init__(self, folder: Path | None, cache: Path, changed: Callable[[], None]) -> None:
        self.folder = folder
        self.catalogue = Catalogue()
        self._cache, self._changed = cache, changed
        self._closed = False
        self._scanner: threading.Thread | None = None
        self.rescan()

    def rescan(self) -> None:
        if self.folder and not self.scanning:
            self._scanner = threading.Thread(target=self._scan, args=[self.folder], name="music", daemon=True)
            self._scanner.start()

    @property
    def scanning(self) -> bool:
        return self._scanner is not None and self._scanner.is_alive()

    def awaited(self) -> Catalogue:
        """The catalogue. If it is empty the folder is looked at again: a disk may be mounted late."""
        if not self.catalogue.tracks:
            self.rescan()
            self.await_scan(SCAN_PATIENCE)
        return self.catalogue

    def await_scan(self, seconds: float | None = None) -> None:
        if self._scanner:
            self._scanner.join(seconds)

    def close(self) -> None:
        self._closed = True

    def _scan(self, folder: Path) -> None:
        known, found = self._remembered(), {}
        listings = []
        for path, stamp in _music_files(folder):
            if self._closed:
                return
            if path.suffix.lower() in playlists.SUFFIXES:
                listings.append(path)
            else:
                found[stamp] = known.get(stamp) or _read(path, folder)
        catalogue = Catalogue(list(found.values()), _playlists(listings, list(found.values())))
        if found and found != known:
            with suppress(OSError):  # without the cache, the next scan is only slower
                self._cache.parent.mkdir(parents=True, exist_ok=True)
                self._cache.write_text(json.dumps(found))
        same = (catalogue.tracks, catalogue.playlists) == (self.catalogue.tracks, self.catalogue.playlists)
        if not same and not self._closed:
            self.catalogue = catalogue
            self._changed()

    def _remembered(self) -> dict[str, Track]:
        try:
            return {stamp: Track(*track) for stamp, track in json.loads(self._cache.read_bytes()).items()}
        except (OSError, ValueError):
            return {}


def _playlists(files: Sequence[Path], tracks: Sequence[Track]) -> dict[str, list[Track]]:
    """By their files' names. Of namesakes, the one nearest the top of the folder is kept."""
    by_path = {normpath(track.path): track for track in tracks} if files else {}
    reader = playlists.PlaylistReader(by_path)
    return {
        _tidy(file.stem.replace("_", " ")): [by_path[path] for path in reader.read(file)]
        for file in sorted(files, key=lambda file: (len(file.parts), file), reverse=True)
    }


def _music_files(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each with a stamp that changes when the file does."""

    def unreadable(error: OSError) -> None:
        log.warning("Cannot read the music folder %s: %s", error.filename, error.strerror)

    visited = set()
    for parent, folders, names in os.walk(folder, onerror=unreadable, followlinks=True):
        visited.add(Path(parent).resolve())
        folders[:] = [f for f in folders if f[0] != "." and Path(parent, f).resolve() not in visited]
        for path in (Path(parent, name) for name in names if name[0] != "."):
            with suppress(OSError):
                if path.suffix.lower() in SUFFIXES | playlists.SUFFIXES and path.is_file():
                    yield path, f"{path.stat().st_mtime_ns} {path}"


def _read(path: Path, folder: Path) -> Track:
    from tinytag import TinyTag, TinyTagException

    named = _from_name(path, folder)
    try:
        tags = TinyTag.get(path, duration=False)
    except (TinyTagException, OSError):
        return named
    return Track(
        named.path,
        _tidy(tags.title) or named.title,
        _tidy(tags.artist) or named.artist,
        _tidy(tags.album) or named.album,
        (tags.disc or 0) * 1000 + (tags.track or 0),
    )


def _from_name(path: Path, folder: Path) -> Track:
    """Understands "Artist - Title", and "Artist/Album/01 Title"."""
    folders = [_tidy(name.replace("_", " ")) for name in path.relative_to(folder).parts[:-1]]
    artist, album = [*folders[-2:], "", ""][:2]
    name = _tidy(path.stem.replace("_", " "))
    # Outside an album, a bare number is more likely part of the title: "99 Luftballons".
    name = (_TRACK_NUMBER.sub("", name) if not album else re.sub(r"^\d{1,3}[\s.-]+", "", name)) or name
    credited, _, title = name.rpartition(" - ")
    return Track(str(path), title, credited.split(" - ")[0] or artist, album)


def _tidy(name: str | None) -> str:
    printable = "".join(letter if letter.isprintable() else " " for letter in (name or "")[:MAX_NAME])
    return unicodedata.normalize("NFC", " ".join(printable.split()))
