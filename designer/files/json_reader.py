"""The one JSON loader. It stands before pydantic and refuses what a naive loader lets through."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from rules import limits
from rules.errors import DesignError, quoted
from rules.validation import pointer

DEEPEST = 64
MOST_FIELDS = 200
MOST_BRACKETS = 500_000
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_TOO_DEEP = f"brackets are nested more than {DEEPEST} deep; munitions may be nested {limits.NESTING} deep at most."


class _Refused(NamedTuple):
    """Stands where a bad value was, so that its place can be named."""

    reason: str


def loads(text: str) -> Any:
    refusals: list[_Refused] = []

    def refuse(reason: str) -> _Refused:
        refusals.append(_Refused(reason))
        return refusals[-1]

    def number(digits: str) -> object:
        value = float(digits)
        if math.isfinite(value):
            return value
        return refusals[0] if refusals else refuse(f"{quoted(digits)} is not a number that a design can hold.")

    def fields(pairs: list[tuple[str, Any]]) -> object:
        result = dict(pairs)
        if len(pairs) > MOST_FIELDS:
            return refuse(f"this object has {len(pairs):,} fields; the limit is {MOST_FIELDS}.")
        if len(result) < len(pairs):
            keys = [key for key, _ in pairs]
            return refuse(f"the field {quoted(max(keys, key=keys.count))} is repeated.")
        return result

    brackets = text.count("[") + text.count("{")
    if brackets > MOST_BRACKETS:
        raise DesignError(f"it has {brackets:,} lists and objects; the limit is {MOST_BRACKETS:,}.")
    try:
        data = json.loads(text, object_pairs_hook=fields, parse_float=number, parse_constant=number, strict=False)
    except json.JSONDecodeError as error:
        raise DesignError(_syntax_reason(error), f"line {error.lineno}, column {error.colno}") from None
    except RecursionError:
        raise DesignError(_TOO_DEEP) from None
    except ValueError:
        raise DesignError("a number has thousands of digits, far past every limit.") from None
    if refusals or brackets > DEEPEST or _SURROGATE_ESCAPE.search(text):
        _inspect(data, [], check_text=bool(_SURROGATE_ESCAPE.search(text)))
    return data


def _syntax_reason(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated string"):
        return "the JSON ends too soon: the file is cut off, or a quote or bracket is not closed."
    if rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return "this is not valid JSON: remove the comma before this bracket."
    if rest[0] in "“”‘’'":
        return 'this is not valid JSON: it needs straight double quotes (").'
    if rest.startswith(("//", "/*", "#")):
        return "this is not valid JSON, which has no comments. Put them in “notes”."
    return f"this is not valid JSON: {error.msg[0].lower()}{error.msg[1:].removesuffix(' at')}, at {quoted(rest)}."


def _children(value: Any) -> Iterator[tuple[str | int, Any]]:
    return iter(value.items()) if type(value) is dict else enumerate(value)


def _inspect(value: Any, path: list[str | int], *, check_text: bool) -> None:
    if type(value) is _Refused:
        raise DesignError(value.reason, pointer([quoted(step)[1:-1] for step in path]))
    if type(value) is str and _SURROGATE.search(value):
        _inspect(_Refused("the text holds a broken character (a lone surrogate)."), path, check_text=False)
    if type(value) not in (dict, list):
        return
    if len(path) >= DEEPEST:
        raise DesignError(_TOO_DEEP)
    for step, child in _children(value):
        if check_text:
            _inspect(step, path, check_text=True)
        if check_text or type(child) not in (int, str):
            _inspect(child, [*path, step], check_text=check_text)
