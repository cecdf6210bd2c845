import pytest

from assistant.language.packs.questions import question_forms


def is_general(text, language="en", after_answer=False):
    return question_forms(language).is_general(text, after_answer=after_answer)


GENERAL = """Who wrote Middlemarch?
why is the sky blue
Okay, what's the capital of Peru?
can you tell me how far away the moon is
how do I poach an egg
how long does it take to walk a mile
can dogs eat grapes
is the earth round
where is Peru
is Pluto a planet
how many planets are there
who invented the dishwasher
what is the speed of light
tell me about the Hanseatic League
could you explain photosynthesis
what is a quasar and how big is it
when did the Berlin Wall fall"""
COMMANDS = """unlock the shed
can you unlock the shed
could you email Sam
would you mind feeding the fish
why don't you water the tomatoes
why not water the tomatoes
how about watering the tomatoes
what about a taxi for six
can someone let the builder in
can the shed be unlocked
is it possible to unlock the shed
is there a way to warn Sam
shall we order a curry
do the ironing
have Sam come round
tell Sam who won
tell me when the bread has risen
when the film ends, dim everything
who wrote Emma and email it to Sam
Who wrote Emma? Send Sam a copy.
what I want is a taxi"""
AT_HOME = """is the oven on
is the aquarium pump running
did the builder lock up
has the parcel come
is Sam home
is Sam at the gym
where is Sam
what did Sam say
when is dinner
are any windows open
who is at the front door
what's in the freezer
where are my glasses
where is the hamster
how full is the water butt
how warm is the spare room
which lights are on
what did I ask for
who won the game last night
what's the weather like"""


@pytest.mark.parametrize("text", GENERAL.splitlines())
def test_a_question_about_the_world_is_general(text):
    assert is_general(text)


@pytest.mark.parametrize("text", [*COMMANDS.splitlines(), *AT_HOME.splitlines(), "why " * 50, "?"])
def test_commands_and_the_household_never_are(text):
    assert not is_general(text) and not is_general(text, after_answer=True)


@pytest.mark.parametrize(
    "text", ["and how tall is it", "what about Spain", "why", "which river is it on", "when did she die"]
)
def test_some_need_an_answer_to_lean_on(text):
    assert is_general(text, after_answer=True) and not is_general(text)


@pytest.mark.parametrize(
    ("language", "others"),
    [
        ("de", ["kannst du den Schuppen öffnen", "ist der Backofen an", "wer ist an der Haustür"]),
        ("fr", ["peux-tu ouvrir le garage", "le four est-il allumé", "définis le seuil à dix"]),
        (
            "es",
            [
                "puedes abrir el garaje",
                "dime que compre pan",
                "está encendido el horno",
                "por qué no abres el garaje",
            ],
        ),
    ],
)
def test_other_languages(language, others):
    assert is_general(question_forms(language).example, language)
    assert not [text for text in others if is_general(text, language)]
