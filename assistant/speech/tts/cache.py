"""Fixed replies, kept on disk once spoken. It is only a cache: no fault of the disk is worth an error."""

import hashlib
import logging
import os
from contextlib import suppress
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from numpy.typing import NDArray

log = logging.getLogger(__name__)

_FULL_SCALE = np.float32(32767)


class SpeechCache:
    def __init__(self, folder: Path, limit_bytes: int = 32_000_000) -> None:
        self._folder = folder
        self._limit = limit_bytes

    def get(self, key: str) -> NDArray[np.float32] | None:
        try:
            samples: NDArray[np.int16] = np.load(self._path(key))
        except (OSError, ValueError, EOFError):
            return None
        with suppress(OSError):
            os.utime(self._path(key))
        return samples.astype(np.float32) / _FULL_SCALE

    def put(self, key: str, samples: NDArray[np.float32]) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with NamedTemporaryFile(dir=self._folder) as file:
                np.save(file, (samples.clip(-1, 1) * _FULL_SCALE).round().astype(np.int16))
                file.flush()
                self._path(key).unlink(missing_ok=True)
                os.link(file.name, self._path(key))  # it gets its name only when whole
            self._trim()
        except OSError as error:
            log.debug("A reply was not cached: %s", error)

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.npy"

    def _trim(self) -> None:
        """Drop what was spoken longest ago."""
        total = 0
        for entry in sorted(os.scandir(self._folder), key=lambda entry: -entry.stat().st_mtime_ns):
            total += entry.stat().st_size
            if total > self._limit:
                Path(entry).unlink()
