"""The library's table, with its search and filters."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView, QWidget

from designer.files.library import LIBRARY, RECENT, STOCK, TAB, Entry
from designer.files.shelf import Shelf
from designer.window.controls import dialogs, widgets
from designer.window.library.columns import columns
from designer.window.library.filters import Filters
from designer.window.library.model import THUMBNAIL, LibraryModel
from designer.window.library.watcher import LibraryWatcher
from rules import limits
from rules.errors import DesignError
from rules.model import Design
from rules.wording import counted

T = TypeVar("T")

NEARBY = 300
LIBRARY_SOURCES = [(None, "Mine and stock"), (LIBRARY, "Mine only"), (STOCK, "Stock only")]
SHELF_SOURCES = [
    (None, "From anywhere"),
    (TAB, "Open tabs"),
    (RECENT, "Recent files"),
    (LIBRARY, "My library"),
    (STOCK, "Stock"),
]


class _Table(QTableView):
    empty_text = ""
    least_first_width = 0

    def stretch_first_column(self) -> None:
        """Qt's own stretching would crush it to nothing in a small window."""
        others = self.horizontalHeader().length() - self.columnWidth(0)
        self.setColumnWidth(0, max(self.least_first_width, self.viewport().width() - others))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.stretch_first_column()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            widgets.paint_notice(self.viewport(), self.empty_text)


class Browser(QWidget):
    """It shows the library itself, or a `shelf` that its owner keeps stocked."""

    activated = Signal()
    selection_changed = Signal()

    def __init__(self, shelf: Shelf | None = None) -> None:
        super().__init__()
        self.watcher = watcher = LibraryWatcher(self)
        self.filters = Filters(shelf.kinds, SHELF_SOURCES) if shelf else Filters((), LIBRARY_SOURCES)
        self._unfiltered = self.filters.query()
        query = self._unfiltered._replace(sort="source" if shelf else "name")
        self.model = LibraryModel(self, lambda: (shelf or watcher).index, query)
        self.table = self._table()
        self._lay_out_columns()
        self.status = widgets.label(muted=True, wrap=True)
        self._activity = ""
        self.setLayout(widgets.column(self.filters, self.table, self.status))
        self.setFocusProxy(self.filters.search)
        self.filters.changed.connect(self._filter)
        self.filters.search.returnPressed.connect(self._to_table)
        if not shelf:
            watcher.changed.connect(self.reload)
        watcher.status.connect(self._show_status)
        self._show_status("")

    def _table(self) -> _Table:
        table = widgets.named(_Table(), "Designs", showGrid=False, alternatingRowColors=True, tabKeyNavigation=False)
        table.setModel(self.model)
        table.setIconSize(THUMBNAIL)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(THUMBNAIL.height() + 4)
        header = table.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setHighlightSections(False)
        header.setSortIndicatorShown(True)
        header.setSectionsClickable(True)
        header.sortIndicatorChanged.connect(self.model.sort)
        header.sortIndicatorChanged.connect(self.selection_changed)
        table.activated.connect(self.activated)
        table.selectionModel().selectionChanged.connect(self.selection_changed)
        return table

    def _lay_out_columns(self) -> None:
        header, query = self.table.horizontalHeader(), self.model.query
        for place, column in enumerate(self.model.columns):
            width = min(widgets.em(self, column.width), round(column.width * 16))
            header.resizeSection(place, max(width, header.sectionSizeHint(place)))
            if column.sort == query.sort:
                order = Qt.SortOrder.DescendingOrder if query.descending else Qt.SortOrder.AscendingOrder
                header.setSortIndicator(place, order)
        self.table.least_first_width = header.sectionSize(0)
        self.table.stretch_first_column()

    def _to_table(self) -> None:
        self.table.setFocus()
        self.table.selectRow(0)

    def _filter(self) -> None:
        before, query = self.model.query, self.filters.query()
        shown = columns(query.only_game)
        same_columns = query.only_game == before.only_game
        # A sort outlasts a change of game, unless its column goes.
        if same_columns or any(column.sort == before.sort for column in shown if isinstance(column.sort, str)):
            query = query._replace(sort=before.sort, descending=before.descending)
        self.model.show_query(query)
        if not same_columns:
            self._lay_out_columns()
        self._show_status(self._activity)
        self.selection_changed.emit()

    def reload(self) -> None:
        """Keeps the scroll position, and the selection where it has not moved far."""
        rows, scrolled = self._selected_rows()[:NEARBY], self.table.verticalScrollBar().value()
        files = {entry.file for row in rows if (entry := self.model.entry(row))}
        self._filter()
        flags = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows
        for row in range(max(0, rows[0] - NEARBY), min(self.model.rowCount(), rows[-1] + NEARBY)) if rows else ():
            if (entry := self.model.entry(row)) and entry.file in files:
                self.table.selectionModel().setCurrentIndex(self.model.index(row, 0), flags)
        self.table.verticalScrollBar().setValue(scrolled)

    def _show_status(self, activity: str) -> None:
        self._activity = activity
        filtered = self.filters.query() != self._unfiltered
        self.table.empty_text = activity or ("No design matches this search." if filtered else "No designs yet.")
        self.status.setText(
            f"{counted(self.model.rowCount(), 'design')}. {activity or f'Your folder: {self.watcher.index.folder}'}"
        )

    def _selected_rows(self) -> list[int]:
        spans = self.table.selectionModel().selection().toList()
        return sorted({row for span in spans for row in range(span.top(), span.bottom() + 1)})

    def selected_count(self) -> int:
        return len(self._selected_rows())

    def selected(self) -> list[Entry]:
        return [entry for row in self._selected_rows()[: limits.FLEET_SHIPS] if (entry := self.model.entry(row))]

    def load_selected(self, load: Callable[[Entry], T]) -> list[T]:
        """None at all, and a message, if one cannot be read."""
        loaded = []
        for entry in self.selected():
            try:
                loaded.append(load(entry))
            except DesignError as error:
                dialogs.tell_unreadable(self, entry.path, error)
                return []
        return loaded

    def selected_designs(self) -> list[Design]:
        return self.load_selected(Entry.load)
