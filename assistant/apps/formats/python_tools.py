"""An app's tools.py: each public function defined in it is a tool."""

import ctypes
import inspect
import sys
import threading
import traceback
from collections.abc import Callable
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from typing import Any

from assistant.dialogue.model.tools import DeclaredTool
from assistant.errors import Fault, FaultyFiles, Source

IMPORT_SECONDS = 30.0


def read_functions(path: Path) -> dict[str, DeclaredTool]:
    name = "assistant_app_" + path.parent.resolve().name.replace(".", "_")
    # As a package it can import its neighbours (`from . import fares`) without joining sys.path.
    spec = ModuleSpec(name, None, origin=str(path), is_package=True)
    spec.submodule_search_locations = [str(path.parent)]
    module = module_from_spec(spec)
    module.__file__ = str(path.resolve())
    # Standard output is for turn records.
    vars(module)["print"] = partial(print, file=sys.stderr)
    for stale in [each for each in list(sys.modules) if each.startswith(f"{name}.")]:
        del sys.modules[stale]
    sys.modules[name] = module
    _execute(path, vars(module))
    return {
        key: DeclaredTool(key, value, source=Source(str(path), _first_line(value)))
        for key, value in vars(module).items()
        if callable(value) and not isinstance(value, type) and not key.startswith("_")
        if getattr(value, "__module__", None) == name
    }


def _execute(path: Path, namespace: dict[str, Any]) -> None:
    faults: list[Fault] = []

    def run() -> None:
        try:
            exec(compile(path.read_bytes(), str(path), "exec", dont_inherit=True), namespace)
        except BaseException as error:
            faults.append(_fault(path, error))

    thread = threading.Thread(target=run, name=f"import {path}", daemon=True)
    thread.start()
    thread.join(IMPORT_SECONDS)
    if frame := thread.is_alive() and sys._current_frames().get(thread.ident or 0):
        lines = [each.lineno for each in traceback.extract_stack(frame) if each.filename == str(path)]
        message = f"still running after {IMPORT_SECONDS:g} seconds; move slow work into a function"
        # A loop left spinning would slow the listening for as long as the process lives.
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread.ident or 0), ctypes.py_object(SystemExit)
        )
        raise FaultyFiles([Fault(Source(str(path), (lines and lines[-1]) or 1), message)])
    if faults:
        raise FaultyFiles(faults)


def _fault(path: Path, error: BaseException) -> Fault:
    if isinstance(error, SyntaxError):
        return Fault(Source(error.filename or str(path), error.lineno or 1), f"SyntaxError: {error.msg}")
    lines = [each.lineno for each in traceback.extract_tb(error.__traceback__) if each.filename == str(path)]
    message = " ".join(f"{type(error).__name__}: {error}".split()).removesuffix(":")
    return Fault(Source(str(path), (lines and lines[-1]) or 1), message)


def _first_line(function: Callable[..., Any]) -> int:
    code = getattr(inspect.unwrap(function), "__code__", None)
    return code.co_firstlineno if code else 1
