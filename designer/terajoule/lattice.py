"""Where a craft's squares lie. They snake along the rows, so that each system stays in one piece."""

from functools import lru_cache
from typing import NamedTuple

from designer.window.controls.layers import Cell
from rules.terajoule.checks import LARGEST_MUNITION
from rules.terajoule.craft import Craft
from rules.terajoule.squares import SIDE, cell_of

SMALL_ACROSS = 5
# Which of a cell's eight neighbours are in its block, as steps in rows and columns.
Joins = frozenset[Cell]
_AROUND = [(rows, cols) for rows in (-1, 0, 1) for cols in (-1, 0, 1) if rows or cols]


class Lattice(NamedTuple):
    """`limit` is the frame's mass limit, and `usual` the squares that are shown even when they are empty."""

    across: int
    limit: int | None
    usual: int

    def cell(self, square: int) -> Cell:
        return cell_of(square, self.across)

    def square(self, row: int, col: int) -> int:
        """The nearest, for a cell that is beside the grid or above it."""
        if row < 0:
            return 0
        col = max(0, min(self.across - 1, col))
        return row * self.across + (col if self.heading(row) > 0 else self.across - 1 - col)

    @staticmethod
    def heading(row: int) -> int:
        """1 where the squares run to the right, and -1 where they run back."""
        return -1 if row % 2 else 1

    def rows_for(self, mass: int) -> int:
        """With a free square after the last, where something more can go."""
        return max(-(-self.usual // self.across), mass // self.across + 1)


def lattice_of(craft: Craft) -> Lattice:
    """A torpedo or missile has few squares, so it has fewer across, and larger."""
    limit = craft.frame.mass_limit
    usual = LARGEST_MUNITION if limit is None else limit
    return Lattice(SMALL_ACROSS if usual <= LARGEST_MUNITION else SIDE, limit, usual)


@lru_cache(maxsize=1024)
def joined_cells(start: int, end: int, across: int) -> dict[Cell, Joins]:
    """The cells of a block of squares, in order."""
    cells = dict.fromkeys(cell_of(square, across) for square in range(start, end))
    return {
        (row, col): frozenset(step for step in _AROUND if (row + step[0], col + step[1]) in cells) for row, col in cells
    }
