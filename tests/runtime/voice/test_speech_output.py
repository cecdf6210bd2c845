import numpy as np

from assistant.audio.mixer import Mixer
from assistant.dialogue.events import Speak
from assistant.runtime.voice import speech_output
from assistant.runtime.voice.speech_output import AHEAD_SECONDS, SpeechOutput


class EndlessVoice:
    RATE = 1000
    seconds = 0

    def speak(self, text, lang, fixed):
        for self.seconds in range(1, 10 * AHEAD_SECONDS):
            yield np.zeros(self.RATE, np.float32)


def test_the_voice_waits_for_the_speaker(monkeypatch):
    output = SpeechOutput(voice := EndlessVoice(), Mixer(voice.RATE))
    monkeypatch.setattr(speech_output.time, "sleep", lambda _: output.close())
    output.say(Speak("A long story.", "en"))
    output.serve()
    assert AHEAD_SECONDS <= voice.seconds <= AHEAD_SECONDS + 2
