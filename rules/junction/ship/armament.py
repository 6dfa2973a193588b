"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from rules.junction.ship.ship import Ship, rows_of


def weapons(ship: Ship) -> Iterator[tuple[str, int]]:
    yield from ((row.name, row.unit.count) for row in rows_of(ship.design) if row.section == "weapons")
    yield from ((weapon.name, weapon.count) for weapon in ship.load)
