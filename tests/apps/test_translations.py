import json

import pytest
from jsonschema import Draft202012Validator

from assistant import yamlfile
from assistant.apps.formats.yaml.schema import schema_text
from assistant.apps.translations.file import TranslationFile
from assistant.cli.main import main
from assistant.errors import FaultyFiles
from assistant.resources import CONFIG
from tests.app_folders import write_app
from tests.runners import open_runner, say, spoken

CAFE = """
    name: Café
    classes:
      drink:
        - {value: tea, label: the hot one}
        - coffee
      size: {phrases: [{say: "{number} cups", value: number}]}
    rules:
      want: (I want|give me)
    snippets:
      price: "{{ size or 1 }} pounds"
    intents:
      order: ["<want> [{size} of] {drink}"]
      menu: [menu]
      time: [time]
      join: [join]
      name: ["I am {text:name}"]
      abroad: ["speak {text:code}"]
    plans:
      order:
        function_name: order a drink
        events: [order]
        confirm: Order it?
        tasks:
          - say:
              - >-
                That is
                {{ price }}.
      menu:
        events: [menu]
        tasks:
          - say: We have
            cards: [{title: Tea, buttons: [{title: Order, postback: I want tea}]}]
      time: {events: [time], tasks: [{say: "{{ now | time }}."}]}
      abroad: {events: [abroad], tasks: [{switch_language: "{{ code }}"}, {say: Done.}]}
    flows:
      club:
        events: [join]
        stages:
          ask:
            goal: Your name?
            outcomes:
              named: {events: [name], to: end}
"""
GERMAN = """
    name: Café
    intents:
      order: ["[{size}] {drink} her"]
      menu: [Karte]
      time: [Uhrzeit]
      join: [beitreten]
      name: ["ich bin {text:name}"]
      abroad: []
    classes:
      drink: {tea: Tee, coffee: [Kaffee, "Mokka[s]"]}
      size: {phrases: [{say: "{number} Tassen", value: number}]}
    texts:
      order a drink: ein Getränk bestellen
      the hot one: das heiße
      Order it?: Bestellen?
      That is {{ price }}.: Das macht {{ price }}.
      We have: Wir haben
      Tea: Tee
      Order: Bestellen
      I want tea: Tee her
      Done.: Gut.
      Your name?: Dein Name?
      named: benannt
    snippets:
      price: "{{ size or 1 }} Pfund"
"""


@pytest.fixture
def cafe(tmp_path):
    def cafe(**translations):
        write_app(
            tmp_path / "cafe" / "translations", **{f"{code}_yaml": t for code, t in translations.items()}
        )
        return write_app(tmp_path / "cafe", CAFE)

    return cafe


@pytest.fixture
def check(capsys):
    def check(*arguments):
        return main(["check", *map(str, arguments)]), capsys.readouterr().out

    return check


def test_all_that_is_heard_and_said(cafe, tmp_path):
    with open_runner(tmp_path, cafe(de=GERMAN), language="de") as runner:
        assert spoken(say(runner, "zwei Tassen Mokka her")) == "Bestellen?"
        done = say(runner, "ja")
        assert (done.beliefs, spoken(done)) == ({"size": 2, "drink": "coffee"}, "Das macht 2 Pfund.")
        [card] = say(runner, "Karte").cards
        assert card == {"title": "Tee", "buttons": [{"title": "Bestellen", "postback": "Tee her"}]}
        assert [(each.text, each.lang) for each in say(runner, "Uhrzeit").say] == [("8 Uhr.", "de")]
        assert say(runner, "coffee her").outcome == "not_understood"
        assert spoken(say(runner, "beitreten")) == "Dein Name?"
        assert runner.compiled.apps["cafe"].classes["drink"]["de"].members[0].label == "das heiße"


def test_a_language_is_read_when_it_is_first_used(cafe, tmp_path):
    folder = cafe(de="intents: [")
    with open_runner(tmp_path, folder) as runner:
        assert spoken(say(runner, "menu")).startswith("We have")
        cafe(de=GERMAN)
        assert spoken(say(runner, "speak de")) == "Gut."
        assert spoken(say(runner, "Karte")).startswith("Wir haben")


def test_an_error_stops_the_household_s_language_and_is_logged_for_another(cafe, tmp_path, caplog):
    folder = cafe(de=GERMAN.replace("menu: [Karte]", "meny: [Karte]"))
    with pytest.raises(FaultyFiles, match=r"de\.yaml:5: unknown intent 'meny'"):
        open_runner(tmp_path, folder, language="de")
    with open_runner(tmp_path, folder) as runner:
        assert spoken(say(runner, "speak de")) == "Done."
    assert "de.yaml:5: unknown intent 'meny'" in caplog.text


def test_a_region_needs_only_what_differs_and_other_apps_are_still_heard(cafe, tmp_path):
    folder = cafe(de=GERMAN, **{"de-AT": "classes: {drink: {coffee: Melange}}"})
    inline = (
        "{intents: {hi: {de: [servus]}}, plans: {hi: {events: hi, tasks: [{say: {en: Hi., de: Servus.}}]}}}"
    )
    with open_runner(tmp_path, folder, write_app(tmp_path / "hi", inline), language="de-AT") as runner:
        assert spoken(say(runner, "servus")) == "Servus."
        drinks = [say(runner, f"{said} her").beliefs["drink"] for said in ("Melange", "Tee")]
        assert drinks == ["coffee", "tea"]


def test_a_folder_that_an_app_s_own_tools_read_stops_nothing(cafe, tmp_path, check):
    folder = cafe(de="greeting: Hallo")
    assert check(folder)[0] == 0
    with open_runner(tmp_path, folder, language="de"):
        pass


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("[{size}] {drink}", "{number:cups} {drink}", "4: the intent 'order' has no slot 'cups'"),
        ("[{size}] {drink}", "[{size} {drink}", "4: the brackets"),
        ("[{size}] {drink}", "<wnat> {drink}", "4: unknown rule"),
        ("tea: Tee", "tae: Tee", "11: the class 'drink' has no value 'tae'; did you mean 'tea'?"),
        ("drink: {tea", "drinks: {tea", "11: unknown class 'drinks'; did you mean 'drink'?"),
        ("value: number", "value: n", "12: unknown variable 'n'"),
        ("macht {{ price }}", "macht {{ preis }}", "17: unknown variable 'preis'"),
        ("macht {{ price }}", "macht {{ price | euro }}", "17: unknown filter 'euro'"),
        ("macht {{ price }}", "macht {% if price %}", "17: in 'Das macht"),
        (
            "We have:",
            "We had:",
            "18: warning: the app has no such text to translate; did you mean 'We have'?",
        ),
        ('"{{ size or 1 }} Pfund"', '"{{ price }}"', "26: these snippets read one another in a circle"),
        ("snippets:", "snippets:\n      spare: Rest", "26: warning: the app has no snippet 'spare'"),
        ("texts:", "text:", "13: unknown key 'text'; did you mean 'texts'?"),
    ],
)
def test_a_fault_has_its_line(cafe, check, old, new, fault):
    status, printed = check(cafe(de=GERMAN.replace(old, new)))
    assert f"de.yaml:{fault}" in printed
    assert status == ("warning" not in fault)


def test_each_line_that_is_taken_out_is_reported_as_missing(cafe, check):
    assert check(cafe(de=GERMAN), "--language", "de") == (0, "Checked 1 app: no faults.\n")
    lines = GERMAN.splitlines()
    for entry in (line for line in lines if line.strip() and not line.endswith(":")):
        status, printed = check(
            cafe(de="\n".join(line for line in lines if line != entry)), "--language", "de"
        )
        assert status == 1
        assert entry.strip().partition(": ")[0] in printed.partition("de.yaml lacks ")[2]


def test_a_draft_is_a_sound_file_that_translates_nothing(cafe, check):
    folder = cafe()
    missing, draft = check(folder, "--language", "fr"), check(folder, "--language", "fr", "--draft")[1]
    assert check(cafe(fr=draft))[0] == 0
    assert check(folder, "--language", "fr") == missing
    assert yamlfile.read(folder / "translations/fr.yaml").names("texts")[:2] == ["order a drink", "named"]


def test_what_the_app_gives_inline_is_not_missing_and_may_not_be_given_twice(tmp_path, check):
    app = """
        name: {en: Hi, de: Hallo}
        intents: {hi: {en: [hello], de: [hallo]}}
        plans:
          hi:
            events: [hi]
            confirm: {en: [{say: "Sure?"}], de: [{say: "Sicher?"}]}
            tasks: [{say: {en: Hi., de: Hallo.}, quick_replies: {en: [hello], de: [hallo]}}]
    """
    folder = write_app(tmp_path / "hi", app)
    assert check(folder, "--language", "de")[0] == 0
    write_app(folder / "translations", de_yaml="intents: {hi: [moin]}")
    assert "de.yaml:1: the app's own files give the intent 'hi' in 'de' too" in check(folder)[1]


def test_the_published_schema_is_current_and_takes_the_shipped_files():
    published = (CONFIG.parent / "docs" / "translation.schema.json").read_text(encoding="utf-8")
    assert published.strip() == schema_text(TranslationFile), (
        "run python -m assistant.apps.translations.schema"
    )
    validator = Draft202012Validator(json.loads(published))
    for file in (CONFIG / "apps").glob("*/translations/??.yaml"):
        validator.validate(yamlfile.read(file).data)
