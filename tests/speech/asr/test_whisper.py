"""Whisper as an acoustic model: its tokens, its rebuilt graphs, and how its spelling meets the grammar."""

from functools import cache

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

from assistant.errors import AssistantError
from assistant.inference import open_session
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.language.tokeniser import join
from assistant.runtime.settings import Settings
from assistant.speech.asr.constrained.acoustic_model import greedy
from assistant.speech.asr.constrained.lookahead import Lookahead
from assistant.speech.asr.constrained.recogniser import ConstrainedRecogniser
from assistant.speech.asr.constrained.token_constraints import TokenState
from assistant.speech.asr.recogniser import RATE
from assistant.speech.asr.whisper.encoder import CONTEXT
from assistant.speech.asr.whisper.mel import log_mel
from assistant.speech.asr.whisper.model import Whisper, WhisperWeights
from assistant.speech.asr.whisper.tokenizer import END
from assistant.speech.models.catalogue import Models
from assistant.speech.wake.spotter import Keyword
from assistant.speech.wake.whisper import WhisperSpotter
from tests.speech.asr.test_recognisers import active_grammar, spoken


@cache
def folder():
    return Models(Settings().models).find("whisper", "fr")


@cache
def weights():
    return WhisperWeights(folder())


@cache
def recogniser(language):
    return ConstrainedRecogniser(Whisper(weights(), language), language)


@cache
def published_tokenizer():
    return Tokenizer.from_file(folder() / "tokenizer.json").compile()


@settings(max_examples=150)
@given(st.text("aeilnst' -?!%0158éèçßñ¿Éłжк时间を라디", max_size=24))
def test_it_spells_as_the_published_tokenizer_does(text):
    text = " ".join(text.split()) or "a"
    tokens = weights().tokenizer.encode(text)
    assert list(tokens) == list(published_tokenizer().encode(f" {text}", add_special_tokens=False).ids)
    assert weights().tokenizer.decode((*tokens, END)) == f" {text}"


def test_it_knows_the_languages_that_the_catalogue_promises():
    languages = Models(Settings().models).catalogue["whisper-base"].languages
    assert len({Whisper(weights(), language).start[1] for language in languages}) == 99
    with pytest.raises(AssistantError, match="does not know the language 'translate'"):
        Whisper(weights(), "translate")


def test_without_the_padding_it_hears_what_the_published_model_hears_with_it():
    model, audio = Whisper(weights(), "en"), spoken("Please water the tomatoes in the garden tomorrow.")
    decoder = model.encode(audio)
    tokens = greedy(decoder, END, (), decoder.max_tokens)
    encoder = open_session(folder() / "encoder_model_quantized.onnx")
    published = open_session(folder() / "decoder_model_merged_quantized.onnx")
    inputs = {each.name: np.zeros((1, 8, 0, 64), np.float32) for each in published.get_inputs()} | {
        "input_ids": np.array([[*model.start, *tokens]]),
        "encoder_hidden_states": encoder.run(None, {"input_features": log_mel(audio, CONTEXT)[None]})[0],
        "use_cache_branch": np.array([False]),
    }
    logits = published.run(["logits"], inputs)[0][0, len(model.start) - 1 :, : END + 1]
    assert "water the tomatoes in the garden tomorrow" in model.tokenizer.decode(tokens)
    assert logits.argmax(axis=1).tolist() == [*tokens, END]


def test_a_tree_of_sequences_scores_as_each_does_alone():
    model = Whisper(weights(), "es")
    decoder = model.encode(spoken("enciende la luz de la cocina", "es"))
    texts = ("Enciende la luz de la cocina", "Enciende la luz", "Enciende la tele", "Apaga la luz")
    sequences = [model.tokenizer.encode(text) for text in texts]
    for tokens, together in zip(sequences, decoder.score(sequences), strict=True):
        alone, stepwise = decoder.fresh(), []
        for size, token in enumerate(tokens):
            stepwise.append(alone.next_log_probs([tokens[:size]])[0][token])
            alone.forget(size)
        assert together == pytest.approx(stepwise, abs=0.7)


@pytest.mark.parametrize("samples", [1, 12 * RATE])
def test_it_takes_a_sound_of_any_length(samples):
    decoder = Whisper(weights(), "fr").encode(np.zeros(samples, np.float32))
    assert np.exp(decoder.next_log_probs([()])[0]).sum() == pytest.approx(1, abs=0.01)


@pytest.mark.parametrize(
    ("language", "sentences", "written", "heard"),
    [
        ("fr", ["éteins la lumière"], "Eteins la lumiere.", "éteins la lumière"),
        ("fr", ["volet (ferme|fermé)"], "Volet fermé", "volet fermé"),
        ("fr", ["volet (ferme|fermé)"], "Volet ferme", "volet ferme"),
        ("fr", ["quelle heure est-il"], "Quelle heure est-il ?", "quelle heure est il"),
        ("fr", ["ouvre l'{room}"], "Ouvre l'entrée !", "ouvre l entrée"),
        ("fr", ["la porte d'entrée"], "La porte d'entrée", "la porte d'entrée"),
        ("fr", ["à {0..100:level} pour cent"], "À 80%.", "à 80 %"),
        ("fr", ["réveil à {time}"], "Réveil à 7h30", "réveil à 7 h 30"),
        ("es", ["qué hora es"], "¿Qué hora es?", "qué hora es"),
        ("de", ["öffne die Tür"], "Öffne die Tur.", "öffne die tür"),
        ("it", ["apri l'{room}"], "Apri l'ingresso.", "apri l ingresso"),
        ("pl", ["włącz światło"], "Włącz światło.", "włącz światło"),
        ("ru", ["включи свет"], "Включи свет.", "включи свет"),
        ("zh", ["关闭卧室的窗帘"], "关闭卧室的窗帘。", "关闭卧室的窗帘"),
        ("ko", ["커튼 닫아 줘"], "커튼 닫아 줘.", "커튼 닫아 줘"),
        ("hi", ["बत्ती जलाओ"], "बत्ती जलाओ", "बत्ती जलाओ"),
    ],
)
def test_the_search_offers_each_token_of_the_models_own_spelling(language, sentences, written, heard):
    constraint = recogniser(language).constraint
    state = TokenState(PrefixState(active_grammar(sentences, language, room=["entrée", "ingresso"])))
    lookahead = Lookahead(constraint, state.prefix)
    for token in weights().tokenizer.encode(written):
        assert token in lookahead.next_tokens(state)[0]
        state = constraint.after(state, token)
    ended = constraint.end_word(state)
    assert ended.ending.sentences and join(ended.words) == heard


def hear(language, sentences, audio):
    stream = recogniser(language).begin(active_grammar(sentences, language))
    stream.feed(audio)
    return stream.hear()


LIGHTS = ["(enciende|apaga) la luz de la (cocina|entrada)", "pon un temporizador de {duration}"]


@pytest.mark.parametrize("said", ["enciende la luz de la cocina", "apaga la luz de la entrada"])
def test_it_hears_a_command(said):
    heard = hear("es", LIGHTS, spoken(said, "es"))
    assert (heard.text, heard.certainty) == (said, "sure")


def test_it_refuses_other_speech_and_hiss():
    assert hear("es", LIGHTS, spoken("mañana vamos a comer con mis padres", "es")).certainty == "rejected"
    assert not hear("es", LIGHTS, np.random.default_rng(1).normal(0, 0.05, RATE).astype(np.float32)).text


def test_free_text_keeps_its_accents():
    assert (
        "música"
        in hear("es", ["quiero escuchar {text}"], spoken("quiero escuchar música", "es")).text.lower()
    )


def test_the_spotter_finds_a_phrase_and_says_what_is_round_it():
    spotter, keyword = WhisperSpotter(Whisper(weights(), "en"), "en"), Keyword("Jarvis", ("hey",))
    said = ("Jarvis.", "Hey Jarvis, open the door.", "Tomorrow I am going to visit Jarvis.", "Harvest time.")
    alone, first, last, absent = (spotter.spot(spoken(text), [keyword])[0] for text in said)
    assert alone.score > 0 and first.score > 0 > absent.score
    assert [each[3:] for each in (alone, first, last)] == [(False, False), (False, True), (True, False)]
    assert first.start < RATE < last.start


@pytest.mark.parametrize(("language", "word", "other"), [("fr", "stop", "oui"), ("de", "stopp", "danke")])
def test_the_spotter_hears_stop_in_the_households_language(language, word, other):
    spotter = WhisperSpotter(Whisper(weights(), language), language)
    said, unsaid = (spotter.spot(spoken(text, language), [Keyword(word)])[0].score for text in (word, other))
    assert said > 2 and unsaid < 0
