import unicodedata

import pytest
from minijinja import Environment

from assistant.errors import AssistantError, FaultyFiles
from assistant.language import phonemiser
from assistant.language.definitions import BUILT_IN_CLASSES
from assistant.language.loading.pack_file import PackFile
from assistant.language.loading.packs import Packs
from assistant.language.packs.pack import PHRASES
from assistant.language.packs.shipped import SHIPPED, read_shipped
from tests.built_ins import PACKS, beliefs, value

CODES = sorted(file.stem for file in SHIPPED.iterdir())


@pytest.fixture
def own(tmp_path):
    def write(**texts):
        for code, text in texts.items():
            (tmp_path / f"{code}.yaml").write_bytes(text.encode())
        return Packs(tmp_path)

    return write


@pytest.mark.parametrize("code", CODES)
def test_a_shipped_pack_passes_the_checks_of_a_user_s(code):
    file = PackFile(SHIPPED / code / "pack.yaml")
    assert file.data == read_shipped(code)
    assert file.checked(code, file.data).classes.keys() >= set(BUILT_IN_CLASSES) - {"text"}


@pytest.mark.parametrize("code", CODES)
def test_all_packs_have_the_same_keys(code):
    pack, names = PACKS[code], Environment().undeclared_variables_in_str
    # Only a language whose "no" also negates a verb has prohibitions to tell from corrections.
    # In Mandarin an owner stands before what it owns, so no words open it.
    optional = {"prohibitions", "others", "both", "there", *["owner_openers"] * (code == "zh")}
    assert {name for name in PHRASES if not pack.phrases[name]} <= optional
    assert pack.examples.keys() == set(BUILT_IN_CLASSES)
    english = {key: names(reply) for key, reply in PACKS["en"].replies.items()}
    assert {key: names(reply) for key, reply in pack.replies.items()} == english


@pytest.mark.parametrize("code", CODES)
def test_examples_are_values_of_their_classes(code):
    assert [name for name, said in PACKS[code].examples.items() if value(code, name, said) is None] == []


@pytest.mark.parametrize(
    ("code", "template", "polite", "different"),
    [
        (
            "en",
            "open the door",
            ["Um, could you just open the door for me, please?", "I'd like you to open the door now, thanks"],
            ["don't open the door", "can I open the door", "open the door later", "did you open the door"],
        ),
        ("de", "öffne die Tür", ["äh, bitte öffne die Tür, danke"], ["öffne die Tür nicht"]),
        ("fr", "ouvre la porte", ["alors ouvre la porte s’il te plaît"], ["n'ouvre pas la porte"]),
        ("es", "abre la puerta", ["oye, abre la puerta por favor"], ["abre la puerta luego"]),
        ("zh", "开门", ["请帮我开门吧，谢谢"], ["别开门", "不要开门", "开门了吗"]),
    ],
)
def test_politeness_never_changes_a_request(code, template, polite, different):
    assert [said for said in polite + different if beliefs(PACKS[code], template, said) is not None] == polite


@pytest.mark.parametrize(
    ("template", "said"),
    [
        ("what is my favorite color", "What’s my favourite colour?"),
        ("I do not want 5 percent", "I dont want five%"),
        ("wake me at 7 am", "wake me at seven a.m."),
    ],
)
def test_spellings(template, said):
    assert beliefs(PACKS["en"], template, said) == {}


@pytest.mark.parametrize(
    ("code", "word", "parts"),
    [
        ("en", "what's", ["what", "is"]),
        ("fr", "d'une", ["d", "une"]),
        ("de", "zweihunderteins", ["zwei", "hundert", "eins"]),
        ("de", "jahrhundert", []),
    ],
)
def test_the_parts_of_a_heard_word(code, word, parts):
    assert PACKS[code].parts(word) == parts


def test_mandarin_homonyms_share_sound_and_tone():
    voice = PACKS["zh"].voice
    assert phonemiser.key(voice, "是") == phonemiser.key(voice, "事")
    for tones in ("妈麻马骂", "师十使是", "汤糖躺烫"):
        assert len({phonemiser.key(voice, character) for character in tones}) == 4


@pytest.mark.parametrize(
    ("code", "said"),
    [("en-GB", "half an hour"), ("zh_CN", "半小时"), ("zh-Hans-CN", "半小时"), ("ES-mx", "media hora")],
)
def test_a_regional_code_finds_its_base_pack(code, said):
    assert value(code, "duration", said) == 1800
    assert PACKS[code].filters["weekday"](0) == PACKS[code[:2].lower()].filters["weekday"](0)


def test_a_language_without_a_pack_has_numbers_and_matches_by_spelling():
    assert [value("it", "number", said) for said in ("ventuno", "21")] == [21, 21]
    assert value("nl", "ordinal", "derde") == 3
    assert value("xx", "number", "21") == 21
    assert beliefs(PACKS["it"], "anno", "hanno") is None
    assert value("it", "duration", "5 minutes") is None


def test_a_user_s_pack_is_laid_over_the_shipped_one(own):
    packs = own(
        en="spellings: [[sofa, couch]]\nclasses: {duration: {a jiffy: 10}}\nreplies: {cancelled: Dropped.}",
        **{"en-AU": "phrases: {closers: [mate]}"},
    )
    assert beliefs(packs["en"], "sofa color {duration}", "couch colour a jiffy") == {"duration": 10}
    assert beliefs(packs["en"], "{duration}", "a minute") == {"duration": 60}
    assert packs["en_AU"].replies == {**PACKS["en"].replies, "cancelled": "Dropped."}
    assert [beliefs(packs[code], "hello", "hello mate") for code in ("en_AU", "en")] == [{}, None]


def test_a_pack_as_people_save_it(own):
    text = "\ufeffclasses:\r\n  yes_no:\r\n    Sì|d’accordo: true\r\n    no: FALSE\r\n"
    pack = own(it=unicodedata.normalize("NFD", text))["it"]
    answers = [beliefs(pack, "{yes_no}", said)["yes_no"] for said in ("sì", "d'accordo", "no")]
    assert answers == [True, True, False]


FAULTY = """\
espeak: klingonese                      # no voice 'klingonese'
decimal_mrak: ","                       # did you mean 'decimal_mark'
numbers:
  cardinal: [spellout-numberin]         # did you mean 'spellout-numbering'
formats:
  time: H e mm                          # not a CLDR pattern
spellings:
  - [ok, "?"]                           # has no word
ranges:
  hour: {cardinal: 9..1}                # not a range
  minute: {digit: 1..59}                # did you mean 'digits'
rules:
  unit: "(ora|ore"                      # do not pair up
classes:
  duration:
    "{minut:m} minuti": m * 60          # did you mean 'minute'
    "{minute:m} ore": n * 3600          # unknown name 'n'
    "{minute:m} giorni": m *            # cannot be read
    "{minute:m} secondi": m | rund      # rund
    "{duration} circa": ""              # contains itself
phrases:
  cancle: [annulla]                     # did you mean 'cancel'
  fillers: [come dire]                  # one word
  help: ["[aiuto"]                      # do not pair up
replies:
  canceled: Annullato.                  # did you mean 'cancelled'
  help: "{{ sentence }}"                # did you mean 'sentences'
  cards: "{{ titles | all_off }}"       # all_off
"""


def test_every_fault_is_reported_at_its_line(own):
    with pytest.raises(FaultyFiles) as raised:
        own(it=FAULTY)["it"]
    found = {fault.source.line: fault.message for fault in raised.value.faults}
    expected = {n: line.split("# ")[1] for n, line in enumerate(FAULTY.splitlines(), 1) if "#" in line}
    assert {
        n: expected[n] if expected.get(n, "?!") in text else text for n, text in found.items()
    } == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [("ranges: {big: {digits: 1..999999999}}", "at most 20000 numbers"), ("- a list", "must be a map")],
)
def test_a_pack_is_refused_whole(own, text, message):
    with pytest.raises(FaultyFiles, match=message):
        own(it=text)["it"]


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(AssistantError, match="absent is not a folder"):
        Packs(tmp_path / "absent")
