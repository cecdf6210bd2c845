"""Published models are converted once into a form that runs better here, and kept beside the originals."""

import logging
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

log = logging.getLogger(__name__)


def converted(source: Path, target: Path, module: str) -> Path | None:
    """`target`, which running `module SOURCE FOLDER` fills. None if that fails, as on a read-only disk."""
    if not target.is_dir():
        with suppress(OSError):
            target.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(dir=target.parent) as work:
                (made := Path(work) / "made").mkdir()
                # In a process of its own, because the memory that it takes would never be given back.
                child = subprocess.run([sys.executable, "-Pm", module, source, made], capture_output=True)
                log.debug("Converting %s: %s", source, child.stderr.decode(errors="replace") or "done")
                if child.returncode == 0:
                    for path in made.iterdir():
                        with path.open("rb") as file:
                            os.fsync(file.fileno())
                    made.rename(target)
    return target if target.is_dir() else None
