"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from rules.junction.weapon.guided import Guided


def weapons(weapon: Guided) -> Iterator[tuple[str, int]]:
    yield weapon.payload.name, 1
    yield from ((carried.name, carried.count) for carried in weapon.load)
