"""An operation of the HTTP API, from which both its route and its OpenAPI description are made."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from importlib.metadata import version
from inspect import getdoc
from typing import Any, Literal

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from assistant.runtime.settings import NAME
from assistant.server.http.bodies import Problem

JSON = "application/json"
EVENTS = "text/event-stream"
AUDIO = ("audio/*", "application/octet-stream")
_SCHEMAS = "#/components/schemas/{model}"


@dataclass(frozen=True)
class Operation:
    """One route of the API: its handler, and the models of what it takes and gives."""

    method: Literal["GET", "POST"]
    handler: Callable[..., Awaitable[Any]]
    """Its name is the path's last part and its docstring the description. It is called with `takes`."""
    takes: type[BaseModel]
    gives: type[BaseModel]
    upload: bool = False
    """The body is an audio file, which the handler gets too."""
    stream: Literal["events", "socket"] | None = None
    """The handler gets the request too, and sends each `gives` as a server-sent event or on a WebSocket."""

    @property
    def path(self) -> str:
        return f"/api/{self.handler.__name__}"

    @property
    def has_json_body(self) -> bool:
        """Otherwise `takes` comes from the query."""
        return self.method == "POST" and not self.upload


def describe(operations: Sequence[Operation]) -> dict[str, Any]:
    models: list[type[BaseModel]] = [
        Problem,
        *(each.gives for each in operations),
        *(o.takes for o in operations if o.has_json_body),
    ]
    _, schemas = models_json_schema([(model, "validation") for model in models], ref_template=_SCHEMAS)
    return {
        "openapi": "3.1.0",
        "info": {"title": NAME, "version": version(NAME)},
        "security": [{"token": []}, {}],
        "paths": {each.path: {each.method.lower(): _operation(each)} for each in operations},
        "components": {
            "schemas": schemas["$defs"],
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _content(model: type[BaseModel], media: str = JSON) -> dict[str, Any]:
    return {media: {"schema": {"$ref": _SCHEMAS.format(model=model.__name__)}}}


def _operation(operation: Operation) -> dict[str, Any]:
    summary, _, rest = (getdoc(operation.handler) or "").partition("\n\n")
    described: dict[str, Any] = {
        "operationId": operation.handler.__name__,
        "summary": summary,
        "description": rest,
        "responses": {
            "101" if operation.stream == "socket" else "200": {
                "description": "Each text message" if operation.stream == "socket" else "Done",
                "content": _content(operation.gives, EVENTS if operation.stream == "events" else JSON),
            },
            "default": {"description": "Refused", "content": _content(Problem)},
        },
    }
    if operation.has_json_body:
        return described | {"requestBody": {"required": True, "content": _content(operation.takes)}}
    if operation.upload:
        described["requestBody"] = {"required": True, "content": {media: {} for media in AUDIO}}
    takes = operation.takes.model_json_schema()
    parameters = [
        {"name": name, "in": "query", "required": name in takes.get("required", ()), "schema": schema}
        for name, schema in takes["properties"].items()
    ]
    return described | {"parameters": parameters}
