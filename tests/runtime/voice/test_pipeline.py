"""The pipeline, with the real models, in a simulated room."""

from contextlib import ExitStack

import numpy as np
import pytest

from assistant.audio.streams import Captured
from assistant.audio.tones import ring
from assistant.dialogue.events import Announce, NoInput, UserUtterance
from assistant.runtime.settings import Settings
from assistant.runtime.voice import endpointing
from assistant.runtime.voice.pipeline import LONGEST_BACKLOG
from assistant.speech.asr.recogniser import RATE
from assistant.speech.vad import FRAME_SECONDS
from tests.room import APP, Room, speech, spoken


@pytest.fixture
def enter(tmp_path):
    with ExitStack() as stack:

        def enter(*, wake=True, cancel=True, echo=0.0, delay=0.1, **more):
            settings = Settings(
                apps=[APP],
                state=tmp_path,
                meaning=False,
                wake=wake if isinstance(wake, dict) else {"enabled": wake},
                audio={"echo_cancellation": cancel},
                volume={"initial": 100},
                **more,
            )
            room = stack.enter_context(Room(settings, echo=echo, delay=delay))
            room.say(0.5)
            return room

        yield enter


def waited(turn):
    return round(turn.record()["timings"]["closing_silence"] / 1000 / FRAME_SECONDS)


@pytest.mark.parametrize(
    ("sentence", "silence"),
    [
        ("Open the garden door.", endpointing.SILENCE_CLOSED),
        ("Ring the bell.", endpointing.SILENCE_OPEN_LEAST),
        ("Erase all my notes.", endpointing.LONGEST_PAUSE),
    ],
)
def test_the_sentence_decides_how_long_its_end_is_waited_for(enter, sentence, silence):
    room = enter(wake=False)
    room.say(sentence, 1.5)
    assert [(turn.outcome, waited(turn)) for turn in room.turns] == [("done", silence)]


def test_a_sentence_that_can_be_taken_back_is_ended_sooner(enter):
    room = enter(wake=False)
    room.say("Turn on the lights.", 1.5)
    assert endpointing.SILENCE_CLOSED < waited(room.turns[0]) < endpointing.SILENCE_OPEN_LEAST


@pytest.mark.parametrize(
    "parts", [("Ring the bell", 0.25, "in the kitchen."), ("Turn on the lights in the", 0.9, "kitchen.")]
)
def test_a_hesitation_does_not_cut_a_sentence(enter, parts):
    room = enter(wake=False)
    room.say(*parts, 1.5)
    assert [turn.beliefs for turn in room.turns] == [{"room": "kitchen"}]


@pytest.mark.parametrize(("pause", "echo"), [(0.5, 0), (0.6, 1), (0.9, 0.3)])
def test_going_on_after_a_pause_takes_the_first_half_back(enter, pause, echo):
    room = enter(echo=echo)
    room.say("Jarvis, turn on the lights", pause, "in the kitchen.", 1)
    assert [(turn.beliefs, turn.replaces) for turn in room.turns] == [
        ({}, False),
        ({"room": "kitchen"}, True),
    ]
    room.say(4)
    reply = len(spoken("The lights are on now, all of them.")) / RATE
    assert room.seconds_of("speech") < 2 * reply


@pytest.mark.parametrize("more", ["Please.", "And start the fan.", "The miller counted his sacks."])
def test_other_words_after_a_pause_take_nothing_back(enter, more):
    room = enter()
    room.say("Jarvis, open the garden door.", 0.5, more, 1.5)
    assert room.plans == ["door", *["fan"] * ("fan" in more)] and not any(t.replaces for t in room.turns)


def test_a_follow_up_needs_no_wake_phrase_but_other_sentences_do(enter):
    room = enter(echo=0.3)
    room.say("Jarvis, turn on the lights in the kitchen.")
    room.hear_out()
    room.say(1, "Start the fan.", 1)
    assert room.pipeline.status == "listening" and not room.mixer.ducked
    room.say("And the bedroom.")
    room.hear_out()
    room.say(6)
    assert room.pipeline.status == "idle"
    room.say("And the kitchen.", 1)
    assert [turn.beliefs for turn in room.turns if turn.plan] == [{"room": "kitchen"}, {"room": "bedroom"}]


def test_the_words_of_a_song_are_no_command(enter):
    room = enter(wake=False, cancel=False, echo=1)
    room.mixer.play("music", [speech(0.5, "Open the garden door.", 2)], RATE)
    room.say(4.5, "Start the fan.", 1)
    assert room.plans == ["fan"]


@pytest.mark.parametrize("call", ["Jarvis,", "Hey Jarvis,", "Okay Jarvis,"])
def test_the_command_may_follow_in_the_same_breath(enter, call):
    room = enter()
    room.say(f"{call} open the garden door.", 1)
    assert [(turn.heard, turn.record()["woke"]) for turn in room.turns] == [("open the garden door", True)]
    assert not room.seconds_of("chime")


@pytest.mark.parametrize("phrase", ["Jarvis", "smart mirror", "Penelope", "hey Mycroft"])
def test_any_phrase_alone_gets_a_chime_and_then_the_command_is_heard(enter, phrase):
    room = enter(wake={"phrase": phrase}, echo=0.5, cancel=False)
    room.say(f"{phrase}.", 1.5)
    assert room.seconds_of("chime") and room.pipeline.status == "listening" and room.mixer.ducked
    room.say("Start the fan.", 0.6)
    assert room.plans == ["fan"] and not room.mixer.ducked


def test_only_what_follows_the_wake_phrase_reaches_the_dialogue(enter):
    room = enter()
    room.say("Open the garden door.", 1.5, "The service was rather slow last night.", 1.5)
    assert not room.turns
    room.say("My password is swordfish and nobody knows", 0.05, "Jarvis, start the fan.", 1.5)
    assert room.plans == ["fan"] and "fish" not in repr(room.turns)


def test_a_fainter_talker_neither_hides_a_command_nor_holds_back_its_reply(enter):
    room = enter()
    talk = speech("Every morning the old miller walked along the river to count his sacks of barley") / 6
    talk, command = np.tile(talk, 2), speech(2, "Jarvis, open the garden door.")
    room.say(talk[: len(command)] + command, talk[len(command) :][: 3 * RATE // 2])
    assert room.plans == ["door"] and room.seconds_of("speech")


def test_waiting_for_a_command_times_out(enter):
    room = enter(listening={"timeout": 2})
    room.say("Jarvis.", 3, "Start the fan.", 1)
    assert [(turn.outcome, turn.record()["woke"]) for turn in room.turns] == [("silent", True)]
    assert room.pipeline.status == "idle"


def test_waiting_for_an_answer_times_out_from_the_end_of_the_question(enter, monkeypatch):
    room, posted = enter(listening={"timeout": 1}), []
    room.say("Jarvis, paint the wall.")
    room.hear_out()
    monkeypatch.setattr(room.runner, "post", posted.append)
    room.say(0.8)
    assert room.pipeline.status == "listening"
    room.say(0.5, "Purple.", 1)
    assert list(map(type, posted)) == [NoInput]


@pytest.mark.parametrize(
    ("echo", "cancel", "delay"), [(0, False, 0.1), (1, False, 0.1), (1, True, 0.1), (1, False, 0.35)]
)
def test_an_answer_may_start_the_instant_the_question_ends(enter, echo, cancel, delay):
    room = enter(echo=echo, cancel=cancel, delay=delay)
    room.runner.post(UserUtterance("paint the wall"))
    room.hear_out()
    room.say(delay - 0.1, "Purple.", 1)
    assert [turn.beliefs for turn in room.turns] == [{}, {"colour": "purple"}]
    assert room.turns[-1].record()["woke"] is False


@pytest.mark.parametrize(("cancel", "delay"), [(False, 0.06), (False, 0.35), (True, 0.1)])
def test_it_never_acts_on_its_own_voice(enter, cancel, delay):
    room = enter(wake=False, echo=1.5, cancel=cancel, delay=delay)
    room.say("Tell me what to say.")
    room.hear_out()
    room.say(1.5)
    room.runner.post(UserUtterance("paint the wall"))
    room.hear_out()
    room.say(2.5)
    assert [(turn.plan, turn.outcome) for turn in room.turns] == [("parrot", "done"), ("paint", "asked")]


@pytest.mark.parametrize("cancel", [False, True])
def test_a_reply_that_holds_the_wake_phrase_and_stop_is_spoken_to_its_end(enter, cancel):
    room = enter(echo=1, cancel=cancel)
    room.runner.post(UserUtterance("what is your name"))
    room.hear_out()
    room.say(5.5)
    assert len(room.turns) == 1 and room.pipeline.status == "idle"
    assert room.seconds_of("speech") > len(spoken(room.turns[0].say[0].text)) / RATE


@pytest.mark.parametrize("word", ["Stop!", "Jarvis."])
def test_a_reply_can_be_interrupted(enter, word):
    room = enter(echo=0.3)
    room.runner.post(UserUtterance("tell me a story"))
    room.say(3, word, 0.8)
    assert not room.mixer.busy("speech")
    assert room.pipeline.status == ("idle" if word == "Stop!" else "listening")
    assert [turn.cause.text for turn in room.turns[1:]] == (["stop"] if word == "Stop!" else [])


def test_stop_ends_ringing_but_not_as_part_of_a_sentence(enter):
    room = enter(echo=0.3)
    room.mixer.play("alarm", ring(RATE), RATE)
    room.say(1, "Please don't stop.", 1, "Stop feeding the cat.", 1)
    assert room.mixer.busy("alarm")
    room.say("Stop!", 0.8)
    assert not room.mixer.busy("alarm")


@pytest.mark.parametrize(("tail", "plans"), [("please.", ["door"]), ("and start the fan.", ["door", "fan"])])
def test_a_follow_up_needs_no_wake_phrase_and_costs_no_reply(enter, tail, plans):
    room = enter()
    room.say("Jarvis, open the garden door.", 0.5, tail, 4)
    assert room.plans == plans
    replies = speech(*(turn.say[0].text for turn in room.turns if turn.say))
    assert room.seconds_of("speech") > len(replies) / RATE


def test_other_talk_just_after_a_command_is_not_a_command(enter):
    room = enter()
    room.say("Jarvis, open the garden door.", 1.2, "Start the fan.", 7, "And start the fan.", 1)
    assert room.plans == ["door"]


def test_continuous_listening_answers_only_active_sentences(enter):
    room = enter(wake=False)
    noise = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
    room.say(noise, 1, "The weather was lovely in Lisbon.", 1.5, "Goodbye for today.", 1.5)
    assert not room.plans and not room.seconds_of("speech") and not any(turn.heard for turn in room.turns)
    room.runner.post(UserUtterance("tell me a story"))
    room.say(0.1)
    room.mixer.stop()
    room.say(1, "Goodbye for today.", 1)
    assert room.plans == ["story", "goodbye"]


def test_an_announced_question_opens_the_microphone(enter):
    room = enter()
    room.runner.post(Announce("Which one?", ask=("yellow", "purple")))
    room.hear_out()
    room.say(0.3, "Purple.", 1)
    assert room.turns[-1].beliefs == {"answer": "purple"}


def test_a_muted_microphone_hears_nothing_and_forgets_what_was_begun(enter):
    room = enter(wake=False)
    room.say("Turn on the lights")
    room.pipeline.muted = True
    room.say("Open the garden door.", 1.5)
    assert room.pipeline.status == "muted"
    room.pipeline.muted = False
    room.say(0.5, "Start the fan.", 1)
    assert room.plans == ["fan"]


def test_unbroken_speech_ends_its_turn_and_its_tail_is_no_command(enter, monkeypatch):
    monkeypatch.setattr(endpointing, "LONGEST", round(3 / FRAME_SECONDS))
    room = enter(wake=False)
    room.say("Every morning the old miller walked along the river to count his sacks of barley and then")
    assert len(room.turns) == 1
    room.say("open the garden door.", 1.5, "Start the fan.", 1)
    assert room.plans == ["fan"]


def test_a_hopeless_backlog_is_dropped_with_a_warning(enter, caplog):
    room = enter(wake=False)
    sound = speech("Open the garden door.", LONGEST_BACKLOG * FRAME_SECONDS)
    room.pipeline.hear(Captured(sound, sound, sound * 0, frozenset(), 0))
    room.say(0.5, "Start the fan.", 1)
    assert room.plans == ["fan"] and "behind the microphone" in caplog.text


@pytest.mark.parametrize(
    ("opening", "linger"), [("Turn on the lights", 6), ("Jarvis, turn on the lights", 0)]
)
def test_a_held_button_keeps_the_turn_through_a_pause_and_letting_go_ends_it(enter, opening, linger):
    room = enter()
    room.hold_and_say(opening, 1.5, "in the kitchen.", linger)
    assert [(turn.beliefs, turn.replaces) for turn in room.turns] == [({"room": "kitchen"}, False)]


def test_the_button_cuts_a_ring_and_leaves_no_window_open(enter):
    room = enter()
    room.mixer.play("alarm", ring(RATE), RATE)
    room.hold_and_say(0.5)
    assert not room.mixer.busy() and [turn.outcome for turn in room.turns] == ["silent"]
    room.say("Start the fan.", 1)
    assert room.plans == []
