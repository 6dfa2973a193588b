"""Two to four designs side by side, with their differences marked."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from designer.window.controls import theme, widgets
from designer.window.controls.painting import DrawingView
from designer.window.document.desk import Desk
from designer.window.library import picker
from rules.model import Design
from rules.report import Report, evaluate
from rules.wording import printable
from templates.registry import template

MOST_COMPARED = 4
DIFFERENT = "≠ "


def _facts(report: Report) -> dict[str, str]:
    facts = {"Game": report.game.title, "Type": report.summary.kind, "Legality": report.verdict}
    facts |= {"House rules": report.house_rules or "none"} | {figure.label: figure.value for figure in report.figures}
    for name, amount in template(report.game.id).contents(report):
        key = f"Has: {printable(name)}"
        facts[key] = f"{facts[key]}, {amount}" if key in facts else amount
    return facts


class CompareDialog(QDialog):
    def __init__(self, parent: QWidget, designs: Sequence[Design]) -> None:
        super().__init__(parent)
        self.setWindowTitle("Compare Designs")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        reports = [evaluate(design) for design in designs]
        facts = [_facts(report) for report in reports]
        labels = list(dict.fromkeys(label for column in facts for label in column))
        self.table = table = widgets.named(
            QTableWidget(len(labels) + 1, len(designs)), "Comparison", tabKeyNavigation=False
        )
        table.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        table.setVerticalScrollMode(QTableWidget.ScrollMode.ScrollPerPixel)
        table.setHorizontalHeaderLabels([printable(design.name) for design in designs])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.verticalHeader().setDefaultSectionSize(widgets.em(self, 1.6))
        table.verticalHeader().setMaximumWidth(widgets.em(self, 16))
        table.setRowHeight(0, 220)
        table.setVerticalHeaderItem(0, QTableWidgetItem(""))
        for column, report in enumerate(reports):
            view = DrawingView(f"Picture of {report.design.name}", 1.2)
            view.show_drawing(template(report.game.id).picture(report))
            table.setCellWidget(0, column, view)
        self._alike = [row for row, label in enumerate(labels, 1) if not self._fill(row, label, facts)]
        only = QCheckBox(f"Only the differences ({DIFFERENT.strip()})")
        only.toggled.connect(self._hide_alike)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        self.setLayout(widgets.column(table, widgets.row(only, buttons), margin=10))
        self.resize(parent.window().size() * 0.88)

    def _fill(self, row: int, label: str, facts: list[dict[str, str]]) -> bool:
        """Whether the designs differ in this row."""
        values = [column.get(label, "–") for column in facts]
        differs = len(set(values)) > 1
        self.table.setVerticalHeaderItem(row, QTableWidgetItem(f"{DIFFERENT if differs else ''}{label}"))
        for column, value in enumerate(values):
            item = QTableWidgetItem(value)
            item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
            if differs:
                item.setFont(widgets.scaled_font(self, bold=True))
                item.setBackground(theme.color("engine"))
            self.table.setItem(row, column, item)
        return differs

    def _hide_alike(self, hidden: bool) -> None:
        for row in self._alike:
            self.table.setRowHidden(row, hidden)


def compare_with_others(parent: QWidget, desk: Desk, design: Design) -> None:
    title = f"Compare “{printable(design.name)}” With"
    others = picker.choose_designs(parent, desk, title, [design.game])
    if len(others) >= MOST_COMPARED:
        desk.said.emit(f"{MOST_COMPARED} designs fit side by side, so the first {MOST_COMPARED - 1} chosen are shown.")
    if others:
        CompareDialog(parent, [design, *others][:MOST_COMPARED]).show()
