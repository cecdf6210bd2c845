"""The state machine alone: frames in, commands out, and no model."""

from collections import deque
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.audio.samples import NOTHING
from assistant.language.loading.packs import Packs
from assistant.runtime.settings import Settings
from assistant.runtime.voice.endpointing import LONGEST_PAUSE, SILENCE_OPEN_MOST
from assistant.runtime.voice.frontend import PRE_ROLL, Frame
from assistant.runtime.voice.turn_taking import messages as m
from assistant.runtime.voice.turn_taking.addressee import ListeningMode
from assistant.runtime.voice.turn_taking.machine import (
    CHIME_AFTER,
    FOLLOW_UP_WINDOW,
    LONGEST_HOLD,
    LONGEST_TENTATIVE,
    TurnTaker,
)
from assistant.runtime.voice.turn_taking.states import Capturing, Idle, Muted, Overrun, TurnRules
from assistant.runtime.voice.wake_detector import Detection
from assistant.speech.asr.recogniser import Hypothesis
from assistant.speech.wake.spotter import Keyword
from tests.grammars import grammar_of

GRAMMAR = grammar_of(Packs(Settings().language_packs)["en"], ["open the door", "start the fan"])
TIMEOUT = 100

SILENCE = Frame(NOTHING, NOTHING, NOTHING, frozenset(), -70, speech=False, clear=False, is_echo=False, at=0)
SPEECH = replace(SILENCE, level=-20, speech=True, clear=True)
FAINT = replace(SPEECH, level=-40)
OVER_REPLY = replace(SPEECH, sounding=frozenset({"speech"}))
ECHO = replace(OVER_REPLY, is_echo=True)

WAKE_ALONE = Detection(None, 15, alone=True, sure=True)
WAKE_AND_WORDS = Detection(None, 15, alone=False, sure=True)
WAKE_PERHAPS = Detection(None, 15, alone=False, sure=False)
STOP = Detection("stop", 10, alone=True, sure=True)

COMMAND = Hypothesis("open the door", "sure", complete=True)
SECOND = Hypothesis("and start the fan", "sure", complete=True)
CHATTER = Hypothesis("lovely weather", "rejected")


class Turns:
    """Gives the machine its events in the pipeline's order. Each method returns the commands it caused."""

    def __init__(self, mode=ListeningMode.WAKE_PHRASE, **rules):
        wake = Keyword("jarvis") if mode is ListeningMode.WAKE_PHRASE else None
        self.machine = TurnTaker(replace(TurnRules(mode, wake, TIMEOUT, True, True), **rules))
        self.playback = m.Playback()
        self.commands = []
        self._history = deque(maxlen=200)

    @property
    def state(self):
        return self.machine.state

    def send(self, *events):
        commands = [command for event in events for command in self.machine.handle(event, self.playback)]
        self.commands += commands
        return commands

    def hear(self, frame, count=1, detection=None):
        """The detection comes with the last frame."""
        commands = []
        for left in reversed(range(count)):
            self._history.append(frame)
            found = detection if not left and self.machine.wants_detections else None
            commands += self.send(m.FrameHeard(tuple(self._history), found), m.FrameDone())
        return commands

    def end(self, hypothesis, **more):
        if not isinstance(self.state, Capturing):
            return []
        return self.send(m.PartialHypothesis(hypothesis), m.FinalHypothesis(hypothesis, GRAMMAR, **more))

    def say(self, hypothesis, frame=SPEECH, detection=None):
        return self.hear(frame, 20, detection) + self.hear(SILENCE, 3) + self.end(hypothesis)

    def mute(self, count=1):
        self._history.clear()
        return self.send(*[m.FrameMuted(), m.FrameDone()] * count)

    def break_off(self):
        self._history.clear()
        return self.send(m.AudioBroken())


def only(commands, *kinds):
    return [command for command in commands if isinstance(command, kinds)]


def submitted(commands):
    return [(each.hypothesis, each.addressed, each.woke) for each in only(commands, m.SubmitUtterance)]


@pytest.mark.parametrize(
    ("mode", "result"),
    [
        (ListeningMode.WAKE_PHRASE, []),
        (ListeningMode.OPEN_MIC, [(COMMAND, False, False)]),
        (ListeningMode.ALWAYS_PROMPTED, [(COMMAND, True, False)]),
    ],
)
def test_the_mode_decides_what_unprompted_speech_counts_as(mode, result):
    assert submitted(Turns(mode).say(COMMAND)) == result


def test_an_utterance_starts_with_its_pre_roll_but_not_with_the_echo_of_a_reply():
    turns = Turns(ListeningMode.OPEN_MIC)
    [start] = turns.hear(SILENCE, 50) + turns.hear(SPEECH)
    assert [frame.speech for frame in start.frames] == [False] * PRE_ROLL + [True]
    turns = Turns(ListeningMode.OPEN_MIC)
    [start] = turns.hear(ECHO, 50) + turns.hear(SILENCE, 2) + turns.hear(SPEECH)
    assert (len(start.frames), len(start.earlier)) == (3, 50)


def test_a_command_in_the_same_breath_is_decoded_from_the_wake_phrase_on():
    commands = Turns().say(COMMAND, detection=WAKE_AND_WORDS)
    [start] = only(commands, m.StartUtterance)
    assert (len(start.frames), start.wake) == (WAKE_AND_WORDS.back, ("jarvis",))
    assert only(commands, m.PrepareReply, m.SetDucking, m.PlayChime) == [
        m.SetDucking(True),
        m.PrepareReply(COMMAND),
        m.SetDucking(False),
    ]
    assert submitted(commands) == [(COMMAND, True, True)]


@pytest.mark.parametrize("chime", [True, False])
def test_the_wake_phrase_alone_opens_the_prompt_window(chime):
    turns = Turns(chime=chime)
    assert turns.hear(SPEECH, 15, WAKE_ALONE) == [m.StopPlayback(), m.SetDucking(True)]
    assert turns.hear(SILENCE, CHIME_AFTER - 1) == []
    assert turns.hear(SILENCE) == [m.PlayChime()] * chime
    assert submitted(turns.say(COMMAND)) == [(COMMAND, True, True)]


def test_the_prompt_window_times_out_from_the_end_of_the_question():
    turns = Turns()
    turns.playback = m.Playback("playing")
    turns.send(m.AnswerAwaited())
    assert turns.hear(ECHO, 2 * TIMEOUT) == []
    turns.playback = m.Playback()
    assert turns.hear(SILENCE, TIMEOUT - 1) == []
    assert turns.hear(SILENCE) == [m.ReportTimeout(), m.SetDucking(False)]
    assert turns.say(COMMAND) == []


def test_an_answer_that_has_begun_outlasts_the_window():
    turns = Turns()
    turns.send(m.AnswerAwaited())
    turns.hear(SPEECH, 2 * TIMEOUT)
    assert submitted(turns.end(COMMAND)) == [(COMMAND, True, False)]
    assert not only(turns.commands, m.ReportTimeout)


@pytest.mark.parametrize(
    ("hypothesis", "counts"),
    [(COMMAND, True), (CHATTER, False), (Hypothesis("please", "sure", complete=True), False)],
)
def test_a_doubtful_wake_phrase_counts_only_if_a_sentence_follows(hypothesis, counts):
    commands = Turns().say(hypothesis, detection=WAKE_PERHAPS)
    assert submitted(commands) == [(hypothesis, False, True)] * counts
    assert only(commands, m.StopPlayback) == [m.StopPlayback()] * counts


def test_a_tentative_utterance_is_dropped_when_it_lasts_too_long():
    turns = Turns()
    turns.hear(SPEECH, 15, WAKE_PERHAPS)
    assert not only(turns.hear(SPEECH, LONGEST_TENTATIVE - 15), m.DropUtterance)
    assert only(turns.hear(SPEECH), m.DropUtterance) and turns.state == Idle()


@pytest.mark.parametrize(
    ("pause", "hypothesis", "counts"),
    [(5, SECOND, True), (5, CHATTER, False), (FOLLOW_UP_WINDOW, SECOND, False)],
)
def test_the_follow_up_window_admits_only_a_clear_sentence(pause, hypothesis, counts):
    turns = Turns()
    turns.say(COMMAND, detection=WAKE_AND_WORDS)
    turns.hear(SILENCE, pause)
    commands = turns.say(hypothesis)
    assert submitted(commands) == [(hypothesis, False, False)] * counts
    assert all(each.follows for each in only(commands, m.SubmitUtterance))


@pytest.mark.parametrize(
    ("seconds", "frame", "counts"), [(150, SPEECH, True), (150, FAINT, False), (0, SPEECH, False)]
)
def test_the_follow_up_window_runs_from_the_end_of_the_reply(seconds, frame, counts):
    turns = Turns(follow_up=seconds)
    turns.say(COMMAND, detection=WAKE_AND_WORDS)
    turns.send(m.RequestServed())
    turns.playback = m.Playback("playing")
    turns.hear(SILENCE, 300)
    turns.playback = m.Playback()
    turns.hear(SILENCE, 140)
    assert turns.machine.following_up == bool(seconds)
    assert bool(submitted(turns.say(SECOND, frame))) == counts
    turns.hear(SILENCE, 150)
    assert not turns.machine.following_up


WHOLE = Hypothesis("open the door at noon", "sure", complete=True)
RAMBLE = Hypothesis("open the door but not yet", "rejected")


@pytest.mark.parametrize(
    ("pause", "frame", "whole", "crowded", "counts"),
    [
        (20, SPEECH, WHOLE, False, True),
        (20, SPEECH, RAMBLE, False, True),
        (20, OVER_REPLY, WHOLE, False, True),
        (20, OVER_REPLY, RAMBLE, False, False),
        (20, SPEECH, RAMBLE, True, False),
        (LONGEST_PAUSE, SPEECH, WHOLE, False, False),
    ],
)
def test_speech_after_a_short_pause_may_be_the_rest_of_the_request(pause, frame, whole, crowded, counts):
    turns = Turns()
    turns.hear(SPEECH, 20, WAKE_AND_WORDS)
    turns.hear(SILENCE, 3)
    turns.end(COMMAND, crowded=crowded)
    turns.hear(SILENCE, pause)
    [start] = only(turns.hear(frame, 10), m.StartUtterance)
    assert len(start.since_last or ()) == (pause + 1) * (pause < LONGEST_PAUSE)
    assert [each.whole for each in only(turns.end(CHATTER, whole=whole), m.SubmitUtterance)] == [
        whole
    ] * counts


@pytest.mark.parametrize(("reply", "counts"), [("done", True), ("i will start the fan", False)])
def test_a_follow_up_over_a_reply_must_not_repeat_it(reply, counts):
    turns = Turns()
    turns.say(COMMAND, detection=WAKE_AND_WORDS)
    turns.send(m.ReplyQueued(tuple(reply.split())))
    assert bool(submitted(turns.say(SECOND, ECHO))) == counts


def test_a_reply_waits_for_the_speaker_but_not_for_endless_talk():
    turns = Turns(ListeningMode.OPEN_MIC)
    assert not only(turns.hear(SPEECH, 2), m.HoldReply)
    assert turns.hear(SPEECH)[-1] == m.HoldReply()
    assert turns.hear(SPEECH, LONGEST_HOLD)[-1] == m.ReleaseReply()


def test_a_fainter_talker_neither_holds_a_reply_nor_uses_up_a_question():
    turns = Turns()
    turns.say(COMMAND, detection=WAKE_AND_WORDS)
    turns.send(m.AnswerAwaited())
    assert not only(turns.say(CHATTER, FAINT), m.HoldReply, m.SubmitUtterance)
    assert submitted(turns.say(CHATTER)) == [(CHATTER, True, False)]


@pytest.mark.parametrize(
    ("playback", "pauses"),
    [
        (m.Playback(), True),
        (m.Playback("playing"), False),
        (m.Playback("held"), False),
        (m.Playback(alarm=True), False),
    ],
)
def test_stop_pauses_music_only_when_there_is_nothing_else_to_stop(playback, pauses):
    turns = Turns()
    turns.playback = playback
    assert turns.hear(SPEECH, 10, STOP) == [m.PauseMusic()] * pauses + [
        m.StopPlayback(),
        m.SubmitStop("stop", False),
    ]


def test_the_rest_of_a_breath_that_was_cut_off_starts_nothing():
    turns = Turns(ListeningMode.OPEN_MIC)
    turns.hear(SPEECH, 50)
    turns.end(CHATTER, cut_off=True)
    assert turns.hear(SPEECH, 50) + turns.hear(SILENCE, SILENCE_OPEN_MOST) == []
    assert turns.state == Overrun()
    assert submitted(turns.say(COMMAND)) == [(COMMAND, False, False)]


def test_muting_drops_the_utterance_and_a_question_still_times_out():
    turns = Turns()
    turns.send(m.AnswerAwaited())
    turns.hear(SPEECH, 10)
    assert turns.mute() == [m.ReleaseReply(), m.DropUtterance(), m.SetDucking(False)]
    assert turns.mute(TIMEOUT) == [m.ReportTimeout()] and turns.state == Muted()


def lose_model(turns):
    return turns.send(m.RecognitionFailed())


def set_playback(turns, playback):
    turns.playback = playback
    return []


FRAMES = st.sampled_from([SILENCE, SPEECH, FAINT, OVER_REPLY, ECHO])
DETECTIONS = st.sampled_from([WAKE_ALONE, WAKE_AND_WORDS, WAKE_PERHAPS, STOP])
HYPOTHESES = st.sampled_from([COMMAND, SECOND, CHATTER, Hypothesis()])
UNPROMPTED_STEPS = st.one_of(
    st.tuples(st.just(Turns.hear), FRAMES, st.integers(1, 120)),
    st.tuples(st.just(Turns.say), HYPOTHESES, FRAMES),
    st.tuples(
        st.just(lambda turns, said, cut_off: turns.end(said, cut_off=cut_off)), HYPOTHESES, st.booleans()
    ),
    st.tuples(st.just(set_playback), st.builds(m.Playback, st.sampled_from([None, "playing", "held"]))),
    st.tuples(
        st.just(Turns.send), st.sampled_from([m.ReplyQueued(("start", "the", "fan")), m.RecordingEnded()])
    ),
    st.tuples(st.sampled_from([Turns.mute, Turns.break_off, lose_model])),
)
STEPS = st.one_of(
    UNPROMPTED_STEPS,
    st.tuples(st.just(Turns.hear), FRAMES, st.integers(1, 20), DETECTIONS),
    st.tuples(st.just(Turns.say), HYPOTHESES, FRAMES, DETECTIONS),
    st.tuples(st.just(Turns.send), st.just(m.AnswerAwaited())),
)
MODES = st.sampled_from(ListeningMode)


@given(MODES, st.lists(STEPS, max_size=25))
def test_the_commands_always_agree_with_the_state(mode, steps):
    turns, capturing, held, ducked = Turns(mode), False, False, False
    for step, *given_to_it in steps:
        for command in step(turns, *given_to_it):
            match command:
                case m.StartUtterance(frames):
                    assert frames
                    capturing = True
                case m.ExtendUtterance() | m.PrepareReply():
                    assert capturing
                case m.DropUtterance() | m.SubmitUtterance():
                    assert capturing
                    capturing = False
                case m.HoldReply() | m.ReleaseReply():
                    held = command == m.HoldReply()
                case m.SetDucking():
                    assert command.ducked != ducked
                    ducked = command.ducked
        assert capturing == isinstance(turns.state, Capturing)
        assert ducked == turns.machine.attentive
        assert capturing or not held


@given(MODES, st.lists(STEPS, max_size=25))
def test_silence_always_brings_it_to_rest(mode, steps):
    turns = Turns(mode)
    for step, *given_to_it in steps:
        step(turns, *given_to_it)
    turns.playback = m.Playback()
    turns.end(Hypothesis())
    turns.hear(SILENCE, TIMEOUT)
    assert (turns.state, turns.machine.attentive, turns.machine.turn_pending) == (Idle(), False, False)
    assert turns.hear(SILENCE, 2 * TIMEOUT) == []


@given(st.lists(UNPROMPTED_STEPS, max_size=25))
def test_without_the_wake_phrase_or_a_question_nothing_is_decoded_or_passed_on(steps):
    turns = Turns()
    for step, *given_to_it in steps:
        step(turns, *given_to_it)
    assert turns.commands == []


@given(st.lists(STEPS, max_size=25))
def test_each_sure_wake_phrase_is_reported_once(steps):
    turns, wakes = Turns(), 0
    for step, *given_to_it in steps:
        if WAKE_PERHAPS not in given_to_it:
            commands = step(turns, *given_to_it)
            wakes += len(only(commands, m.StopPlayback)) - len(only(commands, m.SubmitStop))
    turns.send(m.RecordingEnded())
    carried = sum(each.woke for each in only(turns.commands, m.SubmitUtterance, m.SubmitStop))
    assert carried + len(only(turns.commands, m.ReportWake)) == wakes
