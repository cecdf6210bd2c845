import pytest

from assistant.tools.music_library import FIELDS, Catalogue, Track

NAMES = (
    *("Led Zeppelin I", "Led Zeppelin II", "Led Zeppelin III", "Symphony No. 5", "Greatest Hits, Vol. 1"),
    *("Greatest Hits, Vol. 2", "1999", "P!nk", "R.E.M.", "X", "Ten", "Brick (Part 1)", "Brick (Part 2)"),
)
CATALOGUE = Catalogue([Track(name, name) for name in NAMES])


@pytest.mark.parametrize(
    ("said", "title"),
    [
        ("Led Zeppelin 3", "Led Zeppelin III"),
        ("led zepelin two", "Led Zeppelin II"),
        ("Led Zeppelin 4", None),
        ("symphony number five", "Symphony No. 5"),
        ("Symphony No. 9", None),
        ("greatest hits volume two", "Greatest Hits, Vol. 2"),
        ("nineteen ninety nine", "1999"),
        ("nineteen ninety eight", None),
        ("Pink", "P!nk"),
        ("REM", "R.E.M."),
        ("ten", "Ten"),
        ("brick part two", "Brick (Part 2)"),
    ],
)
def test_a_name_is_found_however_it_is_said_but_never_with_another_number(said, title):
    found = CATALOGUE.find(said, FIELDS)
    assert ([track.title for track in found[1]] if found else None) == (title and [title])
