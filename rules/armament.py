"""A design's weapons, in words."""

from collections import Counter


def _each(weapons: Counter[str], sign: str = "") -> list[str]:
    return [f"{sign}{name}" if count == 1 else f"{sign}{count:,} × {name}" for name, count in weapons.items()]


def weapons_text(weapons: Counter[str]) -> str:
    return ", ".join(_each(weapons)) or "none"


def rearming_text(before: Counter[str], after: Counter[str]) -> str:
    """What was gained and lost: "+L5, −2 × M"."""
    return ", ".join([*_each(after - before, "+"), *_each(before - after, "−")])
