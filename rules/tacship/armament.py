"""The weapons that the stat block lists, each with its count."""

from collections.abc import Iterator

from catalog.tacship import ORDNANCE
from rules.tacship.fighter import Fighter, laser_name


def weapons(fighter: Fighter) -> Iterator[tuple[str, int]]:
    yield from ((laser_name(laser), 1) for laser in fighter.design.lasers)
    yield from ((ORDNANCE[item].name, 1) for item in fighter.design.ordnance)
