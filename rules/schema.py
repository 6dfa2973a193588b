"""The JSON Schema of every kind of file, made from the models."""

from typing import Any

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, models_json_schema

from rules import registry
from rules.house.model import RULED_KINDS, RuleSet
from rules.model import Design


class _Generator(GenerateJsonSchema):
    def encode_default(self, default: Any) -> Any:
        # Our models are built on first use, and pydantic 2.10 cannot write one out before that.
        if isinstance(default, BaseModel):
            default.model_rebuild()
        return super().encode_default(default)


def schema() -> dict[str, Any]:
    files = {kind: registry.game(kind).model for kind in registry.KINDS}
    sections = {kind: registry.game(kind).house_model for kind in RULED_KINDS}
    references, shared = models_json_schema(
        [(model, "validation") for model in (*files.values(), *sections.values())], schema_generator=_Generator
    )

    def reference(model: type[BaseModel]) -> dict[str, Any]:
        return references[model, "validation"]

    definitions = shared["$defs"]
    for model in files.values():
        definition = definitions[model.__name__]
        definition["required"] = list(dict.fromkeys(["version", "game", *definition.get("required", ())]))
    # These two take their models from the registry, so pydantic cannot describe them.
    definitions[Design.__name__] = {"oneOf": [reference(files[kind]) for kind in registry.GAMES]}
    definitions[RuleSet.__name__]["properties"]["games"] = {
        "type": "object",
        "properties": {kind: reference(model) for kind, model in sections.items()},
        "additionalProperties": False,
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Hullwright file",
        "oneOf": [reference(model) for model in files.values()],
        "$defs": definitions,
    }
