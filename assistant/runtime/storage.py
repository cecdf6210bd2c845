"""Stored data: JSON documents by key, in one SQLite file that several processes may share.

A save is one transaction, on the disk before it returns, so a kill or a power cut leaves all of it or none.
A copy follows each save, and takes the place of a file that is found damaged. A newer file is never touched.
"""

import json
import logging
import os
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Literal

from assistant.dialogue.state.shared import PROFILE, RINGS, STORE, TIMERS
from assistant.errors import AssistantError
from assistant.runtime import migration
from assistant.runtime.folder_lock import FolderLock

FILE = "assistant.db"
COPY = f"{FILE}.last-good"
SET_ASIDE = f"{FILE}.damaged"
FORMAT = 2
RECOVERED = "notice/recovered"
"""Present from a recovery until a user has been told of it."""
ERASED = "notice/erased"
"""Changes at each erasing, so that running processes forget too."""
BUSY_SECONDS = 1.0

Cause = Literal["damaged", "newer", "locked", "unavailable"]
_ADVICE: dict[Cause, str] = {
    "damaged": "is damaged ({}). Restore it from a backup, or start afresh: `assistant memory erase --all`.",
    "newer": "has format {}, from a newer release. Upgrade, or name another folder with --state.",
    "locked": "is locked by another program ({}). It is used again as soon as that lets go.",
    "unavailable": "cannot be used: {}. Check that the disk is neither full nor read-only, "
    "or name another folder with --state.",
}
_CAUSES: dict[int, Cause] = {
    **dict.fromkeys((sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED), "locked"),
    **dict.fromkeys((sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB), "damaged"),
}

log = logging.getLogger(__name__)


class StorageError(AssistantError):
    def __init__(self, path: Path | str, cause: Cause, detail: object) -> None:
        super().__init__(f"{path} {_ADVICE[cause].format(detail)}")
        self.cause = cause


class Storage:
    """Without a folder, the data is kept in memory. Any thread may call it."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder / FILE if folder else None
        self.documents: dict[str, Any] = {}
        """As last read or saved."""
        self.readings = 0
        """How often `documents` has been read from the file."""
        self.trouble: StorageError | None = None
        """Why the last `load` failed."""
        self.on_reading: Callable[[], None] = lambda: None
        self._lock, self._folder = threading.RLock(), FolderLock(folder)
        self._database: sqlite3.Connection | None = None
        self._seen: object = None
        with suppress(OSError):
            if folder:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(StorageError):
            self.load()

    @contextmanager
    def exclusive(self) -> Iterator[None]:
        """No other process writes meanwhile, so what is loaded inside can be changed and saved."""
        with self._folder.holding():
            yield

    def load(self) -> dict[str, Any]:
        """It reads the file only if that has changed."""
        with self.exclusive(), self._lock:
            try:
                changed = self._refresh()
            except StorageError as error:
                self.trouble = error
                self.close()
                raise
            self.trouble = None
        if changed:
            self.on_reading()
        return self.documents

    def save(self, documents: Mapping[str, Any]) -> None:
        """A document that is None is erased."""
        with self.exclusive(), self._lock, self._explained():
            if self._folder.refused:
                raise self._error("locked", "another assistant has stopped in the middle of a turn")
            if not self._database:
                raise self.trouble or self._error("unavailable", "it is closed")
            _write(self._database, documents)
            self.documents = {k: v for k, v in {**self.documents, **documents}.items() if v is not None}
            self._seen = self._fingerprint(self._database)
            self._keep_copy(self._database)

    def remove_leftovers(self, *, and_the_file: bool = False) -> None:
        """Delete the files that may still hold what has been erased."""
        with self.exclusive(), self._lock, self._explained():
            if and_the_file:
                self.close()
            for file in self.path.parent.glob(f"{FILE}*") if self.path else ():
                if and_the_file or file.name.startswith((COPY, SET_ASIDE)):
                    file.unlink()

    def close(self) -> None:
        with self._lock:
            if self._database:
                self._database.close()
            self._database = None

    def _refresh(self) -> bool:
        try:
            with self._explained():
                if self._database and self._seen == self._fingerprint(self._database):
                    return False
                self._open()
        except StorageError as error:
            if error.cause != "damaged" or self._folder.refused or not self._recover():
                raise
        return True

    def _fingerprint(self, database: sqlite3.Connection) -> object:
        """SQLite tells of other connections' commits, and the file of its being replaced or overwritten."""
        file = self.path.stat() if self.path and self.path.exists() else None
        return file and (file.st_ino, file.st_size, file.st_ctime_ns, _one(database, "PRAGMA data_version"))

    def _open(self) -> None:
        self.close()
        if self.path and not self.path.exists():
            # The file was moved away to start afresh, and its copy must not bring it back.
            self.path.with_name(COPY).unlink(missing_ok=True)
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.path.touch(mode=0o600)
        self._database = database = sqlite3.connect(
            self.path or ":memory:",
            timeout=0 if self.trouble else BUSY_SECONDS,
            check_same_thread=False,
            isolation_level=None,
        )
        seen = self._fingerprint(database)
        self._prepare(database)
        self.documents, self._seen = _read(database), seen
        self.readings += 1
        database.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")
        if not self._folder.refused:
            self._keep_copy(database)

    def _prepare(self, database: sqlite3.Connection) -> None:
        if (found := _one(database, "PRAGMA user_version")) > FORMAT:
            raise self._error("newer", found)
        if (verdict := _one(database, "PRAGMA quick_check")) != "ok":
            raise sqlite3.DatabaseError(verdict)
        database.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
        if found == 0:
            if _one(database, "SELECT count(*) FROM sqlite_master"):
                raise sqlite3.DatabaseError("it belongs to another program")
            if self.path and self.path.with_name(COPY).exists():
                raise sqlite3.DatabaseError("it has been emptied")
            database.executescript(
                "BEGIN IMMEDIATE;"
                "CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, value TEXT NOT NULL);"
                f"PRAGMA user_version = {FORMAT}; COMMIT"
            )
        elif found == 1:
            _write(database, migration.from_format_1(_read(database)), upgraded=True)

    def _keep_copy(self, database: sqlite3.Connection) -> None:
        """It is not flushed, so that a reply waits for the disk only once."""
        if self.path:
            copy, content = self.path.with_name(COPY), database.serialize()
            try:
                if not copy.exists() or copy.read_bytes() != content:
                    _draft(copy, content).replace(copy)
            except OSError as error:
                log.warning("Cannot renew %s: %s", copy, error.strerror)

    def _recover(self) -> bool:
        """Put the last good copy in the damaged file's place, if there is one."""
        assert self.path
        self.close()
        copy, aside = self.path.with_name(COPY), self.path.with_name(f"{SET_ASIDE}-{time.time_ns()}")
        database = sqlite3.connect(":memory:", isolation_level=None)
        try:
            if not (content := copy.read_bytes()):
                return False
            database.deserialize(content)
            if _one(database, "PRAGMA user_version") > FORMAT or _one(database, "PRAGMA quick_check") != "ok":
                return False
            _read(database)
            _write(database, {RECOVERED: time.time()})
            draft = _draft(copy, database.serialize(), flush=True)
            _draft(aside, self.path.read_bytes(), flush=True).replace(aside)
            # SQLite would roll the damaged file's journal back into the copy.
            self.path.with_name(f"{FILE}-journal").unlink(missing_ok=True)
            draft.replace(self.path)
        except (OSError, ValueError, sqlite3.Error):
            return False
        finally:
            database.close()
        log.error("%s was damaged and is kept as %s. Its last good copy is in use.", self.path, aside.name)
        with self._explained():
            self._open()
        return True

    def _error(self, cause: Cause, detail: object) -> StorageError:
        return StorageError(self.path or ":memory:", cause, detail)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise self._error("unavailable", error) from None
        except (sqlite3.DatabaseError, json.JSONDecodeError, UnicodeDecodeError) as error:
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            raise self._error(_CAUSES.get(code, "unavailable"), error) from None


def _one(database: sqlite3.Connection, statement: str) -> Any:
    return database.execute(statement).fetchone()[0]


def _read(database: sqlite3.Connection) -> dict[str, Any]:
    # As bytes, since sqlite3 would quote stored words in its complaint about bad text.
    rows = database.execute("SELECT CAST(key AS BLOB), CAST(value AS BLOB) FROM documents ORDER BY key")
    documents = {(key or b"").decode(): json.loads(value or b"") for key, value in rows.fetchall()}
    for key, document in documents.items():
        if not _is_sound(key, document):
            raise sqlite3.DatabaseError(f"the document '{key}' has the wrong form")
    return documents


def _is_sound(key: str, document: Any) -> bool:
    if key.startswith(TIMERS) or key == RINGS:
        needed = {"name", "id", "with", *(("app", "raised", "state", "sound") if key == RINGS else ())}
        return isinstance(document, list) and all(
            isinstance(timer, dict) and needed <= timer.keys() and isinstance(timer.get("due"), int | float)
            for timer in document
        )
    return isinstance(document, dict) or not (key == PROFILE or key.startswith(STORE))


def _write(database: sqlite3.Connection, documents: Mapping[str, Any], *, upgraded: bool = False) -> None:
    with database:
        database.execute("BEGIN IMMEDIATE")
        if upgraded:
            database.execute(f"PRAGMA user_version = {FORMAT}")
        for key, value in documents.items():
            if value is None:
                database.execute("DELETE FROM documents WHERE key = ?", (key,))
            else:
                database.execute("REPLACE INTO documents VALUES (?, ?)", (key, json.dumps(value)))


def _draft(path: Path, content: bytes, *, flush: bool = False) -> Path:
    """A private file beside `path`, to be renamed once it is whole."""
    draft = path.with_name(f"{path.name}.draft")
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(content)
        if flush:
            file.flush()
            os.fsync(file.fileno())
    return draft
