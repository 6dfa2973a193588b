"""The library as a table. Rows and thumbnails are fetched only when they come into view."""

from functools import lru_cache
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication

from designer.files.library import Entry
from designer.files.library_index import SORTS, Query
from designer.window.controls import theme, widgets
from designer.window.controls.painting import thumbnail
from designer.window.library.watcher import LibraryWatcher
from rules import registry
from rules.errors import DesignError
from rules.report import evaluate
from rules.wording import printable
from templates.registry import template

HEADINGS = ("Design", "Game", "Type", "Cost", "Size", "Legality", "From")
PAGE = 60
THUMBNAIL = QSize(72, 64)
LARGEST_PICTURED = 100_000
Role = Qt.ItemDataRole
Index = QModelIndex | QPersistentModelIndex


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


def _texts(entry: Entry) -> tuple[str, ...]:
    source = "Stock" if entry.stock else printable(entry.path.name)
    if not entry.game:
        return printable(entry.name), "", "", "", "", f"⚠ {entry.verdict}", source
    game = registry.game(entry.game)
    verdict = f"{'✓' if entry.legal else '✕'} {entry.verdict}"
    return (
        printable(entry.name),
        game.title,
        entry.kind,
        entry.cost_text,
        f"{entry.size:,} ({game.size_label.lower()})" if game.size_label != "Size" else str(entry.size),
        verdict,
        source,
    )


class LibraryModel(QAbstractTableModel):
    def __init__(self, watcher: LibraryWatcher, query: Query) -> None:
        super().__init__(watcher)
        self.watcher, self.query = watcher, query
        self._pages: dict[int, list[Entry]] = {}
        self._count = watcher.index.count(query)

    def show_query(self, query: Query) -> None:
        self.beginResetModel()
        self.query, self._count = query, self.watcher.index.count(query)
        self._pages.clear()
        self.endResetModel()

    def entry(self, row: int) -> Entry | None:
        """None for a row that has gone since the rows were counted."""
        page, offset = divmod(row, PAGE)
        if page not in self._pages:
            self._pages[page] = self.watcher.index.entries(self.query, page * PAGE, PAGE)
        return next(iter(self._pages[page][offset:]), None)

    def rowCount(self, parent: Index | None = None) -> int:
        return 0 if parent and parent.isValid() else self._count

    def columnCount(self, parent: Index | None = None) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return HEADINGS[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role not in (Role.DisplayRole, Role.DecorationRole, Role.ToolTipRole) or not (
            entry := self.entry(index.row())
        ):
            return None
        if role == Role.DisplayRole:
            return _texts(entry)[index.column()]
        if role == Role.ToolTipRole:
            return widgets.tip("\n".join(filter(None, (entry.name, entry.notes, entry.verdict))))
        return _picture(entry, theme.is_dark()) if index.column() == 0 else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.show_query(self.query._replace(sort=SORTS[column], descending=order == Qt.SortOrder.DescendingOrder))
