import tracemalloc

import numpy as np
import pytest
import soundfile
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.audio import files
from assistant.audio.files import BadAudioFile, WavWriter


def tone(rate, seconds=1, channels=1):
    wave = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)
    return np.tile(wave[:, None], channels)


@pytest.mark.parametrize(
    ("name", "subtype", "rate", "channels"),
    [
        ("a.wav", "PCM_U8", 8000, 1),
        ("a.wav", "PCM_16", 16000, 1),
        ("a.wav", "PCM_24", 96000, 6),
        ("a.wav", "FLOAT", 11025, 2),
        ("a.wav", "ULAW", 8000, 1),
        ("café 录音.flac", "PCM_24", 44100, 2),
        ("a.ogg", "VORBIS", 22050, 2),
        ("a.ogg", "OPUS", 48000, 1),
        ("a.mp3", "MPEG_LAYER_III", 44100, 2),
    ],
)
def test_every_format_gives_the_same_sound(tmp_path, name, subtype, rate, channels):
    soundfile.write(tmp_path / name, tone(rate, 1, channels), rate, subtype)
    samples = files.read(tmp_path / name)
    assert samples.dtype == np.float32
    assert len(samples) == 16000
    assert np.abs(samples - tone(16000)[:, 0])[1000:-1000].max() < 0.05
    assert files.check(tmp_path / name) == 1


@pytest.mark.parametrize("suffix", ["wav", "flac", "ogg", "mp3"])
@pytest.mark.parametrize("kept", [0.002, 0.5, 0.9])
def test_a_truncated_file_is_refused(tmp_path, suffix, kept):
    path = tmp_path / f"cut.{suffix}"
    soundfile.write(path, np.random.default_rng(0).uniform(-0.5, 0.5, 80_000), 16000)
    path.write_bytes(path.read_bytes()[: int(path.stat().st_size * kept)])
    with pytest.raises(BadAudioFile, match=rf"cut\.{suffix}: .*damaged"):
        files.check(path)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.wav", None, "No such file"),
        ("a.wav", b"", "is empty"),
        ("a.wav", b"Dear diary, " * 99, "not audio"),
        ("a.raw", b"\0" * 99, "not audio"),
        (".", None, "not a file"),
    ],
)
def test_what_is_not_audio_is_named(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(BadAudioFile, match=cause):
        files.read(tmp_path / name)


def test_a_header_alone_holds_no_sound(tmp_path):
    soundfile.write(tmp_path / "a.wav", np.zeros(0), 16000)
    with pytest.raises(BadAudioFile, match="holds no sound"):
        files.read(tmp_path / "a.wav")


def test_a_wav_recorded_to_a_pipe_is_not_truncated(tmp_path):
    path = tmp_path / "a.wav"
    soundfile.write(path, tone(16000), 16000)
    data = path.read_bytes()
    path.write_bytes(data[:40] + b"\x00\x00\x00\x80" + data[44:])  # as arecord declares it
    assert files.check(path) == 1


def test_impossible_samples_are_tamed(tmp_path):
    soundfile.write(tmp_path / "a.wav", [np.nan, np.inf, -9, 0.5], 16000, "FLOAT")
    assert files.read(tmp_path / "a.wav").tolist() == [0, 1, -1, 0.5]


def test_a_long_file_is_never_held_whole(tmp_path):
    soundfile.write(tmp_path / "a.wav", tone(48000, 60), 48000)
    tracemalloc.start()
    total = sum(map(len, files.read_blocks(tmp_path / "a.wav")))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert total == 60 * 16000
    assert peak < 500_000


@settings(max_examples=60)
@given(st.integers(0, 43), st.binary(min_size=1, max_size=4))
def test_a_damaged_header_is_read_or_refused(tmp_path_factory, place, junk):
    path = tmp_path_factory.getbasetemp() / "damaged.wav"
    soundfile.write(path, tone(8000)[:500], 8000)
    data = path.read_bytes()
    path.write_bytes(data[:place] + junk + data[place + len(junk) :])
    try:
        assert np.isfinite(files.read(path)).all()
    except BadAudioFile as error:
        assert str(path) in str(error)


def test_what_is_written_reads_back(tmp_path):
    with WavWriter(tmp_path / "out.wav", 22050) as writer:
        writer.write(np.array([0.5, 3], np.float32))
        writer.write(np.array([-0.25], np.float32))
    assert files.read(tmp_path / "out.wav", 22050) == pytest.approx([0.5, 1, -0.25], abs=1e-4)


def test_an_unwritable_file_is_explained(tmp_path):
    with pytest.raises(BadAudioFile, match=r"cannot be written \(No such file"):
        WavWriter(tmp_path / "nowhere" / "out.wav", 22050)


@pytest.mark.parametrize("loud_first", [True, False])
@pytest.mark.parametrize("lacking", ["its length", "its last bytes"])
def test_an_mp3_of_varying_rate_is_read_whole(tmp_path, loud_first, lacking):
    path, parts = tmp_path / "a.mp3", [np.random.default_rng(0).uniform(-0.5, 0.5, 44100), np.zeros(88200)]
    soundfile.write(path, np.concatenate(parts if loud_first else parts[::-1]), 44100)
    data = path.read_bytes()
    path.write_bytes(data[data.index(b"\xff\xfb", 100) :] if lacking == "its length" else data[:-100])
    assert files.check(path) == pytest.approx(3, abs=0.1)
