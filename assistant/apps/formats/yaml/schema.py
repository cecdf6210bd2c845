"""The JSON Schema of an app's YAML files, for editors. Running this module prints it."""

import json
from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from assistant.apps.formats.yaml.app_file import AppFile


class _AsWritten(GenerateJsonSchema):
    """An editor sees YAML's own types, where the loader takes any scalar for text."""

    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return super().str_schema(schema) | {"type": ["string", "number", "boolean"]}

    def bool_schema(self, schema: core_schema.BoolSchema) -> JsonSchemaValue:
        return {"enum": [True, False, "yes", "no", "on", "off"]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        found = super().dict_schema(schema)
        return found | {"additionalProperties": False} if "patternProperties" in found else found

    def tagged_union_schema(self, schema: core_schema.TaggedUnionSchema) -> JsonSchemaValue:
        return self.get_union_of_schemas([self.generate_inner(each) for each in schema["choices"].values()])

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        """An empty default only stands for a key that is absent."""
        found = super().default_schema(schema)
        return {key: value for key, value in found.items() if key != "default" or value}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text(model: type[BaseModel] = AppFile) -> str:
    schema = model.model_json_schema(schema_generator=_AsWritten)
    return json.dumps({"$schema": _AsWritten.schema_dialect, **schema}, separators=(",", ": "), indent=1)


if __name__ == "__main__":
    print(schema_text())
