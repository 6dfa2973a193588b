"""Rows of the budget editor laid out as a table: fields in columns, named once by a header."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractSpinBox, QLineEdit, QSizePolicy, QWidget

from designer.window.budget.rows import Row, RowList, RowWidget
from designer.window.controls import widgets
from rules.paths import Path

GAP = 3
# In heights of a line of text, as are the widths of columns. Every line gives its columns the same room.
COLUMNS_WIDTH = 44.5
MOST_SHRINKS = 3
LEAST_NAME = 5
LEAST_REMARK = 12


class Column(NamedTuple):
    title: str
    width: float


class Line(Row):
    """A row whose `fields` stand in `columns`, after its name. The name is its title, or a first field of words."""

    columns: Sequence[Column] = ()

    def within(self, columns: Sequence[Column]) -> "Line":
        self.columns = columns
        return self


def header(path: Path, title: str, columns: Sequence[Column]) -> Line:
    return Line(path, title, heading=True).within(columns)


class LineWidget(RowWidget):
    row: Line

    def _cells(self) -> list[QWidget]:
        """The name, and then one for each column."""
        if self.row.heading:
            return [self.title, *(widgets.label(column.title, muted=True, scale=0.88) for column in self.row.columns)]
        cells: list[QWidget] = [binding.widget for binding in self.bindings]
        if self.row.title:
            # It stands for the name, or else beside a name that can be typed.
            cells.insert(1 if isinstance(cells[0], QLineEdit) else 0, self.title)
        return cells

    def _lay_out(self) -> None:
        row, (name, *cells) = self.row, self._cells()
        name.setSizePolicy(QSizePolicy.Policy.Ignored, name.sizePolicy().verticalPolicy())
        name.setMinimumWidth(widgets.em(self, LEAST_NAME))
        if self.title in cells:
            self.title.setFont(self.font())
            self.title.setIndent(GAP)
        for cell, column in zip(cells, row.columns, strict=False):
            cell.setFixedWidth(widgets.em(self, column.width) - GAP)
            if row.heading:
                _shrink_to_fit(cell, column.title)
            if isinstance(cell, QAbstractSpinBox):
                cell.setButtonSymbols(QAbstractSpinBox.ButtonSymbols.NoButtons)
        unused = sum(widgets.em(self, column.width) for column in row.columns[len(cells) :])
        spare = COLUMNS_WIDTH - sum(column.width for column in row.columns)
        beside = spare >= LEAST_REMARK
        columns = widgets.row(*cells, *([self.gives] if beside else []), widgets.STRETCH, spacing=GAP)
        columns.insertSpacing(len(cells), unused)
        self.gives.setIndent(GAP)
        columns.setStretchFactor(self.gives, 100)
        block = widgets.holding(columns)
        block.setFixedWidth(widgets.em(self, COLUMNS_WIDTH))
        # A line has no cost to show, but a finding's mark is painted level with that label.
        self.cost.setFixedWidth(0)
        first = widgets.row(self.cost, name, block, self.remove, spacing=GAP)
        first.setStretchFactor(name, 1)
        first.setContentsMargins(self._indent, 0, 0, 0)
        lines = widgets.column(first, *([] if beside else [self.gives]), spacing=1)
        for button in self.buttons:
            lines.addWidget(button, alignment=Qt.AlignmentFlag.AlignLeft)
        lines.setContentsMargins(widgets.em(self, 1.2), 6 if row.heading else 2, 0, 0 if row.heading else 2)
        self.setLayout(lines)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)


class Table(RowList):
    def widget_for(self, row: Row) -> RowWidget:
        return LineWidget(self.document, row) if isinstance(row, Line) else super().widget_for(row)


def _shrink_to_fit(cell: QWidget, title: str) -> None:
    """Columns are measured in heights of a line, and on some systems the letters are wider for their height."""
    for _ in range(MOST_SHRINKS):
        if cell.fontMetrics().horizontalAdvance(title) > cell.width():
            cell.setFont(widgets.scaled_font(cell, 0.94))
