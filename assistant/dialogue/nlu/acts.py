"""Dialogue acts: what an utterance does in the conversation. `reason` goes into the turn record's `why`."""

from collections.abc import Hashable
from dataclasses import dataclass

from assistant.dialogue.model.app import Plan
from assistant.dialogue.nlu.qualifiers import AbsorbedQualifier
from assistant.dialogue.nlu.ranking import PlanMatch
from assistant.dialogue.state.conversation import PastTurn
from assistant.language.parsing.matcher import SlotValue


@dataclass(frozen=True)
class Command:
    """A request for a plan."""

    candidates: list[PlanMatch]
    """Several if they tie."""
    rest: str = ""
    """A further command in the same breath, to be understood once this one has run."""
    cancels: bool = False
    """The words are a way of saying "never mind" as well, or begin with a no."""
    guess: str | None = None
    """The sentence to have confirmed, where the meaning was only close."""
    missing: frozenset[str] = frozenset()
    """Beliefs that a paraphrase left out, though its intent's sentences never do."""
    unused: str = ""
    """Words that change the meaning, and that the guess has no place for. It is refused."""
    unknown: str = ""
    """The name of a place or a device among those words, if nothing else is wrong."""
    absorbed: AbsorbedQualifier | None = None
    paraphrased: bool = False
    """The words fit no sentence, so the recogniser could only transcribe them."""
    request: str = ""
    """The words of this command, without politeness and with what "it" stood for."""
    corrects: PastTurn | None = None
    """The request that it is meant in place of."""


@dataclass(frozen=True)
class Answer:
    """Values for the beliefs of the plan that asked."""

    fills: list[SlotValue]
    guess: str | None = None
    """The words to have confirmed, where more was said that could not be understood."""
    corrects: bool = False
    paraphrased: bool = False
    reason = "it gives beliefs for the open question"


@dataclass(frozen=True)
class FollowUp:
    """A fragment that asks for the last plan again, with these values in place of the old."""

    past: PastTurn
    fills: list[SlotValue]
    request: str
    """The earlier request as it now reads."""
    corrects: bool = False
    """It is meant in place of the last request, and not as well."""
    guess: str | None = None
    paraphrased: bool = False
    reason = "it follows up the last request"


@dataclass(frozen=True)
class Undo:
    may_be_cancel: bool = False
    """Words such as "cancel that", which reach back no further than the last request unless confirmed."""
    guessed: bool = False
    confirmed: bool = False
    reason = "it asks for the last action to be undone"


@dataclass(frozen=True)
class YesNo:
    yes: bool
    mere_acknowledgement: bool = False
    """A word such as "okay", which may have been meant for something else that was said."""
    reason = "it answers the yes-or-no question"


@dataclass(frozen=True)
class Choice:
    """One of the things that the open question listed."""

    index: int
    reason = "it picks one of the open question's choices"


@dataclass(frozen=True)
class CardChoice:
    index: int
    reason = "it picks a card or a quick reply"


@dataclass(frozen=True)
class Repair:
    """A phrase about the conversation itself: cancel, repeat or help."""

    kind: Hashable
    reason = "it is a built-in repair phrase"


@dataclass(frozen=True)
class Politeness:
    """Words that ask for nothing, such as a thank-you."""

    reason = "it is politeness alone"


@dataclass(frozen=True)
class GeneralQuestion:
    """A question about the world, which no app serves."""

    text: str
    reason = "it is a general question, for the server in the settings"


@dataclass(frozen=True)
class Unserved:
    """A request that was made out, and that no plan can take."""

    subject: str = ""
    """What it is about, if that is clear."""
    nearest: Plan | None = None
    """A plan for requests of its kind, if there is one."""
    reason = "it is a request that no plan can take"


DialogueAct = (
    Unserved
    | Command
    | Answer
    | FollowUp
    | Undo
    | YesNo
    | Choice
    | CardChoice
    | Repair
    | Politeness
    | GeneralQuestion
    | None
)
