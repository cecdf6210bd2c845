import json
import logging
import shutil

import numpy as np
import pytest

from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import MissingModel, Models
from assistant.speech.tts import piper, piper_split
from assistant.speech.tts.cache import SpeechCache
from assistant.speech.tts.voices import RATE, Voices, voice_file


@pytest.fixture(scope="module")
def models():
    return Models(Settings().models)


@pytest.fixture(scope="module")
def english(models):
    return voice_file(models.find("voice", "en"))


@pytest.fixture(scope="module")
def voices(models):
    return Voices(models, repeatable=True)


@pytest.fixture
def synthesised(monkeypatch):
    """Each text that Piper starts on."""
    texts, speak = [], piper.PiperVoice.speak

    def noted(self, text):
        texts.append(text)
        return speak(self, text)

    monkeypatch.setattr(piper.PiperVoice, "speak", noted)
    return texts


def own_voice(english, path, **changes):
    path.symlink_to(english)
    config = json.loads(english.with_suffix(".onnx.json").read_text())
    path.with_suffix(".onnx.json").write_text(json.dumps(config | changes))
    return str(path)


def test_streaming_gives_what_pipers_own_class_gives(voices, english, monkeypatch):
    from piper import PiperVoice, SynthesisConfig

    from assistant.language.phonemiser import phonemes

    text = "The kitchen lights are on now."
    reference = PiperVoice.load(english)
    ids = reference.phonemes_to_ids(list(phonemes("en", text)[0][0] + "."))
    expected = reference.phoneme_ids_to_audio(ids, SynthesisConfig(noise_scale=0, noise_w_scale=0))
    pieces = list(voices.speak(text, "en"))
    ours = np.concatenate(pieces)
    assert len(pieces) > 2 and len(pieces[0]) < 0.3 * RATE
    assert 0 <= len(expected) - len(ours) < 0.1 * RATE
    assert np.abs(expected[: -len(ours)]).max(initial=0) < 0.01  # only silence was trimmed
    assert np.corrcoef(ours, expected[-len(ours) :])[0, 1] > 0.99  # half precision shifts the phase a little
    assert 0.3 < np.abs(ours).max() < 1
    monkeypatch.setattr(piper, "_FIRST_WINDOW", 1000)
    [in_one_window] = voices.speak(text, "en")
    assert np.allclose(ours, in_one_window, atol=1e-3)


def test_only_the_repeatable_voice_repeats(voices, models):
    lively = Voices(models)
    assert np.array_equal(voices.whole("Yes.", "en"), voices.whole("Yes.", "en"))
    assert not np.array_equal(lively.whole("Yes.", "en"), lively.whole("Yes.", "en"))


def test_markup_changes_nothing(voices):
    assert np.array_equal(voices.whole("<b>[[Yes]]</b>\0 👍", "en"), voices.whole("Yes", "en"))
    assert not len(voices.whole("👍", "en"))


def test_a_prepared_reply_is_not_made_twice(voices, synthesised):
    voices.prepare("Timer set.", "en")
    voices.prepare("Timer set.", "en")
    prepared = voices.whole("Timer set.", "en")
    assert synthesised == ["Timer set."]
    assert np.array_equal(prepared, voices.whole("Timer set.", "en"))


def test_only_a_fixed_reply_spoken_to_its_end_reaches_the_disk(models, tmp_path, synthesised):
    voices = Voices(models, cache=tmp_path)
    list(voices.speak("A secret.", "en"))
    voices.prepare("Perhaps.", "en", fixed=True)
    next(voices.speak("Cut off early.", "en", fixed=True))
    assert not list(tmp_path.rglob("*.npy"))
    spoken = np.concatenate(list(voices.speak("Done.", "en", fixed=True)))
    again = np.concatenate(list(Voices(models, cache=tmp_path).speak("Done.", "en", fixed=True)))
    assert synthesised.count("Done.") == 1
    assert np.allclose(spoken, again, atol=1e-4)


def test_the_cache_is_bounded_and_survives_damage(tmp_path):
    recordings = SpeechCache(tmp_path, limit_bytes=7000)
    for key in "abcdef":
        recordings.put(key, np.full(1000, 0.5, np.float32))
    files = list(tmp_path.iterdir())
    assert len(files) == 3
    for file, kept in zip(files, (0, 50, 1000), strict=True):
        file.write_bytes(file.read_bytes()[:kept])
    assert all(recordings.get(key) is None for key in "abcdef")


def test_an_unwritable_disk_costs_only_speed(english, tmp_path, caplog):
    (blocked := tmp_path / "a file").touch()
    voices = Voices(Models(blocked), {"en": str(english)}, cache=blocked)
    assert sum(map(len, voices.speak("Done.", "en", fixed=True))) > 0.2 * RATE
    assert "not set up for streaming" in caplog.text and "espeak" not in caplog.text


def test_damaged_halves_are_made_again(models, english, tmp_path):
    whole = piper_split.halves(english, models.folder)
    damaged = tmp_path / whole.relative_to(models.folder)
    shutil.copytree(whole, damaged, ignore=shutil.ignore_patterns("encoder*.weights"))
    assert len(Voices(Models(tmp_path), {"en": str(english)}).whole("Done.", "en"))
    assert {path.name for path in piper_split.halves(english, tmp_path).iterdir()} == {
        path.name for path in whole.iterdir()
    }


@pytest.mark.parametrize(
    ("language", "text", "advice"),
    [
        ("de", "Guten Morgen", "assistant models fetch de_DE-thorsten-medium"),
        ("zh", "你好", "assistant models fetch zh_CN-huayan-medium"),
        ("ko", "안녕하세요", "name its path in the settings"),
    ],
)
def test_espeak_speaks_where_no_voice_is_installed(
    english, tmp_path, caplog, synthesised, language, text, advice
):
    voices = Voices(Models(tmp_path), {"en": str(english)})
    voices.warm(language)
    assert np.abs(voices.whole(text, language)).max() > 0.1
    assert not synthesised
    assert len(caplog.records) == 1 and advice in caplog.text


def test_a_language_that_nothing_speaks_is_silent(voices, caplog):
    assert not len(voices.whole("--help", "xx"))
    assert caplog.records[-1].levelno == logging.ERROR


@pytest.mark.parametrize(("memory_mb", "loads"), [(200, 2), (0, 3)])
def test_voices_are_kept_within_the_budget(models, english, tmp_path, monkeypatch, memory_mb, loads):
    changes = {"espeak": {"voice": "de"}, "audio": {"sample_rate": 11025}}
    voices = Voices(
        models, {"de": own_voice(english, tmp_path / english.name, **changes)}, memory_mb=memory_mb
    )
    loaded, load = [], piper.PiperVoice
    monkeypatch.setattr(piper, "PiperVoice", lambda *a, **k: loaded.append(a) or load(*a, **k))
    first, slowed, _ = (voices.whole("Anna", language) for language in ("en", "de-AT", "en"))
    assert len(loaded) == loads
    assert len(slowed) > 1.3 * len(first)  # its own rate was honoured


def test_a_bad_voice_is_refused_at_the_start_and_replaced_later(english, tmp_path, caplog):
    (tmp_path / "cut.onnx").write_bytes(english.read_bytes()[:1000])
    shutil.copy(f"{english}.json", tmp_path / "cut.onnx.json")
    pinyin = own_voice(english, tmp_path / "zh.onnx", phoneme_type="pinyin")
    voices = Voices(Models(tmp_path), {"en": "cut.onnx", "zh": pinyin, "fr": "fr_FR-siwis"})
    for language, cause in ("en", "not a usable Piper voice"), ("zh", "pinyin"), ("fr", "did you mean"):
        with pytest.raises(MissingModel, match=cause):
            voices.warm(language)
    assert len(voices.whole("Bonjour", "fr"))
    assert "espeak-ng" in caplog.text
