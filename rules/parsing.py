"""Plain data to a design: the version, then the game's model, then its parts and limits."""

from collections.abc import Collection
from difflib import get_close_matches
from typing import Any

from pydantic import BaseModel, ValidationError

from rules import registry
from rules.errors import DesignError, TooNewError, quoted, suggestion
from rules.game import UnknownPart
from rules.model import FORMAT_VERSION, Design
from rules.validation import explain, slug, tidied


def parse(data: object, kinds: Collection[str] = registry.KINDS) -> Design:
    if not isinstance(data, dict):
        raise DesignError("this is not a design: a design is a JSON object with “version”, “game” and “name”.")
    _check_version(data)
    kind = slug(str(_required(data, "game")))
    if kind not in kinds:
        raise DesignError(f"unknown game {quoted(data['game'])}. {suggestion(kind, kinds)}", "/game")
    design: Design = validated(registry.game(kind).model, data)
    resolve(design)
    return design


def validated(model: type[BaseModel], data: object) -> Any:
    try:
        return model.model_validate(data)
    except ValidationError:
        pass
    try:
        return model.model_validate(tidied(data, model))
    except ValidationError as error:
        raise explain(error, model) from None


def resolve(design: Design) -> None:
    """Refuses a design that names a part its ruleset lacks, or that passes a limit."""
    game = registry.game(design.game)
    for part in game.unknown_parts(design):
        raise DesignError(unknown_part_reason(part), part.pointer)
    game.check_limits(design)


def unknown_part_reason(part: UnknownPart) -> str:
    names = {name: key for key, name in part.choices.items()}
    return f"unknown {part.kind} {quoted(part.name)}. {suggestion(part.name, part.choices, names)}"


def _required(data: dict[str, Any], field: str) -> Any:
    if field not in data:
        near = [key for key in data if key != "name" and get_close_matches(key[:40].lower(), [field], 1, 0.7)]
        hint = f" Is {quoted(near[0])} a misspelling of it?" if near else " Is this a Hullwright design?"
        raise DesignError(f"the field “{field}” is missing.{hint}", f"/{field}")
    return data[field]


def _check_version(data: dict[str, Any]) -> None:
    version = tidied(_required(data, "version"), int)
    if type(version) is not int or version < 1:
        raise DesignError(f"“version” must be a whole number from 1 up, not {quoted(version)}.", "/version")
    if version > FORMAT_VERSION:
        reason = f"this file is too new: it has format version {quoted(version)[1:-1]}, and this Hullwright"
        raise TooNewError(f"{reason} reads up to {FORMAT_VERSION}. Update Hullwright to open it.", "/version")
