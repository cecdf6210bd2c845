import numpy as np

from assistant.speech.vad import FRAME, VoiceActivity, loudness
from tests.room import speech


def judged(activity, audio):
    pieces = audio[: len(audio) // FRAME * FRAME].reshape(-1, FRAME)
    return [activity.is_speech(piece, loudness(piece)) for piece in pieces]


def test_a_steady_room_does_not_run_the_model_and_speech_is_still_found(monkeypatch):
    activity, runs = VoiceActivity(), []
    hum = np.random.default_rng(0).normal(0.2, 0.002, 200 * FRAME).astype(np.float32)
    assert not any(judged(activity, hum))
    run = activity._silero.process_samples
    monkeypatch.setattr(activity._silero, "process_samples", lambda samples: runs.append(1) or run(samples))
    assert not any(judged(activity, hum)) and not runs
    words = speech("Open the garden door.")
    assert np.mean(judged(activity, hum[: len(words)] + words)) > 0.8
