"""The tables of docs/languages.md. Its blocks are run with those of the other pages."""

import re
from pathlib import Path

from assistant.dialogue.expressions import render
from assistant.dialogue.nlu.compiled_apps import FILTERS
from assistant.language import calendar
from assistant.language.definitions import BUILT_IN_CLASSES
from assistant.language.loading.pack_file import Formats, PackModel
from tests.built_ins import SATURDAY_MORNING, filters, value

PAGE = (Path(__file__).parents[3] / "docs/languages.md").read_text(encoding="utf-8")


def rows(heading):
    section = PAGE.partition(f"## {heading}\n")[2].partition("\n## ")[0]
    return [line.split(" | ") for line in section.splitlines() if line.startswith("| `")]


def quoted(cell):
    return [text.replace(r"\|", "|") for text in re.findall("`(.+?)`", cell)]


def test_the_ways_of_saying_each_class():
    ways = {quoted(row[0])[0]: quoted(row[2]) for row in rows("Built-in classes")}
    assert tuple(ways) == BUILT_IN_CLASSES
    assert [said for name in ways for said in ways[name] if value("en", name, said) is None] == []


def test_every_filter_and_function_is_shown_with_its_result():
    shown = {quoted(row[0])[0]: quoted(row[1])[0] for row in rows("Filters") + rows("Functions")}
    variables = {"now": calendar.moment(SATURDAY_MORNING)}
    assert {code: render(f"{{{{ {code} }}}}", variables, filters("en")) for code in shown} == shown
    assert {*FILTERS, *calendar.FUNCTIONS} <= set(re.findall(r"\w+", " ".join(shown)))


def test_every_key_of_a_pack_is_described():
    described = {key for row in rows("Writing a pack") for key in quoted(row[0])}
    assert described == {*PackModel.model_fields, *Formats.model_fields}
