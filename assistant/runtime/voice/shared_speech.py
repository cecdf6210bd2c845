"""What the speaker and the other rooms listen and speak with. Each model is loaded once."""

from dataclasses import dataclass, field, replace
from typing import Self

from assistant.runtime.models import open_voices
from assistant.runtime.settings import Settings
from assistant.runtime.voice.turn_taking.arbitration import Arbiter
from assistant.speech.registry import Recognisers
from assistant.speech.tts.voices import Voices


@dataclass(frozen=True)
class SharedSpeech:
    """Nothing is loaded until it is used."""

    settings: Settings
    recognisers: Recognisers
    voices: Voices
    arbiter: Arbiter = field(default_factory=Arbiter)

    @classmethod
    def of(cls, settings: Settings) -> Self:
        return cls(settings, Recognisers(settings.models, settings.recognisers), open_voices(settings))

    def reloaded(self, settings: Settings) -> Self:
        """Models are kept unless the settings name others."""
        fresh = self.of(settings)
        hearing = fresh if self.differs(settings, "models", "recognisers") else self
        speaking = fresh if self.differs(settings, "models", "voices", "voice_memory_mb", "cache") else self
        return replace(self, settings=settings, recognisers=hearing.recognisers, voices=speaking.voices)

    def differs(self, settings: Settings, *names: str) -> bool:
        return any(getattr(settings, name) != getattr(self.settings, name) for name in names)
