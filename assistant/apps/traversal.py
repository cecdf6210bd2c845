"""Every task and every sentence template of an app, for the checks."""

from collections.abc import Iterator

from assistant.apps.flow_paths import all_tasks, plan_tasks
from assistant.dialogue.model.app import App, Plan, Task
from assistant.dialogue.nlu.compiled_apps import localise
from assistant.errors import Source
from assistant.language.definitions import Phrase, Template


def app_tasks(app: App) -> Iterator[tuple[Task, Plan | None]]:
    """Prompts and goals included. A stage's own tasks have no plan."""
    for plan in app.plans.values():
        prompts = (say for belief in plan.beliefs.values() for prompt in belief.prompts for say in prompt)
        for task in (*plan_tasks(plan), *plan.confirm_prompt, *prompts):
            yield task, plan
    for flow in app.flows.values():
        for stage in flow.stages.values():
            for task in (*all_tasks(stage.tasks), *stage.goal):
                yield task, None


def templates(app: App) -> Iterator[tuple[str, Template, Phrase | None]]:
    """Each with its language, and the phrase that it is of, if any. Rules come first."""
    for rule in app.rules.values():
        yield from ((language, template, None) for language, template in rule.items())
    for definitions in app.classes.values():
        for language, definition in definitions.items():
            yield from ((language, phrase.template, phrase) for phrase in definition.phrases)
    for intent in app.intents.values():
        for language, sentences in intent.sentences.items():
            yield from ((language, template, None) for template in sentences)


def spoken_texts(app: App, language: str) -> Iterator[tuple[str, Source]]:
    """The templates and the class values in which a language's words are written."""
    yield from ((template.text, template.source) for code, template, _ in templates(app) if code == language)
    for definitions in app.classes.values():
        definition = localise(definitions, language)[1]
        yield from ((text, definition.source) for member in definition.members for text in member.spoken)
