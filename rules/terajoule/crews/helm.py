"""Chooses a ship's burn. It holds its course until fire is near, and then burns to better the exchange, or to dodge."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from math import inf
from typing import NamedTuple

from rules.terajoule.combat import turn
from rules.terajoule.combat.unit import Unit
from rules.terajoule.crews.guidance import dodge_of
from rules.terajoule.crews.launching import is_escort
from rules.terajoule.crews.thrift import Battery, battery, hits_at, will_burn

TURNS_AHEAD = 3
# A house frame may have any acceleration, and only so many burns are weighed each way.
MOST_CHOICES = 12
SQUARES_A_HIT = 3.5


class _Foe(NamedTuple):
    """Where an enemy will be after this move and how fast it goes, both from a ship that coasts, bow first."""

    ahead: int
    speed: int
    # How far it may yet change that by a burn.
    steering: int
    lasers: Battery


class _Menace(NamedTuple):
    """A munition likewise, with how far it can still steer, and the squares that it would take by distance."""

    ahead: int
    steering: int
    harm: tuple[int, ...]


def ship_burn(ship: Unit, foes: Sequence[Unit], munitions: Sequence[Unit], moved: Collection[Unit]) -> int:
    """What it adds to its speed. Whatever has not `moved` yet is expected to coast."""
    craft = ship.craft
    if not foes or not will_burn(craft):
        return 0
    bow, coasted = -1 if ship.side else 1, ship.position + ship.speed

    def ahead(other: Unit) -> int:
        return bow * (other.position + (0 if other in moved else other.speed) - coasted)

    menaces = frozenset(_menaces(ship, munitions, ahead))
    if not menaces and any(not is_escort(carried.layout) for carried in craft.aboard):
        # Launches come before lasers, so it presses on until they are away.
        return 0
    seen = tuple(
        _Foe(ahead(foe), bow * (foe.speed - ship.speed), 0 if foe in moved else dodge_of(foe), battery(foe.craft))
        for foe in foes
    )
    return bow * _best_burn(craft.acceleration, battery(craft), battery(turn.burn(craft)), seen, menaces)


def _menaces(ship: Unit, munitions: Sequence[Unit], ahead: Callable[[Unit], int]) -> Iterator[_Menace]:
    """Those that could harm it this turn, whoever launched them."""
    squares, acceleration = ship.craft.open_squares.bit_count(), ship.craft.acceleration
    for munition in munitions:
        target, blast = munition.target, munition.craft.blast
        place, steering = ahead(munition), dodge_of(munition)
        if target is not ship:
            # It will go off beside its own target, if it gets there.
            if not (target and blast) or abs(place - ahead(target)) > steering:
                continue
            place, steering = ahead(target), 0
        harm = blast or (munition.craft.ram_hits(abs(munition.speed - ship.speed)),)
        if abs(place) < steering + len(harm) + acceleration:
            yield _Menace(place, steering, tuple(min(squares, each) for each in harm))


@lru_cache(maxsize=8192)
def _best_burn(
    acceleration: int, ready: Battery, burnt: Battery, foes: tuple[_Foe, ...], menaces: frozenset[_Menace]
) -> int:
    reach = _reach(ready)
    if not menaces and all(abs(foe.ahead) >= max(reach, _reach(foe.lasers)) + acceleration for foe in foes):
        return 0

    def worth(change: int) -> float:
        hits = 0
        for later in range(TURNS_AHEAD):
            distances = [abs(foe.ahead + foe.speed * later - change * (later + 1)) for foe in foes]
            hits += hits_at(burnt if change and not later else ready, min(distances))
            for foe, distance in zip(foes, distances, strict=True):
                # One that is outranged can be expected to rush in.
                rush = foe.steering if _reach(foe.lasers) < reach else 0
                hits -= hits_at(foe.lasers, max(0, distance - rush))
        misses = ((each.harm, max(0, abs(each.ahead - change) - each.steering)) for each in menaces)
        harm = sum(by_distance[miss] for by_distance, miss in misses if miss < len(by_distance))
        # A burn that does not get it clear must not take the energy that its lasers need against what arrives.
        disarmed = change and harm and burnt != ready
        return -inf if disarmed else hits * SQUARES_A_HIT - harm

    sizes = range(acceleration, 0, -max(1, acceleration // MOST_CHOICES))
    return max([0, *(way * size for size in reversed(sizes) for way in (-1, 1))], key=worth)


def _reach(lasers: Battery) -> int:
    """The nearest distance at which none of them hits."""
    return max(map(len, lasers), default=0)
