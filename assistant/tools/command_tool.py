"""Command tools: a program and its arguments, with no shell between."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from assistant.dialogue.model.tools import CommandTool
from assistant.tools import answers
from assistant.tools.answers import ToolFailure
from assistant.tools.filling import Filling

_INHERITED = ("PATH", "HOME", "USER", "LANG", "LC_ALL", "TZ", "TMPDIR", "XDG_RUNTIME_DIR")
"""The rest of the environment may hold other tools' secrets."""


async def run(command: CommandTool, arguments: Mapping[str, Any], folder: Path) -> Any:
    filling = Filling(command, arguments)
    environment = {name: os.environ[name] for name in _INHERITED if name in os.environ}
    environment |= dict(filling.pairs(command.env))
    program = command.arguments[0]
    with TemporaryFile() as given:
        given.write(filling.text(command.input).encode())
        given.seek(0)
        starting = asyncio.create_task(
            asyncio.create_subprocess_exec(
                *_arguments(command, filling),
                stdin=given,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.DEVNULL,
                cwd=folder,
                env=environment,
                start_new_session=True,
            )
        )
        try:
            # Cancelled while it starts, asyncio would kill the program but not its children.
            process = await asyncio.shield(starting)
        except asyncio.CancelledError:
            await _kill(await starting)
            raise
        except OSError as error:
            raise ToolFailure(f"{program} cannot be started: {error.strerror}") from None
        except ValueError:
            raise ToolFailure("an argument holds a NUL character") from None
    try:
        output = await answers.gather(_output(process))
        status = await process.wait()
    except BaseException:
        await _kill(process)
        raise
    if status:
        raise ToolFailure(f"{program} ended with status {status}")
    return answers.parse(output.decode(errors="replace"))


async def _kill(process: asyncio.subprocess.Process) -> None:
    """The whole group, so that a script's children go with it."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    async for _ in _output(process):
        pass  # asyncio reports the exit only once the pipe is empty
    await process.wait()


def _arguments(command: CommandTool, filling: Filling) -> list[str]:
    filled: list[str] = []
    for index, template in enumerate(command.arguments):
        pieces = [piece for piece in filling.pieces(template) if piece.text]
        dashed = pieces and not pieces[0].is_literal and pieces[0].text.startswith("-")
        if dashed and "--" not in command.arguments[:index]:
            raise ToolFailure("a value starts with a dash and would be an option; put `--` before it")
        filled.append("".join(piece.text for piece in pieces))
    return filled


async def _output(process: asyncio.subprocess.Process) -> AsyncIterator[bytes]:
    while process.stdout and (chunk := await process.stdout.read(65536)):
        yield chunk
