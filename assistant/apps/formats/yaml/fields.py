"""The shapes that recur in app files: names, language codes, one-or-many and per-language maps."""

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias, TypeVar, Union

from pydantic import AfterValidator, BaseModel, ConfigDict, Discriminator, Field, Tag

T = TypeVar("T")

_LANGUAGE = re.compile(r"([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}|[A-Za-z]{4}|[0-9]{3}))?")


class Spec(BaseModel):
    """A map as an author writes it."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)


def language_code(code: str) -> str:
    found = _LANGUAGE.fullmatch(code)
    if not found:
        raise ValueError(f"'{code}' is not a language code such as en, fr or pt-BR")
    language, variant = found[1].lower(), found[2]
    return f"{language}-{variant.upper() if len(variant) == 2 else variant.title()}" if variant else language


def _filled(text: str) -> str:
    if not text.strip():
        raise ValueError("this must not be empty")
    return text


Language = Annotated[
    str, AfterValidator(language_code), Field(json_schema_extra={"pattern": f"^{_LANGUAGE.pattern}$"})
]
Filled = Annotated[str, AfterValidator(_filled)]
"""A name, a sentence or an expression."""

Seconds = Annotated[float, Field(gt=0, allow_inf_nan=False)]


def either(choose: Callable[[Any], str | None], unknown: str = "", **branches: Any) -> Any:
    """A union whose branch is chosen by a look at the data, so that faults speak of that branch alone."""
    # The brackets keep a branch's name, in the path of an error, from being taken for a key of the file.
    tagged = tuple(Annotated[kind, Tag(f"<{name}>")] for name, kind in branches.items())

    def tag(value: Any) -> str:
        return f"<{choose(value)}>"

    discriminator = Discriminator(
        tag, custom_error_type="no_branch", custom_error_message=unknown or "invalid"
    )
    return Annotated[Union[tagged], discriminator]  # noqa: UP007


def _has_languages(value: Any) -> bool:
    """A spec's own keys are longer than a language code, `say`, `if` and `url` aside."""
    return (
        isinstance(value, dict)
        and bool(value)
        and "say" not in value
        and any(map(_LANGUAGE.fullmatch, value))
    )


if TYPE_CHECKING:
    Many: TypeAlias = T | list[T]
    PerLanguage: TypeAlias = T | dict[str, T]
    TextOr: TypeAlias = str | T
    Wordings: TypeAlias = str | list[str]
else:
    Wordings = either(
        lambda value: "many" if isinstance(value, list) else "one",
        one=str,
        many=Annotated[list[str], Field(min_length=1)],
    )

    class Many:
        """A list, or its only entry."""

        def __class_getitem__(cls, kind):
            return either(
                lambda value: "many" if isinstance(value, list) else "one", one=kind, many=list[kind]
            )

    class PerLanguage:
        """The usual value, or a map from language to it."""

        def __class_getitem__(cls, kind):
            def choose(value):
                # Plain text has no keys of its own, so any map is one of languages.
                is_map = isinstance(value, dict) and any(value.values()) and kind in (str, Filled, Wordings)
                return "languages" if is_map or _has_languages(value) else "usual"

            return either(choose, usual=kind, languages=dict[Language, kind])

    class TextOr:
        """A spec, or the text that is short for it."""

        def __class_getitem__(cls, kind):
            return either(lambda value: "map" if isinstance(value, dict) else "text", text=Filled, map=kind)


def listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def by_language(value: T | dict[str, T], language: str) -> dict[str, T]:
    """With the given language first, which makes it the fallback."""
    if not isinstance(value, dict):
        return {language: value}
    return {language: value[language], **value} if language in value else value
