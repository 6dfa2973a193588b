"""What the grid, the inspector and the commands share: the cursor, the selection, the stamp and the mirror."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from designer.window.document.document import Document
from rules import limits
from rules.slag import edits
from rules.slag.geometry import bounds
from rules.slag.model import Cell, SlagDesign
from rules.slag.offers import split_key
from rules.slag.ship import Part, Ship


def within_reach(cell: Cell) -> Cell:
    row, col = (max(-limits.SLAG_REACH, min(limits.SLAG_REACH, value)) for value in cell)
    return row, col


@dataclass(frozen=True)
class _Placing:
    """An edit that equals its preview, so that the document need not work it out again."""

    ship: Ship
    key: str
    cells: set[Cell]

    def __call__(self, design: SlagDesign) -> SlagDesign:
        ship = self.ship if design is self.ship.design else Ship(design)
        return edits.place_on(ship, self.cells, *split_key(self.key))


class Workspace(QObject):
    changed = Signal()

    def __init__(self, document: Document[SlagDesign, Ship], parent: QObject) -> None:
        super().__init__(parent)
        self.document = document
        self.cursor: Cell = self.ship.parts[0].cell if self.ship.parts else (0, 0)
        self.anchor = self.cursor
        self.selection: frozenset[Cell] = frozenset([self.cursor])
        # The palette's key for the system that a click places.
        self.stamp: str | None = None
        # Twice the column that drawing is mirrored about, so that the axis can lie between two.
        self.mirror: int | None = None
        self.show_cover = False

    @property
    def ship(self) -> Ship:
        """Looking ahead to the target Size, if there is one."""
        return self.document.report.planned

    @property
    def selected(self) -> list[Part]:
        at = self.ship.at
        return [at[cell] for cell in sorted(self.selection) if cell in at]

    def select(self, cells: Iterable[Cell], cursor: Cell | None = None) -> None:
        self.selection = frozenset(cells)
        if cursor is not None:
            self.cursor = self.anchor = within_reach(cursor)
        self.changed.emit()

    def go_to(self, cell: Cell) -> None:
        self.select([cell] if cell in self.ship.at else [], cell)

    def extend_to(self, cell: Cell) -> None:
        self.cursor = within_reach(cell)
        self.select(self.boxes_between(self.anchor, self.cursor))

    def boxes_between(self, one: Cell, other: Cell) -> list[Cell]:
        top, left, bottom, right = bounds([one, other])
        return [cell for cell in self.ship.at if top <= cell[0] <= bottom and left <= cell[1] <= right]

    def take_stamp(self, key: str | None) -> None:
        self.stamp = key
        self.changed.emit()

    def set_mirror(self, axis: int | None) -> None:
        self.mirror = axis
        self.changed.emit()

    def toggle_mirror(self) -> None:
        _, left, _, right = bounds(self.ship.at or [self.cursor])
        self.set_mirror(left + right if self.mirror is None else None)

    def mirrored(self, cells: Iterable[Cell]) -> set[Cell]:
        given = set(cells)
        return given if self.mirror is None else given | {(row, self.mirror - col) for row, col in given}

    def placing(self, key: str, cell: Cell) -> Callable[[SlagDesign], SlagDesign]:
        return _Placing(self.ship, key, self.mirrored([cell]))

    def place(self, key: str, cell: Cell, merge: object = None) -> None:
        self.document.edit(f"Place {split_key(key)[0]}", self.placing(key, cell), merge)
        self.go_to(cell)

    def with_twins(self) -> set[Cell]:
        """The selected boxes and, with the mirror on, the same systems on the other side."""
        at = self.ship.at
        return {
            cell
            for part in self.selected
            for cell in self.mirrored([part.cell])
            if cell in at and at[cell].system is part.system
        }

    def change_selected(self, text: str, change: Callable[[SlagDesign, Collection[Cell]], SlagDesign]) -> None:
        cells = self.with_twins()
        self.document.edit(text, lambda design: change(design, cells))

    def move_selection(self, rows: int, cols: int) -> None:
        cells, twins = [part.cell for part in self.selected], self.with_twins()
        if cells and self.document.edit("Move", lambda design: edits.move(design, cells, rows, cols, twins)):
            self.select(((r + rows, c + cols) for r, c in cells), (self.cursor[0] + rows, self.cursor[1] + cols))
