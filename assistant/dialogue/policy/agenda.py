"""The requests of one turn: each is pursued until it acts or needs an answer.

Open questions form a stack. A turn takes the top one off to answer it, and whatever is left on top when
the turn ends is asked then, last of all. That one rule asks new questions, repeats unanswered ones and
returns from interruptions.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.expressions import ExpressionError
from assistant.dialogue.model.app import App, Plan, Trigger
from assistant.dialogue.nlu import answers
from assistant.dialogue.policy import slot_filling
from assistant.dialogue.policy.executor import MAX_STEPS, ActionExecutor, Failed, Steps, Waiting, begin
from assistant.dialogue.policy.turn_context import TurnContext, Variables
from assistant.dialogue.state.activation import ActiveContexts, title
from assistant.dialogue.state.conversation import Choices, PlanFrame, Question, Reply
from assistant.dialogue.state.shared import Data

MAX_QUESTIONS = 4


class Agenda:
    def __init__(self, scene: TurnContext) -> None:
        self.scene = scene
        self._turn, self._conversation = scene.turn, scene.conversation
        self.performance = ActionExecutor(scene, self.pursue)
        self._resume = True
        """Whether to go back to what was being asked."""

    def raise_event(self, apps: Iterable[App], trigger: Trigger, beliefs: Data) -> Steps:
        """A timer or a signal. It interrupts a question that is being answered, and leaves a stage be."""
        for app in apps:
            yield from self._trigger(app, trigger, beliefs)
        self._resume = False
        yield from self.finish()

    def request(self, app: App, plan: Plan, beliefs: Data) -> Steps:
        yield from self.guarded(self.pursue(begin(self.scene, app, plan, beliefs)))
        self._resume = False
        yield from self.finish()

    def _trigger(self, app: App, trigger: Trigger, beliefs: Data) -> Steps:
        active = ActiveContexts.of(self._conversation, self.scene.shared)
        live = [plan for plan in self.scene.compiled.triggered(app.id, trigger) if active.live(plan)]
        for plan in active.foremost(live):
            self._turn.why.append(f"{title(plan)} takes the {trigger.kind} {trigger.name}")
            yield from self.guarded(self.pursue(begin(self.scene, app, plan, beliefs)))

    def guarded(self, steps: Steps) -> Steps:
        with self._guard():
            yield from steps

    @contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except Waiting:
            pass  # its question is asked when the turn ends
        except Failed:
            self._turn.outcome = "failed"
        except ExpressionError as error:
            self.performance.fail(f"{self._turn.app}.{self._turn.plan}: {error}")
            self._turn.outcome = "failed"

    def pursue(self, request: PlanFrame) -> Steps:
        """Ask the request's next question, or act on it."""
        conversation, turn = self._conversation, self._turn
        conversation.involve(request.app, self.scene.time)
        try:
            question = slot_filling.next_question(self.scene, request)
        except slot_filling.GaveUp:
            self.note(request)
            turn.outcome = "cancelled"
            self.scene.say(self.scene.stock("gave_up"))
            return
        self.note(request)
        if question:
            self.ask(question)
            return
        turn.outcome = "failed" if turn.outcome == "failed" else "done"
        offers = conversation.offers
        yield from self.performance.act(request)
        if (
            conversation.offers is offers
            and not self.performance.repeated
            and isinstance(turn.cause, UserUtterance)
        ):
            conversation.offers = None

    def ask(self, question: Question) -> None:
        self._conversation.questions = [*self._conversation.questions, question][-MAX_QUESTIONS:]

    def note(self, request: PlanFrame | None) -> None:
        if request:
            turn, plan = self._turn, request.plan
            turn.app, turn.plan = plan.app or None, plan.id
            turn.beliefs = {name: request.values[name] for name in plan.beliefs if name in request.values}

    def finish(self) -> Steps:
        signals = self.performance.signals
        for _ in range(MAX_STEPS):
            if signals:
                app, name = signals.pop(0)
                yield from self._trigger(self.scene.compiled.apps[app], Trigger("signal", name), {})
        flow, settled = (
            self._conversation.flow,
            self.performance.goal_spoken or self._turn.outcome == "failed",
        )
        if flow and not (settled or self._conversation.question or self._conversation.is_busy(flow)):
            yield from self.guarded(self.performance.take_shortcut(flow))
        with self._guard():
            self._ask_again()
        conversation, reply = self._conversation, self.scene.reply
        if reply.speech:
            conversation.last_active = self.scene.time
        if reply.speech and self._turn.outcome != "not_understood" and not self.performance.repeated:
            conversation.last_reply = reply
        if reply.cards or reply.quick_replies:
            conversation.offers = self._offers(reply)

    def _ask_again(self) -> None:
        scene, conversation, turn = self.scene, self._conversation, self._turn
        question, flow = conversation.question, conversation.flow
        if turn.outcome == "silent" and not self._resume and turn.plan is None:
            return
        if question and (question.attended or (self._resume and not turn.ran)):
            question.attended = True
            if turn.plan is None:
                # A doubted answer has no request of its own: the plan that waits is the one that asked.
                asking = conversation.questions[-2:] if question.doubted is not None else [question]
                self.note(question.request or asking[0].request)
            kind, prompt = question.kind, question.prompt
        elif conversation.is_busy(flow):
            return
        elif flow and self.performance.goal_spoken:
            kind, prompt = "stage", Reply()
        elif flow and self._resume and turn.outcome != "failed" and conversation.flows[flow].asked_at:
            app, place = scene.compiled.apps[flow[0]], conversation.flows[flow]
            conversation.flows[flow] = replace(place, asked_at=scene.time)
            goal = app.flows[flow[1]].stages[place.stage].goal
            kind, prompt = "stage", scene.word(goal, Variables(scene, app, in_flow=True))
        else:
            return
        if not prompt.speech or scene.reply.speech[-len(prompt.speech) :] != prompt.speech:
            scene.say(prompt)
        if turn.outcome != "failed":
            turn.outcome, turn.question = "asked", kind

    def _offers(self, reply: Reply) -> Choices:
        buttons = [button for card in reply.cards for button in card.get("buttons", ())]
        things = [*reply.cards, *reply.quick_replies, *buttons]
        grammar = self.scene.compiled.grammar(self.scene.language)
        counted = len(reply.cards or reply.quick_replies)
        return answers.choices(grammar, things, [thing["title"] for thing in things], counted=counted)
