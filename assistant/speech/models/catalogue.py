"""Which models exist, and where they lie on this machine. Nothing here touches the network."""

import hashlib
import json
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Literal

from assistant import resources
from assistant.errors import AssistantError, did_you_mean
from assistant.language.codes import base_language

Kind = Literal["moonshine", "vosk", "voice", "meaning"]
Status = Literal["installed", "missing", "damaged"]

RECEIPT = "installed.json"
"""Written with a model: the size and checksum of each file, as it was after a verified download."""

_TITLES = {
    "moonshine": "Moonshine model",
    "vosk": "Vosk model",
    "voice": "Piper voice",
    "meaning": "embedding",
}


class MissingModel(AssistantError):
    """A model is absent or damaged. The message says how to get it."""


@dataclass(frozen=True)
class File:
    """One file of a model, as the catalogue lists it."""

    path: str
    size: int
    checksum: str
    """`algorithm:digits`"""

    def matches(self, path: Path, *, thorough: bool = True) -> bool:
        try:
            if path.stat().st_size != self.size:
                return False
            return not thorough or checksum(path, self.checksum.partition(":")[0]) == self.checksum
        except OSError:
            return False


def checksum(path: Path, algorithm: str = "sha256") -> str:
    with path.open("rb") as file:
        return f"{algorithm}:{hashlib.file_digest(file, algorithm).hexdigest()}"


@dataclass(frozen=True)
class Model:
    """An entry of the catalogue."""

    name: str
    kind: Kind
    language: str
    licence: str
    files: tuple[File, ...]
    repository: str = ""
    revision: str = "main"

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def address(self) -> str:
        return f"https://huggingface.co/{self.repository}"


def read_catalogue(path: Path = resources.MODELS / "catalogue.toml") -> dict[str, Model]:
    return {
        name: Model(name, **{**entry, "files": tuple(File(**file) for file in entry["files"])})
        for name, entry in tomllib.loads(path.read_text(encoding="utf-8")).items()
    }


class Models:
    """The catalogue, and the folder that its models are installed in."""

    def __init__(self, folder: Path, catalogue: Mapping[str, Model] | None = None) -> None:
        self.folder = folder
        self.catalogue = read_catalogue() if catalogue is None else catalogue

    def find(self, kind: Kind, language: str, choice: str | None = None) -> Path:
        """The folder of the chosen model, or of the language's default. A chosen path is returned as it is.

        Sizes are checked, which catches a cut file in no time; `status` can compare checksums too.
        """
        model = self.choose(kind, language, choice)
        if isinstance(model, Path):
            return model
        if (status := self.status(model)) != "installed":
            raise MissingModel(f"The {_TITLES[kind]} {model.name} is {status}. {self.remedy(model)}")
        return self.location(model)

    def choose(self, kind: Kind, language: str, choice: str | None = None) -> Model | Path:
        """What the settings mean: a catalogue entry, installed or not, or the user's own files."""
        fitting = {name: model for name, model in self.catalogue.items() if model.kind == kind}
        if choice is None:
            if model := self.default(kind, language):
                return model
            raise MissingModel(
                f"The catalogue has no {_TITLES[kind]} for '{language}'. "
                f"Download one and name its path in the settings, under "
                f"{'voices' if kind == 'voice' else 'recognisers'}."
            )
        if choice in fitting:
            return fitting[choice]
        path = self.folder / Path(choice).expanduser()
        if not path.exists():
            raise MissingModel(
                f"The {_TITLES[kind]} '{choice}' is not in the catalogue (see `assistant models`), "
                f"and {path} does not exist{did_you_mean(choice, fitting) or '.'}"
            )
        return path

    def default(self, kind: Kind, language: str) -> Model | None:
        wanted = kind, base_language(language)
        return next(
            (model for model in self.catalogue.values() if (model.kind, model.language) == wanted), None
        )

    def location(self, model: Model) -> Path:
        return self.folder / model.name

    def status(self, model: Model, *, thorough: bool = False) -> Status:
        folder = self.location(model)
        try:
            if not folder.is_dir():
                return "missing"
            files = _expected(model, folder)
        except (OSError, ValueError, TypeError):
            return "damaged"
        whole = all(file.matches(folder / file.path, thorough=thorough) for file in files)
        return "installed" if whole else "damaged"

    def remedy(self, model: Model) -> str:
        return f"Run `assistant models fetch {model.name}`."


def _expected(model: Model, folder: Path) -> list[File]:
    if model.files[0].path.endswith(".zip"):
        return [File(**file) for file in json.loads((folder / RECEIPT).read_bytes())]
    return [File(PurePosixPath(file.path).name, file.size, file.checksum) for file in model.files]
