"""What can be said to the open question, and what it then does."""

from assistant.dialogue.nlu import answers
from assistant.dialogue.nlu.acts import Answer, Choice, DialogueAct, YesNo
from assistant.dialogue.nlu.compiled_apps import LanguageGrammar
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.questions import Question
from assistant.language.grammar.automaton import Network
from assistant.language.parsing.matcher import UtteranceParser
from assistant.language.tokeniser import words


class AnswerReader:
    """For any question but a stage's, whose answers are sentences like any other."""

    def __init__(self, grammar: LanguageGrammar, question: Question) -> None:
        self._grammar, self._question = grammar, question
        frame, asks_belief = question.frame, question.kind == "belief"
        self._others: answers.PlanAnswers | None = None
        if frame and question.doubted is None and question.kind != "plan":
            self._others = answers.plan_answers(grammar, frame.app, frame.plan)
        self._asked = (
            self._others.bare[question.belief or ""] if self._others and asks_belief else grammar.yes_or_no
        )
        self._unsure = grammar.unsure if asks_belief else None

    @property
    def networks(self) -> list[Network]:
        choices = self._question.choices
        own = (self._asked, self._unsure, self._others.network if self._others else None)
        return [*filter(None, own), *((choices.network, self._grammar.positions) if choices else ())]

    def is_unsure(self, parser: UtteranceParser, worded: list[PlanMatch]) -> bool:
        """An app may have "whatever" as a value or as a sentence of its own, and that comes first."""
        if self._unsure is None:
            return False
        own = (*parser.match(self._asked), *(candidate.match for candidate in worded))
        rival = min((match.distance for match in own if not match.text_words), default=None)
        if whole := parser.match(self._unsure):
            return rival is None or any(match.distance < rival for match in whole)
        return not own and answers.only_unsure(parser, self._grammar)

    def answer(self, parser: UtteranceParser, *, rivalled: bool) -> DialogueAct:
        """An answer with no free text. Only the bare one beats a live sentence."""
        question = self._question
        if (
            question.choices
            and (index := answers.chosen(question.choices, parser, self._grammar)) is not None
        ):
            return Choice(index)
        bare = [match for match in parser.match(self._asked) if not match.text_words]
        mixed = parser.match(self._others.network) if self._others and not rivalled else []
        if bare and question.kind != "belief":
            yes = bool(bare[0].fills[0].options[0].value)
            # "This one or that one?" can be refused, but not agreed to.
            weak = bool(parser.match(self._grammar.acknowledgements))
            return YesNo(yes, weak) if question.kind == "confirm" or not yes else None
        # "Actually, Boston" is a correction, even though "actually" may also be mere politeness.
        corrections = [match for match in mixed if match.label == answers.CORRECTION]
        if bare and not corrections:
            return Answer(list(bare[0].fills))
        if self._others and question.frame:
            for match in corrections or mixed:
                place = (self._others, question.frame, question.belief)
                if fills := answers.assign(match.fills, parser, *place, correcting=bool(corrections)):
                    return Answer(fills, corrects=bool(corrections))
        return None

    def mention(self, parser: UtteranceParser) -> Answer | None:
        """An answer in the user's own words. If they may mean more than its values, it is only a guess."""
        question, others = self._question, self._others
        if not (question.frame and others and question.kind == "belief"):
            return None
        prompt = " ".join(speech.text for speech in question.prompt.speech)
        said, plain = answers.mentioned(parser, others, self._grammar, prompt)
        fills = answers.assign(said, parser, others, question.frame, question.belief, correcting=False)
        if not fills or (not plain and question.times > 1):
            return None
        return Answer(fills, None if plain else ", ".join(fill.said for fill in fills), paraphrased=True)

    def dictation(self, parser: UtteranceParser) -> Answer | None:
        """Free text for a belief whose values read like commands, unless the user asks something."""
        frame, name = self._question.frame, self._question.belief
        if not (frame and name and self._question.kind == "belief" and frame.plan.beliefs[name].dictated):
            return None
        asks = not set(words(parser.core)[:1]).isdisjoint(self._grammar.pack.phrases["question_words"])
        return None if asks else self.free_text(parser)

    def free_text(self, parser: UtteranceParser) -> Answer | None:
        return next((Answer(list(m.fills)) for m in parser.match(self._asked) if m.text_words), None)
