"""Keeps a user's words out of the script of a command tool's program.

`awk TEXT` and `echo TEXT` look alike, and no list of interpreters is complete. So words go only to a command
that is known to take them as text, and every other command is refused until its author vouches for it.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from assistant.dialogue import expressions
from assistant.dialogue.model.tools import CommandTool, is_secret

_WORDS = "\0"
_NUMBER = re.compile(r"\s*[\w.]+\s*\|\s*(int|float)\s*")
_TEXT_PROGRAMS = frozenset(
    {"echo", "printf", "logger", "notify-send", "espeak", "espeak-ng", "mosquitto_pub", "mpc"}
    | {"cat", "tee", "touch", "grep", "head", "tail", "tr", "wc", "rev", "date", "sleep"}
)
"""Nothing that these are given is run."""
_SYSTEM_FOLDERS = (".", "/bin", "/usr/bin")
_SCRIPT_SUFFIXES = (".py", ".sh", ".js", ".pl", ".rb", ".lua", ".php")
_READS_ARGUMENTS = re.compile(r"\$\{?[\d@*]|argv", re.IGNORECASE)
_SCRIPT_OPTION = re.compile(r"-[a-z]?[ce]|--eval|--command")
_CODE = re.compile(r"""[][{}();$|&`"<>\\]|(?<!\w)'|'(?!\w)""")


def command_problems(command: CommandTool, folder: Path, *, vouched: bool) -> Iterator[tuple[str, str]]:
    """Each with the key at fault. `vouched` is the tool's `words_are_text`."""
    arguments, given = [_outline(each) for each in command.arguments], _outline(command.input)
    program = command.arguments[0]
    if not program or not all(map(is_secret, expressions.pieces(program)[1::2])):
        yield "command", "a command starts with the name of its program, which what was said must not choose"
        return
    if _takes_text(arguments, folder):
        return
    places = [("command", argument) for argument in arguments]
    if not (len(arguments) > 1 and not arguments[1].startswith("-") and "{" in arguments[1]):
        places.append(("input", given))  # with no script among its arguments, a program may read one here
    operands = pairwise(argument for argument in arguments if argument != "--")
    scripts = [argument for option, argument in operands if _SCRIPT_OPTION.fullmatch(option)]
    for key, outline in places:
        if _WORDS not in outline:
            continue
        if _CODE.search(outline) or (key == "command" and outline in scripts):
            yield key, "what was said would run as code in this script: pass it in 'env', and read it there"
        elif not vouched:
            advice = "pass it in 'env', or add 'words_are_text: true' if the program only takes it as text"
            yield key, f"'{program}' might run what was said as code: {advice}"


def _outline(template: str) -> str:
    """The template with the place of any words marked."""
    return "".join(
        ("0" if is_secret(text) or _NUMBER.fullmatch(text) else _WORDS) if index % 2 else text
        for index, text in enumerate(expressions.pieces(template))
    )


def _takes_text(arguments: list[str], folder: Path) -> bool:
    """Whether the words go to a program that runs nothing, or to a script that the author wrote."""
    match arguments:
        case [program, *_] if "/" in program and _is_script(program, folder):
            return True
        case [program, *_] if Path(program).name in _TEXT_PROGRAMS and not program.startswith("."):
            return str(Path(program).parent) in _SYSTEM_FOLDERS
        case [_, "-c" | "-e", script, *rest] if _WORDS not in script and _READS_ARGUMENTS.search(script):
            # A further option could bring a further script.
            return not any(argument.startswith("-") and argument != "--" for argument in rest)
        case [_, file, *_]:
            return _is_script(file, folder)
    return False


def _is_script(name: str, folder: Path) -> bool:
    if _WORDS in name or name.startswith("-") or _CODE.search(name) or " " in name:
        return False
    try:
        with (folder / name).open("rb") as file:
            return name.endswith(_SCRIPT_SUFFIXES) or (not Path(name).is_absolute() and file.read(2) == b"#!")
    except OSError:
        return False
