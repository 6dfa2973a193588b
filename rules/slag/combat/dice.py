"""The optional ways of rolling for hits."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import Literal

from rules.slag import formulas

Dice = Literal["none", "1d6", "2d6"]

FACES = range(1, 7)
MOST_HITS_ON_TWO_DICE = 4


def outcomes(total: int, dice: Dice, *, defending: bool = False) -> dict[int, Fraction]:
    """The chance of each number of hits, where the book's sum is `total`."""
    if dice == "none":
        rolled = [total]
    elif dice == "1d6":
        rolled = [total + die - 3 for die in FACES]
    else:
        margins = [total + 7 - one - other for one, other in product(FACES, FACES)]
        hits = [min(MOST_HITS_ON_TWO_DICE, 1 + formulas.half_up(by)) if by >= 0 else 0 for by in margins]
        rolled = [2 * count for count in hits] if defending else hits
    return {count: Fraction(ways, len(rolled)) for count, ways in Counter(max(0, n) for n in rolled).items()}


@lru_cache(maxsize=4096)
def average_hits(total: int, dice: Dice, *, defending: bool = False) -> float:
    return float(sum(count * chance for count, chance in outcomes(total, dice, defending=defending).items()))
