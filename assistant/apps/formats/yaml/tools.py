"""`tools:` as written, and its way into the model. A declaration that would let words be code is refused."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assistant.apps.formats.yaml.commands import command_problems
from assistant.apps.formats.yaml.fields import Filled, Spec, TextOr
from assistant.dialogue import expressions
from assistant.dialogue.model.tools import (
    DEFAULT_TIMEOUT,
    SECRET,
    CommandTool,
    DeclaredTool,
    HttpRequest,
    UndoCall,
    holes,
    is_secret,
)
from assistant.errors import Fault, Source, did_you_mean
from assistant.yamlfile import Document

_SPOKEN = "\0"
"""Stands for an argument in the outline of a template."""
_URL = re.compile(r"https?://[\w.:@%~\[\]-]+([/?].*)?", re.ASCII | re.IGNORECASE | re.DOTALL)

Method = Annotated[
    Literal["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
    BeforeValidator(lambda value: value.upper() if isinstance(value, str) else value),
]
HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_.-]+$")]
VariableName = Annotated[str, Field(pattern=r"^[A-Za-z_][A-Za-z0-9_]*$")]


class HttpSpec(Spec):
    url: Filled
    method: Method | None = Field(None, description="By default GET, or POST if there is a body.")
    query: dict[str, Any] = {}
    headers: dict[HeaderName, str] = {}
    json_body: Any = Field(None, alias="json")
    form: dict[str, Any] | None = None
    body: str | None = Field(None, description="Plain text.")

    @model_validator(mode="after")
    def _one_body(self) -> Self:
        if sum(each is not None for each in (self.json_body, self.form, self.body)) > 1:
            raise ValueError("a request has only one of 'json', 'form' and 'body'")
        return self


class UndoSpec(Spec):
    call: Filled = Field(description="The tool that reverses this one.")
    arguments: dict[str, Any] = Field(
        {}, alias="with", description="They see the first call's, and `result`."
    )
    opens: bool = Field(False, description="It unlocks or opens something, so it needs a yes.")


class ToolSpec(Spec):
    """With neither `http` nor `command`, it sets the options of a function in tools.py."""

    comment: str = ""
    http: TextOr[HttpSpec] | None = Field(None, description="A request, or only its URL.")
    command: list[str] | None = Field(None, min_length=1, description="A program and its arguments.")
    input: str = Field("", description="The command's standard input.")
    env: dict[VariableName, str] = Field({}, description="Added to the command's environment.")
    words_are_text: bool = Field(False, description="The command never runs its arguments or input as code.")
    timeout: float = Field(DEFAULT_TIMEOUT, gt=0, le=600, description="In seconds.")
    reads: bool = Field(False, description="It changes nothing, so its turn can be taken back.")
    undo: UndoSpec | None = Field(None, description="How a call is reversed when its turn is taken back.")

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.reads and self.undo:
            raise ValueError("a tool that only 'reads' has nothing to 'undo'")
        if self.http and self.command:
            raise ValueError("a tool has either 'http' or 'command'")
        if (self.input or self.env or self.words_are_text) and not self.command:
            raise ValueError("'input', 'env' and 'words_are_text' belong to a 'command'")
        return self


def build_tool(
    name: str, spec: ToolSpec, place: Document, functions: Mapping[str, DeclaredTool], faults: list[Fault]
) -> DeclaredTool | None:
    """`functions` are those of tools.py."""
    work: HttpRequest | CommandTool
    undo = (
        UndoCall(spec.undo.call, spec.undo.arguments, spec.undo.opens, place.source("undo"))
        if spec.undo
        else None
    )
    if spec.command:
        work = CommandTool(tuple(spec.command), spec.input, spec.env)
    elif spec.http:
        work = _request(
            HttpSpec.model_validate({"url": spec.http}) if isinstance(spec.http, str) else spec.http
        )
    elif name in functions:
        return replace(functions[name], timeout=spec.timeout, reads=spec.reads, undo=undo)
    else:
        # A faulty `http` or `command` has been reported and cut out, and a broken tools.py has no functions.
        here = place.source()
        if not any(
            f.source.file.endswith(".py") or (f.source.file == here.file and f.source >= here) for f in faults
        ):
            hint = did_you_mean(name, functions)
            faults.append(Fault(here, f"'{name}' needs 'http' or 'command', or a function in tools.py{hint}"))
        return None
    if name in functions:
        faults.append(Fault(place.source(), f"'{name}' is already a function at {functions[name].source}"))
    problems = list(_template_problems(work, place))
    if not problems and isinstance(work, CommandTool):
        found = command_problems(work, Path(place.source().file).parent, vouched=spec.words_are_text)
        problems += [(place.source(key), message) for key, message in found]
    elif not problems and isinstance(work, HttpRequest):
        problems += _http_problems(work, place)
    faults += [Fault(source, message) for source, message in problems]
    return None if problems else DeclaredTool(name, work, spec.timeout, place.source(), spec.reads, undo)


def _request(spec: HttpSpec) -> HttpRequest:
    bodies = spec.json_body, spec.form, spec.body
    method = spec.method or ("GET" if bodies == (None, None, None) else "POST")
    return HttpRequest(spec.url.strip(), method, spec.query, spec.headers, *bodies)


def _template_problems(work: HttpRequest | CommandTool, place: Document) -> Iterator[tuple[Source, str]]:
    try:
        for code in holes(work):
            if "secret" in expressions.names(code) and "secret" in expressions.names(SECRET.sub("''", code)):
                yield place.source(), f"in '{code.strip()}': name the secret as secret.NAME"
    except expressions.ExpressionError as error:
        yield place.source(), str(error)


def _outline(template: str, secret: str = "secret") -> str:
    """The template with each argument's place marked."""
    return "".join(
        (secret if is_secret(text) else _SPOKEN) if index % 2 else text
        for index, text in enumerate(expressions.pieces(template))
    )


def _http_problems(request: HttpRequest, place: Document) -> Iterator[tuple[Source, str]]:
    # A secret may be the whole start of the address.
    outline = re.sub("^\1", "http://secret", _outline(request.url, "\1")).replace("\1", "secret")
    if not _URL.fullmatch(outline):
        if _URL.fullmatch(outline.replace(_SPOKEN, "x")) or outline.startswith(_SPOKEN):
            message = "what was said must not choose the server: use arguments only after the host's '/'"
        else:
            message = f"'{request.url}' is not an address such as http://host/path"
        yield place.source("http", "url"), message
    headers = {name.lower(): value for name, value in request.headers.items()}
    if _SPOKEN in _outline(headers.get("host", "")):
        yield place.source("http", "headers"), "what was said must not choose the Host header"
    body = _outline(request.body or "").lstrip()
    structured = body.startswith(("{", "[", "<")) or not headers.get("content-type", "text/plain").startswith(
        "text/plain"
    )
    if structured and _SPOKEN in body:
        message = (
            "'body' is plain text, where what was said could break out of its place: use 'json' or 'form'"
        )
        yield place.source("http", "body"), message
