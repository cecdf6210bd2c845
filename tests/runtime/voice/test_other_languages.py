"""A speaker that hears through Whisper, with eSpeak NG as the person."""

import json
from textwrap import dedent

import pytest
import soundfile

from assistant.audio.tones import ring
from assistant.cli.main import main
from assistant.runtime.settings import Settings
from assistant.speech import registry
from assistant.speech.asr.recogniser import RATE
from tests.room import Room, speech, spoken, trimmed, voices

APP = """
    classes:
      place: {es: [cocina, sala de estar]}
    intents:
      light: {es: ["enciende la luz de la {place}"]}
      quiz: {en: [quiz me]}
      hello: {en: [good morning], fr: [bonjour]}
    plans:
      light: {events: [light], tasks: [say: {en: Fine., es: Vale.}]}
      hello: {events: [hello], tasks: [say: {en: Hello., fr: Bonjour.}]}
      quiz:
        events: [quiz]
        beliefs: {place: {class: place, need: required, listen: es, prompts: ["Which room?"]}}
        tasks: [say: Right.]
"""


def said(text, language):
    return trimmed(voices().whole(text, language, RATE) * 0.5)


@pytest.fixture
def settings(tmp_path):
    (tmp_path / "app").mkdir()
    (tmp_path / "app" / "app.yaml").write_text(dedent(APP), encoding="utf-8")
    return lambda **given: Settings(
        apps=(tmp_path / "app",), state=tmp_path / "state", meaning=False, **given
    )


def test_a_command_counts_only_after_the_wake_phrase(settings):
    command = said("enciende la luz de la cocina", "es")
    with Room(settings(language="es")) as room:
        room.say(0.3, command, 1)
        assert not room.turns
        room.say(spoken("Jarvis,"), 0.1, command, 1)
        assert [(turn.plan, turn.outcome, turn.beliefs) for turn in room.turns] == [
            ("light", "done", {"place": "cocina"})
        ]


def test_stop_ends_ringing_in_french(settings):
    with Room(settings(language="fr"), echo=0.3) as room:
        room.mixer.play("alarm", ring(RATE), RATE)
        room.say(1, said("bonjour", "fr"), 0.8)
        assert room.mixer.busy("alarm")
        room.say(said("stop", "fr"), 0.8)
        assert not room.mixer.busy("alarm")


def test_an_english_speaker_loads_whisper_only_for_an_answer_in_another_language(
    settings, tmp_path, capsys, monkeypatch
):
    loads, load = [], registry.WhisperWeights
    monkeypatch.setattr(registry, "WhisperWeights", lambda folder: loads.append(folder) or load(folder))
    (config := tmp_path / "settings.yaml").write_text("meaning: false")

    def replay(*parts):
        soundfile.write(file := tmp_path / "said.wav", speech(0.3, *parts), RATE)
        assert (
            main(["replay", "--json", "--app", str(tmp_path / "app"), "--config", str(config), str(file)])
            == 0
        )
        return json.loads(capsys.readouterr().out.splitlines()[-1])

    assert replay("Good morning.")["plan"] == "hello" and not loads
    answer = said("la sala de estar", "es")
    assert replay("Quiz me.", 2, answer)["beliefs"] == {"place": "sala de estar"}
    assert len(loads) == 1
