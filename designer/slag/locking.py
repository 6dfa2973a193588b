"""Locking boxes and systems against advice: the edits as undo steps, the grid's commands, and the padlock."""

from collections.abc import Collection, Iterator
from functools import partial

from PySide6.QtWidgets import QWidget

from designer.slag.workspace import Workspace
from designer.window.controls import widgets
from designer.window.document.document import Document
from rules.slag.advice.locks import with_locks, with_system_locks
from rules.slag.model import Cell, SlagDesign
from rules.slag.ship import Ship
from templates.shapes import Rect, Shape

BOX_HELP = "Improve and Arrange leave a locked box exactly as it is. You can still change it."
IN_BRIEF = "Advice keeps a locked box in place, and a locked system aboard."
SYSTEM_HELP = "Improve keeps every box of a locked system aboard, but may move it."


def toggle_boxes(document: Document[SlagDesign, Ship], cells: Collection[Cell]) -> None:
    """Locks them, unless all are locked already."""
    lock = any(not box.locked for box in document.design.boxes if box.cell in cells)
    document.edit("Lock" if lock else "Unlock", partial(with_locks, cells=cells, locked=lock))


def toggle_systems(document: Document[SlagDesign, Ship], codes: Collection[str]) -> None:
    lock = not set(codes) <= set(document.design.locked_systems)
    document.edit("Lock system" if lock else "Unlock system", partial(with_system_locks, codes=codes, locked=lock))


def unlock_all(document: Document[SlagDesign, Ship]) -> None:
    document.edit("Unlock all", SlagDesign.without_locks)


class LockCommands:
    """They act on the selection, and are ticked when all of it is locked."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        self.workspace, document = workspace, workspace.document
        self.box = widgets.action(parent, "&Lock Box", self._toggle_boxes, "Ctrl+Shift+L")
        self.system = widgets.action(parent, "Lock S&ystem", self._toggle_systems, "Ctrl+Shift+Y")
        self.none = widgets.action(parent, "Unlock All", partial(unlock_all, document))
        self.actions = [self.box, self.system, self.none]
        for action, help in ((self.box, BOX_HELP), (self.system, SYSTEM_HELP)):
            action.setCheckable(True)
            action.setToolTip(widgets.tip(f"{help} {action.shortcut().toString()}"))
        workspace.changed.connect(self.refresh)
        # The Design menu can be opened from any page, though the editor is refreshed only while it shows.
        document.changed.connect(self.refresh)
        self.refresh()

    def _toggle_boxes(self) -> None:
        toggle_boxes(self.workspace.document, self.workspace.with_twins())

    def _toggle_systems(self) -> None:
        toggle_systems(self.workspace.document, {part.box.system for part in self.workspace.selected})

    def refresh(self) -> None:
        design, boxes = self.workspace.document.design, [part.box for part in self.workspace.selected]
        self.box.setChecked(bool(boxes) and all(box.locked for box in boxes))
        self.system.setChecked(bool(boxes) and all(box.system in design.locked_systems for box in boxes))
        self.box.setEnabled(bool(boxes))
        self.system.setEnabled(bool(boxes))
        self.none.setEnabled(design.has_locks)


def padlocks(design: SlagDesign) -> dict[Cell, bool]:
    """True for a box that is locked itself, and False where only its system is."""
    return {box.cell: box.locked for box in design.boxes if box.locked or box.system in design.locked_systems}


def padlock(solid: bool, cell: Cell, pitch: float) -> Iterator[Shape]:
    """In the bottom left corner, on a patch that sets it off from any box."""
    side = min(pitch * 0.5, max(12, pitch * 0.34))
    x, y, weight = cell[1] * pitch + 0.5, (cell[0] + 1) * pitch - side - 0.5, max(1, side * 0.09)
    yield Rect(x, y, side, side, "paper", None, radius=side * 0.3)
    yield Rect(x + side * 0.32, y + side * 0.13, side * 0.36, side * 0.55, None, "ink", weight, side * 0.18)
    body = x + side * 0.19, y + side * 0.45, side * 0.62, side * 0.42
    yield Rect(*body, "ink" if solid else "paper", "ink", weight, side * 0.06)
