"""A table of figures, to be read and not edited."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem

from designer.window.controls import widgets
from rules.wording import printable


def table(name: str) -> QTableWidget:
    result = widgets.named(QTableWidget(), name, alternatingRowColors=True, tabKeyNavigation=False, wordWrap=False)
    result.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
    result.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    result.verticalHeader().setMinimumSectionSize(1)
    result.verticalHeader().setDefaultSectionSize(widgets.em(result, 1.4))
    result.horizontalHeader().setMinimumSectionSize(widgets.em(result, 1.6))
    return result


def centred(text: str, help: str = "") -> QTableWidgetItem:
    item = QTableWidgetItem(text)
    item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    item.setToolTip(widgets.tip(help))
    item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, help)
    return item


def row_table(name: str, columns: Sequence[str]) -> QTableWidget:
    """One whose rows are chosen whole. The first column names them, and the others share the width."""
    result = table(name)
    result.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    result.setColumnCount(len(columns))
    result.setHorizontalHeaderLabels(list(columns))
    result.verticalHeader().hide()
    result.verticalHeader().setDefaultSectionSize(widgets.em(result, 1.6))
    header = result.horizontalHeader()
    header.setHighlightSections(False)
    header.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
    header.resizeSection(0, widgets.em(result, 11))
    return result


def fill_rows(table: QTableWidget, rows: Iterable[tuple[str, Iterable[QTableWidgetItem]]], in_view: int = 8) -> None:
    """It keeps the chosen row, and becomes as tall as its rows, up to `in_view` of them. It sends no signal."""
    named, chosen = list(rows), table.currentRow()
    with QSignalBlocker(table):
        table.setRowCount(len(named))
        for row, (name, cells) in enumerate(named):
            first = QTableWidgetItem(printable(name))
            first.setToolTip(widgets.tip(name))
            for column, cell in enumerate((first, *cells)):
                table.setItem(row, column, cell)
        table.setCurrentCell(max(0, min(chosen, len(named) - 1)), 0)
    shown = min(len(named), in_view) * table.verticalHeader().defaultSectionSize()
    table.setFixedHeight(table.horizontalHeader().sizeHint().height() + shown + 2 * table.frameWidth())
