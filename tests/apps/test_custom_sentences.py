"""A folder in Home Assistant's format, used as it is."""

from contextlib import ExitStack
from datetime import datetime
from textwrap import dedent

import pytest

from assistant.cli.main import main
from assistant.dialogue.events import UserUtterance
from assistant.errors import FaultyFiles
from assistant.runtime import settings as settings_file
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.tools.home_assistant.stand_in import FILE, StandInHome

HOUSE = """
    language: "en"
    intents:
      HassTurnOn:
        data:
          - sentences: ["engage [the] {name}"]
          - sentences: [good morning]
            slots: {name: Desk Lamp}
            response: morning
          - sentences: ["light up [the] {snug:area}"]
            slots: {domain: light}
      HassTurnOff:
        data:
          - sentences: [let me in]
            slots: {name: front door, domain: lock}
      HassRespond:
        data:
          - sentences: [who is the best]
            response: best
      WaterPlants:
        data:
          - sentences: ["water <bed> [for {minutes} minutes]"]
      OpenSesame:
        data:
          - sentences: ["<magic> please"]
    lists:
      snug:
        values: [{in: (snug|den), out: Office}]
      beds:
        values: [roses, {in: "veg[etables]", out: vegetables}]
      minutes:
        range: {from: 1, to: 30}
    expansion_rules:
      bed: "[the] {beds:bed}"
      magic: raise the garage door
    skip_words: [pray]
    responses:
      intents:
        HassTurnOn: {morning: Rise and shine.}
        HassRespond: {best: You are.}
        WaterPlants: {default: "Watering the {{ slots.bed }}."}
"""
CAT = """
    language: en
    intents:
      FeedCat:
        data:
          - sentences: ["feed the cat [{food}]"]
            slots: {bowl: 1}
          - sentences: ["tell the cat {words}"]
            response: told
    lists:
      food:
        values: [{in: (fish|tuna), out: fish}, biscuits]
      words: {wildcard: true}
    responses:
      intents:
        FeedCat: {default: "Serving {{ slots.food }}.", told: "{{ slots.words | upper }}"}
"""
CAT_APP = """
    plans:
      feed:
        events: [FeedCat]
        beliefs:
          food: {need: try, prompts: ["Which food?"]}
        tasks:
          - set: {store.fed: "{{ food }}"}
"""


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(dedent(text).lstrip("\n"), encoding="utf-8")


def speaker(stack, folder, files, home=None):
    write(folder, {"settings.yaml": "state: state\nmeaning: false", **files})
    settings = settings_file.load(folder / "settings.yaml")
    clock = ManualClock(datetime(2027, 1, 2, 8), "UTC")
    runner = stack.enter_context(DialogueRunner(settings, clock, home=home, offline=True))

    def say(*texts):
        runner.reset()
        return [runner.settle(UserUtterance(text))[-1] for text in texts][-1]

    return say


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with ExitStack() as stack:
        files, home = (
            {"custom_sentences/en/a/house.yaml": HOUSE},
            StandInHome.read(HOME_APP / FILE, changing=False),
        )
        yield speaker(stack, tmp_path_factory.mktemp("house"), files, home)


@pytest.fixture
def start(tmp_path):
    with ExitStack() as stack:
        yield lambda files: speaker(stack, tmp_path, files)


def spoken(turn):
    return " ".join(speech.text for speech in turn.say)


@pytest.mark.parametrize(
    ("words", "entity", "reply"),
    [
        ("engage the kettle", "switch.kettle", "Turned on the Kettle."),
        ("pray engage kettle", "switch.kettle", "Turned on the Kettle."),
        ("good morning", "light.office", "Rise and shine."),
        ("light up the den", "light.office", "Turned on the Desk Lamp."),
    ],
)
def test_a_sentence_for_a_built_in_intent_runs_the_shipped_plan(house, words, entity, reply):
    turn = house(words)
    assert ([call["entity_id"] for call in turn.services], spoken(turn)) == ([entity], reply)


def test_it_is_undone_and_confirmed_like_any_other(house):
    assert house("engage the kettle", "undo that").services[0]["service"] == "switch.turn_off"
    assert (house("let me in").question, house("let me in").services) == ("confirm", [])
    assert house("let me in", "yes").services[0]["service"] == "lock.unlock"


def test_an_intent_that_no_plan_has_goes_to_the_home(house):
    turn = house("water the veg for ten minutes")
    slots = {"bed": "vegetables", "minutes": 10}
    assert turn.services == [{"service": "intent.handle", "intent": "WaterPlants", "slots": slots}]
    assert spoken(turn) == "Watering the veg."
    assert not house("water the roses for forty minutes").services
    assert (spoken(house("who is the best")), house("who is the best").services) == ("You are.", [])


def test_one_that_names_a_door_is_asked_about_first(house):
    turn = house("raise the garage door please")
    assert (turn.plan, turn.question, turn.services) == ("OpenSesame", "confirm", [])
    assert house("raise the garage door please", "yes").services[0]["intent"] == "OpenSesame"


@pytest.mark.parametrize("folder", ["custom_sentences", "cat/custom_sentences"])
def test_a_plan_is_bound_by_the_intents_name(start, folder):
    settings = "{state: state, meaning: false, apps: [cat]}"
    say = start({"settings.yaml": settings, f"{folder}/en/cat.yaml": CAT, "cat/app.yaml": CAT_APP})
    turn = say("feed the cat tuna")
    assert (turn.plan, turn.beliefs, spoken(turn)) == ("feed", {"food": "fish", "bowl": 1}, "Serving tuna.")
    assert spoken(say("feed the cat")) == "Which food?"
    assert spoken(say("feed the cat", "biscuits")) == "Serving biscuits."
    assert spoken(say("feed the cat tuna", "no, biscuits")) == "Serving biscuits."
    assert spoken(say("tell the cat {{ 7 * 7 }} times", "biscuits")).endswith("TIMES")


def test_a_language_that_no_app_has(start):
    italian = CAT.replace("feed the cat", "sfama il gatto").replace("Serving", "Servo")
    settings = "{state: state, language: it, apps: [cat]}"
    say = start({"settings.yaml": settings, "custom_sentences/it/cat.yaml": italian, "cat/app.yaml": CAT_APP})
    assert [(each.text, each.lang) for each in say("sfama il gatto tuna").say] == [("Servo tuna.", "it")]


def test_with_no_home_its_response_claims_nothing(start):
    settings = "{state: state, meaning: false, apps: [cat]}"
    files = {
        "custom_sentences/en/house.yaml": HOUSE,
        "cat/app.yaml": "intents: {a: a}\nplans: {a: {events: [a]}}",
    }
    turn = start({"settings.yaml": settings, **files})("water the roses")
    assert turn.outcome == "failed"
    assert "Watering" not in spoken(turn)


def test_a_file_that_cannot_be_read_is_named_beside_the_plan_that_needs_it(start):
    files = {"custom_sentences/en/cat.yaml": "intents:\n\tFeedCat: {}", "cat/app.yaml": CAT_APP}
    with pytest.raises(FaultyFiles, match=r"cat\.yaml:2: .*tab"):
        start({"settings.yaml": "{state: state, apps: [cat]}", **files})


FAULTY = """
    intents:
      FeedCat:
        data:
          - sentences:
              - feed the cat
              - feed the {pet}
              - feed (the dog
            example: feed the cat
          - sentences: [feed it here]
            requires_context: {mood: good}
            response: gone
      Unbound:
        data:
          - sentences: [do it]
    responses:
      intents:
        FeedCat:
          default: "{{ states('sensor.bowl') }}"
"""


def test_what_cannot_be_supported_is_named_by_file_and_line(start, tmp_path, capsys):
    files = {"custom_sentences/en/cat.yaml": FAULTY, "custom_sentences/loose.yaml": CAT}
    app = "plans: {feed: {events: [FeedCat], tasks: [{say: Fed.}]}}"
    say = start(
        {"settings.yaml": "{state: state, meaning: false, apps: [cat]}", "cat/app.yaml": app, **files}
    )
    assert spoken(say("feed the cat")) == "Fed."
    assert main(["check", "--config", str(tmp_path / "settings.yaml")]) == 1
    lines = capsys.readouterr().out.splitlines()
    for place, words in [
        ("cat.yaml:6:", "unknown list 'pet'"),
        ("cat.yaml:7:", "do not pair up"),
        ("cat.yaml:8:", "warning: unknown key 'example'"),
        ("cat.yaml:9:", "the context 'mood'"),
        ("cat.yaml:9:", "no response 'gone'"),
        ("cat.yaml:14:", "no plan has 'Unbound'"),
        ("cat.yaml:18:", "only Home Assistant has 'states'"),
        ("loose.yaml", "move it into a folder"),
    ]:
        assert any(place in line and words in line for line in lines), (place, words, lines)
