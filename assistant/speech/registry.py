"""Which recogniser hears which language. Each is loaded when first needed, and then kept."""

import threading
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Protocol

from assistant.errors import AssistantError
from assistant.language.codes import base_language
from assistant.speech.asr.constrained.recogniser import MoonshineRecogniser
from assistant.speech.asr.moonshine.model import Moonshine
from assistant.speech.asr.recogniser import Recogniser
from assistant.speech.asr.vosk.model import VoskModel
from assistant.speech.asr.vosk.recogniser import VoskRecogniser
from assistant.speech.models.catalogue import Models

Engine = Literal["moonshine", "vosk"]


class RecogniserChoice(Protocol):
    """A language's entry in the settings."""

    @property
    def engine(self) -> Engine | None: ...

    @property
    def model(self) -> str | None: ...


class Recognisers:
    """Thread-safe. Raises AssistantError for a model that is missing or damaged."""

    def __init__(self, models: Path, choices: Mapping[str, RecogniserChoice]) -> None:
        self._models = Models(models)
        self._choices = choices
        self._loaded: dict[Path, Recogniser] = {}
        self._by_language: dict[str, Recogniser] = {}
        self._lock = threading.Lock()

    def __getitem__(self, language: str) -> Recogniser:
        with self._lock:
            if language not in self._by_language:
                self._by_language[language] = self._load(language, *self.choice(language))
            return self._by_language[language]

    def choice(self, language: str) -> tuple[Engine, str | None]:
        """The engine for a language, and the model if the settings name one."""
        chosen = self._choices.get(language) or self._choices.get(base_language(language))
        engine, model = (chosen.engine, chosen.model) if chosen else (None, None)
        if engine is None:
            listed = self._models.catalogue.get(model or "")
            names_vosk = listed is not None and listed.kind == "vosk"
            engine = "moonshine" if base_language(language) == "en" and not names_vosk else "vosk"
        return engine, model

    def moonshine(self) -> Moonshine:
        """The English recogniser's model, which also verifies the wake phrase."""
        recogniser = self["en"]
        if not isinstance(recogniser, MoonshineRecogniser):
            raise AssistantError("the settings choose Vosk for English, so Moonshine is not loaded")
        return recogniser.model

    def _load(self, language: str, engine: Engine, model: str | None) -> Recogniser:
        folder = self._models.find(engine, language, model)
        if folder not in self._loaded:
            self._loaded[folder] = (
                MoonshineRecogniser(Moonshine(folder))
                if engine == "moonshine"
                else VoskRecogniser(VoskModel(folder, self._models.folder / ".tried"))
            )
        return self._loaded[folder]
