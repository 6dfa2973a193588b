"""What hits do to a craft, as exact chances.

Armor draws damage to itself, but every other square is as likely to be marked as the next. So it is enough to follow
the armor and the number of other squares marked; which ones they are is a matter of counting.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from math import comb
from typing import NamedTuple

from rules.terajoule.combat.dice import DIE, no_six
from rules.terajoule.combat.layout import Layout

# The size of a working bank of armor and the number of them, the smallest first.
Banks = tuple[tuple[int, int], ...]


class _Worn(NamedTuple):
    banks: Banks
    # The unmarked squares of banks that no longer work.
    loose: int
    # The marked squares that are not armor.
    inside: int

    @property
    def armor(self) -> int:
        return sum(size * count for size, count in self.banks)


_Chances = dict[_Worn, float]


class Wear:
    """A craft after so many hits."""

    def __init__(self, squares: int, chances: _Chances) -> None:
        self._squares = squares
        self._inside: dict[int, float] = defaultdict(float)
        for worn, chance in chances.items():
            self._inside[worn.inside] += chance
        self.wrecked = sum(chance for worn, chance in chances.items() if worn == ((), 0, squares))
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
    whole = _Worn(banks, 0, 0)
    squares, chances = len(layout.squares) - whole.armor, {whole: 1.0}
    while True:
        yield Wear(squares, chances)
        chances = _after_a_hit(chances, squares, layout.armor_mass if armor_rolls else None)


def engine_lost(layout: Layout, wear: Wear) -> float:
    """A missile's has no mass, and goes with its last square."""
    return wear.all_lost([layout.engine]) if layout.engine else wear.wrecked


def _after_a_hit(before: _Chances, squares: int, armor_mass: int | None) -> _Chances:
    # By the number of squares that are still to be marked at random.
    waiting: list[_Chances] = [defaultdict(float) for _ in range(DIE + 1)]
    for worn, chance in before.items():
        missed = no_six(worn.armor // armor_mass) if armor_mass else 1
        for damage in range(1, DIE + 1):
            waiting[damage][worn] += chance * missed / DIE
            if missed < 1:
                soaked, overflow = _on_the_armor(worn, damage)
                waiting[overflow][soaked] += chance * (1 - missed) / DIE
    for left in range(DIE, 0, -1):
        for worn, chance in waiting[left].items():
            for after, share in _one_square(worn, squares):
                waiting[left - 1][after] += chance * share
    return waiting[0]


def _without(banks: Banks, lost: int) -> Banks:
    return tuple((size, count - (size == lost)) for size, count in banks if (size, count) != (lost, 1))


def _on_the_armor(worn: _Worn, damage: int) -> tuple[_Worn, int]:
    """Fills the smallest bank first, and gives the damage that overflows."""
    banks, loose, inside = worn
    while banks and damage:
        size = banks[0][0]
        marked = min(size, damage)
        banks, loose, damage = _without(banks, size), loose + size - marked, damage - marked
    return _Worn(banks, loose, inside), damage


def _one_square(worn: _Worn, squares: int) -> Iterator[tuple[_Worn, float]]:
    """Each result of marking a square at random, with its chance."""
    banks, loose, inside = worn
    if not (total := worn.armor + loose + squares - inside):
        yield worn, 1
    if inside < squares:
        yield _Worn(banks, loose, inside + 1), (squares - inside) / total
    if loose:
        yield _Worn(banks, loose - 1, inside), loose / total
    for size, count in banks:
        yield _Worn(_without(banks, size), loose + size - 1, inside), size * count / total
