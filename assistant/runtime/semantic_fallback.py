"""Matching by meaning, as the engine's fallback: finds each language's model, and builds its matcher."""

import logging
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.dialogue.nlu.acts import Unserved
from assistant.dialogue.nlu.compiled_apps import CompiledApps, IntentLabel
from assistant.dialogue.nlu.fallback import FallbackMatch
from assistant.language.packs.shipped import shipped_file
from assistant.language.parsing.matcher import UtteranceParser
from assistant.runtime.settings import Settings

if TYPE_CHECKING:
    from assistant.dialogue.nlu.semantic.embedding import SentenceEncoder
    from assistant.dialogue.nlu.semantic.learnt import LearntWording
    from assistant.dialogue.nlu.semantic.matcher import SemanticMatcher
    from assistant.language.embeddings import Embedder

log = logging.getLogger(__name__)


class SemanticFallback:
    """NumPy and the model are loaded by the first thread that needs them, as most turns do not."""

    def __init__(self, compiled: CompiledApps, settings: Settings) -> None:
        self._compiled, self._settings = compiled, settings
        self._matchers: dict[str, SemanticMatcher | None] = {}
        self._building = threading.Lock()

    def __call__(
        self, language: str, parser: UtteranceParser, live: Callable[[IntentLabel], bool], why: list[str]
    ) -> FallbackMatch | Unserved | None:
        matcher = self._matcher(language)
        return matcher.nearest(parser, live, why) if matcher else None

    def warm(self, language: str) -> None:
        if matcher := self._matcher(language):
            matcher.warm()

    def _matcher(self, language: str) -> "SemanticMatcher | None":
        with self._building:
            if language not in self._matchers:
                self._matchers[language] = None
                learnt = _learnt(language)
                if learnt and (embedder := self._encoder(language, learnt)):
                    from assistant.dialogue.nlu.semantic.matcher import SemanticMatcher

                    grammar = self._compiled.grammar(language)
                    self._matchers[language] = SemanticMatcher(
                        grammar, self._compiled.intents, embedder, learnt
                    )
        return self._matchers[language]

    def _encoder(self, language: str, learnt: "LearntWording") -> "SentenceEncoder | None":
        if not learnt.letters:
            return _embedder(self._settings.models, self._settings.cache, language)
        from assistant.language.subwords import SubwordEncoder

        return SubwordEncoder(self._compiled.packs[language])


@cache
def _learnt(language: str) -> "LearntWording | None":
    import numpy as np

    from assistant.dialogue.nlu.semantic.learnt import FILE, LearntWording

    if not (file := shipped_file(language, FILE)):
        return None
    with np.load(file) as arrays:
        return LearntWording(arrays)


@cache
def _embedder(folder: Path, cache_folder: Path, language: str) -> "Embedder | None":
    from assistant.speech.models.catalogue import MissingModel, Models

    models = Models(folder)
    if not models.default("meaning", language):
        return None
    try:
        found = models.find("meaning", language)
    except MissingModel as error:
        log.warning("%s Until then, only the apps' own sentences are understood.", error)
        return None
    from assistant.language.embeddings import Embedder

    return Embedder(found, cache_folder)
