"""The folder of data that each shipped language has, in `config/languages/`."""

from pathlib import Path
from typing import Any

import yaml

from assistant.language.codes import base_language
from assistant.resources import CONFIG

SHIPPED = CONFIG / "languages"


def shipped_file(language: str, name: str) -> Path | None:
    """None if the language has no folder, or no such file in it."""
    # A code may come from a client, so it is compared with the folders' names and never joined to a path.
    files = (folder / name for folder in SHIPPED.iterdir() if folder.name == base_language(language))
    return next(filter(Path.is_file, files), None)


def read_shipped(language: str, name: str = "pack.yaml") -> dict[str, Any]:
    """A YAML file's content with every scalar as text, or nothing if there is no such file.

    It is not checked, to start sooner: the tests put each pack through the checks of a user's.
    """
    file = shipped_file(language, name)
    return yaml.load(file.read_bytes(), yaml.CBaseLoader) if file else {}
