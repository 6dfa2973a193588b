"""A design's weapons, in words."""

from collections import Counter
from collections.abc import Mapping


def _each(weapons: Mapping[str, int], sign: str = "") -> list[str]:
    return [f"{sign}{name}" if count == 1 else f"{sign}{count:,} × {name}" for name, count in weapons.items()]


def _beyond(these: Counter[str], those: Counter[str]) -> dict[str, int]:
    return {name: more for name, count in these.items() if (more := count - those.get(name, 0)) > 0}


def weapons_text(weapons: Counter[str]) -> str:
    return ", ".join(_each(weapons)) or "none"


def rearming_text(before: Counter[str], after: Counter[str]) -> str:
    """What was gained and lost: "+L5, −2 × M"."""
    return ", ".join([*_each(_beyond(after, before), "+"), *_each(_beyond(before, after), "−")])
