"""Turn-taking: which speech is meant for the assistant, and what becomes of it.

Theory of operation

`TurnTaker` is a state machine: an event goes in and commands come out, both from `messages.py`. It has
no model, device, thread or clock. Time is counted in frames, so a slow machine comes to the decisions of a
fast one, only later. Each frame brings, in this order: `FrameHeard` or `FrameMuted`, any hypotheses, any news
from the dialogue, and `FrameDone`.

    From       On                                                To
    Idle       speech, if the mode or an open window admits it   Capturing
    not Muted  a wake phrase with words after it                 Capturing, afresh
    not Muted  a wake phrase alone, or "stop" (barge-in)         Idle
    not Muted  a press of the button to talk (barge-in)          Idle
    Capturing  the final hypothesis                              Idle, or Overrun if it was cut off
    Capturing  a tentative utterance that lasts too long         Idle
    Capturing  a reply's echo that runs into a prompt window     Idle
    Overrun    a pause                                           Idle
    not Muted  lost audio, or no model                           Idle
    any        a muted frame                                     Muted, until a frame is heard

Two windows admit speech that has no wake phrase. They are deadlines that run beside the state. The prompt
window opens after a lone wake phrase or a question, and its no-input timeout runs from the end of the reply.
The follow-up window opens after a whole command and lasts for a few seconds after its reply. The dialogue
takes from it only what leans on that command. A button to talk stands for the wake phrase, and keeps the
prompt window open exactly while it is held.

Speech that begins within a second of an utterance may be the rest of it, and is also decoded together with
it. The dialogue is given both readings, and takes the first turn back if they are one request.

Starting an utterance, ending it and accepting it are separate decisions. The first is made here, and gives
the utterance its `Activation`. The second is the endpointer's. The third is `addressee.is_addressed`, which
asks more of an utterance the weaker its activation is. Other speech reaches only the wake detector.

While the user speaks, a reply that has not begun is held. One that has begun is cut only by barge-in, since
other speech over it may be its own echo. It is paused for a user who goes on with the request.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, takewhile
from typing import assert_never

from assistant.language.tokeniser import words
from assistant.runtime.voice.endpointing import LONGEST_PAUSE, SILENCE_OPEN_MOST, SpeechSegment
from assistant.runtime.voice.foreground import FAINTER_DB
from assistant.runtime.voice.frontend import PRE_ROLL, Frame
from assistant.runtime.voice.turn_taking import messages
from assistant.runtime.voice.turn_taking.addressee import (
    ADDRESSED,
    Activation,
    is_addressed,
)
from assistant.runtime.voice.turn_taking.messages import FinalHypothesis, Playback, TurnCommand, TurnEvent
from assistant.runtime.voice.turn_taking.states import Capturing, Idle, Muted, Overrun, Submitted, TurnRules
from assistant.runtime.voice.wake_detector import Detection
from assistant.speech.asr.recogniser import Hypothesis
from assistant.speech.vad import SILENCE_DB, frames

FOLLOW_UP_WINDOW = frames(1.5)
"""The least: from the end of a command, whatever the settings."""
LONGEST_TENTATIVE = frames(8)
LONGEST_HOLD = frames(3)
"""For speech that may not be addressed to the assistant."""
CHIME_AFTER = frames(0.2)
_TENTATIVE = (Activation.FOLLOW_UP, Activation.PERHAPS_WOKEN)
_AWAITS_COMMAND = frames(1.6)
"""After a doubtful wake phrase, which gets no chime."""
_REPLIES_KEPT = 8
_NOTICED_WITHIN = frames(0.3)

_Commands = Iterator[TurnCommand]


@dataclass(frozen=True)
class _PromptWindow:
    until: int
    chime_at: int | None = None


class TurnTaker:
    """The state machine. `handle` is the only thing that changes it."""

    def __init__(self, rules: TurnRules) -> None:
        self.state: Idle | Capturing | Overrun | Muted = Idle()
        self.reply_audible = False
        """Whether a reply was sounding in the last frame."""
        self._rules = rules
        # Moments, in frames.
        self._now = self._last_speech = self._last_utterance_end = self._follow_up_until = 0
        self._prompt: _PromptWindow | None = None
        self._submitted: Submitted | None = None
        self._following_up = False
        """The follow-up window is the one after a reply."""
        self._user_level = SILENCE_DB
        self._replies: deque[tuple[str, ...]] = deque(maxlen=_REPLIES_KEPT)
        self._unreported_wake = self._held = False

    @property
    def attentive(self) -> bool:
        """Whether the user has the floor: the assistant was called, or has asked."""
        if isinstance(self.state, Capturing) and self.state.activation in ADDRESSED:
            return True
        return self._prompt is not None and self.state != Muted()

    @property
    def following_up(self) -> bool:
        """Whether the seconds after a reply are running, in which a fragment needs no wake phrase."""
        capturing = isinstance(self.state, Capturing) and self.state.activation is Activation.FOLLOW_UP
        return self._following_up and (capturing or self._now < self._follow_up_until)

    @property
    def resumable(self) -> bool:
        """Whether the last utterance could still go on, or may be going on."""
        if isinstance(self.state, Capturing):
            return self.state.resumes is not None
        return self._submitted is not None and self._now <= self._submitted.resumable_until

    @property
    def level_to_watch_for(self) -> float | None:
        """The user's, while going on over the reply would still count as the same request."""
        capture = self.state if isinstance(self.state, Capturing) else None
        last = capture.resumes if capture else self._submitted
        if (
            last is None
            or (capture and capture.spoken_over)
            or self._now > last.resumable_until + _NOTICED_WITHIN
        ):
            return None
        return last.level

    @property
    def wants_detections(self) -> bool:
        """Once woken, the rest of the utterance is a command, even if it holds the wake phrase."""
        return not (isinstance(self.state, Capturing) and self.state.activation is Activation.WOKEN)

    @property
    def turn_pending(self) -> bool:
        """Whether more silence could still end a turn, timeouts aside."""
        just_spoke = self._last_speech > 0 and self._now - self._last_speech < SILENCE_OPEN_MOST
        return just_spoke or isinstance(self.state, Capturing)

    def handle(self, event: TurnEvent, playback: Playback) -> list[TurnCommand]:
        was_attentive = self.attentive
        commands = list(self._react(event, playback))
        if self.attentive != was_attentive:
            commands.append(messages.SetDucking(self.attentive))
        return commands

    def _react(self, event: TurnEvent, playback: Playback) -> _Commands:
        match event:
            case messages.FrameHeard(history, detection, spoken_over):
                yield from self._on_frame(history, detection, playback)
                if spoken_over and self.level_to_watch_for is not None:
                    yield from self._give_way(history)
            case messages.FrameMuted():
                self._now += 1
                yield from self._forget_audio()
                self.state = Muted()
            case messages.PartialHypothesis(hypothesis):
                if hypothesis.complete and self._capture.activation is not Activation.FOLLOW_UP:
                    yield messages.PrepareReply(hypothesis)
            case FinalHypothesis():
                yield from self._on_final(event, playback)
            case messages.RecognitionFailed():
                yield from self._drop()
            case messages.ReplyQueued(words):
                self._replies.append(words)
            case messages.AnswerAwaited():
                self._renew_prompt()
            case messages.RequestServed():
                self._following_up = self._rules.follow_up > 0 and self._rules.mode.activation is None
                self._extend_follow_up()
            case messages.FrameDone():
                yield from self._check_deadlines(playback)
            case messages.AudioBroken(switched_off):
                if switched_off:
                    self._prompt, self._held = None, False
                    yield from self._report_wake()
                yield from self._forget_audio()
            case messages.RecordingEnded():
                yield from self._report_wake()
            case _:
                assert_never(event)

    # Starting an utterance

    def _on_frame(
        self, history: Sequence[Frame], detection: Detection | None, playback: Playback
    ) -> _Commands:
        frame = history[-1]
        self._now += 1
        self.reply_audible = "speech" in frame.sounding
        paused = self._now - self._last_speech > SILENCE_OPEN_MOST
        if self.state == Muted() or (self.state == Overrun() and paused):
            self.state = Idle()
        if frame.speech:
            self._last_speech = self._now
        if frame.held and not self._held:
            yield from self._take_floor()
            self._user_level, self._unreported_wake = SILENCE_DB, True
        self._held = frame.held
        if frame.held:
            self._prompt = _PromptWindow(self._now + 1)

        if detection and detection.sure:
            yield from self._barge_in(detection, history, playback)
        elif detection and not self.attentive:
            yield self._start(Activation.PERHAPS_WOKEN, history, detection.back)
        elif isinstance(self.state, Capturing):
            frame = self._judged(frame, self.state.activation)
            self.state = replace(self.state, segment=self.state.segment.extended(frame))
            yield messages.ExtendUtterance(frame)
        elif self.state == Idle() and (why := self._activation()) and self._judged(frame, why).voiced:
            yield self._start(why, history, self._onset(history))
        if isinstance(self.state, Capturing):
            yield from self._share_floor(self.state)

    def _activation(self) -> Activation | None:
        """What speech that began now, with no wake phrase, would count as."""
        activation = Activation.PROMPTED if self._prompt else self._rules.mode.activation
        if activation and not self.reply_audible:
            return activation
        return Activation.FOLLOW_UP if self._now < self._follow_up_until or self.resumable else None

    def _judged(self, frame: Frame, activation: Activation) -> Frame:
        """A voice that starts with the reply is taken for its echo. Only a canceller can tell them apart."""
        cancelled = activation is Activation.FOLLOW_UP and self._rules.echo_cancellation
        return replace(frame, is_echo=False) if cancelled else frame

    def _onset(self, history: Sequence[Frame]) -> int:
        """Frames back to the start of this speech and its pre-roll, short of the last utterance or reply."""
        earlier = islice(reversed(history), 1, self._now - self._last_utterance_end)
        free = list(takewhile(lambda frame: not (frame.is_echo and frame.speech), earlier))
        speech = len(list(takewhile(lambda frame: frame.speech, free[:SILENCE_OPEN_MOST])))
        # Beside other talk, a request's first words may not have stood out.
        pre_roll = 2 * PRE_ROLL if free and free[0].background else PRE_ROLL
        return min(speech + pre_roll, len(free)) + 1

    def _start(
        self, activation: Activation, history: Sequence[Frame], back: int, *, late: bool = False
    ) -> TurnCommand:
        called = activation in (Activation.WOKEN, Activation.PERHAPS_WOKEN)
        wake = self._rules.wake.ways if self._rules.wake and called else ()
        last = self._submitted if (self.resumable or late) and not called else None
        self._submitted = None
        self.state = Capturing(activation, SpeechSegment().extended(*history[-back:]), resumes=last)
        since_last = history[last.at - self._now :] if last else None
        return messages.StartUtterance(history[-back:], history[:-back], wake, since_last)

    def _give_way(self, history: Sequence[Frame]) -> _Commands:
        if not isinstance(self.state, Capturing):
            yield self._start(Activation.FOLLOW_UP, history, 1, late=True)
        self.state = replace(self._capture, spoken_over=True)
        yield messages.HoldReply()

    def _take_floor(self) -> _Commands:
        yield from self._drop()
        yield messages.StopPlayback()
        self._submitted = None
        self._follow_up_until, self._following_up = 0, False

    def _barge_in(self, detection: Detection, history: Sequence[Frame], playback: Playback) -> _Commands:
        if detection.stop and not (playback.reply or playback.alarm):
            yield messages.PauseMusic()
        yield from self._take_floor()
        self._last_utterance_end = self._now + (detection.phrase.stop if detection.phrase else -1)
        if detection.stop:
            yield messages.SubmitStop(detection.stop, self._take_wake())
            return
        if not self._held:
            yield from self._report_wake()
        self._unreported_wake = True
        self._user_level = max(frame.level for frame in history[-detection.back :])
        if detection.alone:
            self._prompt_for_command()
        else:
            yield self._start(Activation.WOKEN, history, detection.back)

    # During an utterance, and at its end

    @property
    def _capture(self) -> Capturing:
        assert isinstance(self.state, Capturing), "a hypothesis came with no utterance under way"
        return self.state

    def _share_floor(self, capture: Capturing) -> _Commands:
        """Settles whether the utterance or the reply gives way."""
        segment = capture.segment
        overlaps = self.reply_audible and capture.activation is not Activation.WOKEN
        too_long = capture.activation in _TENTATIVE and segment.length > LONGEST_TENTATIVE
        # What overlaps a question must not swallow an answer that comes the instant that it ends.
        if too_long or (overlaps and self._prompt and not capture.may_resume):
            yield from self._drop()
            return
        if overlaps:
            self.state = capture = replace(capture, activation=Activation.FOLLOW_UP, overlapped=True)
        if segment.length > LONGEST_HOLD and capture.activation not in ADDRESSED:
            yield messages.ReleaseReply()
        elif segment.voiced > 2 and not self.reply_audible and not self._is_bystander(capture):
            yield messages.HoldReply()

    def _on_final(self, final: FinalHypothesis, playback: Playback) -> _Commands:
        capture, hypothesis = self._capture, final.hypothesis
        unanswered = not hypothesis.text and capture.segment.quiet < _AWAITS_COMMAND and not final.cut_off
        if capture.activation is Activation.PERHAPS_WOKEN and unanswered:
            return
        self.state = Overrun() if final.cut_off else Idle()
        self._last_utterance_end = self._now - max(capture.segment.quiet - 1, 0)
        yield messages.ReleaseReply()
        whole, accepted = capture.whole(final, self._replies), self._accepts(capture, final)
        if not (accepted or whole):
            yield messages.DropUtterance()
            if capture.activation is Activation.WOKEN:
                self._prompt_for_command()
            return
        if barged_in := capture.activation is Activation.PERHAPS_WOKEN:
            self._unreported_wake = True
            yield messages.StopPlayback()
        if addressed := capture.activation in ADDRESSED:
            self._prompt = None
        if not self.reply_audible and (barged_in or not playback.reply):
            self._replies.clear()
        kept, ended = whole if whole and whole.complete else hypothesis, self._now - capture.segment.quiet
        level = capture.resumes.level if whole and capture.resumes else capture.segment.loudest
        if kept.complete and (addressed or not self._following_up):
            self._user_level, self._following_up = level, False
            self._follow_up_until = ended + FOLLOW_UP_WINDOW
        if not final.cut_off and (accepted or kept.complete):
            self._submitted = Submitted(
                self._now, ended + LONGEST_PAUSE, level, final.crowded, len(words(kept.text))
            )
        follows = capture.activation is Activation.FOLLOW_UP and self._rules.mode.activation is None
        heard = hypothesis if accepted else Hypothesis()
        yield messages.SubmitUtterance(heard, addressed, self._take_wake(), follows, whole)

    def _accepts(self, capture: Capturing, final: FinalHypothesis) -> bool:
        bystander = self._is_bystander(capture)
        if bystander and (self._following_up or (self._prompt and not final.hypothesis.complete)):
            return False
        replies = self._replies if capture.overlapped else ()
        return is_addressed(capture.activation, capture.segment, final, self._rules.wake, replies)

    def _is_bystander(self, capture: Capturing) -> bool:
        """Much fainter than whoever spoke to the assistant last: a television, most likely."""
        faint = capture.segment.loudest < self._user_level - FAINTER_DB
        return faint and capture.activation is not Activation.WOKEN

    def _drop(self) -> _Commands:
        if isinstance(self.state, Capturing):
            yield messages.ReleaseReply()
            yield messages.DropUtterance()
        if self.state != Muted():
            self.state = Idle()

    def _forget_audio(self) -> _Commands:
        yield from self._drop()
        self._last_speech = self._follow_up_until = 0
        self._submitted, self._following_up = None, False
        self._user_level, self.reply_audible = SILENCE_DB, False
        if self._prompt:
            self._prompt = replace(self._prompt, chime_at=None)

    # The windows

    def _extend_follow_up(self) -> None:
        if self._following_up:
            self._follow_up_until = self._now + self._rules.follow_up

    def _prompt_for_command(self) -> None:
        chime_at = self._now + CHIME_AFTER if self._rules.chime else None
        self._prompt = _PromptWindow(self._now + self._rules.timeout, chime_at)

    def _renew_prompt(self) -> None:
        chime_at = self._prompt.chime_at if self._prompt else None
        self._prompt = _PromptWindow(self._now + self._rules.timeout, chime_at)

    def _check_deadlines(self, playback: Playback) -> _Commands:
        self._following_up = self.following_up
        if playback.reply == "playing":
            self._extend_follow_up()
            if self._prompt:
                self._renew_prompt()
        if not self._prompt or isinstance(self.state, Capturing):
            return
        if self._prompt.chime_at is not None and self._prompt.chime_at <= self._now:
            self._prompt = replace(self._prompt, chime_at=None)
            yield messages.PlayChime()
        if self._prompt.until <= self._now:
            self._prompt = None
            yield from self._report_wake()
            yield messages.ReportTimeout()

    def _take_wake(self) -> bool:
        """Each time that the wake phrase is heard is reported once."""
        woke, self._unreported_wake = self._unreported_wake, False
        return woke

    def _report_wake(self) -> _Commands:
        if self._take_wake():
            yield messages.ReportWake()
