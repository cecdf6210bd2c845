"""`assistant new`: start an app, with a test."""

import json
import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from assistant.cli.output import print_json
from assistant.errors import AssistantError

_SCHEMA = "app.schema.json"

_APP = """\
intents:
  greet:
    - hello
    - "good (morning|afternoon|evening)"
  order: ["(I would like|make me) (a|an) ({drink}|drink)"]

classes:
  drink:
    - tea
    - value: coffee
      synonyms: [espresso]

plans:
  greet:
    events: [greet]
    tasks:
      - say: Hello!
  order:
    events: [order]
    beliefs:
      drink:
        need: required
        prompts: ["Tea or coffee?"]
    tasks:
      - say: "One {{ drink }}, coming up."
"""

_TEST = """\
it greets:
  - {user: good morning, say: Hello!}

it asks for what is missing:
  - {user: make me a drink, outcome: asked, say: "Tea or coffee?"}
  - {user: espresso, beliefs: {drink: coffee}, say: "One coffee, coming up."}
"""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a new or empty folder")


def run(args: Namespace) -> int:
    from assistant.apps.formats.yaml.schema import schema_text

    folder: Path = args.folder
    name = json.dumps(
        folder.resolve().name.replace("_", " ").replace("-", " ").capitalize(), ensure_ascii=False
    )
    files = {
        "app.yaml": f"# yaml-language-server: $schema={_SCHEMA}\nname: {name}\nlanguage: en\n\n{_APP}",
        "app.test.yaml": _TEST,
        _SCHEMA: schema_text() + "\n",
    }
    try:
        if folder.exists() and not (
            folder.is_dir() and all(p.name.startswith(".") for p in folder.iterdir())
        ):
            raise AssistantError(f"{folder} already exists: name a new or empty folder")
        folder.mkdir(parents=True, exist_ok=True)
        for file, text in files.items():
            with (folder / file).open("x", encoding="utf-8") as output:
                output.write(text)
    except OSError as error:
        raise AssistantError(f"cannot write the app to {folder}: {error.strerror}") from None
    if args.json:
        print_json({"folder": str(folder), "files": list(files)})
    else:
        shown = shlex.quote(str(folder))
        print(
            f"Wrote {folder / 'app.yaml'} and its test. Try:",
            f"  assistant test {shown}",
            f"  assistant chat --app {shown}",
            sep="\n",
        )
    return 0
