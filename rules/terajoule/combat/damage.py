"""What a hit does to a craft."""

from typing import NamedTuple

from rules.terajoule.combat.dice import Dice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Layout


class Hit(NamedTuple):
    """The craft afterwards, and the squares that the hit marked: on the armor, and at random."""

    craft: CraftInPlay
    damage: int
    on_armor: int
    inside: int


def take_hit(craft: CraftInPlay, dice: Dice, damage: int | None = None) -> Hit:
    """A nuke's blast brings its own `damage`."""
    damage, on_armor, inside = _roll_hit(craft.layout, _working_armor(craft), craft.open_squares, dice, damage)
    return Hit(craft.with_marks(craft.marked | on_armor | inside), damage, on_armor, inside)


def take_hits(craft: CraftInPlay, hits: int, dice: Dice) -> CraftInPlay:
    """Each marks at least a square, so nothing is rolled once there are enough for all that are left."""
    banks, left = _working_armor(craft), craft.open_squares
    for to_come in range(hits, 0, -1):
        if to_come >= left.bit_count():
            return wrecked(craft)
        _, on_armor, inside = _roll_hit(craft.layout, banks, left, dice)
        left ^= on_armor | inside
        banks = banks and [bank for bank in banks if bank & left == bank]
    return craft.with_marks(craft.marked | craft.open_squares ^ left)


def wrecked(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_marks(craft.marked | craft.open_squares)


def armor_marked(craft: CraftInPlay, damage: int) -> int:
    """The squares that damage fills when it is put on the armor: working banks, the smallest first."""
    return _filled(_working_armor(craft), damage)


def _working_armor(craft: CraftInPlay) -> list[int]:
    return [bank for bank in craft.layout.armor_banks if not bank & craft.marked]


def _filled(banks: list[int], damage: int) -> int:
    marked = 0
    for bank in banks[:damage]:
        # A bank's squares are in one run.
        count = min(damage, bank.bit_count())
        marked |= (bank & -bank) * ((1 << count) - 1)
        damage -= count
    return marked


def _roll_hit(
    layout: Layout, banks: list[int], open_squares: int, dice: Dice, damage: int | None = None
) -> tuple[int, int, int]:
    """Rolls for armor until a 6, then for damage, then for each square that goes inside."""
    stopped = bool(banks) and dice.any_six(sum(banks).bit_count() // layout.armor_mass)
    damage = dice.d6() if damage is None else damage
    on_armor = _filled(banks, damage) if stopped else 0
    return damage, on_armor, _rolled(open_squares ^ on_armor, damage - on_armor.bit_count(), len(layout.squares), dice)


def _rolled(open_squares: int, count: int, mass: int, dice: Dice) -> int:
    if count >= open_squares.bit_count():
        return open_squares
    left = open_squares
    while count:
        square = 1 << dice.square(mass)
        if left & square:
            left ^= square
            count -= 1
    return open_squares ^ left
