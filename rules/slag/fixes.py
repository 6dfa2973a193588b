"""One-click cures. The search for a good one runs only when the fix is tried."""

from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from itertools import islice

from rules import limits
from rules.checks import Fix
from rules.report import evaluate, with_option
from rules.slag import edits
from rules.slag.cover import Shortage
from rules.slag.geometry import bounds, edge_neighbours
from rules.slag.model import POD, Cell, SlagDesign
from rules.slag.ruleset import exists_at
from rules.slag.ship import Part, Ship

MOST_TRIED = 16
# Each fix is tried in the window to say what it would change, so a larger ship than this gets less care.
CAREFUL_BOXES = 70


def _tries(design: SlagDesign) -> int:
    return MOST_TRIED if len(design.boxes) <= CAREFUL_BOXES else 1


def best(design: SlagDesign, candidates: Iterable[SlagDesign]) -> SlagDesign:
    """The first of the candidates with the fewest errors."""
    tried = list(islice(candidates, _tries(design)))
    return tried[0] if len(tried) == 1 else min(tried, key=lambda one: evaluate(one).count("error"), default=design)


def open_cells(ship: Ship, code: str) -> list[Cell]:
    """The free cells beside the ship, first those that keep it compact and even, with engines astern."""
    if not ship.body:
        return [next((0, col) for col in range(limits.SLAG_REACH + 1) if (0, col) not in ship.at)]
    body = {part.cell for part in ship.body}
    top, left, bottom, right = bounds(body)
    anchors = [part.cell for part in ship.body if code != POD or part.layer == "external"] or body
    free = {near for cell in anchors for near in edge_neighbours(cell) if near not in ship.at}
    exhausts = {(row + 1, col) for (row, col) in (engine.cell for engine in ship.engines)}
    bare = {near for shortage in ship.cover.shortages for cell in shortage.inner for near in edge_neighbours(cell)}
    engine = ship.systems[code].engine_points is not None

    def drawbacks(cell: Cell) -> tuple[float, ...]:
        row, col = cell
        beyond_reach = max(abs(row), abs(col)) > limits.SLAG_REACH
        lopsided = (row, left + right - col) not in body and 2 * col != left + right
        contact = sum(near in body for near in edge_neighbours(cell))
        off_centre = abs(2 * col - left - right)
        if engine:
            return beyond_reach, row < bottom, lopsided, -contact, off_centre, row, col
        off_middle = abs(2 * row - top - bottom)
        return (
            beyond_reach,
            cell not in bare,
            cell in exhausts,
            lopsided,
            -contact,
            off_centre,
            off_middle,
            row,
            col,
        )

    return sorted(free or [(bottom + 1, right + 2)], key=drawbacks)


def _add_boxes(design: SlagDesign, cells: Iterable[Cell], code: str) -> SlagDesign:
    """A moved midline that this would unbalance goes back to its default."""
    grown = edits.place(design, cells, code)
    if grown.midline:
        ship = Ship(grown)
        if abs(2 * sum(map(ship.in_front, ship.body)) - len(ship.body)) > 1:
            return grown.but(midline=None)
    return grown


def add_box(design: SlagDesign, code: str) -> SlagDesign:
    return _add_boxes(design, open_cells(Ship(design), code)[:1], code)


def add(ship: Ship, code: str, label: str, lacking: Callable[[Ship], bool] | None = None) -> Fix[SlagDesign]:
    """Adds boxes until `lacking` is false, allowing for the Size growing meanwhile."""

    def enough(design: SlagDesign) -> bool:
        now = Ship(design)
        return lacking is None or not lacking(
            now.planned_for(ship.size) if ship.planning and now.size < ship.size else now
        )

    def grow(design: SlagDesign) -> SlagDesign:
        """By one box, or on a large ship by as many as it takes, up to a whole ring."""
        most = 1 if len(design.boxes) <= CAREFUL_BOXES else max(1, limits.SLAG_BOXES - len(design.boxes))
        cells = open_cells(Ship(design), code)[:most]
        short = bisect_left(
            range(1, len(cells)), True, key=lambda count: enough(_add_boxes(design, cells[:count], code))
        )
        return _add_boxes(design, cells[: short + 1], code)

    def apply(design: SlagDesign) -> SlagDesign:
        design = grow(design)
        while not enough(design):
            design = grow(design)
        return design

    return Fix(label, apply)


def remove(parts: Collection[Part], count: int, what: str) -> Fix[SlagDesign]:
    """Takes out the boxes whose loss does least harm."""

    def apply(design: SlagDesign) -> SlagDesign:
        left = [part.cell for part in reversed(list(parts))]
        chosen = min(count, _tries(design))
        design, left = edits.delete(design, set(left[: count - chosen])), left[count - chosen :]
        for _ in range(chosen):
            design = best(design, map(partial(edits.delete, design), ({cell} for cell in left)))
            kept = {box.cell for box in design.boxes}
            left = [cell for cell in left if cell in kept]
        return design

    return Fix(f"Remove {count} {what}", apply)


def change(label: str, parts: Iterable[Part], **fields: object) -> Fix[SlagDesign]:
    cells = {part.cell for part in parts}
    return Fix(
        label,
        lambda design: edits.with_boxes(
            design, (box.but(**fields) if box.cell in cells else box for box in design.boxes)
        ),
    )


def allow(option: str, label: str) -> Fix[SlagDesign]:
    return Fix(label, lambda design: with_option(design, option, True))


def exchanged(design: SlagDesign, one: Part, other: Part) -> SlagDesign:
    """Two systems change cells, and each cell keeps its layer."""
    boxes = (edits.moved_box(a.box, b.cell).but(layer=b.layer) for a, b in ((one, other), (other, one)))
    return edits.with_boxes(design, (*design.boxes, *boxes))


def move_outside(ship: Ship, part: Part) -> Fix[SlagDesign]:
    def candidates(design: SlagDesign) -> Iterator[SlagDesign]:
        yield edits.set_layer(design, {part.cell}, "external")
        for other in ship.body:
            if other.layer == "external" and other.system.layer == "any" and other.system.engine_points is None:
                yield exchanged(design, part, other)

    return Fix(f"Move {part.system.name} outside", lambda design: best(design, candidates(design)))


def move_outward(parts: Collection[Part], count: int, layer: str) -> Fix[SlagDesign] | None:
    """Brings boxes out of an overfull layer, if there are enough that may leave it."""
    free = [part.cell for part in reversed(list(parts)) if not (part.spine or part.box.group)]
    if len(free) < count:
        return None

    def apply(design: SlagDesign) -> SlagDesign:
        windows = (free[start : start + count] for start in range(len(free) - count + 1))
        return best(design, (edits.set_layer(design, cells, "external") for cells in windows))

    return Fix(f"Make {count} {layer} {'box' if count == 1 else 'boxes'} external", apply)


def uncover(ship: Ship, shortage: Shortage) -> Fix[SlagDesign] | None:
    inner = [ship.at[cell] for cell in shortage.inner]
    lacking = 2 * len(inner) - len(shortage.outer)
    return move_outward(inner, -(-lacking // 2), inner[0].layer)


def move_pod(part: Part) -> Fix[SlagDesign]:
    def apply(design: SlagDesign) -> SlagDesign:
        rest = edits.delete(design, {part.cell})
        return edits.with_boxes(rest, (*rest.boxes, edits.moved_box(part.box, open_cells(Ship(rest), POD)[0])))

    return Fix("Hang it on the hull", apply)


def plain_engine(ship: Ship) -> str:
    """The engine that needs least besides itself at the ship's tech level."""
    return "PD" if exists_at(ship.systems["PD"], ship.level) else "FT"


def weaken_engines(ship: Ship, excess: int) -> Fix[SlagDesign] | None:
    """Swaps engines for Plasma Drives, if that is enough to lose the excess points."""
    drive = ship.systems["PD"]
    stronger = [
        engine
        for engine in reversed(ship.engines)
        if exists_at(drive, engine.level) and not engine.spine and engine.system.engine_points == 3
    ]
    if len(stronger) < excess:
        return None
    label = f"Swap the {stronger[0].system.code} for a PD" if excess == 1 else f"Swap {excess} engines for PDs"
    return change(label, stronger[:excess], system="PD")


def remove_engines(ship: Ship, excess: int) -> Fix[SlagDesign]:
    """Takes out the weakest engines, until the excess points are gone."""
    weakest = sorted(ship.engines, key=ship.points_of)
    count = 1
    while sum(map(ship.points_of, weakest[:count])) < excess:
        count += 1
    alike = [engine for engine in weakest if ship.points_of(engine) == ship.points_of(weakest[0])]
    return remove(alike if len(alike) >= count else weakest[:count], count, "engine" if count == 1 else "engines")
