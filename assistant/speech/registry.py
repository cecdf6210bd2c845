"""Which engine hears which language. A model is loaded when first needed, and then kept."""

import logging
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, Protocol, TypeVar

from assistant.errors import AssistantError
from assistant.language.codes import base_language
from assistant.language.packs.pack import FALLBACK
from assistant.language.tokeniser import words
from assistant.speech.asr.constrained.recogniser import ConstrainedRecogniser
from assistant.speech.asr.moonshine.model import Moonshine
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.asr.vosk.model import VoskModel
from assistant.speech.asr.vosk.recogniser import VoskRecogniser
from assistant.speech.asr.whisper.model import Whisper, WhisperWeights
from assistant.speech.models.catalogue import Models
from assistant.speech.wake.moonshine import MoonshineSpotter
from assistant.speech.wake.spotter import Keyword, Spotter
from assistant.speech.wake.vosk import VoskSpotter
from assistant.speech.wake.whisper import WhisperSpotter

log = logging.getLogger(__name__)

EngineName = Literal["moonshine", "vosk", "whisper"]
_Model = TypeVar("_Model")


@dataclass(frozen=True)
class _Engine(Generic[_Model]):
    load: Callable[[Path, Models], _Model]
    recogniser: Callable[[_Model, str], Recogniser]
    spotter: Callable[[_Model, str], Spotter]
    """Both take the model and the language."""
    open_vocabulary: bool
    """Whether it can write a word that it has never seen."""


_ENGINES: dict[EngineName, _Engine[Any]] = {
    "moonshine": _Engine(
        load=lambda folder, models: Moonshine(folder),
        recogniser=ConstrainedRecogniser,
        spotter=lambda model, language: MoonshineSpotter(model),
        open_vocabulary=True,
    ),
    "vosk": _Engine(
        load=lambda folder, models: VoskModel(folder, models.folder / ".tried"),
        recogniser=lambda model, language: VoskRecogniser(model),
        spotter=lambda model, language: VoskSpotter(model),
        open_vocabulary=False,
    ),
    "whisper": _Engine(
        load=lambda folder, models: WhisperWeights(folder),
        recogniser=lambda weights, language: ConstrainedRecogniser(Whisper(weights, language), language),
        spotter=lambda weights, language: WhisperSpotter(Whisper(weights, language), language),
        open_vocabulary=True,
    ),
}


class RecogniserChoice(Protocol):
    """A language's entry in the settings."""

    @property
    def engine(self) -> EngineName | None: ...

    @property
    def model(self) -> str | None: ...


class Recognisers:
    """Each language's recogniser and keyword spotter, which share one model.

    Thread-safe. Raises AssistantError for a model that is missing or damaged.
    """

    def __init__(self, models: Path, choices: Mapping[str, RecogniserChoice]) -> None:
        self._models = Models(models)
        self._choices = choices
        self._by_folder: dict[Path, Any] = {}
        self._by_language: dict[str, tuple[_Engine[Any], Any]] = {}
        self._recognisers: dict[tuple[Any, str], Recogniser] = {}
        self._lock = threading.Lock()

    def __getitem__(self, language: str) -> Recogniser:
        engine, model = self._load(language)
        key = model, base_language(language)
        with self._lock:
            if key not in self._recognisers:
                self._recognisers[key] = engine.recogniser(*key)
            return self._recognisers[key]

    def choice(self, language: str) -> tuple[EngineName, str | None]:
        """The engine for a language, and the model if the settings name one."""
        chosen = self._chosen(language)
        engine, model = (chosen.engine, chosen.model) if chosen else (None, None)
        return engine or self._engine(language, model), model

    def is_chosen(self, language: str) -> bool:
        """Whether the settings name its engine or model. No other then takes its place."""
        chosen = self._chosen(language)
        return bool(chosen and (chosen.engine or chosen.model))

    def _chosen(self, language: str) -> RecogniserChoice | None:
        return self._choices.get(language) or self._choices.get(base_language(language))

    def _engine(self, language: str, model: str | None) -> EngineName:
        models = self._models
        if listed := models.catalogue.get(model or ""):
            return next((name for name in _ENGINES if name == listed.kind), "vosk")
        if models.default("moonshine", language):
            return "moonshine"
        # Vosk is the lighter, so Whisper hears a language only for want of it.
        if model or models.is_present("vosk", language) or not models.default("whisper", language):
            return "vosk"
        return (
            "vosk"
            if models.default("vosk", language) and not models.is_present("whisper", language)
            else "whisper"
        )

    def spotter(self, language: str, wake: Keyword | None) -> Spotter:
        """One that can hear `wake`, if that is given. Raises AssistantError if there is none."""
        if wake and not any(word.isalpha() for word in words(wake.text)):
            raise AssistantError(
                f"The wake phrase '{wake.text}' has no word to listen for; write it in letters."
            )
        engine, model = self._load(language)
        spotter = engine.spotter(model, base_language(language))
        if not wake or spotter.can_spot(wake):
            return spotter
        # Most models of other languages lack the default name, which an open vocabulary can spell.
        own, other = self.choice(language)[0], self.choice(FALLBACK)[0]
        lacks = f"The {own.title()} model for '{language}' lacks a word of the wake phrase '{wake.text}'"
        if not wake.text.isascii() or not _ENGINES[other].open_vocabulary:
            raise AssistantError(f"{lacks}. Choose common words for wake.phrase in the settings.")
        log.warning("%s, so %s listens for it, and for no other word.", lacks, other.title())
        return self.spotter(FALLBACK, None)

    def _load(self, language: str) -> tuple[_Engine[Any], Any]:
        with self._lock:
            if language not in self._by_language:
                name, chosen = self.choice(language)
                folder = self._models.find(name, language, chosen)
                if folder not in self._by_folder:
                    self._by_folder[folder] = _ENGINES[name].load(folder, self._models)
                self._by_language[language] = _ENGINES[name], self._by_folder[folder]
            return self._by_language[language]
