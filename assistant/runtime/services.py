"""What the runtime offers to apps: the built-in tools, and classes whose members come from outside."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.apps.loading import apps_in, load_apps
from assistant.dialogue.events import Event
from assistant.dialogue.repertoire import Repertoire
from assistant.language.definitions import Member
from assistant.language.pack import Packs
from assistant.resources import CONFIG
from assistant.runtime.clock import Clock
from assistant.runtime.settings import Settings
from assistant.runtime.sound import Sound
from assistant.runtime.storage import Storage

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.language.meaning import Embedder

log = logging.getLogger(__name__)

SHIPPED_APPS = CONFIG / "apps"
SHOPPING_TOOLS = ("shopping.items", "shopping.add", "shopping.remove")


def app_folders(settings: Settings) -> list[Path]:
    chosen = [SHIPPED_APPS] if settings.apps is None else settings.apps
    return [app for folder in (*chosen, *settings.extra_apps) for app in apps_in(folder)]


@cache
def _embedder(models: Path, cache_folder: Path, language: str) -> "Embedder | None":
    from assistant.speech.catalogue import MissingModel, Models, base_language

    if base_language(language) != "en":
        return None
    try:
        folder = Models(models).find("meaning", language)
    except MissingModel as error:
        log.warning("%s Until then, only the apps' own sentences are understood.", error)
        return None
    from assistant.language.meaning import Embedder

    return Embedder(folder, cache_folder)


class Services:
    """`changed` is called, from any thread, when the members of a source have changed."""

    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        clock: Clock,
        mixer: "Mixer | None" = None,
        post: Callable[[Event], None] = lambda event: None,
        changed: Callable[[], None] = lambda: None,
    ) -> None:
        self._sound = Sound(settings, storage, clock, mixer, post, changed)

    @property
    def tools(self) -> Mapping[str, Callable[..., Any]]:
        """Those on offer with these settings."""
        return self._sound.tools

    @property
    def tool_names(self) -> set[str]:
        """All that an app may name."""
        return {*self.tools, *SHOPPING_TOOLS}

    def sources(self) -> Mapping[str, Sequence[Member]]:
        return self._sound.sources()

    def load(self, settings: Settings) -> Repertoire:
        """The settings' apps, ready to be spoken to. Raises FaultyFiles."""
        packs = Packs(settings.language_packs)
        repertoire = load_apps(
            app_folders(settings), packs, built_in_tools=self.tool_names, sources=self.sources()
        )
        language = repertoire.language_for(settings.language)
        repertoire.check([language])
        if settings.meaning:
            repertoire.embedder = partial(_embedder, settings.models, settings.cache)
        repertoire.phrasebook(language).grammar.lexicon.by_sound()
        return repertoire

    def reload(self, settings: Settings) -> None:
        self._sound.reload(settings)

    def close(self) -> None:
        self._sound.close()
