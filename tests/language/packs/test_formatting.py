import subprocess
import sys

import pytest

from assistant.dialogue.expressions import evaluate
from assistant.dialogue.nlu.compiled_apps import FILTERS
from assistant.language.calendar import moment
from tests.built_ins import SATURDAY_MORNING, filters


def filtered(language, expression):
    return evaluate(expression, {"now": moment(SATURDAY_MORNING)}, filters(language))


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("['a', 'b'] | any_of", "a or b; a oder b; a ou b; a o b; a或b"),
        ("['a', 'b', 3] | all_of", "a, b, and 3; a, b und 3; a, b et 3; a, b y 3; a、b和3"),
        ("1234.565 | number", "1234.57; 1234,57; 1234,57; 1234,57; 1234.57"),
        ("1 | ordinal", "first; erste; premier; primero; 第一"),
        (
            "3900 | duration",
            "1 hour and 5 minutes; eine Stunde und 5 Minuten; une heure et 5 minutes; "
            "una hora y 5 minutos; 1小时5分钟",
        ),
        ("'19:05' | time", "7:05 PM; 19 Uhr 5; 19 heures 5; 7 y 5 de la tarde; 晚上7点05分"),
        ("'01:00' | time", "1 AM; ein Uhr; une heure; una de la madrugada; 凌晨1点"),
        ("'2027-03-01' | date", "March 1st; 1. März; 1er mars; 1 de marzo; 3月1日"),
        ("now | weekday", "Saturday; Samstag; samedi; sábado; 星期六"),
        ("'2027-01-03' | day(now)", "tomorrow; morgen; demain; mañana; 明天"),
        ("'2027-01-05' | day(now)", "on Tuesday; am Dienstag; mardi; el martes; 星期二"),
        ("'2027-01-09' | day(now)", "on January 9th; am 9. Januar; le 9 janvier; el 9 de enero; 1月9日"),
    ],
)
def test_in_five_languages(expression, expected):
    assert "; ".join(filtered(code, expression) for code in ("en", "de", "fr", "es", "zh")) == expected


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[] | any_of", ""),
        ("'tea' | all_of", "tea"),
        ("['{0}', '{1}'] | all_of", "{0} and {1}"),
        ("1000.0 | number", "1000"),
        ("-0.001 | number", "0"),
        ("(2 / 3) | number(4)", "0.6667"),
        ("1e21 | number", "1000000000000000000000"),
        ("0 | duration", "0 seconds"),
        ("0.5 | duration", "0.5 seconds"),
        ("59.6 | duration", "1 minute"),
        ("'2027-01-02T21:00:00' | time", "9 PM"),
        ("now | date(weekday=true, year=true)", "Saturday, January 2nd, 2027"),
        ("'2030-01-11' | day(now)", "on January 11th, 2030"),
        ("0 | weekday", "Monday"),
        ("'soon' | time", None),
        ("'many' | number", None),
    ],
)
def test_edges(expression, expected):
    assert filtered("en", expression) == expected


@pytest.mark.parametrize("name", FILTERS)
def test_no_value_gives_none(name):
    assert not filtered("en", f"missing | {name}")


@pytest.mark.parametrize(
    ("language", "settled", "unsettled"),
    [
        ("en", ["7 p.m.", "tonight at 7", "19:00", "07:30", "noon"], ["seven", "12", "ten to 9", "I am"]),
        ("de", ["sieben Uhr abends", "19 Uhr"], ["halb acht"]),
        ("zh", ["早上七点"], ["七点"]),
    ],
)
def test_has_am_pm(language, settled, unsettled):
    assert list(filter(filters(language).by_name["has_am_pm"], settled + unsettled)) == settled


def test_a_language_without_a_pack_has_cldr_s_formats():
    assert filtered("it", "['a', 'b'] | any_of") == "a o b"
    assert filtered("it", "'2027-03-01' | date") == "1 marzo"
    assert filtered("xx", "['a', 'b'] | any_of") == "a or b"


def test_loading_a_shipped_pack_imports_neither_babel_nor_pydantic():
    script = (
        "import sys; from assistant.language.loading.packs import Packs; Packs()['en'].classes;"
        "sys.exit(bool({'babel', 'pydantic'} & set(sys.modules)))"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
