"""The settings' routines, as an app: each is a plan that says its commands on the user's behalf."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from assistant.dialogue.model.app import Action, App, Intent, Plan, Requests, Trigger
from assistant.language.definitions import Template
from assistant.language.tokeniser import join, words

APP = "routines"
MAX_COMMANDS = 20


def _has_words(text: str) -> str:
    if not words(text):
        raise ValueError("write the words that are said")
    return text


Spoken = Annotated[str, Field(max_length=200), AfterValidator(_has_words)]


class Routine(BaseModel):
    """Written as this map, or as its commands alone."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    commands: tuple[Spoken, ...] = Field(min_length=1, max_length=MAX_COMMANDS)
    also: tuple[Spoken, ...] = ()
    """Other words that start it."""
    say: str = Field("", max_length=1000)

    @model_validator(mode="before")
    @classmethod
    def _as_map(cls, written: Any) -> Any:
        written = written if isinstance(written, Mapping) else {"commands": written}
        return {
            key: [value] if key != "say" and isinstance(value, str) else value
            for key, value in written.items()
        }


def routines_app(routines: Mapping[str, Routine], language: str) -> App:
    """A household's own words come before any app's."""
    intents, plans = {}, {}
    for name, routine in routines.items():
        sentences = tuple(Template(join(words(said))) for said in (name, *routine.also))
        intents[name] = Intent(name, {language: sentences})
        tasks = (Requests(routine.commands, routine.say),)
        events = (Trigger("intent", name),)
        plans[name] = Plan(
            APP, name, events, (Action(tasks=tasks),), function_name={language: name}, priority="highest"
        )
    return App(APP, {language: APP}, language, Path(), intents=intents, plans=plans)
