"""Turns pydantic's complaints into one sentence for a player, and tidies values typed by hand."""

import re
from collections.abc import Sequence
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError

from rules import limits
from rules.errors import DesignError, quoted, suggestion

_WHOLE_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,18}(\.0*)?\s*")
_EXPECTED = {
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "finite": "a number",
    "string": "text",
    "bool": "true or false",
    "tuple": "a list",
    "dict": "an object in { }",
    "model": "an object in { }",
}


def pointer(path: Sequence[str | int]) -> str:
    return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in path)


def explain(error: ValidationError, model: type[BaseModel]) -> DesignError:
    problems = error.errors(include_url=False)
    # A misspelt field also leaves the right one missing, and the misspelling is the cause.
    problem = next((item for item in problems if item["type"] == "extra_forbidden"), problems[0])
    path = [step for step in problem["loc"] if step != "[key]"]
    place = pointer([quoted(step)[1:-1] for step in path])
    cause = problem.get("ctx", {}).get("error")
    if isinstance(cause, Refusal):
        return type(cause.error)(cause.error.reason, place + cause.error.place)
    return DesignError(_reason(dict(problem), path, model), place)


class Refusal(ValueError):
    """Carries a `DesignError` out of a validator, so that its place is kept."""

    def __init__(self, error: DesignError) -> None:
        super().__init__(str(error))
        self.error = error


def _reason(problem: dict[str, Any], path: list[str | int], model: type[BaseModel]) -> str:
    kind, value, context = problem["type"], problem["input"], problem.get("ctx", {})
    field = quoted(next((step for step in reversed(path) if isinstance(step, str)), "design"))
    match kind:
        case "extra_forbidden":
            owner = _type_at(model, path[:-1])
            known = [name for name in getattr(owner, "model_fields", ()) if name != "schema_uri"]
            return f"unknown field {field}. {suggestion(str(path[-1]), known)}"
        case "missing":
            return f"the field {field} is missing."
        case "literal_error":
            choices = re.findall(r"[\w-]+", context["expected"].replace(" or ", " "))
            return f"{field} cannot be {quoted(value)}. {suggestion(str(value), choices)}"
        case "string_too_long":
            return f"{field} has {len(value):,} characters; the limit is {context['max_length']:,}."
        case "too_long":
            return f"{field} has too many entries; the limit is {context['max_length']:,}."
        case "less_than_equal":
            return f"{field} is {quoted(value)}; the limit is {context['le']:,}."
        case "greater_than_equal":
            return f"{field} is {quoted(value)}; the lower limit is {context['ge']:,}."
        case "string_pattern_mismatch" | "string_too_short":
            owner = _type_at(model, path[:-1])
            info = getattr(owner, "model_fields", {}).get(path[-1])
            return f"{field} cannot be {quoted(value)}. {getattr(info, 'description', None) or ''}".strip()
        case "string_unicode":
            return f"{field} holds a broken character (a lone surrogate)."
        case "value_error":
            return str(context["error"])
        case "decimal_max_places":
            return f"{field} is {quoted(value)}; it may have {context['decimal_places']} decimal places."
    if expected := _EXPECTED.get(kind.split("_")[0]):
        return f"{field} must be {expected}, not {_described(value)}."
    return f"{field}: {problem['msg']}."


def _described(value: object) -> str:
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    return {None: "null", True: "true", False: "false"}[value] if isinstance(value, bool | None) else quoted(value)


def bare(annotation: Any) -> Any:
    """A field's type without its constraints and without `| None`."""
    while get_origin(annotation) in (Annotated, Union, UnionType):
        annotation = get_args(annotation)[0]
    return annotation


def _child_type(annotation: Any, step: str | int) -> Any:
    if get_origin(annotation) is tuple:
        return bare(get_args(annotation)[0])
    if get_origin(annotation) is dict:
        return bare(get_args(annotation)[1])
    if hasattr(annotation, "model_rebuild"):
        annotation.model_rebuild()
    field = getattr(annotation, "model_fields", {}).get(step)
    return bare(field.annotation) if field else None


def _type_at(annotation: Any, path: Sequence[str | int]) -> Any:
    for step in path:
        annotation = _child_type(annotation, step)
    return annotation


def tidied(value: Any, annotation: Any) -> Any:
    """The same data with harmless slips mended: "Very Low", "3", 3.0, and null for a default."""
    if isinstance(value, list) and get_origin(annotation) is tuple and len(value) <= limits.CRAFT_SIZE:
        item_type = _child_type(annotation, 0)
        return [tidied(item, item_type) for item in value]
    if isinstance(value, dict):
        types = {key: _child_type(annotation, key) for key in value}
        return {
            key: item if types[key] is None else tidied(item, types[key])
            for key, item in value.items()
            if item is not None or types[key] is None
        }
    if annotation is int and isinstance(value, str | float) and _WHOLE_NUMBER.fullmatch(str(value)):
        return int(str(value).split(".")[0])
    if annotation is str and type(value) is int:
        return str(value)
    if get_origin(annotation) is Literal and isinstance(value, str):
        word = slug(value)
        return next((choice for choice in get_args(annotation) if str(choice) == word), value)
    return value


def slug(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())
