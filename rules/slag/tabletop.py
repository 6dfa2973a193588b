"""Slag!'s counters: what a ship drops, what an opponent sees of it, and the terrain."""

from collections.abc import Iterator
from itertools import repeat

from rules.slag.ship import Ship
from rules.tabletop import Glimpse, Store, Tabletop, Terrain

TERRAIN = (
    Terrain("planet", "Planet"),
    Terrain("moon", "Airless moon"),
    Terrain("asteroids", "Asteroids"),
    Terrain("gas-giant", "Gas giant"),
    Terrain("alien-base", "Alien base"),
)


def stores(ship: Ship) -> Iterator[Store]:
    for system in (part.system for part in ship.parts if part.system.drops_counters):
        yield from repeat(Store("mine" if system.delivery == "mine" else "drone", system.name), ship.counters_dropped)
    # However many it has, they leave as one craft.
    for part in ship.having("LP")[:1]:
        yield Store("lifepod", part.system.name)


def glimpse(ship: Ship) -> Glimpse:
    return Glimpse(ship.size - ship.countermeasures, tuple(sorted({engine.system.name for engine in ship.engines})))


TABLETOP = Tabletop(stores, glimpse, TERRAIN)
