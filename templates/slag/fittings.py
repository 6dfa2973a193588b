"""What a ship's systems add to its outline: the bow, nozzles, barrels, fins and pods. Lengths are in cells."""

from collections.abc import Iterator, Mapping, Sequence

from rules.slag.geometry import bounds
from rules.slag.model import POD, Cell
from rules.slag.ship import Part
from templates.shapes import Point

# How far the hull stands outside the boxes.
SKIN = 0.17

Polygon = tuple[Point, ...]
# Half of a symmetrical shape, from its root outward, as (distance from the axis, distance along it).
Half = Sequence[Point]

# Widths are shares of the bow's own.
BOWS: dict[str, Half] = {
    "SS": ((0.5, 0), (0.14, 0.42), (0.05, 0.48), (0, 0.85)),
    "S": ((0.5, 0), (0.3, 0.4), (0, 0.66)),
    "SR": ((0.5, 0), (0.44, 0.24), (0.32, 0.48), (0.16, 0.66), (0, 0.74)),
    "armor": ((0.5, 0), (0.26, 0.46)),
    "gun": ((0.5, 0), (0.3, 0.26)),
    "": ((0.5, 0), (0.36, 0.28), (0, 0.5)),
}
NOZZLES: dict[str, Half] = {
    "AM": ((0.2, 0), (0.2, 0.3), (0.38, 0.42), (0.42, 0.66)),
    "FT": ((0.16, 0), (0.16, 0.3), (0.3, 0.48), (0.36, 0.74)),
    "AG": ((0.42, 0), (0.42, 0.32), (0.3, 0.44)),
    "OD": ((0.12, 0), (0.12, 0.46), (0.62, 0.46), (0.56, 0.64)),
    "engine": ((0.24, 0), (0.24, 0.26), (0.34, 0.58)),
}
MUZZLES: dict[str, Half] = {
    "gun": ((0.12, 0), (0.12, 0.56), (0.05, 0.6), (0.05, 0.88)),
    "rack": ((0.13, 0), (0.13, 0.56), (0, 0.8)),
}
FLANKS: dict[str, Half] = {
    "bay": ((0.4, 0), (0.4, 0.22), (0.3, 0.32)),
    "SR": ((0.6, 0), (0.1, 0.42)),
    "S": ((0.08, 0), (0.08, 0.22), (0.3, 0.34)),
    "EC": ((0.22, 0), (0, 0.38)),
}
DOCK: Half = ((0.16, 0), (0.16, 0.3), (0.4, 0.3), (0.4, 0.42))
TANK: Half = ((0.3, 0), (0.5, 0.18), (0.5, 0.86), (0.3, 1.04))
FORE, AFT, PORT, STARBOARD = (-1, 0), (1, 0), (0, -1), (0, 1)
WEAPON_KINDS = {"gun": "gun", "missile": "rack"}


def kind_of(part: Part) -> str:
    """All that the outline needs to know of a box."""
    system = part.system
    if system.engine_points is not None:
        return part.code if part.code in NOZZLES else "engine"
    if part.code in (POD, "S", "SS", "SR", "EC"):
        return part.code
    if system.berths is not None:
        return "bay"
    return "armor" if system.armor else WEAPON_KINDS.get(system.delivery or "", "")


def _mirrored(half: Half) -> list[Point]:
    return [*((-across, along) for across, along in half), *reversed(half)]


def bow(kinds: Sequence[str], left: float, right: float) -> list[Point]:
    """From left to right, as (x, height). The box in the middle gives it its shape."""
    half = BOWS.get(kinds[len(kinds) // 2], BOWS[""])
    return [((left + right) / 2 + across * (right - left), along) for across, along in _mirrored(half)]


def _standing(half: Half, cell: Cell, direction: Cell, root: float = 0.5) -> Polygon:
    """A shape on one side of a cell."""
    (row, col), (down, right) = cell, direction
    return tuple(
        (col + 0.5 + right * (root + along) + down * across, row + 0.5 + down * (root + along) + right * across)
        for across, along in _mirrored(half)
    )


def _open(plan: Mapping[Cell, str], cell: Cell, direction: Cell) -> bool:
    return (cell[0] + direction[0], cell[1] + direction[1]) not in plan


def pod(cell: Cell) -> Polygon:
    return _standing(TANK, cell, AFT, -0.52)


def of_ship(plan: Mapping[Cell, str]) -> Iterator[Polygon]:
    exhausts = {}
    for cell, kind in plan.items():
        if kind in NOZZLES:
            # An engine that is buried fires from the foot of its column.
            foot = cell
            while not _open(plan, foot, AFT):
                foot = foot[0] + 1, foot[1]
            exhausts[foot] = kind
        if kind in MUZZLES and _open(plan, cell, FORE) and _open(plan, cell, (-2, 0)):
            yield _standing(MUZZLES[kind], cell, FORE)
        # The shoulder of a wider row astern would bury a fitting.
        sides = [side for side in (PORT, STARBOARD) if _open(plan, cell, side) and _open(plan, cell, (1, side[1]))]
        if kind in FLANKS and (len(sides) == 1 or kind != "S"):
            yield from (_standing(FLANKS[kind], cell, side) for side in sides)
    yield from (_standing(NOZZLES[kind], foot, AFT) for foot, kind in exhausts.items())


def of_base(plan: Mapping[Cell, str]) -> Iterator[Polygon]:
    """A dock in the middle of each of its four sides."""
    body = [cell for cell, kind in plan.items() if kind != POD]
    top, left, bottom, right = bounds(body)
    for side, axis, line in ((FORE, 0, top), (AFT, 0, bottom), (PORT, 1, left), (STARBOARD, 1, right)):
        wall = [cell for cell in body if cell[axis] == line]
        for cell in dict.fromkeys(wall[(len(wall) - 1) // 2 : len(wall) // 2 + 1]):
            yield _standing(DOCK, cell, side)
