"""Terajoule craft in play, and dice that show what a test tells them to."""

from rules.terajoule.combat.dice import Dice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.combat.layout import Layout
from rules.terajoule.craft import Craft


def in_play(design):
    return CraftInPlay.fresh(Layout(Craft(design)))


def squares(ship, code):
    """The numbers of the squares that bear a code."""
    return [index for index, square in enumerate(ship.layout.squares) if square.piece.code == code]


def marking(ship, *codes):
    """With one more square of each code marked."""
    for code in codes:
        square = next(index for index in squares(ship, code) if ship.open_squares >> index & 1)
        ship = ship.with_marks(ship.marked | 1 << square)
    return ship


class FixedDice(Dice):
    """A plain number is a d6, and a number in a list is a square."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def d6(self):
        assert isinstance(self.rolls[0], int), f"a d6 was rolled before {self.rolls}"
        return self.rolls.pop(0)

    def square(self, mass):
        (square,) = self.rolls.pop(0)
        assert square < mass
        return square
