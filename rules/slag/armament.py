"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from rules.slag.ship import Ship


def weapons(ship: Ship) -> Iterator[tuple[str, int]]:
    return ((ship.label_of(part), 1) for part in ship.parts if part.system.weapon)
