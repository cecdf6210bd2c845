import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.tools.playlists import PlaylistReader, entries

SONGS = ["Wrens/Dawn/01 Café.mp3", "Larks/Noon/01 Intro.mp3", "Larks/Dusk/01 Intro.mp3"]


@pytest.mark.parametrize(
    "content",
    [
        "../Wrens/Dawn/01 Café.mp3\n../Larks/Dusk/01 Intro.mp3".encode(),
        "#EXTM3U\r#EXTINF:1,Café\r/a/Wrens/Dawn/01 Cafe\u0301.mp3\r/a/Larks/Dusk/01 Intro.mp3\r".encode(),
        "D:\\Music\\WRENS\\Dawn\\01 Café.MP3\r\n\r\n..\\Larks\\Dusk\\01 Intro.mp3 \r\n".encode("cp1252"),
        "\ufefffile:///home/a/Wrens/Dawn/01%20Caf%C3%A9.mp3\nLarks/Dusk/01%20Intro.mp3\n".encode(),
        "[Playlist]\nFile10=Dusk/01 Intro.mp3\nTitle10=x\nfile2 = 01 Café.mp3\nNumberOfEntries=2\n".encode(),
    ],
    ids=["relative", "from a Mac", "from Windows", "as URLs", "PLS"],
)
def test_entries_are_found_however_they_were_saved(tmp_path, content):
    paths = [str(tmp_path / song) for song in SONGS]
    (file := tmp_path / "Lists" / "mix.m3u").parent.mkdir()
    file.write_bytes(content)
    assert PlaylistReader(paths).read(file) == [paths[0], paths[2]]


def test_what_is_absent_unclear_or_an_address_is_left_out_and_logged(tmp_path, caplog):
    paths = [str(tmp_path / song) for song in SONGS]
    (file := tmp_path / "mix.m3u").write_text(
        "gone.mp3\n01 Intro.mp3\nhttp://radio.example/01 Café.mp3\n01 Cafè.mp3\nNoon/01 Intro.mp3", "utf-8"
    )
    assert PlaylistReader(paths).read(file) == [paths[1]]
    assert "not in the music folder: 'gone.mp3', and 3 more" in caplog.text


@settings(derandomize=True, deadline=None)
@given(st.permutations(range(1, 13)))
def test_a_pls_file_plays_in_the_order_of_its_numbers(numbers):
    lines = ["[playlist]", *(f"File{number}={number}.mp3" for number in numbers)]
    assert entries("\n".join(lines).encode()) == [f"{number}.mp3" for number in range(1, 13)]
