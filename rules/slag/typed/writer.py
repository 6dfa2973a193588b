"""Writes a ship as a typed grid, with nothing lost."""

from rules.slag.geometry import bounds
from rules.slag.model import SlagDesign
from rules.slag.ship import Ship
from rules.slag.typed.cells import write_cell
from rules.slag.typed.headers import write_headers

WIDEST_ALIGNED = 60


def write_grid(design: SlagDesign) -> str:
    ship = Ship(design)
    top, left, bottom, right = bounds(ship.at)
    rows: list[dict[int, str]] = [{} for _ in range(top, bottom + 1)]
    for part in ship.parts:
        rows[part.cell[0] - top][part.cell[1] - left] = write_cell(ship, part)
    if right - left < WIDEST_ALIGNED:
        widths = [max(len(row.get(col, ".")) for row in rows) + 2 for col in range(right - left + 1)]
        lines = ["".join(row.get(col, ".").ljust(width) for col, width in enumerate(widths)).rstrip() for row in rows]
    else:
        # Unpadded, so that the most scattered draft still fits in a file.
        lines = [" ".join(row.get(col, ".") for col in range(max(row, default=0) + 1)) for row in rows]
    return "\n".join([*write_headers(design, (top, left)), "", *lines]) + "\n"
