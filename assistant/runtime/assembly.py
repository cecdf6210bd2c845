"""What the runtime offers to apps: the built-in tools, and classes whose members come from outside."""

import logging
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from assistant.apps.loading import apps_in, load_apps
from assistant.dialogue.events import Event
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.errors import AssistantError
from assistant.language.grammar.definitions import Member
from assistant.language.loading.packs import Packs
from assistant.resources import CONFIG
from assistant.runtime.builtins.home_assistant import TOOL_NAMES, HomeService
from assistant.runtime.builtins.media import MediaTools
from assistant.runtime.clock import Clock
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.language.embeddings import Embedder
    from assistant.tools.home_assistant.stand_in import StandInHome

log = logging.getLogger(__name__)

SHIPPED_APPS = CONFIG / "apps"
HOME_APP = SHIPPED_APPS / "home"


def app_folders(settings: Settings) -> list[Path]:
    chosen = [SHIPPED_APPS] if settings.apps is None else settings.apps
    return [app for folder in (*chosen, *settings.extra_apps) for app in apps_in(folder)]


@cache
def _embedder(models: Path, cache_folder: Path, language: str) -> "Embedder | None":
    from assistant.language.codes import base_language
    from assistant.speech.models.catalogue import MissingModel, Models

    if base_language(language) != "en":
        return None
    try:
        folder = Models(models).find("meaning", language)
    except MissingModel as error:
        log.warning("%s Until then, only the apps' own sentences are understood.", error)
        return None
    from assistant.language.embeddings import Embedder

    return Embedder(folder, cache_folder)


class BuiltIns:
    """`changed` is called, from any thread, when the members of a source have changed."""

    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        clock: Clock,
        mixer: "Mixer | None" = None,
        post: Callable[[Event], None] = lambda event: None,
        changed: Callable[[], None] = lambda: None,
        home: "StandInHome | None" = None,
    ) -> None:
        self._sound = MediaTools(settings, storage, clock, mixer, post, changed)
        self._open_home = partial(HomeService, changed=changed, stand_in=home)
        self._home = self._loaded_home = self._open_home(settings)

    @property
    def tools(self) -> Mapping[str, Callable[..., Any]]:
        """Those on offer with these settings."""
        return {**self._sound.tools, **self._home.tools}

    @property
    def tool_names(self) -> set[str]:
        """All that an app may name."""
        return {*self.tools, *TOOL_NAMES}

    def sources(self) -> Mapping[str, Sequence[Member]]:
        return {**self._sound.sources(), **self._loaded_home.sources()}

    def load(self, settings: Settings) -> CompiledApps:
        """The settings' apps, ready to be spoken to. Raises FaultyFiles, and the old home stays in use."""
        self._drop_loaded_home()
        if not self._home.suits(settings):
            self._loaded_home = self._open_home(settings)
        try:
            self._loaded_home.start()
            return self._load(settings)
        except AssistantError:
            self._drop_loaded_home()
            raise

    def _load(self, settings: Settings) -> CompiledApps:
        packs, folders = Packs(settings.language_packs), app_folders(settings)
        if settings.apps is None and not self._loaded_home.tools:
            # With no home, its sentences would only draw words away from the other apps.
            folders = [folder for folder in folders if folder != HOME_APP]
        compiled = load_apps(folders, packs, built_in_tools=self.tool_names, sources=self.sources())
        language = compiled.language_for(settings.language)
        compiled.check([language])
        if settings.meaning:
            compiled.embedder = partial(_embedder, settings.models, settings.cache)
        compiled.grammar(language).lexicon.by_sound()
        return compiled

    def reload(self, settings: Settings) -> None:
        """Take up the settings that were last loaded."""
        self._sound.reload(settings)
        if self._loaded_home is not self._home:
            self._home.close()
            self._home = self._loaded_home

    def close(self) -> None:
        self._sound.close()
        self._drop_loaded_home()
        self._home.close()

    def _drop_loaded_home(self) -> None:
        if self._loaded_home is not self._home:
            self._loaded_home.close()
            self._loaded_home = self._home
