"""What hits do to a craft, as exact chances.

Armor draws damage to itself, but every other square is as likely to be marked as the next. So it is enough to follow
the armor and the number of other squares marked; which ones they are is a matter of counting.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import comb

from rules.terajoule.combat.dice import DIE, no_six
from rules.terajoule.combat.layout import Layout

# The size of a working bank of armor and the number of them, the smallest first.
Banks = tuple[tuple[int, int], ...]


# The working banks, the unmarked squares of banks that no longer work, and the marked squares that are not armor.
_Chances = dict[tuple[Banks, int, int], float]
# Ways that are less likely than this are dropped. Together they come to less than the digits that are reported.
NEGLIGIBLE = 1e-18


class Wear:
    """A craft after so many hits."""

    def __init__(self, squares: int, chances: _Chances) -> None:
        self._squares = squares
        self._inside: dict[int, float] = defaultdict(float)
        for (_, _, inside), chance in chances.items():
            self._inside[inside] += chance
        self.wrecked = chances.get(((), 0, squares), 0.0)
        self.mean_inside = sum(marks * chance for marks, chance in self._inside.items())

    def all_lost(self, units: Sequence[int]) -> float:
        """The chance that each of these sets of squares, none of them armor, has a mark."""
        if len(units) > max(self._inside):
            return 0
        # By inclusion and exclusion: how often each number of squares counts as being missed altogether.
        terms = Counter({0: 1})
        for unit in units:
            terms.subtract({missed + unit.bit_count(): times for missed, times in terms.items()})
        squares = self._squares
        return sum(
            chance
            * (sum(times * comb(squares - missed, marks) for missed, times in terms.items()) / comb(squares, marks))
            for marks, chance in self._inside.items()
        )


def wear_by_hit(layout: Layout, *, armor_rolls: bool = True) -> Iterator[Wear]:
    """After 0, 1, 2… hits. Without `armor_rolls`, its armor is only so much mass."""
    banks = tuple(sorted(Counter(bank.bit_count() for bank in layout.armor_banks).items()))
    squares = len(layout.squares) - _mass(banks)
    chances: _Chances = {(banks, 0, 0) if armor_rolls else ((), _mass(banks), 0): 1.0}
    while True:
        yield Wear(squares, chances)
        chances = _after_a_hit(chances, squares, layout.armor_mass)


def engine_lost(layout: Layout, wear: Wear) -> float:
    """A missile's has no mass, and goes with its last square."""
    return wear.all_lost([layout.engine]) if layout.engine else wear.wrecked


def _after_a_hit(before: _Chances, squares: int, armor_mass: int) -> _Chances:
    # By the number of squares that are still to be marked at random.
    waiting: list[_Chances] = [defaultdict(float) for _ in range(DIE + 1)]
    for (banks, loose, inside), chance in before.items():
        missed = no_six(_mass(banks) // armor_mass)
        for damage in range(1, DIE + 1):
            waiting[damage][banks, loose, inside] += chance * missed / DIE
            left, loosened, overflow = _on_the_armor(banks, damage)
            waiting[overflow][left, loose + loosened, inside] += chance * (1 - missed) / DIE
    for to_mark in range(DIE, 0, -1):
        _mark_one(waiting[to_mark], waiting[to_mark - 1], squares)
    return waiting[0]


def _mark_one(before: _Chances, after: _Chances, squares: int) -> None:
    """Adds to `after` each result of marking a square at random."""
    for (banks, loose, inside), chance in before.items():
        if chance < NEGLIGIBLE:
            continue
        if not (total := _mass(banks) + loose + squares - inside):
            after[banks, loose, inside] += chance
        if inside < squares:
            after[banks, loose, inside + 1] += chance * (squares - inside) / total
        if loose:
            after[banks, loose - 1, inside] += chance * loose / total
        for size, count in banks:
            after[_without(banks, size), loose + size - 1, inside] += chance * size * count / total


@lru_cache(maxsize=1024)
def _mass(banks: Banks) -> int:
    return sum(size * count for size, count in banks)


@lru_cache(maxsize=1024)
def _without(banks: Banks, lost: int) -> Banks:
    return tuple((size, count - (size == lost)) for size, count in banks if (size, count) != (lost, 1))


@lru_cache(maxsize=4096)
def _on_the_armor(banks: Banks, damage: int) -> tuple[Banks, int, int]:
    """Fills the smallest bank first. Gives the banks left, the squares loosened, and the damage that overflows."""
    loosened = 0
    while banks and damage:
        size = banks[0][0]
        marked = min(size, damage)
        banks, loosened, damage = _without(banks, size), loosened + size - marked, damage - marked
    return banks, loosened, damage
