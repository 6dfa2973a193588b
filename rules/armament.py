"""A design's weapons, in words."""

from collections import Counter

from rules.generics import D, F
from rules.report import Report
from rules.wording import printable


def weapons_of(report: Report[D, F]) -> Counter[str] | None:
    """How many of each it has, or None for a kind of design that is never armed."""
    if report.game.weapons is None:
        return None
    counts: Counter[str] = Counter()
    for name, count in report.game.weapons(report.facts):
        counts[printable(name)] += count
    return +counts


def _each(weapons: Counter[str], sign: str = "") -> list[str]:
    return [f"{sign}{name}" if count == 1 else f"{sign}{count:,} × {name}" for name, count in weapons.items()]


def weapons_text(weapons: Counter[str]) -> str:
    return ", ".join(_each(weapons)) or "none"


def rearming_text(before: Counter[str], after: Counter[str]) -> str:
    """What was gained and lost: "+L5, −2 × M"."""
    return ", ".join([*_each(after - before, "+"), *_each(before - after, "−")])
