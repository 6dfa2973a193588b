"""The exact chance that laser hits destroy a fighter, and what moving a point would do to it."""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from math import comb
from typing import NamedTuple

from catalog.tacship import FIGHTER

POWERS = range(1, FIGHTER.most_laser_power + 1)
# Enough to destroy any legal fighter: one more than the highest box that a hit can reach.
MOST_HITS = FIGHTER.die + FIGHTER.most_survivability + 1


class Hull(NamedTuple):
    boxes: int
    survivability: int

    def starting_box(self, roll: int) -> int:
        return max(0, min(roll + self.survivability, self.boxes))

    def rolls_by_box(self) -> dict[int, list[int]]:
        """The rolls that start a hit at each box. A box that none does is left out."""
        return {box: list(rolls) for box, rolls in groupby(range(1, FIGHTER.die + 1), self.starting_box)}


@lru_cache(maxsize=128)
def chances_destroyed(hull: Hull, power: int) -> tuple[Fraction, ...]:
    """After 1, 2, 3… hits, until it is certain or `MOST_HITS` is reached.

    Damage only moves down the track, so the order of the hits does not matter: the fighter lives exactly when, for
    every box k, the hits that start at or below k deal at most k. That is counted a starting box at a time.
    """
    # For each number of hits, how many series of rolls leave the fighter alive.
    survivals = [1]
    for box, rolls in hull.rolls_by_box().items():
        faces = len(rolls)
        survivals = [
            sum(comb(hits, lower) * ways * faces ** (hits - lower) for lower, ways in enumerate(survivals[: hits + 1]))
            for hits in range(min(MOST_HITS, box // power) + 1)
        ]
    return tuple(1 - Fraction(ways, FIGHTER.die**hits) for hits, ways in enumerate([*survivals, 0]))[1 : MOST_HITS + 1]


def mean_hits(hull: Hull, power: int) -> Fraction | None:
    """How many hits destroy it, on average. None if it can outlast `MOST_HITS`, as no legal fighter does."""
    chances = chances_destroyed(hull, power)
    return sum((1 - chance for chance in chances), Fraction(1)) if chances[-1] == 1 else None


def alternatives(hull: Hull) -> Iterator[tuple[str, Hull]]:
    """The legal hulls that are one point away."""
    for name, boxes, survivability in (
        ("One more damage box", 1, 0),
        ("One more survivability", 0, 1),
        ("Trade a box for survivability", -1, 1),
        ("Trade survivability for a box", 1, -1),
    ):
        other = Hull(hull.boxes + boxes, hull.survivability + survivability)
        if other.boxes >= FIGHTER.least_boxes and 0 <= other.survivability <= FIGHTER.most_survivability:
            yield name, other


def percent(chance: Fraction) -> str:
    """Rounding never makes a chance look impossible or certain."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    tenths = round(chance * 1000)
    return "<0.1%" if tenths == 0 else ">99.9%" if tenths == 1000 else f"{tenths / 10:.1f}%"


def mean_text(hull: Hull, power: int) -> str:
    mean = mean_hits(hull, power)
    return "–" if mean is None else f"{float(mean):.2f}"
