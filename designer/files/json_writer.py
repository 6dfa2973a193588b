"""Writes a design as JSON that diffs well: a stable order, and a box or system to a line."""

import json
from typing import Any

from rules import limits
from rules.errors import DesignError
from rules.model import Design


def dumps(design: Design) -> bytes:
    data = design.to_data()
    content = (_block(data, "") + "\n").encode()
    if len(content) > limits.FILE_BYTES:
        content = json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode()
    if len(content) > limits.FILE_BYTES:
        raise DesignError(f"its file would be larger than the limit of {limits.FILE_SIZE}.")
    return content


def _is_flat(value: Any) -> bool:
    if isinstance(value, dict):
        return all(not isinstance(item, dict) and _is_flat(item) for item in value.values())
    return not isinstance(value, list) or not any(isinstance(item, dict | list) for item in value)


def _value(value: Any, indent: str, *, in_list: bool) -> str:
    long_table = isinstance(value, dict) and not in_list and len(value) > 2
    return json.dumps(value, ensure_ascii=False) if _is_flat(value) and not long_table else _block(value, indent)


def _block(value: Any, indent: str) -> str:
    inner = indent + "  "
    if isinstance(value, dict):
        lines = (f"{inner}{json.dumps(key)}: {_value(item, inner, in_list=False)}" for key, item in value.items())
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    return "[\n" + ",\n".join(inner + _value(item, inner, in_list=True) for item in value) + f"\n{indent}]"
