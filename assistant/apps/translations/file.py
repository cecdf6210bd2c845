"""A translation file as a translator writes it. An entry that is left empty is not translated yet."""

from typing import TYPE_CHECKING, Any

from pydantic import Field

from assistant.apps.formats.yaml.fields import Filled, Many, Spec, TextOr, Wordings, either
from assistant.apps.formats.yaml.snippets import Signature
from assistant.apps.formats.yaml.vocabulary import Members, PhraseSpec


def _list_or_map(value: Any) -> str:
    return "map" if isinstance(value, dict) else "list"


if TYPE_CHECKING:
    Values = Members | dict[str, Many[str] | None]
else:
    Values = either(_list_or_map, list=Members, map=dict[str, Many[Filled] | None])


class TranslatedClass(Spec):
    values: Values | None = Field(
        None, description="The words for each of the app's values, or a list that replaces them."
    )
    phrases: Many[TextOr[PhraseSpec]] | None = Field(None, description="These replace the app's.")


class TranslatedIntent(Spec):
    sentences: Many[Filled] | None = Field(None, description="Sentence templates.")
    examples: Many[Filled] | None = Field(None, description="Plain sentences, matched by meaning.")


def _class_shape(value: Any) -> str:
    return "parts" if isinstance(value, dict) and value.keys() & TranslatedClass.model_fields else "values"


if TYPE_CHECKING:
    ClassEntry = Values | TranslatedClass
    IntentEntry = Many[str] | TranslatedIntent
else:
    ClassEntry = either(_class_shape, values=Values, parts=TranslatedClass)
    IntentEntry = either(_list_or_map, list=Many[Filled], map=TranslatedIntent)


class TranslationFile(Spec):
    """All that an app hears and says in one language."""

    name: Filled = Field("", description="The app's name.")
    intents: dict[str, IntentEntry | None] = Field({}, description="Sentences and examples, by intent.")
    rules: dict[str, Filled | None] = Field({}, description="The app's rules, and any more that are needed.")
    classes: dict[str, ClassEntry | None] = Field({}, description="The app's classes, and any more.")
    texts: dict[str, Wordings | None] = Field({}, description="Each text of the app, and its translation.")
    snippets: dict[Signature, Any] = Field({}, description="The app's snippets, and any more.")
