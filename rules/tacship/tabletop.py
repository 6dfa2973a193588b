"""Tacship's counters: one for each piece of ordnance, numbered by its hardpoint."""

from collections.abc import Iterator

from catalog.tacship import ORDNANCE
from rules.tabletop import Store, Tabletop
from rules.tacship.fighter import Fighter


def stores(fighter: Fighter) -> Iterator[Store]:
    for hardpoint, item in enumerate(fighter.design.ordnance, 1):
        yield Store(item, ORDNANCE[item].name, f"H{hardpoint}")


TABLETOP = Tabletop(stores)
