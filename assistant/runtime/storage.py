"""Stored data: JSON documents by key, in one SQLite file.

A save is one transaction, on the disk before it returns, so a kill or a power cut leaves all of it or none.
A file that is damaged, or of a newer format, is refused and left as it is.
"""

import json
import logging
import sqlite3
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError

FILE = "assistant.db"
FORMAT = 1


class StorageError(AssistantError):
    pass


class Storage:
    """Without a folder, the data is kept in memory. Any thread may call it."""

    def __init__(self, folder: Path | None) -> None:
        self.path = folder / FILE if folder else ":memory:"
        self._lock = threading.Lock()
        with self._explained("open"):
            if isinstance(self.path, Path) and not self.path.exists():
                self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                self.path.touch(mode=0o600)
            self._database = sqlite3.connect(self.path, check_same_thread=False, isolation_level=None)
            self._prepare()
            self._version = self._one("PRAGMA data_version")

    def _one(self, statement: str) -> Any:
        return self._database.execute(statement).fetchone()[0]

    def _prepare(self) -> None:
        if (verdict := self._one("PRAGMA quick_check")) != "ok":
            raise sqlite3.DatabaseError(verdict)
        found = self._one("PRAGMA user_version")
        if found > FORMAT:
            raise StorageError(
                f"{self.path} has format {found}, from a newer release; this one reads up to {FORMAT}. "
                "Upgrade, or name another folder with --state."
            )
        self._database.executescript("PRAGMA synchronous = EXTRA; PRAGMA secure_delete = ON")
        if found == 0:
            if self._one("SELECT count(*) FROM sqlite_master"):
                raise sqlite3.DatabaseError("it belongs to another program")
            self._database.executescript(
                "BEGIN IMMEDIATE;"
                "CREATE TABLE IF NOT EXISTS documents (key TEXT PRIMARY KEY, value TEXT NOT NULL);"
                f"PRAGMA user_version = {FORMAT}; COMMIT"
            )

    @contextmanager
    def _explained(self, verb: str) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (OSError, sqlite3.OperationalError) as error:
            raise StorageError(
                f"Cannot {verb} {self.path}: {error}. Check that the disk is neither full nor read-only, "
                "or name another folder with --state."
            ) from None
        except (sqlite3.DatabaseError, json.JSONDecodeError) as error:
            raise StorageError(
                f"{self.path} is damaged ({error}) and has been left as it is. "
                "Restore it from a backup, or move it away to start afresh."
            ) from None

    def load(self) -> dict[str, Any]:
        with self._explained("read"):
            rows = self._database.execute("SELECT key, value FROM documents ORDER BY key").fetchall()
            return {key: json.loads(value) for key, value in rows}

    def save(self, documents: Mapping[str, Any]) -> None:
        """A document that is None is erased."""
        with self._explained("write to"), self._database:
            self._database.execute("BEGIN IMMEDIATE")
            for key, value in documents.items():
                if value is None:
                    self._database.execute("DELETE FROM documents WHERE key = ?", (key,))
                else:
                    self._database.execute("REPLACE INTO documents VALUES (?, ?)", (key, json.dumps(value)))

    def changed_elsewhere(self) -> bool:
        """Whether another process has written since this was last asked."""
        with self._explained("read"):
            before, self._version = self._version, self._one("PRAGMA data_version")
        return bool(before != self._version)

    def close(self) -> None:
        with self._lock:
            self._database.close()


class _Lost(Storage):
    """Holds nothing, and refuses every save for the reason that the real one could not be opened."""

    def __init__(self, reason: StorageError) -> None:
        super().__init__(None)
        self._reason = str(reason)

    def save(self, documents: Mapping[str, Any]) -> None:
        raise StorageError(self._reason)


def for_service(folder: Path) -> Storage:
    """A speaker that cannot store anything can still tell the time, and say what is wrong."""
    try:
        storage = Storage(folder)
        storage.load()
    except StorageError as error:
        logging.getLogger(__name__).error("%s Until then, nothing can be stored.", error)
        return _Lost(error)
    return storage
