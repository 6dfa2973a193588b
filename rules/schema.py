"""The JSON Schema of every kind of file, made from the models."""

from typing import Any

from pydantic.json_schema import models_json_schema

from rules import registry
from rules.model import Design


def schema() -> dict[str, Any]:
    models = {kind: registry.game(kind).model for kind in registry.KINDS}
    references, shared = models_json_schema([(model, "validation") for model in models.values()])
    definitions = shared["$defs"]
    for model in models.values():
        definition = definitions[model.__name__]
        definition["required"] = list(dict.fromkeys(["version", "game", *definition.get("required", ())]))
    if Design.__name__ in definitions:
        # A fleet's ship is any game's design.
        definitions[Design.__name__] = {"oneOf": [references[models[kind], "validation"] for kind in registry.GAMES]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Hullwright file",
        "oneOf": list(references.values()),
        "$defs": definitions,
    }
