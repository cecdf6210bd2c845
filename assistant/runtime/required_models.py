"""The models that the settings and the apps call for."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from assistant.apps.traversal import app_tasks
from assistant.dialogue.model.app import App, Say, SwitchLanguage
from assistant.language.codes import base_language
from assistant.runtime.assembly import load_detached
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Kind, Model, Models
from assistant.speech.registry import Recognisers


@dataclass(frozen=True)
class RequiredModel:
    kind: Kind
    language: str
    choice: str | None
    required: bool
    """Otherwise it is for a language that the apps only offer, or use now and then."""
    spare: Model | None = None
    """It does the job if this one cannot be fetched."""

    @property
    def essential(self) -> bool:
        """Whether nothing can start without it. espeak-ng stands in for a voice that nobody chose."""
        return self.required and (self.kind != "voice" or self.choice is not None)

    def model(self, models: Models) -> Model | Path:
        return models.choose(self.kind, self.language, self.choice)

    def locate(self, models: Models) -> Path:
        return models.find(self.kind, self.language, self.choice)


def needs(settings: Settings, models: Models) -> list[RequiredModel]:
    """The required ones first. Raises FaultyFiles if the apps do not load."""
    compiled = load_detached(settings)
    main = compiled.language_for(settings.language)
    apps = compiled.apps.values()
    in_use = {main, *(language for app in apps for language in _heard(app))}
    heard = {*in_use, *compiled.languages}
    spoken = heard | {language for app in apps for language in _spoken(app)}
    recognisers = Recognisers(settings.models, settings.recognisers)
    found = []
    for language in sorted(heard | settings.recognisers.keys()):
        engine, choice = recognisers.choice(language)
        # A language that the apps merely offer is no reason to fetch Whisper, which is large.
        wanted = language in in_use or language in settings.recognisers
        replaceable = wanted and engine == "vosk" and not recognisers.is_chosen(language)
        spare = models.default("whisper", language) if replaceable else None
        if wanted or engine != "whisper" or models.is_present(engine, language):
            found.append(RequiredModel(engine, language, choice, language == main, spare))
    for language in sorted(spoken | settings.voices.keys()):
        choice = settings.voices.get(language) or settings.voices.get(base_language(language))
        if choice or models.default("voice", language):  # espeak-ng speaks the rest
            found.append(RequiredModel("voice", language, choice, language == main))
    if settings.meaning:
        found += [
            RequiredModel("meaning", language, None, language == main)
            for language in sorted(heard)
            if models.default("meaning", language)
        ]
    return sorted(found, key=lambda need: not need.required)


def _heard(app: App) -> Iterator[str]:
    beliefs = (belief for plan in app.plans.values() for belief in plan.beliefs.values())
    stages = (stage for flow in app.flows.values() for stage in flow.stages.values())
    yield from filter(None, [belief.listen for belief in beliefs] + [stage.listen for stage in stages])
    for task, _ in app_tasks(app):
        if isinstance(task, SwitchLanguage) and "{{" not in task.language:
            yield task.language


def _spoken(app: App) -> Iterator[str]:
    for task, _ in app_tasks(app):
        if isinstance(task, Say):
            yield from task.text
