"""An intent document that a user wrote: its shape, with the line of every fault."""

from pathlib import Path
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from assistant import yamlfile
from assistant.errors import Fault, FaultyFiles
from assistant.language.assist.documents import SentenceSet


class _Section(BaseModel):
    model_config = ConfigDict(extra="forbid")


class _Range(_Section):
    low: int = Field(alias="from")
    to: int
    step: int = Field(1, gt=0)
    type: Literal["number", "percentage", "temperature"] = "number"
    fractions: Literal["halves", "tenths"] | None = None
    multiplier: float = Field(1, allow_inf_nan=False)
    digits: bool = True
    words: bool = True
    words_language: str = ""

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.low > self.to:
            raise ValueError("this range is empty: 'from' must not be above 'to'")
        return self


class _Value(_Section):
    said: str = Field(alias="in")
    out: Any = None
    context: dict[str, Any] = {}
    metadata: dict[str, Any] = {}

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, value: Any) -> Any:
        if isinstance(value, dict):
            return value
        return {"in": str(value), "out": None if set(str(value)) & set("([|<{") else value}


class _List(_Section):
    values: list[_Value] = []
    range: _Range | None = None
    wildcard: bool = False

    @model_validator(mode="after")
    def _is_one_kind(self) -> Self:
        if ("values" in self.model_fields_set) + bool(self.range) + self.wildcard != 1:
            raise ValueError("a list needs one of 'values', 'range' and 'wildcard: true'")
        return self


class _Vocabulary(_Section):
    lists: dict[str, _List] = {}
    expansion_rules: dict[str, str] = {}
    settings: dict[Literal["ignore_whitespace", "filter_with_regex"], bool] = {}


class _Block(_Vocabulary):
    sentences: list[str]
    slots: dict[str, Any] = {}
    requires_context: dict[str, Any] = {}
    excludes_context: dict[str, Any] = {}
    response: str = "default"
    metadata: dict[str, Any] = {}
    required_keywords: list[str] = []
    inferred_domain: str = ""
    name_domains: list[str] = []


class _Intent(_Section):
    data: list[_Block]


class _Responses(_Section):
    intents: dict[str, dict[str, str]] = {}
    errors: dict[str, str] = {}


class IntentDocument(_Vocabulary):
    language: str = ""
    intents: dict[str, _Intent] = {}
    skip_words: list[str] = []
    responses: _Responses = _Responses()


def add_file(sentences: SentenceSet, path: Path, faults: list[Fault]) -> None:
    """Add as much of the file as can be read. Faults in its templates show when they are compiled."""
    try:
        document = yamlfile.read(path, faults)
    except FaultyFiles as error:
        faults += error.faults
        return
    if model := document.salvage(IntentDocument, faults):
        sentences.add(model.model_dump(by_alias=True, exclude_unset=True, exclude_none=True), document.source)
