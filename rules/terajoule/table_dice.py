"""The dice of a hit in a game in play."""

from rules.play.table import Table
from rules.terajoule.combat import damage
from rules.terajoule.combat.dice import DIE, Dice
from rules.terajoule.combat.in_play import CraftInPlay
from rules.terajoule.squares import SQUARES, die_for


class TableDice(Dice):
    """Asks the table for one hit's dice."""

    def __init__(self, craft: CraftInPlay, table: Table, name: str, blast: int | None) -> None:
        self._craft, self._damage, self._on_armor = craft, blast or 0, False
        self.layout, self.table, self.name = craft.layout, table, name
        self._open, self._found = craft.open_squares, 0
        self._by_roll = {(it.grid, int(it.roll)): index for index, it in enumerate(self.layout.squares)}

    def d6(self) -> int:
        self._damage = self.table.roll(f"{self.name}: a d6 for the damage", DIE)
        return self._damage

    def any_six(self, dice: int) -> bool:
        self._on_armor = self.table.roll(f"{self.name}: the best of {dice}d6 for armor", DIE, dice=dice) == DIE
        return self._on_armor

    def square(self, mass: int) -> int:
        die, grids, again = die_for(self.layout.craft), -(-mass // SQUARES), ""
        armor = damage.armor_marked(self._craft, self._damage) if self._on_armor else 0
        wanted = self._damage - armor.bit_count()
        while True:
            grid = self.table.roll(f"{self.name}: a d{grids} for the grid", grids) - 1 if grids > 1 else 0
            question = f"{again}{self.name}: a d{die} for square {self._found + 1} of {wanted:,}"
            roll = self.table.roll(question, die - 1, 0) if die == SQUARES else self.table.roll(question, die)
            square = self._by_roll.get((grid, roll))
            if square is not None and (self._open & ~armor) >> square & 1:
                self._open, self._found = self._open ^ 1 << square, self._found + 1
                return square
            again = "That one is empty or marked. "
