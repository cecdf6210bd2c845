"""Home Assistant's sentences in the shipped apps, above all in languages that have no pack."""

import re
import shutil
from contextlib import ExitStack
from datetime import datetime

import pytest
from home_assistant_intents import get_intent_info, get_languages

from assistant.apps.assist_table import shipped_routes
from assistant.dialogue.events import UserUtterance
from assistant.language.assist.package import package_language
from assistant.language.assist.words import own_words
from assistant.language.packs.shipped import shipped_file
from assistant.language.parsing.prefix_parser import PrefixState
from assistant.runtime.assembly import SHIPPED_APPS
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.kinds import is_door
from assistant.tools.home_assistant.stand_in import HomeSpec, StandInHome

HOME = {
    "area": "Cucina",
    "entities": {
        "light.a": {"name": "Lampadario", "area": "Cucina"},
        "light.b": {"name": "Lampada", "area": "Salotto"},
        "light.c": {"name": "Lampada", "area": "Studio"},
        "switch.gate": {"name": "Cancello"},
        "switch.brama": {"name": "Brama"},
        "switch.stove": {"name": "Stufa", "fails": True},
        "switch.men": {"name": "车库门"},
        "scene.a": {"name": "Benvenuto", "attributes": {"entity_id": ["switch.gate"]}},
        "cover.a": {"name": "Tapparella"},
        "lock.a": {"name": "Ingresso", "state": "locked"},
        "todo.a": {"name": "Ferramenta"},
    },
}


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    """Gives the function that speaks to a fresh assistant in a language."""
    runners = {}
    with ExitStack() as stack:

        def start(language):
            if language not in runners:
                settings = Settings(
                    state=tmp_path_factory.mktemp("state"), timezone="UTC", language=language, meaning=False
                )
                clock, home = ManualClock(datetime(2027, 1, 2, 8), "UTC"), StandInHome(HomeSpec(**HOME))
                runners[language] = stack.enter_context(DialogueRunner(settings, clock, home=home))
            runner = runners[language]
            runner.reset()

            def say(text, **how):
                turn = runner.settle(UserUtterance(text, **how))[-1]
                assert {speech.lang for speech in turn.say} <= {language}
                return turn

            say.runner = runner
            return say

        yield start


def calls(turn):
    return [(call["service"], call["entity_id"]) for call in turn.services]


def spoken(turn):
    return " ".join(speech.text for speech in turn.say)


def test_the_table_covers_the_package_and_names_real_plans_and_beliefs(household):
    apps, routes = household("it").runner.compiled.apps, shipped_routes()
    assert get_intent_info().keys() - {route.intent for route in routes} == {"HassRespond"}
    for route in routes:
        assert route.command or route.beliefs.keys() <= apps[route.app].plans[route.plan].beliefs.keys(), (
            route.intent
        )


def test_every_language_of_the_package_has_our_few_words():
    for language in get_languages():
        own = own_words(language)
        assert own.keys() >= (set() if shipped_file(language, "pack.yaml") else {"yes", "no", "undo"}), (
            language
        )
        assert language == "en" or not re.search(own["doors"], "kettle"), language
    assert [package_language(code) for code in ("zh", "pt_BR", "de-AT", "no", "tlh")] == [
        "zh-CN",
        "pt-BR",
        "de",
        "nb",
        None,
    ]


@pytest.mark.parametrize(
    ("language", "command", "yes", "no", "call"),
    [
        ("it", "accendi il cancello", "sì", "no", ("switch.turn_on", "switch.gate")),
        ("it", "attiva benvenuto", "sì grazie", "lascia stare", ("scene.turn_on", "scene.a")),
        ("it", "sblocca l'ingresso", "va bene", "annulla", ("lock.unlock", "lock.a")),
        ("pl", "włącz brama", "tak", "nie", ("switch.turn_on", "switch.brama")),
        ("zh", "打开车库门", "是", "不", ("switch.turn_on", "switch.men")),
    ],
)
def test_a_door_opens_only_after_a_yes(household, language, command, yes, no, call):
    say = household(language)
    turns = [say(text) for text in (command, no, yes, command, yes)]
    assert [turn.question for turn in turns] == ["confirm", None, None, "confirm", None]
    assert [calls(turn) for turn in turns] == [[], [], [], [], [call]]


@pytest.mark.parametrize(
    ("language", "doors", "others"),
    [
        ("de", ["Garagentor", "Haustür Summer", "Hoftor", "Torantrieb"], ["Monitor", "Ventilator", "Motor"]),
        ("it", ["Porta camera", "Portone", "Serranda"], ["Portatile", "Stufa"]),
        ("fr", ["Portail", "Gâche électrique"], ["Cafetière"]),
        ("ru", ["Ворота", "Входная дверь"], ["Чайник"]),
        ("ja", ["玄関の鍵"], ["扇風機"]),
    ],
)
def test_a_relay_is_a_door_by_its_name(language, doors, others):
    assert [name for name in doors + others if is_door("switch", None, name, [language])] == doors
    assert not is_door("switch", None, "garage light", [language])


def test_a_cover_with_no_class_is_a_door_unless_its_name_says_otherwise():
    assert [is_door("cover", None, name, ["it"]) for name in ("Tapparella", "Somfy")] == [False, True]
    assert is_door("cover", "window", "Porta finestra", ["it"])


def test_questions_undo_and_failures_need_no_pack(household):
    say = household("it")
    assert "Salotto" in spoken(say("accendi la lampada"))
    assert calls(say("studio")) == [("light.turn_on", "light.c")]
    assert calls(say("annulla")) == [("light.turn_off", "light.c")]
    failed = say("accendi la stufa")
    assert (failed.outcome, spoken(failed).startswith("Stufa:")) == ("failed", True)
    assert spoken(say("quali luci sono spente")).count("Lampada") == 3


def test_timers_lists_and_the_clock_need_no_pack(household):
    say = household("it")
    assert say("imposta un timer di ventuno minuti chiamato uova").beliefs == {
        "duration": 1260,
        "label": "uova",
    }
    say("imposta un timer di 5 minuti")
    assert say("annulla il timer").question == "belief"
    say("uova")
    assert re.findall(r"\d+", spoken(say("stato del timer"))) == ["5"]
    say.runner.clock.advance(300)
    assert [spoken(turn) for turn in say.runner.settle()] == ["5 minuti."]
    assert say("lascia stare").plan == "silence"
    assert "latte" in spoken(say("aggiungi i pomodori e il latte alla lista della spesa"))
    assert calls(say("aggiungi viti alla lista ferramenta"))[-1] == ("todo.add_item", "todo.a")
    assert "8" in spoken(say("che ore sono"))


def test_a_command_for_later_waits(household):
    say = household("it")
    assert calls(say("apri la tapparella tra due minuti")) == []
    say.runner.clock.advance(120)
    assert [calls(turn) for turn in say.runner.settle()] == [[("cover.open_cover", "cover.a")]]


def test_a_name_alone_takes_the_verb_before_it(household):
    say = household("it")
    assert {service for service, _ in calls(say("spegni il lampadario e la stufa"))} == {
        "light.turn_off",
        "switch.turn_off",
    }
    say("spegni il lampadario")
    assert say("e la stufa").guessed
    assert calls(household("it")("lampadario", addressed=False)) == []


def test_the_recogniser_is_steered_by_them(household):
    start = PrefixState(household("pl").runner.active_grammar())
    assert start.along(["włącz", "światło", "w", "studio"]).ending.sentences


def test_a_users_app_of_the_same_name_gets_none_of_them(tmp_path):
    shutil.copytree(SHIPPED_APPS / "clock", tmp_path / "clock")
    settings = Settings(state=tmp_path / "state", apps=(tmp_path / "clock",), language="it", meaning=False)
    with DialogueRunner(settings, ManualClock()) as runner:
        assert runner.settle(UserUtterance("che ore sono"))[-1].outcome == "not_understood"
