"""Playlist files: M3U and PLS, as players on any system save them."""

import logging
import re
import unicodedata
from collections.abc import Iterable
from os.path import normpath
from pathlib import Path
from urllib.parse import unquote

log = logging.getLogger(__name__)

SUFFIXES = frozenset({".m3u", ".m3u8", ".pls"})
MAX_BYTES = 4 << 20
_PLS_ENTRY = re.compile(r"file(\d{1,9})\s*=\s*(.+)", re.IGNORECASE)
_ADDRESS = re.compile(r"(?!file:)[a-z]{2,}://", re.IGNORECASE)
_UNKNOWN_LETTER = "\N{REPLACEMENT CHARACTER}"


def entries(content: bytes) -> list[str]:
    """The paths and addresses, in order. A letter that is not UTF-8 is read as the replacement character."""
    lines = [line.strip() for line in content.decode("utf-8-sig", "replace").splitlines()]
    if "[playlist]" in map(str.lower, lines):
        numbered = filter(None, map(_PLS_ENTRY.fullmatch, lines))
        return [entry[2] for entry in sorted(numbered, key=lambda entry: int(entry[1]))]
    return [line for line in lines if line and not line.startswith("#")]


class PlaylistReader:
    """Finds entries among the library's own files, so a playlist reaches no other file and no address.

    One that was written on another machine is found by the longest end that its path shares with one here.
    """

    def __init__(self, paths: Iterable[str]) -> None:
        self._by_name: dict[str, list[tuple[list[str], str]]] = {}
        for path in paths:
            parts = _parts(path)
            self._by_name.setdefault(_outline(parts[-1]), []).append((parts, path))

    def read(self, file: Path) -> list[str]:
        try:
            with file.open("rb") as opened:
                content = opened.read(MAX_BYTES + 1)
        except OSError as error:
            log.warning("Cannot read the playlist %s: %s", file, error.strerror)
            return []
        if len(content) > MAX_BYTES or b"\0" in content:
            log.warning("%s: save this playlist as UTF-8 text of at most %d MB", file, MAX_BYTES >> 20)
            return []
        found = [(entry, self._find(entry.strip('"'), file.parent)) for entry in entries(content)]
        if absent := [entry for entry, path in found if not path]:
            log.warning("%s: not in the music folder: %.200r, and %d more", file, absent[0], len(absent) - 1)
        return [path for _, path in found if path]

    def _find(self, entry: str, folder: Path) -> str | None:
        if _ADDRESS.match(entry):
            return None
        for written in dict.fromkeys((entry, unquote(entry))):  # VLC writes even a relative path as a URL
            wanted = _parts(normpath(folder / written.replace("\\", "/")))
            namesakes = self._by_name.get(_outline(wanted[-1]), ())
            shared = {path: _shared_end(wanted, parts) for parts, path in namesakes}
            longest = max(shared.values(), default=0)
            if longest and len(best := [path for path in shared if shared[path] == longest]) == 1:
                return best[0]
        return None


def _parts(path: str) -> list[str]:
    return unicodedata.normalize("NFC", path).lower().split("/")


def _outline(name: str) -> str:
    return re.sub(r"[^\x00-\x7f]+", "?", name)


def _shared_end(wanted: list[str], parts: list[str]) -> int:
    for count, (one, other) in enumerate(zip(reversed(wanted), reversed(parts), strict=False)):
        if one != other and not (_UNKNOWN_LETTER in one and _outline(one) == _outline(other)):
            return count
    return min(len(wanted), len(parts))
