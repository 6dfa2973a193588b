"""The library as a table. Rows and thumbnails are fetched only when they come into view."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from designer.files.library import Entry
from designer.files.library_index import Index, Query
from designer.window.controls import theme, widgets
from designer.window.controls.painting import thumbnail
from designer.window.library.columns import columns
from rules.errors import DesignError
from rules.report import evaluate
from templates.registry import template

PAGE = 60
THUMBNAIL = QSize(72, 64)
LARGEST_PICTURED = 100_000
Role = Qt.ItemDataRole
Cell = QModelIndex | QPersistentModelIndex


@lru_cache(maxsize=400)
def _picture(entry: Entry, _dark: bool) -> QPixmap | None:
    if not entry.game or entry.length > LARGEST_PICTURED:
        return None
    try:
        report = evaluate(entry.load())
    except DesignError:
        return None
    return thumbnail(
        template(report.game.id).picture(report), THUMBNAIL, QApplication.primaryScreen().devicePixelRatio()
    )


class LibraryModel(QAbstractTableModel):
    def __init__(self, parent: QObject, source: Callable[[], Index], query: Query) -> None:
        super().__init__(parent)
        self.source = source
        self._pages: dict[int, list[Entry]] = {}
        self.show_query(query)

    def show_query(self, query: Query) -> None:
        self.beginResetModel()
        self.query, self._count = query, self.source().count(query)
        self.columns = columns(query.only_game)
        self._pages.clear()
        self.endResetModel()

    def entry(self, row: int) -> Entry | None:
        """None for a row that has gone since the rows were counted."""
        page, offset = divmod(row, PAGE)
        if page not in self._pages:
            self._pages[page] = self.source().entries(self.query, page * PAGE, PAGE)
        return next(iter(self._pages[page][offset:]), None)

    def rowCount(self, parent: Cell | None = None) -> int:
        return 0 if parent and parent.isValid() else self._count

    def columnCount(self, parent: Cell | None = None) -> int:
        return len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        shown = role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal and section < len(self.columns)
        return self.columns[section].heading if shown else None

    def data(self, index: Cell, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.DecorationRole, Role.ToolTipRole) or not (
            entry := self.entry(index.row())
        ):
            return None
        if role == Role.DisplayRole:
            return self.columns[index.column()].text(entry)
        if role == Role.ToolTipRole:
            return widgets.tip("\n".join(filter(None, (entry.name, entry.notes, entry.verdict))))
        return _picture(entry, theme.is_dark()) if index.column() == 0 else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        descending = order == Qt.SortOrder.DescendingOrder
        self.show_query(self.query._replace(sort=self.columns[column].sort, descending=descending))
