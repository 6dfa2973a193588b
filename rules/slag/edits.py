"""Edits to the grid, each a pure function from design to design."""

from collections.abc import Callable, Collection, Iterable, Iterator
from itertools import product
from string import ascii_lowercase
from typing import Literal

from rules import limits
from rules.errors import DesignError
from rules.slag.geometry import all_neighbours
from rules.slag.model import POD, Box, Cell, Layer, Midline, Mount, SlagDesign, Tech
from rules.slag.ship import Ship

Axis = Literal["row", "col"]


def with_boxes(design: SlagDesign, boxes: Iterable[Box]) -> SlagDesign:
    """The design with these boxes, in reading order. Of two in one cell, the later stays."""
    by_cell = {(box.row, box.col): box for box in boxes}
    if len(by_cell) > limits.SLAG_BOXES:
        raise DesignError(f"a ship may have {limits.SLAG_BOXES:,} boxes at most.")
    return design.model_copy(update={"boxes": tuple([by_cell[cell] for cell in sorted(by_cell)])})


def _changed(design: SlagDesign, cells: Collection[Cell], change: Callable[[Box], Box]) -> SlagDesign:
    return with_boxes(design, (change(box) if box.cell in cells else box for box in design.boxes))


def _released(before: SlagDesign, after: SlagDesign) -> SlagDesign:
    """Frees the APs of weapons that an edit took away, so that no group is left without one."""
    lost = _weapon_groups(before) - _weapon_groups(after)
    if not lost:
        return after
    return _changed(after, {box.cell for box in after.boxes if box.group in lost}, lambda b: b.but(group=None))


def _weapon_groups(design: SlagDesign) -> set[str]:
    return {box.group for box in design.boxes if box.group and box.system != "AP"}


def unused_groups(design: SlagDesign) -> Iterator[str]:
    used = {box.group for box in design.boxes}
    names = ("".join(letters) for length in (1, 2, 3) for letters in product(ascii_lowercase, repeat=length))
    return (name for name in names if name not in used)


def new_box(ship: Ship, cell: Cell, code: str, mount: Mount = "standard") -> Box:
    """A box on a layer and at a tech level that suit it.

    It keeps the layer of a box that it replaces, and a spine weapon keeps the APs of one.
    """
    system = ship.systems[code]
    layer: Layer = ship.at[cell].layer if cell in ship.at else "external"
    if system.layer == "inner" or mount == "spine":
        layer = "internal" if layer == "external" else layer
    elif system.layer == "external":
        layer = "external"
    level = ship.group_level(system.tech_group) if system.tech_group in ("sensors", "power") else ship.level
    tech = None if level is ship.level else level.id
    box = Box.of(row=cell[0], col=cell[1], system=code, layer=layer, mount=mount, tech=tech)
    old = ship.at.get(cell)
    if old and old.spine and old._replace(code=code, box=box, system=system).spine:
        return box.but(group=old.box.group)
    return box


def place(design: SlagDesign, cells: Iterable[Cell], code: str, mount: Mount = "standard") -> SlagDesign:
    return place_on(Ship(design), cells, code, mount)


def place_on(ship: Ship, cells: Iterable[Cell], code: str, mount: Mount = "standard") -> SlagDesign:
    design = ship.design
    same = {part.cell for part in ship.having(code) if part.box.mount == mount}
    added = [new_box(ship, cell, code, mount) for cell in cells if cell not in same]
    return _released(design, with_boxes(design, (*design.boxes, *added)))


def delete(design: SlagDesign, cells: Collection[Cell]) -> SlagDesign:
    return _released(design, with_boxes(design, (box for box in design.boxes if box.cell not in cells)))


def moved_box(box: Box, cell: Cell) -> Box:
    if max(abs(cell[0]), abs(cell[1])) > limits.SLAG_REACH:
        raise DesignError(f"a box may be {limits.SLAG_REACH:,} cells from the origin at most.")
    return box.model_copy(update={"row": cell[0], "col": cell[1]})


def move(design: SlagDesign, cells: Collection[Cell], rows: int, cols: int, twins: Collection[Cell] = ()) -> SlagDesign:
    """Moves boxes. Any in the way take the cells that were left, so one box dropped on another swaps.

    `twins` make the mirror image of the move, unless that is to a cell that one of `cells` takes.
    """
    present = {box.cell for box in design.boxes}
    came_from = {(row + rows, col - cols): (row, col) for row, col in present.intersection(twins).difference(cells)}
    came_from |= {(row + rows, col + cols): (row, col) for row, col in present.intersection(cells)}
    goes_to = {start: end for end, start in came_from.items()}

    def destination(cell: Cell) -> Cell:
        if cell in goes_to:
            return goes_to[cell]
        while cell in came_from:
            cell = came_from[cell]
        return cell

    moved = with_boxes(design, (moved_box(box, destination(box.cell)) for box in design.boxes))
    body = (box for box in design.boxes if box.system != POD)
    if (line := design.midline) and all(goes_to.get(box.cell) == (box.row + rows, box.col + cols) for box in body):
        return moved.but(midline=line.but(row=line.row + rows, front_cols=[c + cols for c in line.front_cols]))
    return moved


def paste(design: SlagDesign, boxes: Collection[Box], corner: Cell) -> SlagDesign:
    """Adds boxes with their top left at `corner`. Their spine groups stay groups of their own."""
    top, left = min(box.row for box in boxes), min(box.col for box in boxes)
    weapons = sorted({box.group for box in boxes if box.group and box.system != "AP"})
    groups: dict[str | None, str] = dict(zip(weapons, unused_groups(design), strict=False))
    added = [
        moved_box(box, (box.row - top + corner[0], box.col - left + corner[1])).but(group=groups.get(box.group))
        for box in boxes
    ]
    return _released(design, with_boxes(design, (*design.boxes, *added)))


def insert_line(design: SlagDesign, axis: Axis, index: int) -> SlagDesign:
    """Opens an empty row or column at `index`."""
    return _shifted(design, axis, lambda value: value + (value >= index))


def remove_line(design: SlagDesign, axis: Axis, index: int) -> SlagDesign:
    design = delete(design, {box.cell for box in design.boxes if getattr(box, axis) == index})
    if line := design.midline:
        kept = [col for col in line.front_cols if (col if axis == "col" else line.row) != index]
        design = design.but(midline=line.but(front_cols=kept))
    return _shifted(design, axis, lambda value: value - (value > index))


def _shifted(design: SlagDesign, axis: Axis, shift: Callable[[int], int]) -> SlagDesign:
    def cell(row: int, col: int) -> Cell:
        return (shift(row), col) if axis == "row" else (row, shift(col))

    if line := design.midline:
        cols = [cell(line.row, col)[1] for col in line.front_cols]
        design = design.but(midline=line.but(row=cell(line.row, 0)[0], front_cols=cols))
    return with_boxes(design, (moved_box(box, cell(*box.cell)) for box in design.boxes))


def set_layer(design: SlagDesign, cells: Collection[Cell], layer: Layer) -> SlagDesign:
    return _changed(design, cells, lambda box: box.but(layer=layer))


def set_tech(design: SlagDesign, cells: Collection[Cell], tech: Tech | None) -> SlagDesign:
    return _changed(design, cells, lambda box: box.but(tech=tech))


def set_mount(design: SlagDesign, cells: Collection[Cell], mount: Mount) -> SlagDesign:
    """A spine mount goes internal by itself; any other comes back out and frees its APs."""
    ship = Ship(design)

    def remount(box: Box) -> Box:
        if not ship.at[box.cell].system.mountable:
            return box.but(mount="standard")
        if mount == "spine":
            return box.but(mount=mount, layer="core" if box.layer == "core" else "internal")
        return box.but(mount=mount, layer="external", group=None)

    return _released(design, _changed(design, cells, remount))


def dedicate(design: SlagDesign, cells: Collection[Cell], weapon: Cell | None) -> SlagDesign:
    """Gives the APs among `cells` to a spine weapon, taking them inside, or with None frees them."""
    ship = Ship(design)
    units = {part.cell for part in ship.having("AP") if part.cell in cells}
    if weapon is None:
        design = _changed(design, units, lambda box: box.but(group=None))
    elif units:
        owner = ship.at[weapon].box
        group = owner.group or next(unused_groups(design))
        design = _changed(design, {weapon}, lambda box: box.but(group=group))
        design = _changed(design, units, lambda box: _joined(box, group, owner.tech))
    powered = {box.group for box in design.boxes if box.system == "AP"}
    alone = {box.cell for box in design.boxes if box.group and box.group not in powered}
    return _changed(design, alone, lambda box: box.but(group=None))


def _joined(unit: Box, group: str, tech: Tech | None) -> Box:
    return unit.but(group=group, tech=tech, layer="core" if unit.layer == "core" else "internal")


def reachable_power(ship: Ship, weapon: Cell) -> list[Cell]:
    """The APs that a spine weapon has or could have, in an order that keeps their chain joined."""
    group = ship.at[weapon].box.group
    free = {part.cell for part in ship.having("AP") if part.box.group in (None, group)}
    chain = [weapon]
    while nearby := [near for cell in chain for near in all_neighbours(cell) if near in free]:
        chain.append(min(nearby, key=lambda cell: (not ship.at[cell].dedicated, ship.at[cell].layer == "external")))
        free.remove(chain[-1])
    return chain[1:]


def set_dedicated_power(design: SlagDesign, weapon: Cell, count: int) -> SlagDesign:
    ship = Ship(design)
    chosen = reachable_power(ship, weapon)[:count]
    others = {part.cell for part in ship.groups.get(ship.at[weapon].box.group or "", ())} - set(chosen)
    return dedicate(dedicate(design, others, None), chosen, weapon)


def set_midline(design: SlagDesign, row: int, front_cols: Iterable[int] = ()) -> SlagDesign:
    return design.but(midline=Midline.of(row=row, front_cols=sorted(set(front_cols))))


def switch_half(design: SlagDesign, cell: Cell) -> SlagDesign:
    """Steps the midline round one box, so that it changes halves."""
    ship = Ship(design)
    front = {part.cell[1] for part in ship.body if part.cell[0] == cell[0] and ship.in_front(part)}
    return set_midline(design, cell[0], front ^ {cell[1]})


def nudge_midline(design: SlagDesign, boxes: int) -> SlagDesign:
    """Moves the midline toward the stern by a number of boxes, in reading order."""
    ship = Ship(design)
    if not ship.body:
        return design
    front = ship.body[: max(0, sum(ship.in_front(part) for part in ship.body) + boxes)]
    row = ship.body[len(front)].cell[0] if len(front) < len(ship.body) else ship.body[-1].cell[0] + 1
    return set_midline(design, row, (part.cell[1] for part in front if part.cell[0] == row))
