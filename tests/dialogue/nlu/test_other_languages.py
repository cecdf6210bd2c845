"""Follow-ups, repair and qualifiers by the German, French and Spanish packs. A slash parts the turns."""
# ruff: noqa: E501

from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.runners import open_runner, say, spoken

FLAT = Path(__file__).with_name("flat")

# fmt: off
KEPT = {
    "de": {
        "mach die Lampe an / und den Ventilator": {"lamp": 3, "fan": 3},
        "mach die Lampe an / den Ventilator auch": {"lamp": 3, "fan": 3},
        "mach die Lampe an / nein, den Ventilator": {"fan": 3},
        "mach die Lampe an / nicht die Lampe, sondern den Ventilator": {"fan": 3},
        "mach bitte mal den Ventilator an / mach ihn aus": {"fan": 0},
        "mach die Lampe an / mach die aus": {"lamp": 0},
        "mach die Lampe an / andersrum": {"lamp": 0},
        "mach die Lampe an / mach die Heizung aus": {"lamp": 3},
        "mach das Küchenlicht dunkler / noch ein bisschen": {"kitchen light": 1},
        "setz Brot auf die Liste / und Butter": {"list": ["Brot", "Butter"]},
        "setz Brot auf die Liste / nein, ich meinte Brötchen": {"list": ["Brötchen"]},
        "setz Teelichter auf die Liste": {"list": ["Teelichter"]},
        "setz Brot auf die Liste / mach das rückgängig": {},
        "setz Brot auf die Liste / streich das": {},
        "setz Brot auf die Liste / ach, doch nicht": {},
        "setz Brot auf die Liste / mach das nicht rückgängig": {"list": ["Brot"]},
        "setz Brot auf die Liste / leere die Liste / nee, lass mal / okay": {"list": ["Brot"]},
        "setz Brot auf die Liste / leere die Liste / warte kurz / ja": {"list": ["Brot"]},
        "setz Brot auf die Liste / leere die Liste / ja, mach das": {"list": []},
        "setz Brot in zehn Minuten auf die Liste": {},
        "mach die Lampe nicht an": {},
    },
    "fr": {
        "allume la lampe / et le ventilateur": {"lamp": 3, "fan": 3},
        "allume la lampe / le ventilateur aussi": {"lamp": 3, "fan": 3},
        "allume la lampe / non, le ventilateur": {"fan": 3},
        "allume la lampe / pas la lampe, le ventilateur": {"fan": 3},
        "allume le ventilateur / éteins-le s'il te plaît": {"fan": 0},
        "allume la lampe / non, le contraire": {"lamp": 0},
        "allume la lampe / éteins la radio": {"lamp": 3},
        "baisse l'éclairage de la cuisine / encore un peu": {"kitchen light": 1},
        "ajoute de l'huile à la liste / et beurre": {"list": ["huile", "beurre"]},
        "ajoute du pain à la liste / et du beurre": {"list": ["pain", "beurre"]},
        "ajoute du pain à la liste / non, je voulais dire des croissants": {"list": ["croissants"]},
        "ajoute du pain à la liste / annule ça": {},
        "ajoute du pain à la liste / ah, laisse tomber": {},
        "ajoute du pain à la liste / n'annule pas ça": {"list": ["pain"]},
        "ajoute du pain à la liste / vide la liste / non attends / d'accord": {"list": ["pain"]},
        "ajoute du pain à la liste / vide la liste / je préfère pas / oui": {"list": ["pain"]},
        "ajoute du pain à la liste / vide la liste / oui, vas-y": {"list": []},
        "ajoute du pain tous les lundis à la liste": {},
        "n'allume pas la lampe": {},
    },
    "es": {
        "enciende la lámpara / y el ventilador": {"lamp": 3, "fan": 3},
        "enciende la lámpara / el ventilador también": {"lamp": 3, "fan": 3},
        "enciende la lámpara / no, el ventilador": {"fan": 3},
        "enciende la lámpara / la lámpara no, el ventilador": {"fan": 3},
        "enciende el ventilador / apágalo por favor": {"fan": 0},
        "enciende la lámpara / al revés": {"lamp": 0},
        "enciende la lámpara / no la apagues": {"lamp": 3},
        "enciende la lámpara / el ventilador no": {"lamp": 3},
        "enciende la lámpara / no el ventilador": {"fan": 3},
        "baja la luz de la cocina / un poco más": {"kitchen light": 1},
        "añade pan a la lista / y mantequilla": {"list": ["pan", "mantequilla"]},
        "añade pan a la lista / no, quería decir galletas": {"list": ["galletas"]},
        "añade pan a la lista / deshazlo": {},
        "añade pan a la lista / uy, mejor no": {},
        "añade pan a la lista / no deshagas eso": {"list": ["pan"]},
        "añade pan a la lista / vacía la lista / no, espera / vale": {"list": ["pan"]},
        "añade pan a la lista / vacía la lista / déjala como está / sí": {"list": ["pan"]},
        "añade pan a la lista / vacía la lista / sí, adelante": {"list": []},
        "añade pan dentro de diez minutos a la lista": {},
        "no enciende la lámpara": {},
    },
}
TIMERS = {
    "de": {
        "stell einen Timer auf zehn Minuten / Entschuldigung, zwölf": [720],
        "stell einen Timer auf zehn Minuten / nein, lieber eine Viertelstunde": [900],
        "stell einen Timer auf zehn Minuten / und noch einen für drei Minuten": [180, 600],
        "stell einen Eiertimer auf 5 Minuten": [300],
    },
    "fr": {
        "minuteur de dix minutes / pardon, douze": [720],
        "minuteur de dix minutes / non, plutôt un quart d'heure": [900],
        "minuteur de dix minutes / et un autre de trois minutes": [180, 600],
        "minuteur 02h16": [8160],
    },
    "es": {
        "pon un temporizador de diez minutos / perdón, doce": [720],
        "pon un temporizador de diez minutos / no, mejor un cuarto de hora": [900],
        "pon un temporizador de diez minutos / y otro de tres minutos": [180, 600],
    },
}
DAYS_AHEAD = {
    "de": {"wie wird das Wetter morgen / und am Tag danach": 2, "wie wird das Wetter morgen / und was ist mit Freitag": 6},
    "fr": {"quel temps fera-t-il demain / et le lendemain": 2, "quel temps fera-t-il demain / et pour vendredi": 6},
    "es": {"qué tiempo hará mañana / y el día siguiente": 2, "qué tiempo hará mañana / y qué tal el viernes": 6},
}
# fmt: on


def rows(table):
    return [(code, said, expected) for code, cases in table.items() for said, expected in cases.items()]


@pytest.fixture(scope="module")
def talk(tmp_path_factory):
    with ExitStack() as stack:
        runners = {
            code: stack.enter_context(open_runner(tmp_path_factory.mktemp(code), FLAT, language=code))
            for code in KEPT
        }

        def talk(code, said):
            runners[code].reset()
            return [say(runners[code], text) for text in said.split(" / ")][-1]

        yield talk


@pytest.mark.parametrize(("code", "said", "expected"), rows(KEPT))
def test_what_is_done(talk, code, said, expected):
    assert talk(code, said).profile == expected


@pytest.mark.parametrize(("code", "said", "expected"), rows(TIMERS))
def test_the_timers_that_run(talk, code, said, expected):
    assert talk(code, said).session["timers"] == expected


@pytest.mark.parametrize(("code", "said", "expected"), rows(DAYS_AHEAD))
def test_the_day_that_is_meant(talk, code, said, expected):
    assert spoken(talk(code, said)) == f"{expected}."


def test_a_compound_gives_its_first_part_as_a_value(talk):
    assert talk("de", "stell einen Eiertimer auf 5 Minuten").beliefs["label"] == "Eier"
