"""Finds a language's pack: the shipped one, with the user's laid over it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from assistant.errors import AssistantError
from assistant.language.codes import codes
from assistant.language.packs.pack import Pack
from assistant.language.packs.shipped import read_shipped


class Packs:
    """The shipped packs, each overlaid by the user's for its language and then for its region.

    A language without one gets what can be derived for it. A faulty pack raises FaultyFiles.
    """

    def __init__(self, extra_folder: Path | None = None) -> None:
        if extra_folder and not extra_folder.is_dir():
            raise AssistantError(f"language_packs: {extra_folder} is not a folder")
        self._own = sorted(extra_folder.glob("*.yaml")) if extra_folder else []
        self._loaded: dict[str, Pack] = {}

    def __getitem__(self, language: str) -> Pack:
        if language not in self._loaded:
            self._loaded[language] = self._load(language)
        return self._loaded[language]

    def _load(self, language: str) -> Pack:
        widest_first = codes(language)[::-1]
        data = read_shipped(widest_first[0])
        if not data:
            # Imported late, as is the next: a shipped pack needs neither Babel nor a schema.
            from assistant.language.loading.derived import derived_pack

            data = derived_pack(language)
        pack = Pack(language, data)
        for path in (path for code in widest_first for path in self._own if codes(path.stem)[0] == code):
            from assistant.language.loading.pack_file import PackFile

            file = PackFile(path)
            data = _overlay(data, file.data)
            pack = file.checked(language, data)
        return pack


def _overlay(below: Mapping[str, Any], above: Mapping[str, Any]) -> dict[str, Any]:
    merged = {**below, **above}
    for key in below.keys() & above.keys():
        if isinstance(below[key], dict):
            merged[key] = _overlay(below[key], above[key])
        elif key == "spellings":
            merged[key] = [*below[key], *above[key]]
    if "classes" in merged:
        # A class would hide the range that is meant to take its place.
        hidden = above.get("ranges", {}).keys() - above.get("classes", {}).keys()
        merged["classes"] = {name: ways for name, ways in merged["classes"].items() if name not in hidden}
    return merged
