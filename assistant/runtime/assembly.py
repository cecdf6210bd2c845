"""Puts together what the settings call for: storage, the built-in tools, the apps and an engine."""

import logging
from collections.abc import Callable, Mapping
from contextlib import ExitStack, closing
from pathlib import Path
from random import getrandbits
from typing import TYPE_CHECKING, Any, NamedTuple

from assistant.apps.assist_table import assist_setup, intent_bindings
from assistant.apps.custom_sentences.review import review
from assistant.apps.folders import apps_in
from assistant.apps.loading import load_apps
from assistant.apps.routines import routines_app
from assistant.dialogue.engine import Engine, EngineSetup
from assistant.dialogue.events import GENERAL_QUESTION, Event
from assistant.dialogue.nlu.compiled_apps import CompiledApps
from assistant.dialogue.state import bells
from assistant.language.loading.packs import Packs
from assistant.resources import CONFIG
from assistant.runtime.builtins.general_answers import GeneralAnswers
from assistant.runtime.builtins.providers import BuiltIns
from assistant.runtime.clock import Clock
from assistant.runtime.persistence import StateSync
from assistant.runtime.rooms.registry import Rooms
from assistant.runtime.semantic_fallback import SemanticFallback
from assistant.runtime.settings import Settings
from assistant.runtime.storage import Storage
from assistant.tools.home_assistant.kinds import names_a_door
from assistant.tools.toolbox import Toolbox

if TYPE_CHECKING:
    from assistant.audio.mixer import Mixer
    from assistant.tools.home_assistant.stand_in import StandInHome

log = logging.getLogger(__name__)

SHIPPED_APPS = CONFIG / "apps"
HOME_APP = SHIPPED_APPS / "home"


class LoadedApps(NamedTuple):
    """The part that is slow to make, which tests therefore share."""

    compiled: CompiledApps
    fallback: SemanticFallback | None

    def warm(self, language: str) -> None:
        """Get ready what would otherwise delay the first turn that needs it."""
        for network in self.compiled.grammar(self.compiled.language_for(language)).commands:
            network.node([0])
        if self.fallback:
            self.fallback.warm(self.compiled.language_for(language))


class Surroundings(NamedTuple):
    """What an assembly is connected to, and keeps through every reload."""

    clock: Clock
    post: Callable[[Event], None]
    sources_changed: Callable[[], None]
    mixer: "Mixer | None"
    home: "StandInHome | None"
    offline: bool
    """No tool reaches outside."""
    stand_in_tools: Callable[[], Mapping[str, Any]]
    """The results that stand in for tools, by name."""
    rooms: Rooms


def app_folders(settings: Settings) -> list[Path]:
    chosen = [SHIPPED_APPS] if settings.apps is None else settings.apps
    return [app for folder in (*chosen, *settings.extra_apps) for app in apps_in(folder)]


def load(settings: Settings, built_ins: BuiltIns) -> LoadedApps:
    """The settings' apps, ready to be spoken to. Raises FaultyFiles."""
    with built_ins.preparing(settings):
        packs, folders = Packs(settings.language_packs), app_folders(settings)
        if settings.apps is None and not built_ins.has_home:
            # With no home, its sentences would only draw words away from the other apps.
            folders = [folder for folder in folders if folder != HOME_APP]
        sources = built_ins.sources()
        bindings = intent_bindings(settings.custom_sentences, folders, names_a_door)
        compiled = load_apps(
            folders,
            packs,
            built_in_tools=built_ins.tool_names,
            sources=sources,
            language=settings.language,
            routines=routines_app(settings.routines, settings.language) if settings.routines else None,
            assist=assist_setup(settings.language, folders, sources, bindings),
            bindings=bindings,
        )
        for fault in review(bindings, compiled, has_home=built_ins.has_home):
            log.warning("%s: %s", fault.source, fault.message)
    compiled.grammar(compiled.language_for(settings.language)).lexicon.by_sound()
    return LoadedApps(compiled, SemanticFallback(compiled, settings) if settings.meaning else None)


def load_detached(settings: Settings) -> CompiledApps:
    """For looking at the apps, which reaches neither the home nor the music."""
    with closing(BuiltIns(settings.detached(), Storage(None), Clock())) as built_ins:
        return load(settings.detached(), built_ins).compiled


class Assembly:
    """The parts of a running assistant."""

    def __init__(
        self, settings: Settings, around: Surroundings, storage: Storage, apps: LoadedApps | None = None
    ) -> None:
        self.settings, self.storage, self._around = settings, storage, around
        around.clock.move(around.clock.named_zone, settings.country)
        self.built_ins = BuiltIns(
            settings,
            storage,
            around.clock,
            around.mixer,
            around.post,
            around.sources_changed,
            around.home,
            around.rooms,
        )
        with ExitStack() as on_fault:
            on_fault.callback(storage.close)
            on_fault.callback(self.built_ins.close)
            self.apps = apps or load(settings, self.built_ins)
            on_fault.pop_all()
        around.rooms.settings, around.rooms.home = settings.rooms, self.built_ins.home_rooms
        self.engine = Engine(
            self._setup(), around.clock.now(), self._available, getrandbits(32), around.rooms.__getitem__
        )
        self.sync = StateSync(storage, self.engine, around.clock.now())
        self.toolbox = self._toolbox()
        self.answers = GeneralAnswers(around.post)
        self._report_runaways()

    def adopt(self, settings: Settings, apps: LoadedApps) -> None:
        """Go on with the apps that were last loaded. Conversations, timers and music are kept."""
        clock, moved = self._around.clock, settings.timezone != self.settings.timezone
        clock.move(settings.timezone if moved else clock.named_zone, settings.country)
        self.settings, self.apps = settings, apps
        self.built_ins.reload(settings)
        self._around.rooms.settings = settings.rooms
        self.engine.replace(self._setup(), self._around.clock.now())
        self.toolbox = self._toolbox()
        self._report_runaways()

    def close(self) -> None:
        """All but the storage, which may outlast it."""
        self.toolbox.close()
        self.answers.close()
        self.built_ins.close()

    def _setup(self) -> EngineSetup:
        settings, apps = self.settings, self.apps
        return EngineSetup(apps.compiled, settings.language, apps.fallback, settings.listening.max_age)

    def _available(self) -> set[str]:
        general = [GENERAL_QUESTION] if self.settings.general_questions and not self._around.offline else []
        return {*self.built_ins.tools, *self._around.stand_in_tools(), *general, bells.START, bells.STOP}

    def _toolbox(self) -> Toolbox:
        apps, around = self.apps.compiled.apps.values(), self._around
        return Toolbox(
            apps, self.built_ins.tools, data=self.settings.state, now=around.clock.now, offline=around.offline
        )

    def _report_runaways(self) -> None:
        for chart in self.engine.shared.charts.values():
            if chart.runaway:
                log.error("%s", chart.runaway)
