"""The events that go into turn-taking, and the commands that come out of it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from assistant.language.grammar.active import ActiveGrammar
from assistant.runtime.voice.frontend import Frame
from assistant.runtime.voice.wake_detector import Detection
from assistant.speech.asr.recogniser import Hypothesis


@dataclass(frozen=True)
class Playback:
    """What the mixer holds at the moment of an event. The microphone hears it only later."""

    reply: Literal["playing", "held"] | None = None
    alarm: bool = False


# Events


@dataclass(frozen=True)
class FrameHeard:
    """A frame from the microphone, and what the wake detector made of it."""

    history: Sequence[Frame]
    """The last few seconds, ending with the new frame."""
    detection: Detection | None = None
    spoken_over: bool = False
    """The user has been found to be going on over the reply."""


@dataclass(frozen=True)
class FrameMuted:
    """A frame's time passed with the microphone muted."""


@dataclass(frozen=True)
class PartialHypothesis:
    """What the utterance holds up to a pause. The speaker may go on."""

    hypothesis: Hypothesis


@dataclass(frozen=True)
class FinalHypothesis:
    """The endpointer has ended the utterance."""

    hypothesis: Hypothesis
    active_grammar: ActiveGrammar
    """As it was when the utterance began."""
    cut_off: bool = False
    """It reached the greatest length, so the speaker has not finished."""
    whole: Hypothesis | None = None
    """These words and the last utterance's, heard as one. If that is a sentence, `hypothesis` is empty."""
    crowded: bool = False
    """Somebody else was talking as it began."""
    was_played: bool = False
    """The music that was playing has these words."""


@dataclass(frozen=True)
class RecognitionFailed:
    """The utterance cannot be decoded, because its language has no model."""


@dataclass(frozen=True)
class ReplyQueued:
    """The assistant is about to say these words, which may come back as an echo."""

    words: tuple[str, ...]


@dataclass(frozen=True)
class AnswerAwaited:
    """A turn of the dialogue has ended with a question open."""


@dataclass(frozen=True)
class RequestServed:
    """A turn of the dialogue has ended with a request carried out or refused, and no question open."""


@dataclass(frozen=True)
class FrameDone:
    """All that this frame brought has been reported, so deadlines may pass."""


@dataclass(frozen=True)
class AudioBroken:
    """Some sound was lost: what follows has nothing to do with what went before."""

    switched_off: bool = False
    """The microphone is closed until further notice, so no window stays open."""


@dataclass(frozen=True)
class RecordingEnded:
    """A replayed file is over, and whatever happened in it must be reported now."""


TurnEvent = (
    FrameHeard
    | FrameMuted
    | PartialHypothesis
    | FinalHypothesis
    | RecognitionFailed
    | ReplyQueued
    | AnswerAwaited
    | RequestServed
    | FrameDone
    | AudioBroken
    | RecordingEnded
)


# Commands


@dataclass(frozen=True)
class StartUtterance:
    """Begin to decode these frames, in place of any utterance that is under way."""

    frames: Sequence[Frame]
    earlier: Sequence[Frame]
    """What came before them, which shows who else is talking."""
    wake: Sequence[str]
    """The ways of saying a wake phrase that they may start with."""
    since_last: Sequence[Frame] | None = None
    """All the frames since the last utterance ended, if this speech may be the rest of it."""


@dataclass(frozen=True)
class ExtendUtterance:
    """Add a frame to the utterance."""

    frame: Frame


@dataclass(frozen=True)
class DropUtterance:
    """Forget the utterance. The dialogue never learns of it."""


@dataclass(frozen=True)
class SubmitUtterance:
    """End the utterance, and give it to the dialogue."""

    hypothesis: Hypothesis
    addressed: bool
    """Otherwise the dialogue ignores it unless it is an active sentence."""
    woke: bool
    follows: bool = False
    """The dialogue ignores it unless it leans on the last turn."""
    whole: Hypothesis | None = None


@dataclass(frozen=True)
class SubmitStop:
    """Give the dialogue the word for "stop" that the wake detector heard."""

    word: str
    woke: bool


@dataclass(frozen=True)
class ReportWake:
    """Record a wake phrase that no command followed."""


@dataclass(frozen=True)
class ReportTimeout:
    """Tell the dialogue that nobody answered, if it asked."""


@dataclass(frozen=True)
class PrepareReply:
    """Synthesise the reply that these words would get, without acting on them."""

    hypothesis: Hypothesis


@dataclass(frozen=True)
class HoldReply:
    """Keep a reply that is queued from starting. With none queued, it has no effect."""


@dataclass(frozen=True)
class ReleaseReply:
    """Let a reply that was held play."""


@dataclass(frozen=True)
class StopPlayback:
    """Cut the reply and any alarm."""


@dataclass(frozen=True)
class PauseMusic:
    """Pause the music, if there is any."""


@dataclass(frozen=True)
class PlayChime:
    """Sound the tone that invites a command."""


@dataclass(frozen=True)
class SetDucking:
    """Lower music and alarms, or bring them back."""

    ducked: bool


TurnCommand = (
    StartUtterance
    | ExtendUtterance
    | DropUtterance
    | SubmitUtterance
    | SubmitStop
    | ReportWake
    | ReportTimeout
    | PrepareReply
    | HoldReply
    | ReleaseReply
    | StopPlayback
    | PauseMusic
    | PlayChime
    | SetDucking
)
