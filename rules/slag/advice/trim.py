"""Makes a legal layout look designed: sensors at the bow, weapons forward, and like boxes opposite each other.

Boxes change places only within a layer, and engines and spine groups stay, so the layout stays legal.
"""

from itertools import combinations

from rules.slag.arrange.manifest import is_engine, kind_of
from rules.slag.geometry import bounds
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Part, Ship

ODD_BOW = 2.0
SENSORS_ASTERN = {"SS": 3.0, "S": 2.0}
WEAPON_ASTERN = 2.0
ENGINE_FORWARD = 3.0
SPINE_OFF_THE_KEEL = 4.0
BRIDGE_ON_A_WING = 0.7
MACHINERY_FORWARD = 0.4
# For each of two boxes that face each other: of different systems, and of different colours too.
UNLIKE, CLASHING = 0.5, 0.4
# An outline that is this many times as long as it is wide looks most like a ship.
SLENDER = 1.4


class _Hull:
    def __init__(self, ship: Ship) -> None:
        self.seats = dict(ship.at)
        self.top, self.left, self.bottom, self.right = bounds(self.seats)

    def mirror(self, cell: Cell) -> Cell:
        return cell[0], self.left + self.right - cell[1]

    def oddness(self, cell: Cell) -> float:
        part, opposite = self.seats[cell], self.seats.get(self.mirror(cell))
        unlike = opposite is None or kind_of(opposite.box) != kind_of(part.box)
        clashing = opposite is None or opposite.system.kind != part.system.kind
        return self._misplaced(cell, part) + UNLIKE * unlike + CLASHING * clashing

    def _misplaced(self, cell: Cell, part: Part) -> float:
        along = (cell[0] - self.top) / max(1, self.bottom - self.top)
        if is_engine(part):
            return ENGINE_FORWARD * max(0, self.bottom - 1 - cell[0])
        if part.spine:
            return SPINE_OFF_THE_KEEL * (cell != self.mirror(cell)) + WEAPON_ASTERN * (along >= 0.5)
        if part.code in SENSORS_ASTERN:
            return SENSORS_ASTERN[part.code] * along
        if part.system.delivery in ("gun", "missile"):
            return WEAPON_ASTERN * (along >= 0.5) + along / 10
        cost = ODD_BOW * (cell[0] == self.top and part.code not in ("A", "SR"))
        if part.code == "B":
            return cost + BRIDGE_ON_A_WING * (abs(cell[1] - (self.left + self.right) / 2) + along)
        return cost + MACHINERY_FORWARD * (1 - along) * (part.code in ("AP", "F", "JD"))

    def try_swaps(self, swaps: list[tuple[Cell, Cell]]) -> bool:
        """They stand only if the ship looks better for them."""
        if all(kind_of(self.seats[one].box) == kind_of(self.seats[other].box) for one, other in swaps):
            return False
        touched = sorted(
            {it for swap in swaps for cell in swap for it in (cell, self.mirror(cell))} & self.seats.keys()
        )
        before, kept = sum(map(self.oddness, touched)), {cell: self.seats[cell] for cell in touched}
        for one, other in swaps:
            self.seats[one], self.seats[other] = self.seats[other], self.seats[one]
        better = sum(map(self.oddness, touched)) < before - 1e-6
        if not better:
            self.seats.update(kept)
        return better


def trimmed(design: SlagDesign) -> SlagDesign:
    ship = Ship(design)
    hull = _Hull(ship)
    loose = {part.cell: part.layer for part in ship.body if not (is_engine(part) or part.box.group)}
    singly = [[(one, other)] for one, other in combinations(loose, 2) if loose[one] == loose[other]]
    port = {cell for cell in loose if cell < hull.mirror(cell) and loose.get(hull.mirror(cell)) == loose[cell]}
    in_pairs = [
        [(one, other), (hull.mirror(one), hull.mirror(other))] for [(one, other)] in singly if {one, other} <= port
    ]
    while sum(hull.try_swaps(swaps) for swaps in singly + in_pairs):
        pass
    boxes = (part.box.model_copy(update={"row": row, "col": col}) for (row, col), part in sorted(hull.seats.items()))
    return design.model_copy(update={"boxes": tuple(boxes)})


def oddness(design: SlagDesign) -> float:
    """For each box. It is 0 for a ship that could look no better."""
    hull = _Hull(Ship(design))
    squat = max(0, SLENDER * (hull.right - hull.left + 1) - (hull.bottom - hull.top + 1))
    return (squat + sum(map(hull.oddness, hull.seats))) / len(hull.seats)
