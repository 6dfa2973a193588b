"""The map's hexes, which the book calls sectors, in axial coordinates. They are flat-topped."""

from functools import lru_cache

from rules.slag.combat.arcs import Bearing

Sector = tuple[int, int]
# The step from a sector to the one ahead.
Facing = tuple[int, int]

# Clockwise.
FACINGS: tuple[Facing, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))
NORTH, SOUTH = FACINGS[0], FACINGS[3]
PAGE_COLUMNS, PAGE_ROWS = 12, 16


def sector_at(column: int, row: int) -> Sector:
    """Columns and rows count from 0 at the top left. Odd columns stand half a hex lower."""
    return column, row - column // 2


def column_and_row(sector: Sector) -> tuple[int, int]:
    return sector[0], sector[1] + sector[0] // 2


def label(sector: Sector) -> str:
    """The number printed in it: column and then row, from 01."""
    column, row = column_and_row(sector)
    return f"{column + 1:02}{row + 1:02}" if min(column, row) >= 0 else f"{column + 1}, {row + 1}"


def centre(sector: Sector) -> tuple[float, float]:
    """Where it is drawn, with neighbours 1 apart."""
    return sector[0] * 3**0.5 / 2, sector[1] + sector[0] / 2


def step(sector: Sector, facing: Facing, times: int = 1) -> Sector:
    return sector[0] + facing[0] * times, sector[1] + facing[1] * times


@lru_cache(maxsize=1 << 12)
def around(sector: Sector) -> frozenset[Sector]:
    """It and its six neighbours."""
    return frozenset([sector, *(step(sector, facing) for facing in FACINGS)])


def offset(origin: Sector, other: Sector) -> Sector:
    return other[0] - origin[0], other[1] - origin[1]


def distance(one: Sector, other: Sector) -> int:
    q, r = other[0] - one[0], other[1] - one[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def _twice_dot(one: Sector, other: Sector) -> int:
    return 2 * one[0] * other[0] + 2 * one[1] * other[1] + one[0] * other[1] + one[1] * other[0]


@lru_cache(maxsize=1 << 16)
def bearing(facing: Facing, toward: Sector) -> Bearing:
    """The arc in which another sector lies, given its offset. Up to 60° is the front, and past 120° the rear."""
    along, squared = _twice_dot(facing, toward), _twice_dot(toward, toward) // 2
    # `along` is twice the cosine times the length, so whole numbers settle the angles that fall on a boundary.
    if along * along == 4 * squared:
        return "ahead" if along > 0 else "astern"
    if along > 0 and along * along >= squared:
        return "front"
    return "rear" if along < 0 and along * along > squared else "side"
