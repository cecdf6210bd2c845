"""The examples in the docs are run.

A block with ``title="PATH"`` is written to that file in the page's scratch folder. A `console` block is run
there: `$` starts a command, `>` a line of its input, and the other lines are its output, in which `...`
stands for any text. At the end of a page, its apps must pass `check` and `test`. A `yaml` block without a
title must have the shape of an app file or of the settings.
"""

import doctest
import io
import re
import shlex
from pathlib import Path
from textwrap import dedent

import pytest

from assistant import yamlfile
from assistant.apps.formats.yaml.app_file import AppFile
from assistant.cli.main import main
from assistant.runtime.settings import Settings
from benchmarks import all as benchmarks
from benchmarks.tables import tables, with_section

ROOT = Path(__file__).parents[1]
BLOCK = re.compile(r'^( *)```(\w*)(?: title="([^"]+)")?\n(.*?)^\1```$', re.MULTILINE | re.DOTALL)
PAGES = [
    page
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
    if re.search(r"```(yaml|console|\w+ title=)", page.read_text(encoding="utf-8"))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples(page, tmp_path, monkeypatch, capsys):
    def assistant(*arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode()), encoding="utf-8"))
        status = main(arguments)
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    monkeypatch.chdir(tmp_path)
    for _, language, title, indented in BLOCK.findall(page.read_text(encoding="utf-8")):
        text = dedent(indented)
        if title or language == "yaml":
            file = Path(title or "snippet.yaml")
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
            if title in ("", "settings.yaml"):
                document = yamlfile.read(file)
                is_settings = title or set(document.data) <= set(Settings.model_fields)
                document.validate(Settings if is_settings else AppFile)
        elif language == "console":
            for session in re.split(r"(?m)^\$ ", text)[1:]:
                command, *lines = session.splitlines(keepends=True)
                program, *arguments = shlex.split(command, comments=True)
                assert program == "assistant", (
                    f"a console block is run; put '{command.strip()}' in an sh block"
                )
                typed = "".join(line[2:] for line in lines if line.startswith("> "))
                expected = "".join(line for line in lines if not line.startswith("> "))
                _, printed = assistant(*arguments, typed=typed)
                flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
                assert doctest.OutputChecker().check_output(expected, printed, flags), f"$ {command}{printed}"
    for folder in sorted(path.name for path in tmp_path.iterdir() if any(path.glob("*.yaml"))):
        for command in ("check", "test") if any(Path(folder).glob("*.test.yaml")) else ("check",):
            status, printed = assistant(command, folder)
            assert status == 0, printed


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", page.read_text(encoding="utf-8")))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    broken = []
    for page in (*ROOT.glob("*.md"), *ROOT.glob("docs/*.md"), *ROOT.glob("examples/*.md")):
        prose = re.sub(r"`[^`\n]*`", "", BLOCK.sub("", page.read_text(encoding="utf-8")))
        for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert not broken


def test_each_benchmark_has_its_place_in_the_page_and_replaces_only_that():
    page = (ROOT / benchmarks.PAGE).read_text(encoding="utf-8")
    names = re.findall(r"<!-- bench: (\w+) -->", page)
    assert sorted(names) == sorted(("machine", *benchmarks.TIMED, *benchmarks.COUNTED))
    assert all(map(benchmarks.command, benchmarks.TIMED + benchmarks.COUNTED))
    printed = "loading\n\n| A |\n|---|\n  a mistake\n| 1 |\n"
    before = "a\n<!-- bench: x -->\nold\n<!-- end -->\n<!-- bench: y -->\nkept\n<!-- end -->"
    assert with_section(before, "x", tables(printed)) == before.replace("old", "\n| A |\n|---|\n| 1 |\n")
