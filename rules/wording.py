"""Small helpers that keep messages grammatical."""

from collections.abc import Iterable
from decimal import Decimal


def counted(count: Decimal | float, singular: str, plural: str | None = None) -> str:
    return f"{number(count)} {singular if count == 1 else plural or singular + 's'}"


def ordinal(position: int) -> str:
    ending = "th" if position % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(position % 10, "th")
    return f"{position:,}{ending}"


def listed(words: Iterable[str], joiner: str = "and", most: int = 8) -> str:
    items = list(words)
    if len(items) > most:
        items = [*items[:most], f"{len(items) - most} more"]
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)


def number(value: Decimal | float) -> str:
    """A figure without needless zeros: 4, 17.4, 1,250."""
    return f"{value:,}" if type(value) is int else f"{value:,.2f}".rstrip("0").rstrip(".")


def minus(value: int) -> str:
    """With a true minus sign."""
    return str(value).replace("-", "−")


def signed(value: int) -> str:
    return f"+{value}" if value > 0 else minus(value)


def sentence(words: object) -> str:
    """With a capital first letter, and the rest as it is."""
    text = str(words)
    return text[:1].upper() + text[1:]


def printable(text: str) -> str:
    """One line of a player's text, with control characters turned into spaces."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " for char in text)
