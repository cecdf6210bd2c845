"""Turn-taking: which speech is meant for the assistant, and what becomes of it.

Speech starts a request for one of the reasons in `Activation`; all other speech is seen only by the lookout,
and is forgotten within seconds. The listener takes frames one by one, in order, on one thread, and counts
time in them. So a slow machine comes to the decisions of a fast one, only later.
"""

import logging
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import islice, takewhile
from typing import Literal

from assistant.audio.mixer import Mixer
from assistant.audio.tones import chime
from assistant.dialogue.events import Announce, Hangup, NoInput, UserUtterance
from assistant.errors import AssistantError
from assistant.language.grammar.active import ActiveGrammar
from assistant.language.loading.packs import Packs
from assistant.language.tokeniser import words
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.runtime.voice.addressee import ADDRESSED, Activation, is_addressed
from assistant.runtime.voice.endpointing import SILENCE_OPEN_MOST, Endpointer
from assistant.runtime.voice.foreground import FAINTER_DB
from assistant.runtime.voice.frontend import PRE_ROLL, Frame
from assistant.runtime.voice.wake_detector import Detection, WakeDetector
from assistant.speech.asr.recogniser import Hypothesis, Recogniser
from assistant.speech.registry import Recognisers
from assistant.speech.vad import SILENCE_DB, frames
from assistant.speech.wake.spotter import Keyword

log = logging.getLogger(__name__)

State = Literal["idle", "listening", "speaking", "muted"]

_REMEMBERED = frames(6)
_AFTERTHOUGHT_WITHIN = frames(1.5)
_LONGEST_TRIAL = frames(8)
_LONGEST_HOLD = frames(3)
_CHIME_AFTER = frames(0.2)


class TurnTaker:
    def __init__(
        self,
        runner: DialogueRunner,
        settings: Settings,
        recognisers: Recognisers,
        mixer: Mixer,
        *,
        otherwise: Activation | None,
        drafted: Callable[[UserUtterance], None] = lambda heard: None,
    ) -> None:
        """`otherwise` is what speech counts as that nothing invited; with None, it needs the wake phrase.

        `drafted` is told each sentence that may turn out to be the whole request.
        """
        self._runner, self._settings, self._recognisers, self._mixer = runner, settings, recognisers, mixer
        self._otherwise, self._drafted = otherwise, drafted
        pack = Packs(settings.language_packs)[settings.language]
        phrases, self._apology = pack.phrases, pack.replies.get("cannot_hear", "")
        wake = None if otherwise else Keyword(settings.wake.phrase, phrases["wake_openers"])
        spotter = recognisers.spotter(settings.language, wake)
        self._lookout = WakeDetector(
            spotter, wake, [*map(Keyword, phrases["stop"])], settings.wake.sensitivity
        )
        self._recent: deque[Frame] = deque(maxlen=_REMEMBERED)
        self.reset()

    def reset(self) -> None:
        self._said: deque[tuple[str, ...]] = deque(maxlen=4)
        self._request: Endpointer | None = None
        self._reason = Activation.INVITED
        self._caller_level = SILENCE_DB
        self._now = self._last_speech = self._used = 0
        self._invited_until = self._afterthought_until = self._chime_at = 0
        self._ended: deque[bool] = deque()
        self._woke = self._rambling = self._overlapped = self._muted = False

    def said(self, text: str) -> None:
        """From any thread: the assistant is about to say this."""
        self._said.append(words(text))

    def turn_ended(self, *, asked: bool) -> None:
        """From any thread."""
        self._ended.append(asked)

    @property
    def state(self) -> State:
        if self._muted:
            return "muted"
        if self._speaking:
            return "speaking"
        return "listening" if self._attentive else "idle"

    @property
    def busy(self) -> bool:
        """Whether more silence could still end a turn, timeouts aside."""
        return self._request is not None or (
            self._last_speech > 0 and self._now - self._last_speech < SILENCE_OPEN_MOST
        )

    def step(self, frame: Frame, resumes: Callable[[int], bool], *, muted: bool = False) -> None:
        self._now += 1
        self._muted = muted
        if muted:
            self.interrupt()
        else:
            self._recent.append(frame)
            self._listen(frame, resumes)
        self._keep_time()
        self._mixer.ducked = self._attentive and not muted

    def interrupt(self) -> None:
        """The sound is broken off: what follows has nothing to do with what went before."""
        self._close()
        self._recent.clear()
        self._lookout.reset()
        self._last_speech = self._afterthought_until = self._chime_at = 0
        self._rambling, self._caller_level = False, SILENCE_DB

    def take_notes(self) -> dict[str, object]:
        """For the next turn record. Each time that the wake phrase is heard is reported once."""
        woke, self._woke = self._woke, False
        return {"woke": woke} if self._lookout.wake else {}

    @property
    def _speaking(self) -> bool:
        return self._mixer.busy("speech") or bool(self._recent and "speech" in self._recent[-1].sounding)

    @property
    def _attentive(self) -> bool:
        return bool(self._invited_until or (self._request and self._reason in ADDRESSED))

    def _listen(self, frame: Frame, resumes: Callable[[int], bool]) -> None:
        if self._now - self._last_speech > SILENCE_OPEN_MOST:
            self._rambling = False
        if frame.speech:
            self._last_speech = self._now
        woken = self._request and self._reason is Activation.WOKEN
        call = None if woken else self._lookout.watch(self._recent)
        if call and call.sure:
            self._answer(call)
        elif call and not self._attentive:
            self._open(Activation.PERHAPS_WOKEN, list(self._recent)[-call.back :])
        elif self._request:
            self._request.add(self._judged(frame, self._reason))
        elif (reason := self._reason_to_listen(frame)) and self._judged(frame, reason).voiced:
            self._open(reason, self._lead())
        if self._request:
            self._follow(self._request, frame, resumes)

    def _judged(self, frame: Frame, reason: Activation) -> Frame:
        """A voice that starts with the reply is taken for its echo. Only a canceller can tell them apart."""
        cancelled = reason is Activation.AFTERTHOUGHT and self._settings.audio.echo_cancellation
        return replace(frame, own=False) if cancelled else frame

    def _reason_to_listen(self, frame: Frame) -> Activation | None:
        if self._rambling:
            return None
        reason = Activation.INVITED if self._invited_until else self._otherwise
        if reason and "speech" not in frame.sounding:
            return reason
        return Activation.AFTERTHOUGHT if self._now < self._afterthought_until else None

    def _lead(self) -> list[Frame]:
        """Back to the start of this speech and a little more, short of the last utterance or reply."""
        earlier = islice(reversed(self._recent), 1, self._now - self._used)
        free = list(takewhile(lambda frame: not (frame.own and frame.speech), earlier))
        run = len(list(takewhile(lambda frame: frame.speech, free[:SILENCE_OPEN_MOST])))
        return [*reversed(free[: run + PRE_ROLL]), self._recent[-1]]

    def _answer(self, call: Detection) -> None:
        self._close()
        if call.stop and not self._mixer.busy("speech", "alarm"):
            self._mixer.pause("music")
        self._mixer.stop("speech", "alarm")
        self._rambling, self._used = False, self._now - 1
        if call.stop:
            self._runner.post(UserUtterance(call.stop, addressed=False, notes=self.take_notes()))
            return
        self._report_idle_wake()
        self._woke = True
        self._caller_level = max(frame.level for frame in list(self._recent)[-call.back :])
        if call.alone:
            self._wait_for_command()
        else:
            self._open(Activation.WOKEN, list(self._recent)[-call.back :])

    def _open(self, reason: Activation, lead: list[Frame]) -> None:
        active_grammar = self._runner.active_grammar()
        called = reason in (Activation.WOKEN, Activation.PERHAPS_WOKEN)
        wake = self._lookout.wake.ways if self._lookout.wake and called else ()
        if recogniser := self._recogniser(active_grammar):
            self._request = Endpointer(
                recogniser, active_grammar, lead, wake, list(self._recent)[: -len(lead)]
            )
            self._reason, self._overlapped = reason, False

    def _recogniser(self, active_grammar: ActiveGrammar) -> Recogniser | None:
        """Without a model for its language, the conversation gives way to one in the household's."""
        try:
            return self._recognisers[active_grammar.language]
        except AssistantError as error:
            log.error("%s", error)
        self._ended.clear()
        self._runner.post(Hangup())
        self._runner.post(Announce(self._apology, self._settings.language))
        return None

    def _close(self) -> None:
        self._request = None
        self._mixer.resume("speech")

    def _follow(self, request: Endpointer, frame: Frame, resumes: Callable[[int], bool]) -> None:
        overlaps = "speech" in frame.sounding and self._reason is not Activation.WOKEN
        on_trial = self._reason in (Activation.AFTERTHOUGHT, Activation.PERHAPS_WOKEN)
        # What overlaps a question must not swallow an answer that comes the instant that it ends.
        if (overlaps and self._invited_until) or (on_trial and request.length > _LONGEST_TRIAL):
            self._close()
            return
        if overlaps:
            self._reason, self._overlapped = Activation.AFTERTHOUGHT, True
        if request.length > _LONGEST_HOLD and self._reason not in ADDRESSED:
            self._mixer.resume("speech")
        elif request.voiced > 2 and "speech" not in frame.sounding and not self._is_bystander(request):
            self._mixer.pause("speech")  # a reply that has not begun waits for the speaker to finish
        if (
            (draft := request.decode(resumes))
            and draft.complete
            and self._reason is not Activation.AFTERTHOUGHT
        ):
            self._drafted(UserUtterance(draft.text, draft.certainty, draft.transcript))
        if request.draft and request.over:
            self._close()
            self._rambling, self._used = request.endless, self._now - max(request.quiet - 1, 0)
            if self._counts(request, request.draft):
                self._pass_on(request, request.draft)
            elif self._reason is Activation.WOKEN:
                self._wait_for_command()

    def _counts(self, request: Endpointer, hypothesis: Hypothesis) -> bool:
        if self._invited_until and self._is_bystander(request) and not hypothesis.complete:
            return False
        replies = tuple(self._said) if self._overlapped else ()
        return is_addressed(self._reason, request, hypothesis, self._lookout.wake, replies)

    def _is_bystander(self, request: Endpointer) -> bool:
        """Much fainter than whoever spoke to the assistant last: a television, most likely."""
        return self._reason is not Activation.WOKEN and request.loudest < self._caller_level - FAINTER_DB

    def _pass_on(self, request: Endpointer, hypothesis: Hypothesis) -> None:
        if self._reason is Activation.PERHAPS_WOKEN:
            self._mixer.stop("speech", "alarm")
            self._woke = True
        if addressed := self._reason in ADDRESSED:
            self._invited_until = self._chime_at = 0
        if not self._speaking:
            self._said.clear()
        if hypothesis.complete:
            self._caller_level = request.loudest
            self._afterthought_until = self._now - request.quiet + _AFTERTHOUGHT_WITHIN
        self._runner.post(request.heard(hypothesis, addressed=addressed, **self.take_notes()))

    def _wait_for_command(self) -> None:
        self._invite()
        self._chime_at = self._now + _CHIME_AFTER if self._settings.wake.chime else 0

    def _invite(self) -> None:
        self._invited_until = self._now + max(frames(self._settings.listening.timeout), 1)

    def _keep_time(self) -> None:
        while self._ended:
            asked = self._ended.popleft()
            # A new language's model loads now, while the reply is spoken.
            if self._recogniser(self._runner.active_grammar()) and asked:
                self._invite()
        if self._invited_until and self._mixer.busy("speech"):
            self._invite()
        if self._request:
            return
        if 0 < self._chime_at <= self._now:
            self._chime_at = 0
            self._mixer.play("chime", [chime(self._mixer.rate)], self._mixer.rate)
        if 0 < self._invited_until <= self._now:
            self._invited_until = 0
            self._report_idle_wake()
            if self._runner.active_grammar().question:
                self._runner.post(NoInput())

    def _report_idle_wake(self) -> None:
        if self._woke:
            self._runner.post(UserUtterance("", notes=self.take_notes()))
