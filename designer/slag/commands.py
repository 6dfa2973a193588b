"""The grid's commands, for the Design menu, the context menu and the keyboard."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMimeData, QPoint, Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from designer.files import json_writer
from designer.files.reading import read
from designer.slag import settings
from designer.slag.grid import Grid
from designer.slag.locking import LockCommands
from designer.window.controls import widgets
from designer.window.controls.keyboard import Shortcut
from rules.errors import DesignError
from rules.slag import edits
from rules.slag.geometry import bounds
from rules.slag.model import Box, Cell, SlagDesign
from rules.slag.typed.writer import write_grid

BOXES_MIME = "application/x-hullwright-slag-boxes"
Key = QKeySequence.StandardKey


class GridCommands:
    def __init__(self, grid: Grid) -> None:
        self.grid, self.workspace, self.document = grid, grid.workspace, grid.workspace.document
        add, workspace = self._action, self.workspace
        self.editing = [
            add("&Duplicate", self.duplicate, "Ctrl+D"),
            add("Insert &Row Above", partial(self._line, "Insert row", edits.insert_line, "row"), "Ctrl+R"),
            add("Insert &Column Left", partial(self._line, "Insert column", edits.insert_line, "col"), "Ctrl+K"),
            add("Remove R&ow", partial(self._line, "Remove row", edits.remove_line, "row"), "Ctrl+Shift+R"),
            add("Remove Col&umn", partial(self._line, "Remove column", edits.remove_line, "col"), "Ctrl+Shift+K"),
        ]
        self.midline = [
            add("Midline Forward", partial(self._midline, partial(edits.nudge_midline, boxes=-1)), "Ctrl+Shift+Up"),
            add("Midline Astern", partial(self._midline, partial(edits.nudge_midline, boxes=1)), "Ctrl+Shift+Down"),
            add("Put Box in the Other Half", partial(self._midline, lambda d: edits.switch_half(d, workspace.cursor))),
            add("Centre the Midline", partial(self._midline, lambda design: design.but(midline=None))),
        ]
        self.locks = LockCommands(grid, workspace)
        self.mirror = add("&Mirror Drawing", workspace.toggle_mirror, "Ctrl+M")
        self.cover = add("Show Co&ver", self._toggle_cover)
        self.zooming = [
            add("Zoom &Out", partial(grid.zoom, -1), Key.ZoomOut),
            add("Zoom &In", partial(grid.zoom, 1), Key.ZoomIn, "Ctrl+="),
            add("Fi&t", grid.fit, "Ctrl+0"),
        ]
        locks = self.locks.box, self.locks.system
        self.on_grid = [*self.editing, *self.midline, *locks, self.mirror, self.cover, *self.zooming]
        for action in (self.mirror, self.cover):
            action.setCheckable(True)
        grid.plain_keys = {
            "1": lambda: settings.layer(workspace).choose("external"),
            "2": lambda: settings.layer(workspace).choose("internal"),
            "3": lambda: settings.layer(workspace).choose("core"),
            "+": partial(self._step_power, 1),
            "=": partial(self._step_power, 1),
            "-": partial(self._step_power, -1),
            "[": partial(self._shift_axis, -1),
            "]": partial(self._shift_axis, 1),
        }
        grid.menu_requested.connect(self._context_menu)

    def _action(self, text: str, run: Callable[[], object], *shortcuts: Shortcut) -> QAction:
        return widgets.action(self.grid, text, run, *shortcuts)

    def for_menu(self) -> list[QAction]:
        midline = QMenu("Midline", self.grid)
        midline.addActions(self.midline)
        listed = []
        for group in (
            [*self.editing, midline.menuAction()],
            self.locks.actions,
            [self.mirror, self.cover, *self.zooming],
        ):
            separator = QAction(self.grid)
            separator.setSeparator(True)
            listed += [*group, separator]
        return listed

    def _line(self, text: str, edit: Callable[[SlagDesign, edits.Axis, int], SlagDesign], axis: edits.Axis) -> None:
        cursor = self.workspace.cursor
        self.document.edit(text, lambda design: edit(design, axis, cursor[axis == "col"]))
        self.workspace.go_to(cursor)

    def _midline(self, change: Callable[[SlagDesign], SlagDesign]) -> None:
        self.document.edit("Move the midline", change)

    def _toggle_cover(self) -> None:
        self.workspace.show_cover = not self.workspace.show_cover
        self.workspace.changed.emit()

    def _shift_axis(self, halves: int) -> None:
        if self.workspace.mirror is not None:
            self.workspace.set_mirror(self.workspace.mirror + halves)

    def _step_power(self, step: int) -> None:
        power = settings.dedicated_power(self.workspace)
        if power and isinstance(power.value, int) and 0 <= power.value + step < len(power.choices):
            power.choose(power.value + step)

    def delete(self) -> None:
        self.workspace.change_selected("Delete", edits.delete)

    def copy(self) -> QMimeData | None:
        """The selection as boxes for another grid, and as a typed grid for anywhere else."""
        if not self.workspace.selected:
            return None
        design = self.document.design
        piece = design.but(
            boxes=[part.box for part in self.workspace.selected], midline=None, notes="", locked_systems=()
        )
        data = QMimeData()
        data.setData(BOXES_MIME, json_writer.dumps(piece))
        data.setText(write_grid(piece))
        return data

    def paste(self, data: QMimeData) -> bool:
        try:
            piece = read(bytes(data.data(BOXES_MIME).data()))[0].design
        except DesignError:
            return False
        if isinstance(piece, SlagDesign) and piece.boxes:
            self._paste("Paste", piece.boxes, self.workspace.cursor)
        return True

    def duplicate(self) -> None:
        """Puts a copy in the first free place to the right."""
        cells = [part.cell for part in self.workspace.selected]
        if cells:
            top, left, _, right = bounds(cells)
            shift = right - left + 1
            while any((row, col + shift) in self.workspace.ship.at for row, col in cells):
                shift += 1
            self._paste("Duplicate", tuple(part.box for part in self.workspace.selected), (top, left + shift))

    def _paste(self, text: str, boxes: tuple[Box, ...], corner: Cell) -> None:
        top, left, _, _ = bounds(box.cell for box in boxes)
        if self.document.edit(text, lambda design: edits.paste(design, boxes, corner)):
            self.workspace.select(((box.row - top + corner[0], box.col - left + corner[1]) for box in boxes), corner)
            self.grid.keep_in_view(corner)

    def _context_menu(self, position: QPoint) -> None:
        menu = QMenu(self.grid)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for setting in (read_setting(self.workspace) for read_setting in settings.SETTINGS):
            if setting.choices:
                choices = widgets.submenu(menu, setting.label)
                for value, text in setting.choices:
                    action = widgets.action(choices, widgets.caption(text), partial(setting.choose, value))
                    action.setCheckable(True)
                    action.setChecked(value == setting.value)
                    choices.addAction(action)
        menu.addActions([action for action in self.locks.actions if action.isEnabled()])
        menu.addSeparator()
        if self.workspace.selected:
            menu.addAction("Delete", self.delete)
        menu.addActions(self.editing[0 if self.workspace.selected else 1 :])
        menu.addSeparator()
        widgets.submenu(menu, "Midline").addActions(self.midline)
        menu.addAction("Mirror About This Column", lambda: self.workspace.set_mirror(2 * self.workspace.cursor[1]))
        menu.popup(position)
