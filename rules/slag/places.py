"""Where a cell is, as a player would count it. A design's own rows and columns start anywhere."""

from collections.abc import Iterable

from rules.slag.geometry import bounds
from rules.slag.model import Cell
from rules.wording import counted, ordinal


def place_words(cell: Cell, ship: Iterable[Cell]) -> str:
    """Such as "2nd row, 3rd column". A cell may lie outside the ship."""
    top, left, _, _ = bounds(list(ship) or [cell])
    down, across = cell[0] - top, cell[1] - left
    row = f"{ordinal(down + 1)} row" if down >= 0 else f"{counted(-down, 'row')} ahead of the nose"
    if across < 0:
        return f"{row}, {counted(-across, 'column')} left of the ship"
    return f"{row}, {ordinal(across + 1)} column"
