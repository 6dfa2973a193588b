"""The map of one battle: its size, its edges and its terrain."""

from typing import NamedTuple

from rules.slag.battle.setup import Feature, MapKind
from rules.slag.combat.gunnery import Terrain
from rules.slag.combat.hexes import NORTH, PAGE_COLUMNS, PAGE_ROWS, SOUTH, Facing, Sector, column_and_row, sector_at

LARGEST_ON_ONE_PAGE = 3
INWARD: tuple[Facing, Facing] = (NORTH, SOUTH)
# What each feature is to sensors. Antigrav drives push against the same ones.
COVER: dict[Feature | None, Terrain] = {"planet": "planet", "moon": "planet", "asteroids": "asteroids"}


class Chart(NamedTuple):
    """A floating map has no edge, and its size only says where the sides start. The first side starts at the bottom."""

    columns: int
    rows: int
    fixed: bool = True

    def holds(self, sector: Sector) -> bool:
        column, row = column_and_row(sector)
        return not self.fixed or (0 <= column < self.columns and 0 <= row < self.rows)

    def is_behind(self, side: int, sector: Sector) -> bool:
        """Whether it lies beyond that side's own edge."""
        row = column_and_row(sector)[1]
        return row < 0 if side else row >= self.rows

    def steps_to_leave(self, sector: Sector) -> int:
        """By the nearest edge of a fixed map."""
        column, row = column_and_row(sector)
        return min(column + 1, self.columns - column, row + 1, self.rows - row)

    def from_edge(self, side: int, column: int, depth: int) -> Sector:
        """A sector as one side sees it, so that both are treated alike. Depth 0 is the row on its own edge."""
        if side:
            return sector_at(column, depth)
        return sector_at(self.columns - 1 - column, self.rows - 1 - depth)


def chart_for(kind: MapKind, largest_size: int) -> Chart:
    small = kind == "one page" or (kind != "four pages" and largest_size <= LARGEST_ON_ONE_PAGE)
    across = 1 if small else 2
    return Chart(across * PAGE_COLUMNS, across * PAGE_ROWS, kind != "floating")
