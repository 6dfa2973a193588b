"""Makes input fields from a house-rules model, so that a game's house rules need no window code of their own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from typing import Any, Literal, TypeVar, get_args, get_origin

from pydantic.fields import FieldInfo
from PySide6.QtWidgets import QFormLayout

from designer.window.document.document import Document
from designer.window.document.fields import Choice, Field, Flag, Number, Words, member_flag
from designer.window.document.forms import Form
from rules import limits, paths
from rules.generics import D
from rules.validation import bare

F = TypeVar("F", bound=Field)


def words_for(value: object) -> str:
    return str(value).replace("-", " ").replace("_", " ").capitalize()


def unwrapped_form(document: Document[D]) -> Form[D]:
    """A form whose height does not depend on its width."""
    form = Form(document, margin=0)
    form.rows.setRowWrapPolicy(QFormLayout.RowWrapPolicy.DontWrapRows)
    return form


def in_section(kind: str, field: F) -> F:
    """Points a field of one game's section at the rule set, which may have no such section yet."""
    return replace(
        field,
        path=("games", kind, *field.path),
        read=lambda rule_set: field.value_in(rule_set.section(kind)),
        write=lambda rule_set, value: rule_set.with_section(kind, field.changed(rule_set.section(kind), value)),
    )


def _constraints(item: Any) -> Iterator[Any]:
    yield item
    for inner in (*getattr(item, "metadata", ()), *get_args(getattr(item, "annotation", item))):
        yield from _constraints(inner)


def _constraint(info: FieldInfo, name: str, default: int) -> int:
    return int(
        next((value for item in _constraints(info) if (value := getattr(item, name, None)) is not None), default)
    )


def fields_for(info: FieldInfo, path: paths.Path, named: Mapping[Any, str] | None = None) -> list[Field]:
    """One field for a plain value, or a tick for each choice in a list. `named` gives a choice its words."""
    kind, label, help = bare(info.annotation), info.title or words_for(path[-1]), info.description or ""
    optional = type(None) in get_args(info.annotation)
    if named:
        return [Choice(label, path, help, choices=list(named.items()))]
    if kind is bool:
        return [Flag(label, path, help)]
    if kind in (int, Decimal):
        low, high = _constraint(info, "ge", 0), min(limits.POINTS, _constraint(info, "le", limits.POINTS))
        decimals = _constraint(info, "decimal_places", 2) if kind is Decimal else 0
        return [
            Number(label, path, help, minimum=low, maximum=high, decimals=decimals, unset="Not set" if optional else "")
        ]
    if get_origin(kind) is Literal:
        return [Choice(label, path, help, choices=[(value, words_for(value)) for value in get_args(kind)])]
    if get_origin(kind) is tuple:
        choices = get_args(bare(get_args(kind)[0]))
        return [member_flag(words_for(value), path, value, help, choices if optional else ()) for value in choices]
    return [Words(label, path, help)]
