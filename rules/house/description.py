"""House rules in words, for sheets and reports."""

from collections.abc import Iterator
from decimal import Decimal

from rules.house.waivers import waived_rules
from rules.model import HousePart, Model
from rules.wording import number


def describe(house: Model | None, kind: str) -> Iterator[tuple[str, str]]:
    """Each setting that differs from the book, with its value."""
    if house is None:
        return
    choices = house.choices if isinstance(house, HousePart) else {}
    for name, field in type(house).model_fields.items():
        value = getattr(house, name)
        if name in ("name", "note") or value == field.get_default(call_default_factory=True, validated_data={}):
            continue
        title = field.title or name.replace("_", " ").capitalize()
        if isinstance(value, tuple) and value and isinstance(value[0], Model):
            yield from ((title, _words(item, kind)) for item in value)
        elif name == "waived":
            yield from (("Waived", rule) for rule in waived_rules(kind, value))
        else:
            yield title, choices[name][value] if name in choices else _words(value, kind)


def _words(value: object, kind: str) -> str:
    if isinstance(value, Model):
        details = ", ".join(f"{title[0].lower()}{title[1:]} {text}" for title, text in describe(value, kind))
        name, note = getattr(value, "name", ""), getattr(value, "note", "")
        heading = f"{name} ({details})" if name and details else name or details
        return f"{heading}. {note}" if note else heading
    if isinstance(value, dict):
        return ", ".join(f"{key} {_words(item, kind)}" for key, item in value.items())
    if isinstance(value, tuple):
        return ", ".join(_words(item, kind) for item in value) or "none"
    if isinstance(value, bool):
        return "yes" if value else "no"
    return number(value) if isinstance(value, int | float | Decimal) else str(value)
