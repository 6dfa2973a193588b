"""The one kind of error that players are meant to read."""

from collections.abc import Iterable
from difflib import get_close_matches


class DesignError(Exception):
    """Something cannot be read, written or done. `place` is a JSON pointer, a line or a cell."""

    def __init__(self, reason: str, place: str = "") -> None:
        super().__init__(reason, place)
        self.reason = reason
        self.place = place

    def __str__(self) -> str:
        return f"{self.place}: {self.reason}" if self.place else self.reason


class TooNewError(DesignError):
    """The file comes from a later Hullwright."""


def quoted(value: object) -> str:
    """A player's value, short and printable, for use inside a message."""
    text = str(value)
    shown = "".join(char if char.isprintable() else "?" for char in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"


def suggestion(word: str, choices: Iterable[str], names: dict[str, str] | None = None) -> str:
    """A sentence that offers the nearest choice. `names` maps full names to their choices."""
    known = {choice.lower(): choice for choice in choices}
    spelled = {name.lower(): choice for name, choice in (names or {}).items()} | known
    word = word[:40].strip().lower()
    begun = [name for name in spelled if len(word) > 3 and name.startswith(word)]
    nearest = sorted(begun, key=len) or get_close_matches(word, spelled, 1, 0.6 if len(word) > 3 else 0.5)
    if nearest and word:
        return f"Did you mean {quoted(spelled[nearest[0]])}?"
    return f"The choices are {', '.join(known.values())}." if known else ""
