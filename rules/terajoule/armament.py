"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from rules.terajoule.craft import Craft


def weapons(craft: Craft) -> Iterator[tuple[str, int]]:
    yield from ((row.title, row.copies) for row in craft.systems if row.system.kind == "Weapons" and row.points)
    yield from ((munition.name, munition.count) for munition in craft.munitions)
