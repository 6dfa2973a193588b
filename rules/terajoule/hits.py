"""What hits do to a craft, as exact chances."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from rules.terajoule.craft import Craft
from rules.terajoule.squares import pieces

DIE = 6


class Unmarked(NamedTuple):
    """The squares left on a craft that still has its engine: its working banks of armor, and all the others."""

    armor: tuple[int, ...]
    others: int


# Chances that add up to less than 1: in the rest, the engine is gone.
Chances = dict[Unmarked, float]


def engine_lost(craft: Craft, hits: int) -> list[float]:
    """The chance of having no engine after 1, 2, 3… hits. A missile's has no mass, and goes with its last square."""
    engine = craft.frame.engine_mass
    banks = [bank for piece in pieces(craft) if piece.system == "armor" for bank in piece.units]
    chances = {Unmarked(tuple(sorted(banks)), craft.mass - engine - sum(banks)): 1.0}
    lost = []
    for _ in range(hits):
        chances = _after_a_hit(chances, engine)
        lost.append(max(0.0, 1 - sum(chances.values())))
    return lost


def _after_a_hit(before: Chances, engine: int) -> Chances:
    # By the number of squares that are still to be marked at random.
    waiting: list[Chances] = [defaultdict(float) for _ in range(DIE + 1)]
    for craft, chance in before.items():
        missed = (1 - 1 / DIE) ** sum(craft.armor)
        for damage in range(1, DIE + 1):
            waiting[damage][craft] += chance * missed / DIE
            soaked, overflow = _on_the_armor(craft, damage)
            waiting[overflow][soaked] += chance * (1 - missed) / DIE
    for left in range(DIE, 0, -1):
        for craft, chance in waiting[left].items():
            for after, share in _one_square(craft, engine):
                waiting[left - 1][after] += chance * share
    return {craft: chance for craft, chance in waiting[0].items() if engine or craft.armor or craft.others}


def _on_the_armor(craft: Unmarked, damage: int) -> tuple[Unmarked, int]:
    """Fills the smallest bank first, and gives the damage that overflows."""
    banks, others = craft
    while banks and damage:
        marked = min(banks[0], damage)
        banks, others, damage = banks[1:], others + banks[0] - marked, damage - marked
    return Unmarked(banks, others), damage


def _one_square(craft: Unmarked, engine: int) -> Iterator[tuple[Unmarked, float]]:
    """Each result of marking a square at random that leaves the engine whole, with its chance."""
    banks, others = craft
    total = engine + sum(banks) + others
    if others:
        yield Unmarked(banks, others - 1), others / total
    for size in set(banks):
        index = banks.index(size)
        yield Unmarked(banks[:index] + banks[index + 1 :], others + size - 1), size * banks.count(size) / total
