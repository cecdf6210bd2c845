import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.language.phonemiser import phonemes
from assistant.speech.tts.clauses import FIRST_LENGTH, LONGEST, clauses
from assistant.speech.tts.normalisation import readable


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "It is 8:05 AM.", "It is 8 oh 5 AM."),
        ("en", "at 7:00, 7:00 pm or 21:30", "at 7 o'clock, 7 pm or 9 30 PM"),
        ("en-GB", "on 2027-01-02", "on the second of January twenty twenty-seven"),
        ("en", "on 2027-01-02T00:15", "on January second, twenty twenty-seven, 12 15 AM"),
        ("en", "on 2027-13-45", "on 2027-13-45"),
        ("en", "$1, £3.5 and €1,200.00", "1 dollar, 3 pounds 50 and 1,200 euros"),
        ("en", "-3.5°C, 1 kg, 20 km/h", "minus 3.5 degrees Celsius, 1 kilogram, 20 kilometers per hour"),
        ("en", "5 grapes for 5-7 people", "5 grapes for 5 to 7 people"),
        ("en", "call 555-1234", "call 555-1234"),
        ("en", "3*4 > 10 / 2", "3 times 4 is greater than 10 divided by 2"),
        ("en", "1 1/2 cups & 3/4", "1 and a half cups and three quarters"),
        ("en", "$1.5 billion; $5k; £2-3m", "1.5 billion dollars; 5 thousand dollars; 2 to 3 million pounds"),
        ("en", "a €40m transfer for $0.50", "a 40 million euro transfer for 50 cents"),
        ("en", "World War II, Henry VIII, Malcolm X", "World War two, Henry the eighth, Malcolm X"),
        ("en", "the part I like, an IV drip", "the part I like, an IV drip"),
        ("en", "Sam Smith Jr. sang in St. Louis.", "Sam Smith Junior sang in Saint Louis."),
        ("en", "It is on Main St. The door is red.", "It is on Main Street. The door is red."),
        ("en", "in 1908, in 1500 pieces", "in nineteen oh-eight, in 1500 pieces"),
        ("en", "1/2/2023", "January second, twenty twenty-three"),
        ("en-GB", "1/2/2023", "the first of February twenty twenty-three"),
        ("en", "4 h, 5 m/s, 12 µg/m³", "4 hours, 5 meters per second, 12 micrograms per cubic meter"),
        ("en", "seat 12A in the 90s", "seat 12A in the 90s"),
        ("en", "1/3 or 5/8, rated 4/5", "one third or five eighths, rated 4 out of 5"),
        ("en", "Mon-Fri, 9am-5pm", "Monday to Friday, 9am to 5pm"),
        ("en", "-1 degrees or -21 degrees", "minus 1 degree or minus 21 degrees"),
        ("de", "1,5 Mio. € am 1.2.2023", "1,5 Millionen Euro am ersten Februar 2023"),
        ("fr", "5 M€, lun-ven", "5 millions d'euros, lundi à vendredi"),
        ("de", "Es ist 01:05 Uhr.", "Es ist ein Uhr 5."),
        ("de", "am 2027-01-03", "am dritten Januar 2027"),
        ("de", "Heute ist der 1. Mai", "Heute ist der erste Mai"),
        ("de", "3,50 € für 1 Stunde", "3 Euro 50 für eine Stunde"),
        ("de", "-2.5 °C und 1.000 Tage", "minus 2,5 Grad Celsius und 1.000 Tage"),
        ("fr", "à 1:00, 8h05 ou 00:30", "à une heure, 8 heures 5 ou minuit 30"),
        ("fr", "le 2027-03-01", "le premier mars 2027"),
        ("fr", "2,20 € pour 21 minutes", "2 euros 20 pour vingt-et-une minutes"),
        ("es", "a la 1:30 del 2027-01-02", "a la una y 30 del 2 de enero de 2027"),
        ("es", "21,50 € por 1 minuto", "veintiún euros con 50 por un minuto"),
        ("zh", "现在是02:05", "现在是两点零五分"),
        ("zh", "2027-01-02", "二零二七年一月二日"),
        ("zh", "¥105.50，-3°C，50%", "一百零五点五零元，零下三摄氏度，百分之五十"),
        ("it", "2027-01-02, 2.5 kg", "2 gennaio 2027, 2,5 chilogrammi"),
        ("xx", "2027-01-02, 2.5 kg", "2027-01-02, 2.5 kg"),
    ],
)
def test_figures_are_read_as_people_say_them(language, written, spoken):
    assert readable(written, language) == spoken


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("<speak><break time='9s'/>**Hello**, _you_</speak>", "Hello , you"),
        ("Added [[h@loU]] {0}", "Added h@loU 0"),
        ("Good\0night 👍🏽🇩🇪\u200b\ud800", "Good night"),
        (
            "See [the list](http://a.example/x) at https://www.example.com/a?b=c.",
            "See the list at example.com.",
        ),
        ("- eggs\r\n- cafe\u0301 &amp; tea", "- eggs. - café and tea"),
        ("😀 ... !", ""),
    ],
)
def test_markup_is_not_read(written, spoken):
    assert readable(written, "en") == spoken


@given(
    st.text(st.sampled_from("0123456789٣²:.,-$€%°C/ h[<{}\0") | st.characters()),
    st.sampled_from(["en", "de", "fr", "es", "zh", "ko", "", "x-y-z"]),
)
def test_any_text_can_be_read(text, language):
    assert not set(readable(text, language)) & set("[]<>\0")


@pytest.mark.parametrize("unit", ["1", "1.", "<a", "[", " ", "$1,", "a\n"])
def test_an_endless_text_is_cut(unit):
    assert len(readable(unit * 1_000_000, "en")) < 20_000


@pytest.mark.parametrize(
    "text", ["Sam Smith Jr. sang in St. Louis.", "Prof. J. R. Lee read Vol. II at Mt. Fuji."]
)
def test_the_phonemiser_gets_one_sentence_and_no_roman(text):
    phrases = phonemes("en-us", readable(text, "en"))
    assert len(phrases) == 1
    assert phonemes("en-us", "roman")[0][0][-3:] not in phrases[0][0]


def test_a_short_sentence_stays_whole_and_a_long_one_is_cut_at_a_comma():
    first, second = "a" * 30, "b" * 40
    assert list(clauses([("a", ",", False), ("b", "?", True)])) == [("a, b?", True)]
    assert list(clauses([(first, ",", False), (second, "", True)])) == [
        (first + ",", False),
        (second + ".", True),
    ]


@given(st.lists(st.tuples(st.text("abcdefg ", max_size=600), st.sampled_from([",", ".", ""]), st.booleans())))
def test_clauses_are_bounded_and_lose_nothing(phrases):
    cut = [clause for clause, _ in clauses(phrases)]
    assert [*filter(str.isalpha, "".join(cut))] == [*filter(str.isalpha, "".join(p[0] for p in phrases))]
    assert all(0 < len(clause) <= LONGEST + 15 for clause in cut)
    assert not cut or len(cut[0]) <= FIRST_LENGTH + 15
