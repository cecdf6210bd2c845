"""Files of a run's folder, written so that a killed run never leaves half of one."""

import logging
import os
import pickle
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO, TypeVar

T = TypeVar("T")
log = logging.getLogger(__name__)


@contextmanager
def atomic(path: Path) -> Iterator[BinaryIO]:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(path.name + ".partial")
    with partial.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)


def cached(path: Path, make: Callable[[], T]) -> T:
    """What `make` returned the first time."""
    if path.exists():
        with path.open("rb") as file:
            return pickle.load(file)
    log.info("making %s", path)
    made = make()
    with atomic(path) as file:
        pickle.dump(made, file)
    return made
