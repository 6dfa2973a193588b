"""What a hit does to a craft."""

from itertools import islice
from typing import NamedTuple

from rules.terajoule.combat.dice import DIE, Dice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import each_square


class Hit(NamedTuple):
    """The craft afterwards, and the squares that the hit marked: on the armor, and at random."""

    craft: CraftInPlay
    damage: int
    on_armor: int
    inside: int


def take_hit(craft: CraftInPlay, dice: Dice, damage: int | None = None) -> Hit:
    """Rolls for armor until a 6, then for damage, then for each square. A nuke's blast brings its own `damage`."""
    stopped = any(dice.d6() == DIE for _ in range(craft.armor))
    damage = dice.d6() if damage is None else damage
    on_armor = armor_marked(craft, damage) if stopped else 0
    inside = _rolled(craft.open_squares & ~on_armor, damage - on_armor.bit_count(), len(craft.layout.squares), dice)
    return Hit(craft.with_marks(craft.marked | on_armor | inside), damage, on_armor, inside)


def take_hits(craft: CraftInPlay, hits: int, dice: Dice) -> CraftInPlay:
    """Each marks at least a square, so nothing is rolled if there are enough for them all."""
    if hits >= craft.open_squares.bit_count():
        return wrecked(craft)
    for _ in range(hits):
        craft = take_hit(craft, dice).craft
        if craft.destroyed:
            break
    return craft


def wrecked(craft: CraftInPlay) -> CraftInPlay:
    return craft.with_marks(craft.marked | craft.open_squares)


def armor_marked(craft: CraftInPlay, damage: int) -> int:
    """The squares that damage fills when it is put on the armor: working banks, the smallest first."""
    banks = (bank for bank in craft.layout.armor_banks if not bank & craft.marked)
    return sum(1 << square for square in islice((square for bank in banks for square in each_square(bank)), damage))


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
