"""Renders an app's `say` tasks, and the language pack's own replies."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.events import Speak
from assistant.dialogue.expressions import FilterSet
from assistant.dialogue.model.app import MAX_CARDS, App, Say
from assistant.dialogue.nlg import spoken_text
from assistant.dialogue.nlg.cards import render_entries
from assistant.dialogue.nlg.snippets import with_snippets
from assistant.dialogue.nlu.compiled_apps import CompiledApps, localise
from assistant.dialogue.state.conversation import Conversation
from assistant.dialogue.state.questions import Reply
from assistant.language.packs.pack import FALLBACK

CARDS_READ_ALOUD = 3


@dataclass(frozen=True)
class ReplyRenderer:
    compiled: CompiledApps
    conversation: Conversation

    def built_in(self, name: str, /, **values: Any) -> Reply:
        language, packs = self.conversation.language, self.compiled.packs
        language = language if name in packs[language].replies else FALLBACK
        text = spoken_text.render(packs[language].replies[name], values, self.compiled.filters(language))
        return Reply((Speak(text, language, self.conversation.id, fixed=not values),))

    def filters(self, app: App, language: str) -> FilterSet:
        return with_snippets(self.compiled.filters(language), app, language)

    def render(self, app: App, tasks: Iterable[Say], variables: Mapping[str, Any]) -> Reply:
        reply, filters = Reply(), self.filters(app, self.conversation.language)
        for task in tasks:
            if task.when is None or expressions.evaluate(task.when, variables, filters):
                reply += self.say(app, task, variables)
        return reply

    def say(self, app: App, task: Say, variables: Mapping[str, Any]) -> Reply:
        """One task, whatever its condition."""
        language = self.conversation.language
        self.compiled.translate(language)
        shown, buttons = task.translated.get(language, (task.cards, task.quick_replies))
        language, template = localise(task.text, language) if task.text else (language, "")
        filters = self.filters(app, language)
        if others := task.other_wordings.get(language):
            wordings = (template, *others)
            template = wordings[int(variables[expressions.DRAW]() * len(wordings))]
        text = " ".join(spoken_text.render(template, variables, filters).split())
        cards = render_entries(shown, variables, filters)[:MAX_CARDS]
        quick_replies = render_entries(buttons, variables, filters)[:MAX_CARDS]
        reply = Reply(
            (Speak(text, language, self.conversation.id, fixed=spoken_text.is_fixed(template)),)
            if text
            else ()
        )
        if cards:
            titles, more = [card["title"] for card in cards[:CARDS_READ_ALOUD]], len(cards) - CARDS_READ_ALOUD
            reply += self.built_in("more_cards" if more > 0 else "cards", titles=titles, more=more)
        titles = [] if cards else [button["title"] for button in quick_replies if button.get("postback")]
        # A question that names its options needs no second reading of them.
        if not all(title.casefold() in text.casefold() for title in titles):
            reply += self.built_in("quick_replies", titles=titles[:CARDS_READ_ALOUD])
        return Reply(reply.speech, tuple(cards), task.layout, tuple(quick_replies))
