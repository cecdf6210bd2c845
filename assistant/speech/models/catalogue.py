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

Kind = Literal["moonshine", "vosk", "whisper", "voice", "meaning"]
Status = Literal["installed", "missing", "damaged"]

RECEIPT = "installed.json"
"""Written with a model: the size and checksum of each file, as it was after a verified download."""

_TITLES = {
    "moonshine": "Moonshine model",
    "vosk": "Vosk model",
    "whisper": "Whisper model",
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

    @property
    def name(self) -> str:
        return PurePosixPath(self.path).name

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
    languages: tuple[str, ...] = ()
    """Of a model that serves several."""

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)

    @property
    def address(self) -> str:
        return f"https://huggingface.co/{self.repository}"


def read_catalogue(path: Path = resources.MODELS / "catalogue.toml") -> dict[str, Model]:
    catalogue = {}
    for name, entry in tomllib.loads(path.read_text(encoding="utf-8")).items():
        files, languages = (
            tuple(File(**file) for file in entry.pop("files")),
            tuple(entry.pop("languages", ())),
        )
        catalogue[name] = Model(name, files=files, languages=languages, **entry)
    return catalogue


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
        wanted, listed = (
            base_language(language),
            (each for each in self.catalogue.values() if each.kind == kind),
        )
        return next((model for model in listed if wanted in (model.language, *model.languages)), None)

    def is_present(self, kind: Kind, language: str) -> bool:
        """Whether the language's default has been installed, though it may be damaged since."""
        model = self.default(kind, language)
        return model is not None and self.status(model) != "missing"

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
        spare = (
            model.kind == "vosk"
            and self.status(model) == "missing"
            and self.default("whisper", model.language)
        )
        return f"Run `assistant models fetch {model.name}`{f', or fetch {spare.name}' if spare else ''}."

    def by_hand(self, model: Model) -> str:
        addresses = (f"  {model.address}/resolve/{model.revision}/{file.path}" for file in model.files)
        return "\n".join(
            [f"Or download these elsewhere, put them in {self.location(model)} and run it again:", *addresses]
        )


def _expected(model: Model, folder: Path) -> list[File]:
    if model.files[0].path.endswith(".zip"):
        return [File(**file) for file in json.loads((folder / RECEIPT).read_bytes())]
    return [File(file.name, file.size, file.checksum) for file in model.files]
