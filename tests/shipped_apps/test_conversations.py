from pathlib import Path

import pytest

from assistant.cli.main import main
from assistant.runtime import app_tests
from assistant.runtime.assembly import SHIPPED_APPS
from tests.runtime.builtins.test_media import say

APPS = sorted({folder.name for folder in SHIPPED_APPS.iterdir()} - {"home", "calendar", "announcements"})
FILES = [
    *sorted(Path(__file__).parent.glob("*.test.yaml")),
    *(SHIPPED_APPS / a / f"{a}.test.yaml" for a in APPS),
]


@pytest.mark.parametrize(
    "conversation",
    [
        pytest.param(conversation, id=f"{file.parent.name}: {title}")
        for file in FILES
        for title, conversation in app_tests.read(file)
    ],
)
def test_holds_with_all_the_apps_side_by_side(speaker, conversation):
    with speaker() as runner:
        fault = app_tests.play(conversation, runner, hear=None)
    assert fault is None, str(fault)


@pytest.mark.parametrize(
    "file",
    sorted(SHIPPED_APPS.glob("*/translations/*.test.yaml")),
    ids=lambda file: f"{file.parents[1].name}-{file.name}",
)
def test_a_translations_conversations_hold(file):
    assert main(["test", str(file)]) == 0


@pytest.mark.parametrize("language", ["de", "es", "fr"])
def test_nothing_is_missing_in_a_language(language):
    assert main(["check", "--language", language]) == 0


def test_the_public_holidays_are_those_of_the_country(speaker):
    with speaker(country="GB-SCT") as runner:
        assert (
            say(runner, "is Tuesday a holiday")
            == "No. The next after that is Good Friday, on Friday, March 26th."
        )
    with speaker("2026-12-26T08:00", timezone="Europe/Paris") as runner:
        assert "New Year's Day, on Friday, January 1st" in say(runner, "when is the next public holiday")


def test_with_no_home_the_calendar_is_not_mistaken_for_the_date(speaker):
    with speaker() as runner:
        assert say(runner, "what's on today").startswith("I have no calendar.")


def test_a_shopping_list_is_the_same_list_in_every_language(speaker):
    with speaker() as runner:
        for words in ("add eggs to the shopping list", "speak German", "setz Milch auf den Einkaufszettel"):
            say(runner, words)
        assert say(runner, "lies die Einkaufsliste vor").endswith("eggs und Milch.")
        say(runner, "sprich Englisch")
        assert say(runner, "read my shopping list").endswith("eggs and Milch.")
