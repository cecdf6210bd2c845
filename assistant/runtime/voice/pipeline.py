"""Passes the microphone's frames through the models and turn-taking, and carries out its commands.

`run`, `replay` and a browser differ only in where the sound comes from, and which threads call the pipeline.
"""

import logging
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, assert_never

from assistant.audio.mixer import Mixer
from assistant.audio.streams import Captured
from assistant.audio.tones import chime
from assistant.dialogue.events import (
    LOCAL,
    Announce,
    BargeIn,
    Event,
    Hangup,
    NoInput,
    Speak,
    TurnResult,
    UserUtterance,
)
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.loading.packs import Packs
from assistant.language.tokeniser import words
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.voice.endpointing import SILENCE_UNSURE, Endpointer
from assistant.runtime.voice.foreground import Foreground
from assistant.runtime.voice.frontend import AudioFrontEnd, Frame
from assistant.runtime.voice.resumption import ResumableUtterance, is_spoken_over
from assistant.runtime.voice.speech_output import SpeechOutput
from assistant.runtime.voice.turn_taking import messages
from assistant.runtime.voice.turn_taking.addressee import Activation, ListeningMode
from assistant.runtime.voice.turn_taking.arbitration import Arbiter
from assistant.runtime.voice.turn_taking.machine import TurnTaker
from assistant.runtime.voice.turn_taking.states import Capturing, Muted, TurnRules
from assistant.runtime.voice.wake_detector import WakeDetector
from assistant.speech.asr.recogniser import Hypothesis, Recogniser
from assistant.speech.registry import Recognisers
from assistant.speech.vad import FRAME_SECONDS, frames
from assistant.speech.wake.spotter import Keyword

log = logging.getLogger(__name__)

LONGEST_BACKLOG = frames(20)
SETUP_KEYS = "models", "recognisers", "language", "language_packs", "wake", "listening"
"""The settings whose change calls for a new `ListeningSetup`."""
_HISTORY = frames(6)
_MOST_NEWS = 256
_TurnEnd = messages.AnswerAwaited | messages.RequestServed | None


@dataclass(frozen=True)
class ListeningSetup:
    """The pipeline's rules and models, which a reload replaces together."""

    rules: TurnRules
    recognisers: Recognisers
    detector: WakeDetector
    apology: Announce
    """For when a conversation's language has no model."""


def load_setup(
    settings: Settings, recognisers: Recognisers, mode: ListeningMode | None = None
) -> ListeningSetup:
    """Without a `mode`, the settings choose it. Raises AssistantError for an unusable wake phrase."""
    mode = mode or (ListeningMode.WAKE_PHRASE if settings.wake.enabled else ListeningMode.OPEN_MIC)
    pack = Packs(settings.language_packs)[settings.language]
    wake = None if mode.activation else Keyword(settings.wake.phrase, pack.phrases["wake_openers"])
    spotter = recognisers.spotter(settings.language, wake)
    timeout = max(frames(settings.listening.timeout), 1)
    return ListeningSetup(
        TurnRules(
            mode,
            wake,
            timeout,
            settings.wake.chime,
            settings.audio.echo_cancellation,
            frames(settings.listening.follow_up),
        ),
        recognisers,
        WakeDetector(spotter, wake, [*map(Keyword, pack.phrases["stop"])], settings.wake.sensitivity),
        Announce(pack.replies.get("cannot_hear", ""), settings.language),
    )


class VoicePipeline:
    """One thread may call `hear`, which is quick, while another calls `step`, which decodes.

    With `speculate`, the likely reply is synthesised during the closing silence. Unless it `speaks`, the
    caller gives the replies to `output`. The pipelines of rooms that may hear one another share an `arbiter`.
    """

    def __init__(
        self,
        runner: DialogueRunner,
        mixer: Mixer,
        setup: ListeningSetup,
        output: SpeechOutput | None,
        *,
        speculate: bool = False,
        speaks: bool = True,
        conversation: str = LOCAL,
        arbiter: Arbiter | None = None,
    ) -> None:
        self.setup = setup
        """Any thread may replace it. Turn-taking then starts afresh at the next step."""
        self.muted = False
        self.quiet = 0
        """Frames since anybody spoke, or anything was played."""
        self._runner, self._mixer, self._output, self._speculate = runner, mixer, output, speculate
        self._speaks, self._conversation, self._arbiter = speaks, conversation, arbiter
        self._front_end, self._switched_off = AudioFrontEnd(), False
        self._waiting: deque[Frame | messages.AudioBroken] = deque()
        self._history: deque[Frame] = deque(maxlen=_HISTORY)
        self._news: deque[Speak | _TurnEnd] = deque(maxlen=_MOST_NEWS)
        """From the dialogue's thread: each reply, and how each turn ended."""
        self.reset()
        self.close = runner.subscribe(self._on_effect)

    def reset(self) -> None:
        """Start turn-taking afresh. For the thread that calls `step`."""
        self._setup = self.setup
        self._turns = TurnTaker(self._setup.rules)
        self._endpointer: Endpointer | None = None
        self._foreground = Foreground()
        self._last: ResumableUtterance | None = None
        self._news.clear()
        self._mixer.ducked = False
        self._mixer.resume("speech")

    @property
    def backlog(self) -> int:
        """How many frames are waiting for `step`."""
        return len(self._waiting)

    @property
    def turn_pending(self) -> bool:
        return self._turns.turn_pending

    @property
    def resumable(self) -> bool:
        return self._turns.resumable

    @property
    def status(self) -> Literal["idle", "listening", "speaking", "muted"]:
        """What a hook shows."""
        if self._turns.state == Muted():
            return "muted"
        if self._mixer.busy("speech") or self._turns.reply_audible:
            return "speaking"
        return "listening" if self._turns.attentive or self._turns.following_up else "idle"

    @property
    def _grammar(self) -> ActiveGrammar:
        return self._runner.active_grammar(self._conversation)

    @property
    def _answering(self) -> bool:
        return self._runner.is_answering(self._conversation)

    def _post(self, event: Event) -> None:
        self._runner.post(replace(event, conversation=self._conversation))

    def wake_notes(self, *, woke: bool) -> dict[str, object]:
        """For a turn record, which has `woke` only if there is a wake phrase."""
        return {"woke": woke} if self._setup.rules.wake else {}

    # On the thread that captures

    def hear(self, captured: Captured) -> None:
        if self.muted:
            captured = replace(captured, samples=captured.samples * 0, raw=captured.raw * 0, microphones=None)
        for frame in self._front_end.frames(captured.samples, self._runner.clock.time(), captured):
            self.quiet = 0 if frame.speech or frame.sounding or frame.held else self.quiet + 1
            self._waiting.append(frame)

    def break_off(self, *, switched_off: bool = False) -> None:
        """Some sound was lost here, a recording ended, or the microphone was switched off."""
        self._front_end.reset()
        self._waiting.append(messages.AudioBroken(switched_off))

    # On the thread that decodes

    def step(self) -> None:
        """Deal with the oldest waiting frame."""
        if self._setup is not self.setup:
            self.reset()
        if self.backlog > LONGEST_BACKLOG:
            seconds = self.backlog * FRAME_SECONDS
            log.warning("This machine has fallen %.0f seconds behind the microphone; skipping them.", seconds)
            self._waiting.clear()
            self._forget_audio(messages.AudioBroken())
        elif isinstance(frame := self._waiting.popleft(), Frame):
            if self._switched_off and not self._mixer.busy("speech"):
                self._news.clear()  # a turn that was over while the microphone was off opens no window
            self._switched_off = False
            if self.muted:
                self._forget_audio(messages.FrameMuted())
            else:
                self._detect(frame)
                self._decode()
            self._pass_on_news()
            self._send(messages.FrameDone())
        else:
            self._switched_off = frame.switched_off
            self._forget_audio(frame)

    def end_recording(self) -> None:
        self._send(messages.RecordingEnded())

    def _forget_audio(self, why: messages.TurnEvent) -> None:
        self._history.clear()
        self._foreground = Foreground()
        self._setup.detector.reset()
        self._send(why)

    def _detect(self, frame: Frame) -> None:
        turns, self._setup.detector.reply_pending = self._turns, self._answering
        self._foreground.add(
            self._history, frame, wanted=turns.attentive or isinstance(turns.state, Capturing)
        )
        detection = self._setup.detector.watch(self._history) if turns.wants_detections else None
        if detection and (detection.sure or not turns.attentive):
            detection = self._foreground.follow(self._history, detection)
        history, level = tuple(self._history), turns.level_to_watch_for
        if spoken_over := level is not None and is_spoken_over(history, level):
            # The canceller has hidden this voice, and the silence that ends it must not count from before.
            history = (*history[:-1], replace(history[-1], speech=True, clear=True, is_echo=False))
        self._send(messages.FrameHeard(history, detection, spoken_over))

    def _decode(self) -> None:
        if not isinstance(self._turns.state, Capturing):
            return
        if not (endpointer := self._endpointer):
            self._send(messages.RecognitionFailed())
            return
        last, spoken_over = self._last if self._turns.state.resuming else None, self._turns.state.spoken_over
        if last and not spoken_over and (whole := last.decode(self._resumes)):
            if last.endpointer.final:
                self._finish(last.endpointer, Hypothesis(), whole)
            return
        if partial := endpointer.decode(self._resumes):
            self._send(messages.PartialHypothesis(partial))
        final = endpointer.final
        if spoken_over and endpointer.segment.quiet >= SILENCE_UNSURE:
            final = final or endpointer.partial  # what the canceller left may only seem unfinished
        if final and (final.complete or not (last and last.unfinished)):
            whole = (
                last.whole(final, spoken_over=spoken_over) if last and (final.text or spoken_over) else None
            )
            self._finish(endpointer, final, whole)

    def _finish(self, endpointer: Endpointer, final: Hypothesis, whole: Hypothesis | None) -> None:
        assert self._endpointer and isinstance(self._turns.state, Capturing)
        # After the wake phrase the music is low, and the detector has already checked it for that phrase.
        woken = self._turns.state.activation is Activation.WOKEN
        played = not woken and self._endpointer.was_played(final if final.text or not whole else whole)
        grammar, cut_off, crowded = endpointer.active_grammar, endpointer.cut_off, endpointer.crowded
        self._send(messages.FinalHypothesis(final, grammar, cut_off, whole, crowded, played))

    def _resumes(self, within: int) -> bool:
        if self._foreground.beside_talk:
            return False  # the waiting frames have not been told from that talk yet
        # The copy is atomic; iterating would fail if the other thread added a frame.
        ahead = islice(self._waiting.copy(), max(within, 0))
        return any(isinstance(frame, Frame) and frame.voiced for frame in ahead)

    def _pass_on_news(self) -> None:
        while self._news:
            news = self._news.popleft()
            if isinstance(news, Speak):
                self._send(messages.ReplyQueued(words(news.text)))
            # A new language's model loads now, while the reply is spoken.
            elif self._recogniser(self._grammar.language) and news:
                self._send(news)

    def _send(self, event: messages.TurnEvent) -> None:
        mixer = self._mixer
        held = mixer.paused("speech") or self._answering
        playback = messages.Playback(
            "playing" if mixer.busy("speech") else "held" if held else None,
            alarm=mixer.busy("alarm"),
        )
        for command in self._turns.handle(event, playback):
            self._carry_out(command)

    def _carry_out(self, command: messages.TurnCommand) -> None:
        mixer = self._mixer
        match command:
            case messages.StartUtterance(lead, earlier, wake, since_last):
                self._last = self._last if since_last else None
                if self._last and since_last:
                    self._last.add(since_last)
                grammar = self._grammar
                recogniser = self._recogniser(grammar.language)
                self._endpointer = (
                    Endpointer(recogniser, grammar, lead, wake, earlier) if recogniser else None
                )
            case messages.ExtendUtterance(frame):
                assert self._endpointer
                self._endpointer.add(frame)
                if self._last:
                    self._last.add([frame])
            case messages.DropUtterance():
                self._endpointer = None
            case messages.SubmitUtterance():
                self._submit(command)
            case messages.SubmitStop(word, woke):
                self._post(UserUtterance(word, addressed=False, notes=self.wake_notes(woke=woke)))
            case messages.ReportWake():
                self._post(UserUtterance("", notes=self.wake_notes(woke=True)))
            case messages.ReportTimeout():
                if self._grammar.question:
                    self._post(NoInput())
            case messages.PrepareReply(hypothesis):
                if self._speculate:
                    likely = UserUtterance(hypothesis.text, hypothesis.certainty, hypothesis.transcript)
                    likely = replace(likely, conversation=self._conversation)
                    self._runner.preview(likely).add_done_callback(self._prepare_reply)
            case messages.HoldReply():
                mixer.pause("speech")
            case messages.ReleaseReply():
                mixer.resume("speech")
            case messages.StopPlayback():
                mixer.stop("speech", "alarm")
                if self._answering:
                    self._post(BargeIn())
            case messages.PauseMusic():
                mixer.pause("music")
            case messages.PlayChime():
                mixer.play("chime", [chime(mixer.rate)], mixer.rate)
            case messages.SetDucking(ducked):
                mixer.ducked = ducked
            case _:
                assert_never(command)

    def _submit(self, command: messages.SubmitUtterance) -> None:
        endpointer, hypothesis, whole = self._endpointer, command.hypothesis, command.whole
        assert endpointer
        notes = self.wake_notes(woke=command.woke)
        utterance = endpointer.utterance(hypothesis, addressed=command.addressed, notes=notes)
        called = command.woke and command.addressed
        utterance = replace(
            utterance, follows=command.follows, called=called, conversation=self._conversation
        )
        held = any(frame.held for frame in endpointer.frames)
        if self._arbiter and not whole and not self._arbiter.grants(utterance, insist=held):
            self.reset()
            return
        if self._last and whole:
            utterance = self._last.resumed_by(utterance, whole)
            if whole.complete:
                endpointer, hypothesis = self._last.endpointer, whole
        self._runner.post(utterance)
        self._endpointer, self._last = None, ResumableUtterance(endpointer, hypothesis.text, utterance)

    def _recogniser(self, language: str) -> Recogniser | None:
        """Without a model for its language, the conversation gives way to one in the household's."""
        try:
            return self._setup.recognisers[language]
        except AssistantError as error:
            log.error("%s", error)
        self._news.clear()
        self._post(Hangup())
        self._post(self._setup.apology)
        return None

    # On the dialogue's thread

    def _on_effect(self, effect: Speak | TurnResult) -> None:
        if isinstance(effect, Speak):
            if effect.conversation == self._conversation:
                self._news.append(effect)
                if self._output and self._speaks:
                    self._output.say(effect)
        elif effect.cause.conversation == self._conversation:
            self._news.append(self._how_it_ended(effect))

    def _how_it_ended(self, turn: TurnResult) -> _TurnEnd:
        """An interruption that returns to a question, or a stray "um", leaves that question open."""
        spoken_to = isinstance(turn.cause, UserUtterance) and turn.cause.addressed and bool(turn.cause.text)
        if turn.outcome == "asked" or (spoken_to and self._grammar.question):
            return messages.AnswerAwaited()
        served = isinstance(turn.cause, UserUtterance) and turn.outcome in ("done", "failed")
        return messages.RequestServed() if served else None

    def _prepare_reply(self, likely: Future[list[Speak]]) -> None:
        if self._output and not likely.exception() and (reply := likely.result()):
            self._output.prepare(reply[0])
