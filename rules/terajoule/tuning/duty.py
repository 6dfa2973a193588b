"""How many volleys a plant gives."""

from typing import NamedTuple


class Duty(NamedTuple):
    """So many turns from full and cold, coasting or burning on every one."""

    turns: int
    burning: bool = False


class Store(NamedTuple):
    """Energy, or room for heat: what it holds, what it regains each turn, and what a burn and a volley take."""

    holds: int
    regains: int
    burn: int
    volley: int


def energy_store(capacity: int, power: int, burn: int, volley: int) -> Store:
    return Store(capacity, power, burn, volley)


def heat_store(sinks: int, radiators: int, burn: int, volley: int) -> Store:
    """Heat does harm only after radiating, so a cold craft has room for both."""
    return Store(sinks + radiators, radiators, burn, volley)


def volleys(duty: Duty, *stores: Store) -> int:
    """Firing everything together whenever all the stores allow. One that cannot keep burning fires nothing."""
    burns = [store.burn * duty.burning for store in stores]
    if any(burn > min(store.holds, store.regains) for store, burn in zip(stores, burns, strict=True)):
        return 0
    levels, fired = [store.holds for store in stores], 0
    for _ in range(duty.turns):
        fires = all(level >= burn + store.volley for level, burn, store in zip(levels, burns, stores, strict=True))
        levels = [
            min(store.holds, level - burn - fires * store.volley + store.regains)
            for level, burn, store in zip(levels, burns, stores, strict=True)
        ]
        fired += fires
    return fired
