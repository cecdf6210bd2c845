"""Cards, buttons and quick replies as written, and as the plain data that a `say` task holds."""

import re
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from assistant.apps.formats.yaml.fields import Filled, Spec, TextOr, either
from assistant.dialogue.model.app import MAX_CARDS

Layout = Literal["vertical", "horizontal"]
Each = Annotated[Filled, Field(description="Repeat this entry for every `item` of a list expression.")]


class ButtonSpec(Spec):
    title: Filled
    postback: Filled = Field("", description="Words that are handled as if said.")
    url: Filled = ""
    each: Each = ""

    @model_validator(mode="after")
    def _one_destination(self) -> Self:
        if bool(self.postback) == bool(self.url):
            raise ValueError("a button or quick reply has either a 'postback' or a 'url'")
        return self


def _template(text: str) -> str:
    if not re.search(r"\{\{.*\}\}", text, re.DOTALL):
        raise ValueError(f"expected a list, or a {{{{ template }}}} that gives one, not '{text}'")
    return text


def _entries(entry: Any, limit: int | None = None) -> Any:
    return either(
        lambda value: "template" if isinstance(value, str) else "list",
        list=Annotated[list[entry], Field(max_length=limit)],
        template=Annotated[str, AfterValidator(_template)],
    )


if TYPE_CHECKING:
    Buttons = list[str | ButtonSpec] | str
else:
    Buttons = _entries(TextOr[ButtonSpec])


class CardSpec(Spec):
    title: str = ""
    text: str = ""
    image: str = ""
    buttons: Buttons = Field([])
    layout: Layout | None = None
    each: Each = ""


if TYPE_CHECKING:
    Cards = list[CardSpec] | str
else:
    Cards = _entries(CardSpec, MAX_CARDS)


def button_data(buttons: Buttons) -> Any:
    if isinstance(buttons, str):
        return buttons
    return tuple(
        {"title": each, "postback": each} if isinstance(each, str) else _written(each) for each in buttons
    )


def card_data(cards: Cards) -> Any:
    if isinstance(cards, str):
        return cards
    return tuple(
        _written(card) | ({"buttons": button_data(card.buttons)} if card.buttons else {}) for card in cards
    )


def _written(spec: Spec) -> dict[str, Any]:
    return {key: value for key, value in spec if value}
