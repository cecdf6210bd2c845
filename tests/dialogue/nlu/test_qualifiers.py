from datetime import datetime
from random import Random

import pytest

from assistant.dialogue.events import UserUtterance
from assistant.dialogue.nlu import qualifiers
from assistant.language.grammar import sampling
from assistant.language.parsing.matcher import UtteranceParser
from assistant.runtime.assembly import HOME_APP
from assistant.runtime.clock import ManualClock
from assistant.runtime.dialogue_runner import DialogueRunner
from assistant.runtime.settings import Settings
from assistant.tools.home_assistant.stand_in import FILE, StandInHome

QUALIFIERS = (
    *("in twenty minutes", "at 9 pm", "next Friday", "three hours ago", "every other day", "twice a week"),
    *("except on Sunday", "but not the blue one", "in the garage", "unless I am out", "when I leave"),
)


@pytest.fixture(scope="module")
def runner(tmp_path_factory):
    settings = Settings(state=tmp_path_factory.mktemp("state"), timezone="UTC")
    clock, home = ManualClock(datetime(2027, 1, 4, 18), "UTC"), StandInHome.read(HOME_APP / FILE)
    with DialogueRunner(settings, clock, home=home, offline=True) as opened:
        yield opened


def turns(runner, *texts):
    runner.reset()
    return [runner.settle(UserUtterance(text))[-1] for text in texts]


def spoken(turn):
    return " ".join(speech.text for speech in turn.say)


@pytest.mark.parametrize(
    ("text", "kind", "said"),
    [
        ("ring me on Friday morning please", "time", "on Friday morning"),
        ("water it every other week", "repetition", "every other week"),
        ("all of them apart from that", "exception", "apart from"),
        ("play it in the living room", "place", "in the living room"),
        ("I would never", "negation", "never"),
        ("make it 70 Fahrenheit", "unit", "Fahrenheit"),
        ("down by ten", "direction", "by ten"),
    ],
)
def test_each_kind_is_found_and_only_within_the_span(runner, text, kind, said):
    parser = UtteranceParser(runner.compiled.grammar("en"), text, sampling.SOME_DAY)
    (found,) = qualifiers.find(parser, kinds=[kind])
    assert found.said == said
    assert qualifiers.find(parser, range(found.span.start), [kind]) == []


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("turn off the lights when I leave", "when I leave"),
        ("turn the volume up in ten minutes", "in ten minutes"),
        ("flip a coin every hour", "every hour"),
        ("turn on the desk lamp 3", "3"),
    ],
)
def test_a_guess_that_would_drop_one_is_refused_by_name(runner, text, named):
    refusal, yes = turns(runner, text, "yes")
    assert f'"{named}"' in spoken(refusal)
    assert (refusal.outcome, yes.outcome) == ("not_understood", "not_understood")


def test_a_value_is_no_exception_unless_it_is_said_to_be(runner):
    (turn,) = turns(runner, "turn the bedroom one off")
    assert all(call["entity_id"].endswith(".bedroom") for call in turn.services)


def test_free_text_that_took_one_in_costs_one_question(runner):
    question, yes = turns(runner, "add cake for Friday to the list", "yes")
    assert '"for Friday"' in spoken(question)
    assert spoken(yes) == "Added cake for Friday to your shopping list."


def test_a_verbatim_belief_is_taken_as_said(tmp_path):
    (app := tmp_path / "notes").mkdir()
    (app / "app.yaml").write_text(
        'intents: {note: ["note {text:words}"]}\n'
        "plans: {note: {events: [note], beliefs: {words: {verbatim: true}}, tasks: [{say: Noted.}]}}\n"
    )
    with DialogueRunner(
        Settings(state=tmp_path / "state", apps=[app], meaning=False), ManualClock()
    ) as notes:
        assert spoken(turns(notes, "note dentist tomorrow")[0]) == "Noted."


def test_a_qualifier_never_leaves_an_unasked_action_as_it_was(runner):
    def deed(text):
        (turn,) = turns(runner, text)
        return turn.outcome == "done" and (turn.ran, turn.beliefs, turn.services, spoken(turn))

    random, grammar, compared = Random(13), runner.compiled.grammar("en"), 0
    labels = [label for label in runner.compiled.intents if label.plans and "en" in label.intent.sentences]
    for label in random.sample(labels, 70):
        network = grammar.network_of(label.app, [label.intent])
        paths = sampling.varied(network, 4)
        sentence = sampling.say(random.choice(paths)) if paths else ""
        if plain := deed(sentence):
            for qualifier in random.sample(QUALIFIERS, 2):
                compared += 1
                assert deed(f"{sentence} {qualifier}") != plain, f"{sentence} {qualifier}"
    assert compared > 40
