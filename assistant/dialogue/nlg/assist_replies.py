"""Home Assistant's responses, which stand in for a shipped app's words in a language that it lacks."""

from collections import ChainMap
from collections.abc import Iterable, Mapping
from datetime import datetime
from typing import Any

from assistant.dialogue import expressions
from assistant.dialogue.events import Speak
from assistant.dialogue.model.app import Plan, Say
from assistant.dialogue.nlg.replies import ReplyRenderer
from assistant.dialogue.state.questions import PlanFrame, Reply
from assistant.language.assist import responses
from assistant.language.assist.setup import ReplyCase
from assistant.language.codes import codes


class AssistReplies:
    """Each method gives None where the app's own words are to be spoken."""

    def __init__(self, stock: ReplyRenderer, frame: PlanFrame, variables: Mapping[str, Any]) -> None:
        self._stock, self._frame, self._variables = stock, frame, variables
        self._compiled, self._language = stock.compiled, stock.conversation.language
        self._filters = self._compiled.filters(self._language)

    def reply(self, plan: Plan, task: Say, now: datetime, so_far: Reply) -> Reply | None:
        """Several tasks that come to the same words say them once."""
        needed, cases = self._is_needed([task]), self._compiled.assist.replies
        if not (needed or (plan.app in cases and self._is_custom())):
            return None
        rows = (*cases.get(plan.title, ()), *cases[plan.app], ReplyCase())
        case = next(
            row
            for row in rows
            if expressions.evaluate(row.condition or "true", self._variables, self._filters)
        )
        if "response" in case.say and not (self._frame.origin or case.error):
            return None
        if not needed and (case.error or "response" not in case.say):
            return None
        text = self._text(case.say, response=self._response(case, now) if "response" in case.say else "")
        return self._spoken("" if any(speech.text == text for speech in so_far.speech) else text)

    def custom_response(self, now: datetime) -> Reply:
        """The words of an answer or a correction stand in it as those of the sentence would."""
        assist, origin = self._compiled.grammar(self._language).assist, self._frame.origin
        if not (assist and origin):
            return Reply()
        template = assist.sentences.responses.get((origin.intent, origin.response))
        given = {"slots": {name: said for name, said in self._frame.said.items() if said}}
        return self._spoken(responses.render(assist.sentences, template, origin, given, now) or "")

    def _is_custom(self) -> bool:
        """Whether the user wrote the response of the sentence that was said, and it can be spoken."""
        assist, origin = self._compiled.grammar(self._language).assist, self._frame.origin
        if not (assist and assist.custom and origin) or origin.outdated:
            return False
        template = assist.sentences.responses.get((origin.intent, origin.response))
        return bool(template and template.source.file and not responses.problem(template))

    def prompt(self, tasks: Iterable[Say]) -> Reply | None:
        about = self._about() if self._is_needed(tasks) else ""
        return self._spoken(f"{about}?") if about else None

    def confirmation(self, tasks: Iterable[Say]) -> Reply | None:
        """It repeats the request, and names what that is about."""
        if not self._is_needed(tasks):
            return None
        request, about = self._frame.request, self._about()
        parts = [request] if about.casefold() in request.casefold() else [request, about]
        return self._stock.built_in("confirm_meant", sentence=": ".join(parts))

    def _is_needed(self, tasks: Iterable[Say]) -> bool:
        app = self._frame.app
        if app.id not in self._compiled.assist.replies:
            return False
        written = (app.language, *(app.translations.languages if app.translations else ()))
        if any(codes(each)[0] in codes(self._language) for each in written):
            return False
        has_words = any(self._language in task.text for task in tasks)
        return not has_words and self._compiled.grammar(self._language).assist is not None

    def _response(self, case: ReplyCase, now: datetime) -> str:
        assist, origin = self._compiled.grammar(self._language).assist, self._frame.origin
        assert assist
        sentences, values = assist.sentences, expressions.fill(case.values, self._variables, self._filters)
        if case.error:
            template = sentences.errors.get(self._text(case.error))
        elif origin and (values or not origin.outdated):
            template = sentences.responses.get((origin.intent, origin.response))
        else:
            template = None
        return responses.render(sentences, template, origin, values, now) or " ".join(
            speech.text for speech in self._stock.built_in("failed" if case.error else "declined").speech
        )

    def _about(self) -> str:
        return self._text(self._compiled.assist.questions.get(self._frame.plan.title, ""))

    def _text(self, template: str, **more: Any) -> str:
        variables = ChainMap(more, self._variables)  # type: ignore[arg-type]  # nothing is written to it
        return " ".join(expressions.render(template, variables, self._filters).split())

    def _spoken(self, text: str) -> Reply:
        return Reply((Speak(text, self._language, self._stock.conversation.id),) if text else ())
