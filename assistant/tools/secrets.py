"""Secrets live outside the app and settings files: in systemd's credentials or the environment."""

import os
from pathlib import Path


def secret(name: str) -> str | None:
    """The credential of that name, else the environment variable; an empty one counts as missing."""
    folder = os.environ.get("CREDENTIALS_DIRECTORY")
    if folder and (file := Path(folder, name)).is_file():
        return file.read_text(encoding="utf-8-sig", errors="replace").strip() or None
    return os.environ.get(name, "").strip() or None
