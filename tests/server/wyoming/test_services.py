import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import soxr
from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart
from wyoming.client import AsyncTcpClient
from wyoming.handle import Handled
from wyoming.info import Describe, Info, SelectProgram
from wyoming.ping import Ping

from assistant.language.tokeniser import words
from assistant.runtime.voice import endpointing
from assistant.server import limits
from assistant.server.recordings import Recordings
from assistant.speech.asr.constrained.recogniser import ConstrainedStream
from tests.room import voices
from tests.server.clients import LOOPBACK, audio_events, pcm, spoken


def test_it_describes_both_services_with_their_languages(client):
    info = Info.from_event(client.exchange(Describe()))
    assert [program.installed for program in (*info.asr, *info.handle)] == [True, True]
    assert info.handle[0].models[0].languages == ["de", "en"]
    assert "en" in info.asr[0].models[0].languages


def test_unknown_events_are_dropped_and_pings_answered(client):
    assert client.exchange(SelectProgram("any"), Ping("there?")).data == {"text": "there?"}


def test_a_question_continues_the_conversation_across_connections(client):
    context = {"conversation_id": "one"}
    asked = Handled.from_event(client.handle("I would like a coffee"))
    assert (asked.text[:11], asked.context, asked.continue_conversation) == ("Which size?", context, True)
    assert Handled.from_event(client.handle("large")) == Handled(
        "One large coffee, coming up.", context, False
    )


def test_what_is_not_understood_or_fails_is_not_handled(client):
    for text in ("colourless green ideas", "break something"):
        reply = client.handle(text)
        assert (reply.type, reply.data["text"][:5]) == ("not-handled", "Sorry")


def test_conversations_are_apart_from_each_other_and_from_the_speaker(client):
    client.post("text", text="I would like a hot chocolate")
    client.handle("I would like a coffee", "kitchen")
    client.handle("I would like a lemonade", "hall")
    assert client.handle("small", "local").type == "not-handled"
    assert client.handle("small", "kitchen").data["text"] == "One small coffee, coming up."
    assert client.handle("large", "hall").data["text"] == "One large lemonade, coming up."
    assert client.post("text", text="medium")["beliefs"] == {"drink": "hot chocolate", "size": "medium"}


def test_a_client_without_an_id_keeps_its_connection_or_the_context_it_is_given(client):
    async def both_turns():
        async with AsyncTcpClient(LOOPBACK, client.wyoming) as connection:
            for text in ("I would like a coffee", "small"):
                await connection.write_event(Transcript(text).event())
                reply = await connection.read_event()
        return reply.data

    reply = asyncio.run(both_turns())
    assert reply["text"] == "One small coffee, coming up."
    assert client.exchange(Transcript("the same again")).type == "not-handled"
    assert client.exchange(Transcript("the same again", reply["context"])).data["text"] == "Another coffee."


def test_a_late_yes_sets_nothing_off(client, monkeypatch):
    assert client.handle("empty the till").data["continue_conversation"]
    assert client.handle("yes").data["text"] == "Emptied."
    monkeypatch.setattr(limits, "ANSWER_SECONDS", 0)
    client.handle("empty the till")
    assert client.handle("yes").type == "not-handled"


def test_the_pipelines_language_is_the_conversations(client):
    assert client.handle("guten Tag", language="de-AT").data["text"] == "Guten Tag."
    assert client.handle("hello", language="en-GB").data["text"] == "Hello."
    assert "no app speaks 'fr'" in client.handle("bonjour", language="fr").data["text"]


@pytest.mark.parametrize(
    ("rate", "width", "channels"), [(8000, 1, 1), (16000, 2, 1), (44100, 3, 2), (48000, 4, 6)]
)
def test_any_format_is_heard(client, rate, width, channels):
    data = pcm(soxr.resample(spoken("I would like a large lemonade."), 16000, rate), width, channels)
    reply = client.exchange(Transcribe(), *audio_events(data, rate, width, channels, chunk=4099))
    assert reply.data == {"text": "i would like a large lemonade", "language": "en"}


def test_what_the_grammar_does_not_hold_is_transcribed_unsteered(client):
    text = client.transcribe(spoken("The quick brown fox jumps over the lazy dog."))
    assert " ".join(words(text)) == "the quick brown fox jumps over the lazy dog"
    assert client.handle(text).type == "not-handled"


def test_no_speech_gives_no_words(client):
    hiss = np.random.default_rng(0).normal(0, 0.01, 32000)
    assert [client.transcribe(samples) for samples in (hiss, np.zeros(32000), np.zeros(0))] == ["", "", ""]


def test_it_listens_for_the_answer_to_an_open_question(client, monkeypatch):
    monkeypatch.delattr(Recordings, "hear")  # a room that is alone needs no second hearing
    with client.turns() as turns:
        for text in ("I would like a coffee.", "Medium."):
            reply = client.handle(client.transcribe(spoken(text)))
            assert next(turns)["certainty"] == "sure"
    assert reply.data["text"] == "One medium coffee, coming up."


def test_another_rooms_question_has_no_say(client):
    client.handle("take a note", "study")
    with client.turns() as turns:
        client.handle(client.transcribe(spoken("The quick brown fox jumps over the lazy dog.")), "kitchen")
        assert next(turns)["certainty"] == "rejected"


def test_a_doubtful_hearing_is_confirmed_when_its_text_comes_back(client, monkeypatch):
    hear = ConstrainedStream.hear
    doubt = {"certainty": "doubtful", "transcript": "Open the calf."}
    monkeypatch.setattr(ConstrainedStream, "hear", lambda *given: replace(hear(*given), **doubt))
    assert client.transcribe(spoken("Open the cafe.")) == "Open the calf."
    reply = Handled.from_event(client.handle("Open the calf."))
    assert (reply.text, reply.continue_conversation) == ("Did you say: open the cafe?", True)
    assert client.handle("yes").data["text"] == "We are open."


def test_the_words_are_decoded_during_the_closing_silence(client, monkeypatch):
    events = audio_events(pcm(spoken("I would like a large lemonade.")))

    async def stream():
        decoded, here, hear = asyncio.Event(), asyncio.get_running_loop(), ConstrainedStream.hear
        monkeypatch.setattr(
            ConstrainedStream, "hear", lambda *a: (hear(*a), here.call_soon_threadsafe(decoded.set))[0]
        )
        async with AsyncTcpClient(LOOPBACK, client.wyoming) as connection:
            for event in events[:-1]:
                await connection.write_event(event.event())
            await decoded.wait()
            await connection.write_event(events[-1].event())
            return await connection.read_event()

    assert asyncio.run(stream()).data["text"] == "i would like a large lemonade"


def test_clients_at_the_same_time_get_their_own_answers(client):
    orders = [("small", "coffee"), ("large", "coffee"), ("large", "lemonade"), ("medium", "hot chocolate")]
    clips = {
        order: [spoken(f"I would like a {order[1]}."), spoken(f"{order[0].title()}.")] for order in orders
    }

    def talk(order):
        return [client.handle(client.transcribe(clip), str(order)) for clip in clips[order]][-1].data["text"]

    with ThreadPoolExecutor(len(orders)) as pool:
        assert list(pool.map(talk, orders)) == [f"One {size} {drink}, coming up." for size, drink in orders]


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ([AudioStart(0, 2, 1)], "rate: "),
        ([AudioChunk(16000, 9, 1, b"x")], "width: "),
        ([AudioStart(16000, 2, 1), AudioChunk(8000, 2, 1, b"xx")], "changed in the middle"),
        (audio_events(bytes(31 * 32000), chunk=32000), "longer than 30 seconds"),
        ([Transcript("x" * 1001)], "text: "),
        ([Transcript(7)], "text: "),
        ([Transcript("hello", {"conversation_id": "x" * 65})], "context.conversation_id: "),
    ],
)
def test_a_bad_request_gets_its_reason(client, events, reason):
    reply = client.exchange(*events)
    assert reply.type == "error"
    assert reason in reply.data["text"]
    assert client.handle("hello").data["text"] == "Hello."


def test_it_hears_another_language_through_whisper(client):
    assert "de" in Info.from_event(client.exchange(Describe())).asr[0].models[0].languages
    sound = np.pad(voices().whole("Guten Tag.", "de", 16000), 8000)
    assert client.exchange(Transcribe(language="de"), *audio_events(pcm(sound))).data["text"] == "guten tag"


def test_a_missing_model_is_named(client, tmp_path):
    client.server.reload(client.settings.model_copy(update={"models": tmp_path}))
    assert Info.from_event(client.exchange(Describe())).asr[0].models[0].languages == []
    reply = client.exchange(Transcribe(language="de"), *audio_events(bytes(32000)))
    assert reply.type == "error"
    assert "assistant models fetch" in reply.data["text"]


def test_only_the_client_ends_an_utterance(client, monkeypatch):
    monkeypatch.setattr(endpointing, "LONGEST", 10)
    audio = np.concatenate([spoken("I would like"), np.zeros(16000, np.float32), spoken("a large lemonade.")])
    assert " ".join(words(client.transcribe(audio))) == "i would like a large lemonade"
