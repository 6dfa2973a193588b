"""The line above the grid: which craft is open and what it is inside, the way back out, and what can be done."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from designer.terajoule.workspace import Workspace
from designer.window.controls import widgets
from rules.terajoule.craft import Craft
from rules.terajoule.stowage import MUNITIONS
from rules.wording import printable


def _names(craft: Craft) -> str:
    name = printable(craft.name) or "Unnamed"
    if craft.carrier is None:
        return name
    return f"{_names(craft.carrier)}  ›  {name}{f' × {craft.count:,}' if craft.count != 1 else ''}"


def _hint(workspace: Workspace) -> str:
    if workspace.gesture and workspace.by_keyboard:
        return f"{workspace.gesture.keys} Esc cancels."
    if (run := workspace.selected_run) is None:
        return "Drop a part on the grid, or type its name and press Enter."
    if run.kind == MUNITIONS:
        return "Drag it or its edge. Double-click or Enter opens it."
    return "Drag it or its edge, or press +, −, Ctrl+arrows or Del."


class Trail(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.back = widgets.button("‹ Back", workspace.close, "Back out to the carrier (Esc).")
        self.back.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.names, self.hint = widgets.OneLine(), widgets.OneLine(muted=True, ground="window")
        self.names.setFont(widgets.scaled_font(self, bold=True))
        line = widgets.row(self.back, self.names, self.hint)
        line.setStretch(1, 3)
        line.setStretch(2, 5)
        self.setLayout(line)
        self.setFixedHeight(self.back.sizeHint().height())
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        craft = self.workspace.craft
        self.back.setVisible(craft.carrier is not None)
        self.names.setText(_names(craft))
        self.hint.setText(_hint(self.workspace))
