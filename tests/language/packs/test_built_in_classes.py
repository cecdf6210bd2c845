"""The built-in classes of the five languages. It is 08:00 on Saturday 2 January 2027; None is no match."""
# ruff: noqa: E501

from datetime import date, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.built_ins import PACKS, beliefs, value

LANGUAGES = ("en", "de", "fr", "es", "zh")

# fmt: off
TABLES = {
    ("en", "number"): {
        "zero": 0, "0": 0, "21": 21, "twenty-one": 21, "minus two point five": -2.5, "-3": -3, "negative 4": -4,
        "1,000": 1000, "1,500.25": 1500.25, "a hundred": 100, "a hundred and five": 105, "one oh five": 105,
        "twelve hundred": 1200, "a thousand and one": 1001, "2.5 million": 2_500_000, "1 million": 1_000_000,
        "two point five million": 2_500_000, "half a million": 500_000, "a couple": 2, "a dozen": 12,
        "half a dozen": 6, "point oh five": 0.05, "three point one four": 3.14, "two and a half": 2.5,
        "2 1/2": 2.5, "three quarters": 0.75, "a": None, "oh": None, "half": None, "two fifty": None,
        "one two": None, "thousand million": None, "minus minus one": None,
    },
    ("en", "ordinal"): {"first": 1, "21st": 21, "twenty-second": 22, "a hundred and first": 101, "3": None, "0th": None},
    ("en", "duration"): {
        "half an hour": 1800, "3 hours and a half": 12_600, "an hour and a half": 5400, "one and a half hours": 5400,
        "ninety seconds": 90, "1 hour 20": 4800, "1h30": 5400, "a minute thirty": 90, "1.1 hours": 3960,
        "2 hours, 5 minutes and 3 seconds": 7503, "a quarter of an hour": 900, "three quarters of an hour": 2700,
        "a half hour": 1800, "a couple of minutes": 120, "5-minute": 300, "two days": 172_800, "0 minutes": 0,
        "a second": None, "-5 minutes": None, "minus five minutes": None, "five": None, "5 minutes 2 hours": None,
        "5-10 minutes": None, "five to ten minutes": None,
    },
    ("en", "time"): {
        "7:30": "19:30", "9:15": "09:15", "eight": "20:00", "07:30": "07:30", "19:30": "19:30", "0:15": "00:15",
        "7.30 p.m.": "19:30", "7.05": "19:05", "530 pm": "17:30", "7am": "07:00", "7:00 A.M.": "07:00",
        "12 am": "00:00", "12 pm": "12:00", "quarter past seven": "19:15", "ten to nine": "08:50",
        "a quarter to one": "12:45", "quarter to twelve at night": "23:45", "9 o'clock tonight": "21:00",
        "tonight at 12": "00:00", "two at night": "02:00", "noon": "12:00", "ten to midnight": "23:50",
        "seven oh five": "19:05", "half six": "18:30", "half past six in the morning": "06:30",
        "oh seven hundred": "07:00", "nineteen thirty": "19:30", "twenty one": "21:00", "05:30 pm": "17:30",
        "13 am": None, "25:00": None, "7:60": None, "7.5": None, "7.75": None, "2027": None, "two to four": None,
        "morning at 7 pm": None, "seven five": None,
    },
    ("en", "date"): {
        "today": "2027-01-02", "the day after tomorrow": "2027-01-04", "yesterday": "2027-01-01",
        "Monday": "2027-01-04", "Saturday": "2027-01-09", "this Saturday": "2027-01-02", "next Friday": "2027-01-08",
        "last Saturday": "2026-12-26", "Sunday next week": "2027-01-10", "a week on Monday": "2027-01-11",
        "the third of March": "2027-03-03", "March 3rd, 2028": "2028-03-03", "January 1st": "2028-01-01",
        "May fifth nineteen eighty four": "1984-05-05", "June 2 twenty thirty": "2030-06-02",
        "the 21st": "2027-01-21", "29 February": "2028-02-29", "in two weeks": "2027-01-16",
        "in a month": "2027-02-02", "3 days ago": "2026-12-30", "10 days from now": "2027-01-12",
        "Wednesday the third of March": "2027-03-03", "2027-03-05": "2027-03-05", "Christmas": "2027-12-25",
        "February 30": None, "29 February 2027": None, "Monday the third of March": None, "2027-02-30": None,
        "in 99999999 years": None, "May": None, "tonight": None,
    },
    ("en", "yes_no"): {
        "yes": True, "Yes, please.": True, "yeah sure": True, "OK": True, "that's right": True, "go ahead": True,
        "of course": True, "no": False, "no thanks": False, "no no": False, "no I don't": False, "of course not": False, "don't": False,
        "please don't": False, "that's not right": False, "maybe": None, "I don't know": None, "yeah no": None,
        "no problem": None, "not sure": None, "thanks": None, "can you confirm": None, "do it later": None,
        "I": None, "that’s it": None,
    },
    ("de", "number"): {
        "null": 0, "eins": 1, "eine": 1, "einundzwanzig": 21, "drei und zwanzig": 23, "hundert": 100,
        "zweihundertdreiundzwanzig": 223, "zweihundert drei und zwanzig": 223, "zwei hundert dreiundzwanzig": 223,
        "hundertundeins": 101, "zweihunderttausendeins": 200_001, "zwei Millionen": 2_000_000, "1.000": 1000,
        "2,5": 2.5, "minus zwei Komma fünf": -2.5, "anderthalb": 1.5, "zweieinhalb": 2.5, "Jahrhundert": None,
    },
    ("de", "ordinal"): {"dritte": 3, "ersten": 1, "einundzwanzigster": 21, "ein und zwanzigste": 21, "3.": 3},
    ("de", "duration"): {
        "eine halbe Stunde": 1800, "anderthalb Stunden": 5400, "eineinhalb Stunden": 5400, "zweieinhalb Minuten": 150,
        "eine Viertelstunde": 900, "eine Stunde zwanzig": 4800, "90 Sekunden": 90, "fünf": None,
    },
    ("de", "time"): {
        "halb acht": "19:30", "halb acht morgens": "07:30", "halb eins": "12:30", "fünf vor halb neun": "08:25",
        "viertel nach sieben": "19:15", "dreiviertel neun": "08:45", "ein Uhr": "13:00", "7:30 Uhr": "19:30",
        "07:30": "07:30", "19.30 Uhr": "19:30", "neunzehn Uhr fünf": "19:05", "heute Abend um neun": "21:00",
        "zwölf Uhr nachts": "00:00", "Mitternacht": "00:00", "sieben dreißig": "19:30", "zehn vor Mitternacht": "23:50",
        "sieben Uhr null fünf": "19:05", "halb Mitternacht": None, "25 Uhr": None, "eine": None,
    },
    ("de", "date"): {
        "übermorgen": "2027-01-04", "nächsten Freitag": "2027-01-08", "3. März": "2027-03-03",
        "den dritten März zweitausendachtundzwanzig": "2028-03-03", "in zwei Wochen": "2027-01-16",
        "in einem Monat": "2027-02-02", "vor drei Tagen": "2026-12-30", "30. Februar": None,
        "den 21.": "2027-01-21", "3.5.": "2027-05-03", "dritten vierten": "2027-04-03", "Karfreitag": "2027-03-26",
        "Muttertag": "2027-05-09", "Vatertag": "2027-05-06", "ersten Advent": "2027-11-28", "Ostern 2028": "2028-04-16",
        "zweiten Weihnachtstag": "2027-12-26", "Ende des Monats": "2027-01-31", "Montag in einer Woche": "2027-01-11",
        "übernächsten Freitag": "2027-01-15", "zwei Tage vor dem 10. März": "2027-03-08", "ersten Montag im Mai": "2027-05-03",
        "fünften Advent": None, "3": None,
    },
    ("de", "yes_no"): {"ja bitte": True, "ja genau": True, "nein danke": False, "natürlich nicht": False, "ja nein": None, "vielleicht": None},
    ("fr", "number"): {
        "zéro": 0, "une": 1, "vingt et un": 21, "soixante-dix-sept": 77, "quatre-vingt-dix-neuf": 99, "nonante-deux": 92,
        "deux cent un": 201, "mille": 1000, "1 500": 1500, "2,5": 2.5, "moins deux virgule cinq": -2.5, "1 50": None,
    },
    ("fr", "ordinal"): {"premier": 1, "première": 1, "1er": 1, "2e": 2, "vingt et unième": 21, "deux": None},
    ("fr", "duration"): {
        "une demi-heure": 1800, "une heure et demie": 5400, "trois quarts d'heure": 2700, "un quart d’heure": 900,
        "un quart d' heure": 900, "1h30": 5400, "deux minutes trente": 150, "02h16": 8160, "1h05": 3900,
        "0h30": 1800, "une dizaine de minutes": 600, "cinq": None,
    },
    ("fr", "time"): {
        "sept heures et demie": "19:30", "neuf heures moins le quart": "08:45", "7h30 du matin": "07:30", "19h": "19:00",
        "07h05": "07:05", "trois heures de l'après-midi": "15:00", "ce soir à neuf heures": "21:00",
        "midi et quart": "12:15", "minuit moins dix": "23:50", "vingt et une heures": "21:00", "six du matin": "06:00", "deux p. m.": "14:00",
        "ce soir 20h": "20:00", "25h": None, "une": None,
    },
    ("fr", "date"): {
        "aujourd'hui": "2027-01-02", "après-demain": "2027-01-04", "vendredi prochain": "2027-01-08",
        "le premier mars": "2027-03-01", "le 3 mars deux mille vingt-huit": "2028-03-03",
        "dans deux semaines": "2027-01-16", "il y a trois jours": "2026-12-30", "le 30 février": None,
        "le 21": "2027-01-21", "mardi 5": "2027-01-05", "lundi en huit": "2027-01-11", "l'Ascension": "2027-05-06",
        "la fête des mères": "2027-05-30", "la fête des mères 2023": "2023-06-04", "la Toussaint": "2027-11-01",
        "la fin du mois": "2027-01-31", "la veille de Pâques": "2027-03-27", "le 3/05": "2027-05-03",
        "le premier lundi de mai": "2027-05-03", "fin avril": "2027-04-30", "lundi 5": None,
    },
    ("fr", "yes_no"): {"oui merci": True, "d'accord": True, "bien sûr": True, "non merci": False, "bien sûr que non": False, "peut-être": None, "merci": None},
    ("es", "number"): {
        "cero": 0, "una": 1, "veintiún": 21, "treinta y cinco": 35, "cien": 100, "ciento uno": 101, "quinientas": 500,
        "dos mil veintisiete": 2027, "un millón": 1_000_000, "1.000": 1000, "menos dos coma cinco": -2.5,
    },
    ("es", "ordinal"): {"primero": 1, "primer": 1, "tercera": 3, "3.º": 3, "undécimo": 11},
    ("es", "duration"): {
        "media hora": 1800, "hora y media": 5400, "dos horas y media": 9000, "un cuarto de hora": 900,
        "una hora y veinte": 4800, "una hora y veinte segundos": 3620, "noventa segundos": 90, "cinco": None,
    },
    ("es", "time"): {
        "las siete y media": "19:30", "las nueve menos cuarto": "08:45", "cuarto para las nueve": "08:45",
        "la una": "13:00", "las siete de la mañana": "07:00", "las doce de la noche": "00:00", "19:30": "19:30",
        "esta noche a las nueve": "21:00", "mediodía": "12:00", "las 25": None, "un": None,
    },
    ("es", "date"): {
        "pasado mañana": "2027-01-04", "el próximo viernes": "2027-01-08", "el miercoles": "2027-01-06",
        "el tres de marzo": "2027-03-03", "el primero de mayo de 2028": "2028-05-01",
        "dentro de dos semanas": "2027-01-16", "hace tres días": "2026-12-30", "el 30 de febrero": None,
        "el 21": "2027-01-21", "el martes 5": "2027-01-05", "Reyes": "2027-01-06", "viernes santo": "2027-03-26",
        "el día de la madre": "2027-05-02", "el día del padre": "2027-03-19", "fin de mes": "2027-01-31",
        "dos días antes del 10 de marzo": "2027-03-08", "el último viernes de mayo": "2027-05-28", "el lunes 5": None,
    },
    ("es", "yes_no"): {"sí, por favor": True, "si": True, "claro que sí": True, "no gracias": False, "claro que no": False, "no sé": None, "quizás": None},
    ("zh", "number"): {
        "零": 0, "两": 2, "十五": 15, "一百零五": 105, "一百〇五": 105, "一百五": 150, "一百一十": 110, "两千五": 2500,
        "一万五": 15_000, "三万零二十": 30_020, "3万": 30_000, "负二点五": -2.5, "２５": 25, "四分之三": 0.75, "死": None,
    },
    ("zh", "ordinal"): {"第一": 1, "第21": 21, "三": None},
    ("zh", "duration"): {
        "半小时": 1800, "一个半小时": 5400, "两个小时": 7200, "一刻钟": 900, "一分半": 90, "1小时20分钟": 4800,
        "九十秒": 90, "两周": 1_209_600, "五": None,
    },
    ("zh", "time"): {
        "七点半": "19:30", "早上七点半": "07:30", "下午两点": "14:00", "今晚九点": "21:00", "七点零五": "19:05",
        "差一刻九点": "08:45", "中午一点": "13:00", "上午十二点": "12:00", "晚上十二点": "00:00", "7:30": "19:30",
        "7点30分": "19:30", "二十五点": None,
    },
    ("zh", "date"): {
        "后天": "2027-01-04", "星期一": "2027-01-04", "礼拜天": "2027-01-03", "下周日": "2027-01-10", "这周五": "2027-01-01",
        "三月三号": "2027-03-03", "二零二八年3月3日": "2028-03-03", "两周后": "2027-01-16", "二月三十号": None, "星期八": None,
    },
    ("zh", "yes_no"): {"是的": True, "好的，谢谢": True, "可以": True, "不是": False, "不用了": False, "不知道": None, "是不是": None, "好不好": None},
}
# fmt: on


@pytest.mark.parametrize(("language", "class_name"), TABLES)
def test_values(language, class_name):
    expected = TABLES[language, class_name]
    found = {said: value(language, class_name, said) for said in expected}
    assert {said: repr(got) for said, got in found.items()} == {s: repr(v) for s, v in expected.items()}


@pytest.mark.parametrize(
    ("language", "template", "said", "expected"),
    [
        ("en", "set the blind to {0..100:level}", "set the blind to 0", {"level": 0}),
        ("en", "set [a] {duration} timer", "set a second timer", None),
        ("en", "set [a] {duration} timer", "set a thirty second timer", {"duration": 30}),
        ("en", "set an alarm for {time}", "set an alarm for ten to two", {"time": "13:50"}),
        ("en", "{date} {time}", "tomorrow morning at nine", {"date": "2027-01-03", "time": "09:00"}),
        ("en", "{number:a} minus {number:b}", "five minus minus three", {"a": 5, "b": -3}),
        ("de", "{date} {time}", "morgen Abend um neun", {"date": "2027-01-03", "time": "21:00"}),
        ("de", "(200 Gramm|{number} Kilo)", "zweihundert Kilo", {"number": 200}),
        ("fr", "minuteur de {duration}", "minuteur d'une heure", {"duration": 3600}),
        ("fr", "minuteur de {duration}", "minuteur d' une heure", {"duration": 3600}),
        ("zh", "{date}{time}叫我", "请明天早上7点叫我吧", {"date": "2027-01-03", "time": "07:00"}),
    ],
)
def test_in_a_sentence(language, template, said, expected):
    assert beliefs(PACKS[language], template, said) == expected


@pytest.mark.parametrize(
    ("now", "expected"), [("06:59", "07:00"), ("07:00", "19:00"), ("18:59", "19:00"), ("23:30", "07:00")]
)
def test_a_bare_hour_is_the_next_such_time(now, expected):
    assert value("en", "time", "seven", datetime.fromisoformat(f"2027-01-02T{now}")) == expected


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_small_number_and_ordinal_reads_back(language):
    for form, class_name, numbers in (
        ("cardinal", "number", range(131)),
        ("ordinal", "ordinal", range(1, 101)),
    ):
        spelled = {said: number for number in numbers for said in PACKS[language].say(form, number)}
        assert len(spelled) >= len(numbers)
        assert {said: value(language, class_name, said) for said in spelled} == spelled


GROUPS = st.sampled_from([0, 1, 10, 100, 101]) | st.integers(0, 999)


@pytest.mark.parametrize("language", LANGUAGES)
@given(st.tuples(GROUPS, GROUPS, GROUPS, GROUPS), st.integers(1, 4))
def test_numbers_spelled_by_cldr_read_back(language, groups, length):
    number = sum(group * 1000**place for place, group in enumerate(groups[:length]))
    spelled = PACKS[language].say("cardinal", number)
    assert {value(language, "number", said) for said in spelled} == {number}, spelled


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=50)
@given(st.integers(-(10**8), 10**8))
def test_decimals_round_trip(language, hundredths):
    assert value(language, "number", PACKS[language].filters["number"](hundredths / 100)) == hundredths / 100


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=50)
@given(st.integers(0, 3), st.integers(0, 23), st.integers(0, 59), st.integers(0, 59))
def test_durations_round_trip(language, days, hours, minutes, seconds):
    total = ((days * 24 + hours) * 60 + minutes) * 60 + seconds
    assert value(language, "duration", PACKS[language].filters["duration"](total)) == total


@pytest.mark.parametrize("language", LANGUAGES)
@given(st.integers(0, 23), st.integers(0, 59))
def test_times_round_trip(language, hour, minute):
    """Said just before it, as "7 Uhr" is the next seven o'clock."""
    time = f"{hour:02}:{minute:02}"
    said = PACKS[language].filters["time"](time)
    assert value(language, "time", said, datetime(2027, 1, 2, (hour - 1) % 24, minute)) == time, said


@pytest.mark.parametrize("language", LANGUAGES)
@settings(max_examples=50)
@given(st.dates(date(1900, 1, 1), date(2200, 1, 1)), st.booleans())
def test_dates_round_trip(language, day, weekday):
    said = PACKS[language].filters["date"](day.isoformat(), weekday=weekday, year=True)
    assert value(language, "date", said) == day.isoformat(), said
