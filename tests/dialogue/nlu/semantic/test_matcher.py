"""Matching by meaning, with the real model."""

import json
from contextlib import contextmanager
from datetime import datetime
from itertools import product
from pathlib import Path

import numpy as np
import pytest

from assistant.dialogue.events import UserUtterance
from assistant.language.embeddings import Embedder
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.speech.models.catalogue import Models
from tests.app_folders import write_app

WORDED = Path(__file__).with_name("worded")


@contextmanager
def talking(state, *apps, **given):
    """Gives a function that holds a fresh conversation and returns its last turn."""
    settings = Settings(state=state, apps=apps or None, timezone="UTC", **given)
    with DialogueRunner(settings, ManualClock(datetime(2027, 1, 2, 8), "UTC"), offline=True) as runner:

        def talk(*lines):
            runner.reset()
            return [runner.settle(UserUtterance(line))[-1] for line in lines][-1]

        yield talk


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with talking(tmp_path_factory.mktemp("state"), WORDED) as talk:
        yield talk


@pytest.fixture(scope="module")
def described(tmp_path_factory):
    with talking(tmp_path_factory.mktemp("state"), WORDED.with_name("described")) as talk:
        yield talk


@pytest.fixture(scope="module")
def shipped(tmp_path_factory):
    with talking(tmp_path_factory.mktemp("state")) as talk:
        yield talk


@pytest.mark.parametrize(
    ("words", "plan", "beliefs"),
    [
        ("put the kitchen lights on", "lights_on", {"room": "kitchen"}),
        ("I'd like the lights on in the bedroom", "lights_on", {"room": "bedroom"}),
        ("lights off in the living room", "lights_off", {"room": "living room"}),
        ("shut the kitchen light off", "lights_off", {"room": "kitchen"}),
        ("it's chilly in here", "warmer", {}),
        ("a cocoa please", "brew", {"drink": "cocoa"}),
    ],
)
def test_a_wording_with_no_telling_word_left_over_runs(house, words, plan, beliefs):
    turn = house(words)
    assert (turn.outcome, turn.plan, turn.beliefs) == ("done", plan, beliefs)


@pytest.mark.parametrize(
    ("words", "offer"),
    [
        ("bring the lights down to 30 percent", "dim the lights to 30 percent"),
        ("dim the lights a notch", "dim the lights"),
        ("turn on the fan", "start the fan"),
        ("this room is far too bright", "it is too bright in here"),
    ],
)
def test_a_close_one_is_offered_as_what_would_be_done(house, words, offer):
    turn = house(words)
    assert (turn.question, turn.say[0].text) == ("confirm", f"Did you mean: {offer}?")
    assert house(words, "no").ran == []


def test_an_offer_runs_on_a_yes_and_a_missing_belief_is_asked_for(house):
    assert house("bring the lights down to 30 percent", "yes").beliefs == {"level": 30}
    assert house("dim the lights to 300 percent").question == "belief"
    assert house("dim the lights").question == "belief"
    assert house("dim the lights", "forty").beliefs == {"level": 40}


@pytest.mark.parametrize(
    "words",
    [
        *("don't turn off the light", "never turn on the kitchen light", "I do not want tea"),
        *("turn off all the lights except the kitchen", "it is not too bright in here"),
        *("unlock the front door", "stop the fan", "close the blinds", "it is too dark in here"),
        *("make it colder in here", "turn on the TV", "who wrote Hamlet", "kitchen", "forty"),
    ],
)
def test_a_denial_an_opposite_or_another_topic_is_not_even_offered(house, words):
    assert house(words).outcome == "not_understood"


@pytest.mark.parametrize(
    "words",
    [
        *("turn on the garage light", "turn on the kitchen and bedroom lights", "lock the back door"),
        *("turn the lights on in ten minutes", "dim the kitchen lights to 20 percent", "make me a latte"),
        *("dim the lights by 20 percent", "what is the weather like in Oslo", "will it rain tomorrow"),
        *("is the kitchen light on", "the kitchen light is on", "the blinds are open", "turn it on"),
        *("I will lock the front door", "I locked the front door", "I have a cold"),
        *("bedroom lights", "the front door", "turn off the kitchen and bedroom lights"),
    ],
)
def test_a_value_is_never_dropped_and_a_remark_is_no_command(house, words):
    assert house(words).ran == []


@pytest.mark.parametrize(
    ("words", "outcome"),
    [
        ("sure", "desk.offer.accepts"),
        ("yes please book it", "desk.offer.accepts"),
        ("no thanks", "desk.offer.declines"),
        ("I do not want to book the room", "desk.offer.declines"),
        ("how much does it cost", "desk.price"),
        ("who are you", "desk.about"),
        ("no", "desk.offer.declines"),
        ("banana", None),
        ("my cat is purple", None),
        ("I don't have a car", None),
    ],
)
def test_descriptions_are_reached_by_their_gist_and_their_leaning(house, words, outcome):
    assert house("front desk", words).ran == ([f"desk.{outcome}"] if outcome else [])


@pytest.mark.parametrize(
    "words",
    [
        *("don't set a timer", "do not cancel the timer", "don't make it louder", "the volume is up"),
        *("set a timer for 5 or 10 minutes", "set an alarm for 7 8 and 9", "set the burglar alarm"),
        *("what time is the football game", "what time is it where my sister lives", "what's on the menu"),
        *("don't add milk to the list", "I put milk on the list", "add milk to my playlist"),
        *("it's not too loud", "set two timers for 5 minutes", "have you set a timer for 5 minutes"),
        *("flip three coins", "what is 2 plus 2 in binary", "I speak German", "turn up the heat"),
    ],
)
def test_the_shipped_apps_do_not_guess(shipped, words):
    assert shipped(words).ran == []


@pytest.mark.parametrize(
    ("words", "plan", "mention"),
    [
        ("Tokyo, what time is it", "clock.time_elsewhere", "5 PM"),
        ("for ten minutes, set a timer", "timers.start", "10 minutes"),
        ("the volume, turn it down", "volume.quieter", "60"),
        ("the volume, turn it up", "volume.louder", "80"),
    ],
)
def test_the_shipped_apps_take_other_word_orders(shipped, words, plan, mention):
    turn = shipped(words)
    assert turn.ran == [plan]
    assert mention in turn.say[0].text


@pytest.mark.parametrize(
    ("words", "named"), [("make me a green tea", "green"), ("what is the weather of Mumbai", "Mumbai")]
)
def test_a_value_that_has_no_place_is_refused_by_name(house, words, named):
    turn = house(words)
    assert (turn.outcome, turn.app) == ("not_understood", None)
    assert f'"{named}"' in turn.say[0].text


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("has my boss sent me any emails", "Sorry, I cannot help with email."),
        ("book a cab to the station", "Sorry, I cannot help with taxis."),
        ("give me this morning's headlines", "Sorry, I cannot help with the news."),
        ("of the and then when purple is on a", "Sorry, I did not catch that."),
    ],
)
def test_what_cannot_be_done_is_told_apart_from_what_was_not_made_out(house, words, reply):
    turn = house(words)
    assert (turn.outcome, turn.app, turn.say[0].text) == ("not_understood", None, reply)


@pytest.mark.parametrize(
    ("words", "plan"),
    [
        ("turn on the light, I can't see a thing", "lights_on"),
        ("turn off the light because the baby is asleep", "lights_off"),
        ("the baby's asleep, turn off the light", "lights_off"),
        ("would you be a dear and open the blinds", "blinds"),
        ("turn on the light, the kitchen is dark", None),
        ("turn on the light, I mean the fan", None),
        ("lock the front door, I am only joking", None),
        ("lock the front door, I am leaving in ten minutes", None),
        ("lock the front door, I don't think so", None),
        ("pretend to lock the front door", None),
        ("should I lock the front door", None),
        ("turn the bedroom one off", None),
    ],
)
def test_a_remark_is_passed_over_only_if_it_changes_nothing(house, words, plan):
    assert house(words).ran == ([f"house.{plan}"] if plan else [])


CARD = ("sign me up", "My name is Ann", "I am 34", "my job is nursing")


@pytest.mark.parametrize(
    ("lines", "plan"),
    [
        (CARD[:2], "card.card.name.given"),
        (CARD[:3], "card.card.age.given"),
        (CARD, "card.card.job.given"),
        ((*CARD, "That's not right"), "card.card.confirm.mistakes"),
        ((*CARD, "yes that is all correct"), "card.card.confirm.confirms"),
        (("sign me up", "Why are you collecting this information about me?"), "card.card.questions"),
        (("sign me up", "what is your name"), "card.card.questions"),
        (("sign me up", "what time is it"), None),
        (("quick start", "I refuse"), "card.bare.name.refuses"),
        (("quick start", "who are you?"), "card.bare.questions"),
        (("quick start", "Mary Jones"), "card.bare.name.given"),
        (("I plan to see Father and Mother this weekend",), "film.visit"),
        (
            (
                "let us talk about films",
                "Yes, I love movies. My sister and I organize movie nights every Friday.",
            ),
            "film.fan",
        ),
    ],
)
def test_stages_are_reached_by_description_and_a_statement_may_say_more(described, lines, plan):
    assert described(*lines).ran == ([plan] if plan else [])


def test_an_order_for_what_is_not_sold_is_never_made(shared, tmp_path):
    menu = (shared / "apps" / "barista" / "app.yaml").read_text()
    app = write_app(tmp_path / "barista", menu.replace(" latte,", "").replace(", dark roast", ""))
    with talking(tmp_path, app) as talk:
        assert talk("a large mocha with cream, please").beliefs == {
            "size": "large",
            "drink": "mocha",
            "milk": "cream",
        }
        for words in ("give me a large latte", "I want a dark roast coffee", "brew a mocha with oat milk"):
            assert talk(words).ran == [], words


def test_among_many_intents_only_those_with_the_words_are_embedded(tmp_path, monkeypatch):
    things = ["".join(letters) + "o" for letters in product("bdfgk", "aeiou", "lmnp", "aeiu")]
    intents = {thing: [f"(turn|switch) on the {thing}"] for thing in things}
    plans = {thing: {"events": [thing]} for thing in things}
    app = write_app(tmp_path / "many", json.dumps({"intents": intents, "plans": plans}))
    embedded, embed = [], Embedder.embed
    monkeypatch.setattr(Embedder, "embed", lambda self, texts: embedded.extend(texts) or embed(self, texts))
    with talking(tmp_path, app, cache=tmp_path) as talk:
        assert talk(f"where does the {things[77]} come from").outcome == "not_understood"
        assert embedded == []
        assert talk(f"put the {things[77]} on").ran == [f"many.{things[77]}"]
        assert 0 < len(embedded) < 30


def test_it_can_be_switched_off(tmp_path):
    with talking(tmp_path, WORDED, meaning=False) as talk:
        assert talk("put the kitchen lights on").outcome == "not_understood"


def test_only_what_authors_wrote_is_cached_and_a_damaged_cache_is_made_again(tmp_path):
    model = Models(Settings().models).find("meaning", "en")
    embedder = Embedder(model, tmp_path)
    heard = embedder.embed(["open the door"])
    assert list(tmp_path.iterdir()) == []
    assert np.allclose(embedder.embed_written(["open the door"]), heard, atol=1e-3)
    (cache,) = tmp_path.iterdir()
    cache.write_bytes(b"damaged")
    assert np.allclose(Embedder(model, tmp_path).embed_written(["open the door"]), heard, atol=1e-3)
    assert cache.read_bytes() != b"damaged"
