import subprocess
import sys
from datetime import datetime

import numpy as np
import pytest
import soundfile

from assistant.audio.mixer import Mixer
from assistant.dialogue.events import UserUtterance
from assistant.tools import music_library
from assistant.tools.music_library import Library

RATE = 8000
QUIET = {"quiet_hours": {"start": "22:00", "end": "7:00", "volume": 20}}


def say(runner, words=None):
    return " ".join(
        speak.text for turn in runner.settle(words and UserUtterance(words)) for speak in turn.say
    )


def record(path, pitch=440, **tags):
    path.parent.mkdir(parents=True, exist_ok=True)
    with soundfile.SoundFile(path, "w", RATE, 1) as file:
        for name, value in tags.items():
            setattr(file, name, value)
        file.write(0.5 * np.sin(2 * np.pi * pitch * np.arange(RATE) / RATE))


def pitch(mixer):
    """Of the next half second; 0 for silence."""
    return 2 * int(np.abs(np.fft.rfft(mixer.read(RATE // 2).samples)).argmax())


def peak(mixer):
    return float(np.abs(mixer.read(RATE // 2).samples).max())


@pytest.fixture
def music(tmp_path):
    folder = tmp_path / "music"
    record(folder / "x.flac", 300, title="Stand by Me (Live)", artist="Zoë & the Larks")
    record(folder / "Wrens" / "Dawn" / "01 Early.wav", 400)
    (folder / "Wrens" / "Dawn" / "02 Broken.mp3").write_bytes(b"no sound")
    record(folder / "Wrens" / "Dawn" / "10 Late.wav", 500)
    record(folder / "Nina - 99 Kites.ogg", 600)
    return folder


@pytest.fixture
def mixer():
    return Mixer(RATE)


@pytest.mark.parametrize(
    ("words", "reply", "heard"),
    [
        ("play stand by me", "Playing Stand by Me (Live) by Zoë & the Larks.", 300),
        ("play something by zoe and the larks", "Playing Zoë & the Larks.", 300),
        ("play the song late by the wrens", "Playing Late by Wrens.", 500),
        ("play 99 kites", "Playing 99 Kites by Nina.", 600),
        ("play late by Nina", "Sorry, I can't find late by Nina in your music.", 0),
        ("play chess", "Sorry, I can't find chess in your music.", 0),
    ],
)
def test_music_is_found_by_its_tags_or_its_file_name(speaker, music, mixer, words, reply, heard):
    with speaker(music=music, mixer=mixer) as runner:
        assert say(runner, words) == reply
        assert pitch(mixer) == heard


def test_an_album_plays_in_order_past_a_damaged_track_and_then_ends(speaker, music, mixer):
    with speaker(music=music, mixer=mixer) as runner:
        say(runner, "play the album dawn")
        assert list(dict.fromkeys(pitch(mixer) for _ in range(7))) in ([400, 500, 0], [400, 0, 500])
        assert say(runner, "what's playing") == "Nothing is playing."
        assert runner.settle(UserUtterance("turn it off"))[-1].app != "music"


def test_the_controls(speaker, music, mixer):
    with speaker(music=music, mixer=mixer) as runner:
        say(runner, "play dawn")
        steps = [("pause", 0), ("resume", 400), ("stop", 0), ("resume", 400), ("turn it off", 0)]
        for words, heard in steps:
            say(runner, words)
            assert pitch(mixer) == heard, words
        say(runner, "play late")
        assert say(runner, "next") != "Late by Wrens."
        assert say(runner, "previous") == "Late by Wrens."
        assert pitch(mixer) == 500


def test_music_asked_for_elsewhere_is_stopped_at_the_speaker(speaker, music, mixer):
    with speaker(music=music, mixer=mixer) as runner:
        runner.settle(UserUtterance("play early", conversation="console"))
        say(runner, "stop")
        assert pitch(mixer) == 0


def test_the_names_join_the_grammar_once_they_are_read(speaker, music):
    with speaker(music=music) as runner:
        say(runner, "play some music")
        assert runner.settle(UserUtterance("put on 99 kites"))[-1].beliefs == {"title": "99 Kites"}


def test_a_second_scan_opens_only_what_is_new(music, tmp_path, monkeypatch):
    (music / "loop").symlink_to(music)
    assert len(Library(music, tmp_path / "cache.json", lambda: None).awaited().tracks) == 5
    record(music / "New.wav")
    opened, read = [], music_library._read
    monkeypatch.setattr(music_library, "_read", lambda path, top: opened.append(path.name) or read(path, top))
    assert len(Library(music, tmp_path / "cache.json", lambda: None).awaited().tracks) == 6
    assert opened == ["New.wav"]


def test_a_folder_that_is_mounted_late_is_found(speaker, tmp_path):
    with speaker(music=tmp_path / "disk") as runner:
        assert "no music" in say(runner, "play some music")
        record(tmp_path / "disk" / "Song.wav")
        assert say(runner, "play some music") == "Playing Song."


def test_the_volume_reaches_the_mixer_after_a_restart(speaker, mixer):
    with speaker() as runner:
        say(runner, "volume three")
    with speaker(mixer=mixer):
        assert mixer.volume == 30


def test_quiet_hours_hold_music_down_but_not_an_alarm(speaker, music, mixer):
    with speaker("2027-01-02T23:00", music=music, mixer=mixer, volume=QUIET) as runner:
        assert say(runner, "full volume") == "Volume 100 percent. Quiet hours hold it at 20 until 7 AM."
        say(runner, "play early")
        assert peak(mixer) < 0.03
        say(runner, "stop")
        say(runner, "mute")
        say(runner, "wake me at six")
        runner.clock.advance(7 * 3600)
        assert "Your alarm" in say(runner)
        assert peak(mixer) > 0.15
        runner.clock.advance(3600)
        assert say(runner, "unmute") == "Volume 100 percent."


@pytest.mark.parametrize("ending", ["stop", "snooze", None])
def test_ringing_lasts_until_it_is_ended_or_times_out(speaker, mixer, ending):
    with speaker(mixer=mixer) as runner:
        say(runner, "set a timer for one minute")
        runner.clock.advance(60)
        say(runner)
        mixer.read(170 * RATE)
        assert mixer.busy("alarm")
        if ending:
            say(runner, ending)
        else:
            mixer.read(11 * RATE)
        assert not mixer.busy("alarm")


@pytest.mark.parametrize(
    ("start", "time", "rings"),
    [
        ("2027-03-26T12:00", "7 am", ["03-27T07:00+01", "03-28T07:00+02", "03-29T07:00+02"]),
        ("2027-03-26T12:00", "2:30 am", ["03-27T02:30+01", "03-28T03:30+02", "03-29T02:30+02"]),
        ("2027-10-29T12:00", "2:30 am", ["10-30T02:30+02", "10-31T02:30+02", "11-01T02:30+01"]),
    ],
)
def test_a_daily_alarm_rings_once_a_day_across_daylight_saving(speaker, start, time, rings):
    with speaker(start, timezone="Europe/Berlin") as runner:
        say(runner, f"set an alarm for {time} every day")
        for ring in rings:
            runner.clock.advance(runner.next_due() - runner.clock.time())
            assert "Your alarm" in say(runner)
            assert runner.clock.time() == datetime.fromisoformat(f"2027-{ring}:00").timestamp()


def test_without_a_mixer_no_audio_library_is_imported():
    script = "import sys, assistant.runtime.builtins.media; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


def test_a_playlist_plays_in_its_order_and_can_be_taken_back(speaker, music, mixer):
    (music / "Sunday_Morning.m3u").write_text("Wrens/Dawn/10 Late.wav\ngone.mp3\nx.flac\n")
    (music / "Old.pls").write_text("[playlist]\nFile1=gone.mp3\n")
    with speaker(music=music, mixer=mixer) as runner:
        assert say(runner, "play my Sunday playlist") == "Playing Sunday Morning."
        assert [pitch(mixer) for _ in range(3)] == [500, 500, 300]
        say(runner, "undo that")
        assert pitch(mixer) == 0
        assert say(runner, "what playlists do I have") == "You have 2 playlists: Old and Sunday Morning."
        assert "none of that playlist's songs" in say(runner, "play the old playlist")
        assert say(runner, "play album dawn") == "Playing Dawn."
        assert say(runner, "play artist Nina") == say(runner, "play something with Nina") == "Playing Nina."
