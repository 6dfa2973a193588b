"""The strip under the grid: what is selected, and its layer, mount, tech, power and locks."""

from functools import partial

from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QSizePolicy, QWidget

from designer.slag.locking import IN_BRIEF, LockCommands
from designer.slag.settings import SETTINGS
from designer.slag.workspace import Workspace
from designer.window.controls import widgets
from rules.slag import yields
from rules.wording import counted


def _tick_for(action: QAction, text: str) -> QCheckBox:
    tick = widgets.named(QCheckBox(text), text, toolTip=action.toolTip(), enabled=action.isEnabled())
    tick.setChecked(action.isChecked())
    tick.clicked.connect(action.trigger)
    action.toggled.connect(tick.setChecked)
    action.enabledChanged.connect(tick.setEnabled)
    return tick


class Inspector(QWidget):
    def __init__(self, workspace: Workspace, locks: LockCommands) -> None:
        super().__init__()
        self.workspace = workspace
        self.summary = widgets.OneLine(ground="window")
        self.labels = [widgets.label() for _ in SETTINGS]
        self.boxes = [widgets.combo("") for _ in SETTINGS]
        self._shown: list[object] = [None for _ in SETTINGS]
        self.controls = QGridLayout()
        ticks = _tick_for(locks.box, "Lock box"), _tick_for(locks.system, "Lock system")
        self.lock_help = widgets.OneLine(muted=True)
        self.lock_help.setText(IN_BRIEF)
        locking = widgets.row(*ticks, self.lock_help, spacing=10)
        locking.setStretchFactor(self.lock_help, 1)
        for index, box in enumerate(self.boxes):
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.setMinimumContentsLength(3)
            box.activated.connect(partial(self._chosen, index))
        self.setLayout(widgets.column(self.summary, self.controls, locking, margin=6, spacing=4))
        # It folds when it is narrow, so its one long row must not hold the window wide.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._lay_out(len(SETTINGS))

    def _lay_out(self, across: int) -> None:
        self._across = across
        for index, (label, box) in enumerate(zip(self.labels, self.boxes, strict=True)):
            row, col = divmod(index, across)
            self.controls.addWidget(label, row, 2 * col)
            self.controls.addWidget(box, row, 2 * col + 1)
            self.controls.setColumnStretch(2 * index + 1, index < across)

    def resizeEvent(self, event: QResizeEvent) -> None:
        across = len(SETTINGS) if self.width() >= widgets.em(self, 40) else 2
        if across != self._across:
            self._lay_out(across)

    def _chosen(self, index: int, _item: int) -> None:
        # The edit may be refused, and then the box must go back.
        self._shown[index] = None
        SETTINGS[index](self.workspace).choose(self.boxes[index].currentData())

    def refresh(self) -> None:
        self.summary.setText(self.describe())
        for index, (read, label, box) in enumerate(zip(SETTINGS, self.labels, self.boxes, strict=True)):
            setting = read(self.workspace)
            shown = setting.label, setting.choices, setting.value
            if shown == self._shown[index]:
                continue
            self._shown[index] = shown
            label.setText(setting.label)
            box.setAccessibleName(setting.label)
            box.setEnabled(bool(setting.choices))
            widgets.set_choices(box, setting.choices)
            widgets.choose(box, setting.value)

    def describe(self) -> str:
        ship, parts = self.workspace.ship, self.workspace.selected
        if len(parts) > 1:
            return f"{counted(len(parts), 'box', 'boxes')} selected. Drag to move them."
        part = parts[0] if parts else ship.at.get(self.workspace.cursor)
        if part is None:
            return "Open space. Type a system's code to place it here."
        gives = yields.capacity(ship, part) or yields.headline(ship, part)
        half = "front" if ship.in_front(part) else "rear"
        return f"{part.system.name}{f' ({gives})' if gives else ''}, {half} half. {part.system.note}"
