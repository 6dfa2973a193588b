"""House rules in words, for sheets and reports."""

from collections.abc import Iterator
from decimal import Decimal

from rules.model import Model
from rules.wording import number


def describe(house: Model | None) -> Iterator[tuple[str, str]]:
    """Each setting that differs from the book, with its value."""
    if house is None:
        return
    for name, field in type(house).model_fields.items():
        value = getattr(house, name)
        if name == "name" or value == field.get_default(call_default_factory=True, validated_data={}):
            continue
        title = field.title or name.replace("_", " ").capitalize()
        if isinstance(value, tuple) and value and isinstance(value[0], Model):
            yield from ((title, _words(item)) for item in value)
        else:
            yield title, _words(value)


def _words(value: object) -> str:
    if isinstance(value, Model):
        details = ", ".join(f"{title.lower()} {text}" for title, text in describe(value))
        name = getattr(value, "name", "")
        return f"{name} ({details})" if name and details else name or details
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item)}" for key, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(map(_words, value)) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int | float | Decimal) else str(value)
