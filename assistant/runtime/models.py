"""The recognisers and voices that the settings ask for, loaded so that a fault shows at the start."""

import logging

from pydantic import ValidationError

from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.settings import Settings, WakeSettings
from assistant.speech.models.catalogue import Models
from assistant.speech.registry import Recognisers
from assistant.speech.tts.voices import Voices

log = logging.getLogger(__name__)


def with_wake(settings: Settings, phrase: str | None) -> Settings:
    """The settings, with a wake phrase from the command line if one was given."""
    if phrase is None:
        return settings
    try:
        wake = WakeSettings.model_validate(settings.wake.model_dump() | {"enabled": True, "phrase": phrase})
    except ValidationError as error:
        raise AssistantError(f"--wake: {error.errors()[0]['msg']}") from None
    return settings.model_copy(update={"wake": wake})


def load_recognisers(settings: Settings, active_grammar: ActiveGrammar) -> Recognisers:
    recognisers = Recognisers(settings.models, settings.recognisers)
    prepare(recognisers, active_grammar)
    return recognisers


def prepare(recognisers: Recognisers, active_grammar: ActiveGrammar) -> None:
    if lacking := recognisers[active_grammar.language].prepare(active_grammar):
        log.warning(
            "The recogniser for '%s' does not know these words, so it will never hear them: %s",
            active_grammar.language,
            ", ".join(lacking),
        )


def open_voices(settings: Settings, *, repeatable: bool = False) -> Voices:
    """Each is loaded when it first speaks."""
    return Voices(
        Models(settings.models),
        settings.voices,
        cache=settings.cache,
        memory_mb=settings.voice_memory_mb,
        repeatable=repeatable,
    )


def load_voices(settings: Settings, *, repeatable: bool = False) -> Voices:
    voices = open_voices(settings, repeatable=repeatable)
    voices.warm(settings.language)
    return voices
