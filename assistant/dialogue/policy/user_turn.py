"""The turn that an utterance takes: from what it was understood as to what is done about it."""

from collections.abc import Sequence
from dataclasses import replace

from assistant.dialogue.events import Speak, UserUtterance
from assistant.dialogue.nlg import suggestions
from assistant.dialogue.nlu import interpreter as sense
from assistant.dialogue.nlu import skimmer
from assistant.dialogue.nlu.interpreter import DialogueAct, Interpreter
from assistant.dialogue.policy import slot_filling
from assistant.dialogue.policy.agenda import Agenda
from assistant.dialogue.policy.executor import Steps, begin
from assistant.dialogue.policy.turn_context import Variables
from assistant.dialogue.state.activation import ActiveContexts, PlanMatch, title
from assistant.dialogue.state.conversation import PlanFrame, Question, Reply
from assistant.language import calendar
from assistant.language.parsing.matcher import SlotValue
from assistant.language.tokeniser import words

MAX_CHARACTERS = 1000
MAX_TIMES = 2
"""How often a question that is not for a belief is asked."""


class UserTurn:
    def __init__(self, agenda: Agenda) -> None:
        self._agenda, self.scene = agenda, agenda.scene
        self._turn, self._conversation = self.scene.turn, self.scene.conversation

    def hear(self, heard: UserUtterance) -> Steps:
        scene, conversation = self.scene, self._conversation
        if len(heard.text) > MAX_CHARACTERS or not words(heard.text):
            if heard.addressed and len(heard.text) > MAX_CHARACTERS:
                self._turn.why.append(f"an utterance may have at most {MAX_CHARACTERS} characters")
                self._turn.outcome = "not_understood"
                scene.say(scene.stock("not_understood"))
            return
        if not heard.addressed:
            taken = self._understand(heard.text, by_meaning=False)
            bare = isinstance(taken, sense.Command) and taken.candidates[0].match.bare
            repair = isinstance(taken, sense.Repair) and (taken.kind != "cancel" or conversation.question)
            wanted = (
                isinstance(taken, sense.Command | sense.Answer | sense.Choice | sense.CardChoice) or repair
            )
            self._turn.why.clear()
            if not wanted or bare or heard.certainty != "sure":
                return
        self._turn.heard = heard.text
        self._skim((heard.transcript or heard.text)[:MAX_CHARACTERS])
        taken = self._understand(heard.text)
        question = conversation.question
        # Asked "did you say Paris?", people answer the first question again. A mere guess is not pressed.
        beneath = question and question.doubted and conversation.questions[:-1]
        if (taken is None and question and question.guessed) or (
            beneath and isinstance(taken, sense.Command | None)
        ):
            conversation.questions.pop()
            taken = self._understand(heard.text)
        if isinstance(taken, sense.Politeness):
            return
        stamp, conversation.last_active = conversation.stamp, scene.time
        yield from self._agenda.guarded(
            self._respond(taken, heard.text, doubtful=heard.certainty == "doubtful")
        )
        yield from self._agenda.finish()
        conversation.age_contexts(stamp)

    def _skim(self, text: str) -> None:
        for app in self.scene.compiled.apps.values():
            for path, value in skimmer.skim(app.skimmer, text, self._turn.problems):
                self._conversation.involve(app, self.scene.time)
                Variables(self.scene, app).write(path, value)

    def _understand(self, text: str, *, by_meaning: bool = True) -> DialogueAct:
        scene = self.scene
        ear = Interpreter(
            scene.compiled, self._conversation, ActiveContexts.of(self._conversation, scene.shared)
        )
        return ear.understand(text, calendar.moment(scene.now), self._turn.why, by_meaning=by_meaning)

    def _respond(self, taken: DialogueAct, text: str, *, doubtful: bool = False) -> Steps:
        scene, open_questions = self.scene, self._conversation.questions
        if doubtful and isinstance(taken, sense.YesNo) and taken.yes:
            taken = None  # asking whether they said yes would never end
        if isinstance(taken, sense.Answer) and taken.guess is not None:
            self._doubt(taken, "confirm_meant", taken.guess)
            return
        if doubtful and isinstance(taken, sense.Command | sense.Answer | sense.Choice | sense.CardChoice):
            if not any(question.times > MAX_TIMES for question in open_questions):
                self._doubt(taken, "confirm_heard", text)
                return
            taken = None
        if not isinstance(taken, sense.Command | None):
            self._turn.why.append(taken.reason)
        match taken:
            case sense.Command():
                yield from self._command(taken)
            case sense.Answer(fills, corrects=corrects):
                yield from self._agenda.pursue(self._close_question(fills, corrects=corrects))
            case sense.Choice(index):
                yield from self._choose(open_questions.pop(), index)
            case sense.YesNo(yes):
                yield from self._verdict(open_questions.pop(), yes)
            case sense.CardChoice(index):
                yield from self._take_offer(index)
            case sense.Repair("cancel"):
                self._cancel("cancelled")
            case sense.Repair("repeat"):
                self._turn.outcome = "done"
                self._agenda.performance.repeat()
            case sense.Repair("help"):
                self._turn.outcome = "done"
                scene.say(suggestions.suggest(scene))
            case _:
                yield from self._unusable()

    def _doubt(self, taken: DialogueAct, reply: str, text: str) -> None:
        """Ask whether these words are right. Each doubt counts against the question that led to it."""
        conversation, request = self._conversation, None
        if isinstance(taken, sense.Command) and len(taken.candidates) == 1:
            request = self._request(taken.candidates[0])
        self._turn.why.append("the words were doubtful")
        times = 1
        if (before := conversation.question) and before.doubted is not None:
            times += conversation.questions.pop().times
        elif before:
            before.times += 1
        prompt = self.scene.stock(reply, heard=text, sentence=text)
        self._agenda.ask(Question("confirm", prompt, request, doubted=text, times=times))

    def _request(self, candidate: PlanMatch, required: frozenset[str] = frozenset()) -> PlanFrame:
        request = begin(self.scene, self.scene.compiled.apps[candidate.plan.app], candidate.plan)
        request.required = required
        slot_filling.take(
            request, [fill for fill in candidate.match.fills if fill.name in candidate.plan.beliefs]
        )
        return request

    def _command(self, command: sense.Command, *, follows: bool = False) -> Steps:
        conversation, first = self._conversation, command.candidates[0]
        if conversation.is_busy((first.plan.app, first.plan.flow or "")):
            self._turn.why.append(f"{title(first.plan)} fits, but its flow is waiting for a tool")
            return
        question = conversation.question
        waiting = {
            each.request.plan: each
            for each in conversation.questions
            if each.request and not each.tentative and (each is question or each.attended)
        }
        again = next((candidate for candidate in command.candidates if candidate.plan in waiting), None)
        if again and command.guess is None:
            self._drop(waiting[again.plan])
            self._agenda.ask(waiting[again.plan])
            yield from self._agenda.guarded(self._agenda.pursue(self._close_question(again.match.fills)))
        else:
            # Nobody is waiting for a lapsed question, and a late "yes" must not answer an old one.
            conversation.questions = [
                each
                for each in conversation.questions
                if each.attended and (follows or not each.tentative)
                if not (command.cancels and each is question)
            ]
            self._turn.why.append(f"{' and '.join(title(c.plan) for c in command.candidates)} fits best")
            if len(command.candidates) > 1:
                self._agenda.ask(slot_filling.which_plan(self.scene, command.candidates))
            elif command.guess is not None:
                prompt = self.scene.stock("confirm_meant", sentence=command.guess)
                self._agenda.ask(
                    Question("confirm", prompt, self._request(first, command.missing), guessed=True)
                )
            else:
                yield from self._agenda.guarded(self._agenda.pursue(self._request(first, command.missing)))
        if command.rest:
            following = self._understand(command.rest)
            if isinstance(following, sense.Command):
                yield from self._command(following, follows=True)
            else:
                self.scene.say(self.scene.stock("not_understood"))

    def _close_question(self, fills: Sequence[SlotValue], *, corrects: bool = False) -> PlanFrame:
        """Take the open question's request, with these values. A correction or a new value costs no try."""
        question = self._conversation.questions.pop()
        request = question.request
        assert request
        before = dict(request.values)
        slot_filling.take(request, fills)
        free = corrects or request.values != before or request.alike
        if free and question.kind == "belief" and question.belief:
            request.asked[question.belief] -= 1
        return request

    def _choose(self, question: Question, index: int) -> Steps:
        assert question.choices
        thing = question.choices.things[index]
        if question.request and question.belief:
            slot_filling.choose_homonym(question.request, question.belief, thing)
        yield from self._agenda.pursue(question.request or self._request(thing))

    def _verdict(self, question: Question, yes: bool) -> Steps:
        if not yes:
            self._agenda.note(question.request)
            self._turn.outcome = "cancelled"
            if not (self._conversation.question or self._conversation.flow):
                self.scene.say(self.scene.stock("cancelled"))
        elif question.doubted is not None:
            yield from self._respond(self._understand(question.doubted), question.doubted)
        elif question.request:
            question.request.confirmed = not question.guessed
            yield from self._agenda.pursue(question.request)

    def _take_offer(self, index: int) -> Steps:
        offers, self._conversation.offers = self._conversation.offers, None
        assert offers
        offer = offers.things[index]
        button = next((each for each in offer.get("buttons", ()) if "postback" in each), None)
        button = button or next(iter(offer.get("buttons", ())), offer)
        if "postback" in button:
            said = button["postback"][:MAX_CHARACTERS]
            self._skim(said)
            yield from self._respond(self._understand(said), said)
            return
        scene, self._conversation.offers, self._turn.outcome = self.scene, offers, "done"
        text = ". ".join(filter(None, (offer["title"], offer.get("text"))))
        scene.say(
            scene.stock("link")
            if "url" in button
            else Reply((Speak(text, scene.language, self._conversation.id),))
        )

    def _cancel(self, reply: str) -> None:
        """With nothing open it says nothing: whoever said "stop" wanted quiet."""
        conversation = self._conversation
        if conversation.question or conversation.flow:
            self.scene.say(self.scene.stock(reply))
        if conversation.question:
            self._agenda.note(conversation.questions.pop().request)
        elif conversation.flow:
            del conversation.flows[conversation.flow]
        conversation.offers = None
        self._turn.outcome = "cancelled"

    def _unusable(self) -> Steps:
        conversation = self._conversation
        question, flow = conversation.question, conversation.flow
        self._turn.why.append("no live sentence fits")
        if question and question.kind == "belief":
            yield from self._agenda.pursue(self._close_question(()))
        elif question:
            question.times += 1
            question.attended = True
            if question.times > MAX_TIMES:
                self._cancel("gave_up")
        elif flow and not conversation.is_busy(flow):
            place = conversation.flows[flow]
            conversation.flows[flow] = replace(place, repeats=place.repeats + 1, asked_at=self.scene.time)
            stage = self.scene.compiled.apps[flow[0]].flows[flow[1]].stages[place.stage]
            if place.repeats >= stage.clarification_times:
                self._cancel("gave_up")
        else:
            self._turn.outcome = "not_understood"
            self.scene.say(self.scene.stock("not_understood"))

    def _drop(self, question: Question) -> None:
        """With the doubts that hang over it."""
        kept = (each for each in self._conversation.questions if each is not question and not each.tentative)
        self._conversation.questions = list(kept)
